import { classNamed } from '../../model/relations.ts';
import type { ClassTable } from '../../model/table.ts';
import { classCheckText as text } from '../../words/classes-checks.ts';
import { phrase, type Phrase } from '../../../../platform/i18n/message.ts';
import type { Exercise } from '../../../../packs/exercise.ts';
import { phraseOf } from '../../../../packs/pack.ts';
import type { Failure } from '../../../../packs/verdict.ts';
import { assignRoles, isMet } from './assign-roles.ts';
import type { Judging } from '../../../../packs/judging/judge.ts';
import { rolesOfCondition, rolesOfRequirement } from './named-roles.ts';
import { rolesCheck, type RolesCheck } from './check.ts';
import type { ClassTableSettings } from '../../kind.ts';
import { checksOfKind } from '../../../../packs/check-kind.ts';
import type { Content } from '../../../../platform/storage/work.ts';
import { tableField } from '../../table-field.ts';

/** The first requirement that is not met. */
function firstUnmet(
  check: RolesCheck,
  table: ClassTable,
  { checks, settings: { roles } }: Exercise<ClassTableSettings>,
): Failure | undefined {
  const ids = checksOfKind(checks, rolesCheck).flatMap((one) => one.require.flatMap(rolesOfRequirement));
  const assignment = assignRoles(table, roles, [...new Set(ids)]);
  const index = check.require.findIndex((requirement) => !isMet(requirement, assignment));
  const requirement = check.require[index];
  if (!requirement) return undefined;
  const questionOf = (id: string): Phrase => phraseOf(roles[id]?.question ?? id);
  const isMissing = (id: string): boolean => !assignment.classes.has(id);

  const needed = rolesOfCondition(requirement);
  const missing = needed.find(isMissing);
  if (missing) {
    const taken = Object.hasOwn(table.roles, missing) && classNamed(table, table.roles[missing] ?? '');
    const question = questionOf(missing);
    const what = taken
      ? phrase(text.twoRoles, { name: taken.name, question })
      : phrase(text.noRole, { question });
    return { what, role: { id: missing, question: phrase(text.pick) }, code: 'no-role', place: missing };
  }
  const names = Object.fromEntries([...assignment.classes].map(([id, { name }]) => [id, name]));
  const what =
    requirement.question === undefined ? questionOf(requirement.role) : phraseOf(requirement.question, names);
  // The fault may lie in the learner's choice of class, which must be open to change.
  const id =
    needed.find((one) => assignment.picked.has(one)) ??
    requirement.anyOf.flatMap(rolesOfCondition).find(isMissing);
  return {
    what,
    ...(id && { role: { id, question: questionOf(id) } }),
    code: 'unmet-requirement',
    place: `requirement ${index + 1}`,
  };
}

export function judge(
  check: RolesCheck,
  answer: Content,
  { exercise }: Judging<ClassTableSettings>,
): Failure | undefined {
  return firstUnmet(check, tableField.read(answer), exercise);
}
