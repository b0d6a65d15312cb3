import { classNamed } from '../../model/relations.ts';
import type { Method } from '../../model/table.ts';
import { givesNothing, isRoutine, needsOf } from './assign-members.ts';
import type { Condition, Requirement } from './check.ts';
import { heldBy, isWanted, membersOf, ownershipOf, type Reading } from './conditions.ts';

/** What a table has in place of what a requirement asks, in the rubric's terms. Tables that differ in it make different mistakes. */
export function observedAt(requirement: Requirement, all: readonly Requirement[], reading: Reading): string {
  const { table, classes } = reading;
  const observe = ({
    role = requirement.role,
    ownership,
    holds,
    attribute,
    method,
  }: Condition): unknown[] => {
    const row = classes.get(role);
    if (!row) return [];
    const held = heldBy(reading, role).flatMap((link) => {
      const id = [...classes].find(([, one]) => one === link.row)?.[0] ?? 'another';
      return link.row ? `${id} ${holds?.ordered ? link.many : link.many !== undefined}` : [];
    });
    const isIdle = (one: Method): boolean =>
      !isRoutine(one) &&
      !all
        .flatMap(needsOf)
        .some(
          (need) => need.role === role && need.kind === 'method' && isWanted(reading, role, one, need.wanted),
        );
    return [
      // One of its children may be the class that is meant.
      Boolean(ownership ?? holds ?? method) &&
        row.abstract &&
        table.classes.some(({ parent }) => classNamed(table, parent) === row),
      ownership && ownershipOf(table, row),
      holds && [...new Set(held)].sort(),
      attribute &&
        [...row.attributes, ...row.associations].some((own) => isWanted(reading, role, own, attribute)),
      method &&
        (membersOf(reading, role, 'method') as Method[]).some((one) => givesNothing(one) && isIdle(one)),
    ];
  };
  return JSON.stringify([requirement, ...requirement.anyOf, ...requirement.noneOf].map(observe));
}
