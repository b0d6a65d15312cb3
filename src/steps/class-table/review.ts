import { checksOfKind } from '../../packs/check-kind.ts';
import type { Pack, Step } from '../../packs/pack.ts';
import type { FieldFault } from '../../packs/step-kind.ts';
import { phrase } from '../../platform/i18n/message.ts';
import { rolesCheck, type Requirement, type RolesCheck } from './checks/roles/check.ts';
import { rolesOfRequirement } from './checks/roles/named-roles.ts';
import type { ClassTablePack, ClassTableSettings } from './kind.ts';
import { reviewText } from './words/review.ts';

function rolesUsedBy({ checks }: Step): string[] {
  return checksOfKind(checks, rolesCheck).flatMap(({ require }) => require.flatMap(rolesOfRequirement));
}

function unusedRoles(file: string, ids: readonly string[], used: readonly string[]): FieldFault[] {
  return ids
    .filter((id) => !used.includes(id))
    .map((id) => ({ file, path: ['roles', id], what: phrase(reviewText.unusedRole, { id }) }));
}

/** A role's own question asks for a class that is missing, and says nothing of what a class that is there lacks. */
function failsWithoutWords({ question, anyOf, noneOf, ...fields }: Requirement): boolean {
  const conditions = Object.keys(fields).filter((name) => name !== 'role' && name !== 'optional');
  return question === undefined && conditions.length + anyOf.length + noneOf.length > 0;
}

function wordlessRequirements({ id, checks }: Step): FieldFault[] {
  return checks.flatMap((check, index) => {
    if (check.kind !== rolesCheck.name || check.message !== undefined) return [];
    const what = phrase(reviewText.noQuestion);
    return (check as RolesCheck).require.flatMap((requirement, at) =>
      failsWithoutWords(requirement)
        ? { file: `${id}/step.yaml`, path: ['checks', index, 'require', at], what }
        : [],
    );
  });
}

export function review(pack: Pack, kindName: string): FieldFault[] {
  const { roles } = pack.byKind[kindName]?.packFields as ClassTablePack;
  const steps = pack.steps.filter(({ kind }) => kind === kindName) as Step<ClassTableSettings>[];
  const ownRoles = ({ settings }: Step<ClassTableSettings>): string[] =>
    Object.keys(settings.roles).filter((id) => settings.roles[id] !== roles[id]);
  return [
    ...unusedRoles('pack.yaml', Object.keys(roles), steps.flatMap(rolesUsedBy)),
    ...steps.flatMap((step) => unusedRoles(`${step.id}/step.yaml`, ownRoles(step), rolesUsedBy(step))),
    ...steps.flatMap(wordlessRequirements),
  ];
}
