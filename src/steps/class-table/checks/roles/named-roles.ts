import type { Condition, Requirement } from './check.ts';

/** Where a rubric names a type, these stand for basic types and any other word for a role. */
export const BASIC = ['number', 'text', 'boolean'];

export function rolesOfCondition({ role, descendsFrom, holds, attribute, method }: Condition): string[] {
  const types = [attribute?.type, method?.takes, method?.returns].filter(
    (type) => !BASIC.includes(type ?? ''),
  );
  return [role, descendsFrom, holds?.role, ...types].flatMap((id) => id ?? []);
}

export function rolesOfRequirement(requirement: Requirement): string[] {
  const conditions: Condition[] = [requirement, ...requirement.anyOf, ...requirement.noneOf];
  const signatures = conditions.flatMap(({ method }) => method?.signatures ?? []);
  return [...conditions, ...signatures.map((method) => ({ method }))].flatMap(rolesOfCondition);
}
