import { classNamed, namedRows } from '../../model/relations.ts';
import type { ClassTable } from '../../model/table.ts';
import { classCheckText as text } from '../../words/classes-checks.ts';
import { phrase } from '../../../../platform/i18n/message.ts';
import type { Exercise } from '../../../../packs/exercise.ts';
import { phraseOf } from '../../../../packs/pack.ts';
import type { Failure } from '../../../../packs/verdict.ts';
import { canServe, chosenMember, keyOf, needsOf } from './assign-members.ts';
import { chosenClass, isNamedFor } from './assign-roles.ts';
import { isMet, isWanted, membersOf, nameOf, type Reading } from './conditions.ts';
import type { CheckFailure, Judging } from '../../../../packs/judging/judge.ts';
import { rolesOfCondition } from './named-roles.ts';
import { observedAt } from './observed.ts';
import { readingOf, requirementsOf } from './reading.ts';
import type { Requirement, RolesCheck } from './check.ts';
import type { ClassTableSettings } from '../../kind.ts';
import type { Content } from '../../../../platform/storage/work.ts';
import { tableField } from '../../table-field.ts';

type TableExercise = Exercise<ClassTableSettings>;

/** A class that no role knows by name may be the missing one, so nothing is concluded from its absence. */
function noRole(
  id: string,
  { table, classes }: Reading,
  check: RolesCheck,
  exercise: TableExercise,
): CheckFailure {
  const { roles } = exercise.settings;
  const question = phraseOf(roles[id]?.question ?? id);
  const playing = [...classes.values()];
  const taken =
    chosenClass(table, id) ??
    [...classes].find(([other, row]) => chosenClass(table, other) === row && isNamedFor(row, roles, id))?.[1];
  const unknown = namedRows(table).filter(
    (row) => !playing.includes(row) && !Object.keys(roles).some((one) => isNamedFor(row, roles, one)),
  );
  const isSharedBy = (answer: Content): Promise<boolean> => {
    const other = tableField.read(answer);
    const theirs = firstUnmet(check, other, exercise);
    const isAlike = theirs?.code === 'no-role' && theirs.place === id;
    return Promise.resolve(isAlike && !taken && unknown.every(({ name }) => classNamed(other, name)));
  };
  const what = taken
    ? phrase(text.twoRoles, { name: taken.name, question })
    : phrase(unknown.length > 0 ? text.unknownRole : text.noRole, { question });
  return { what, role: { id, question: phrase(text.pick) }, code: 'no-role', place: id, isSharedBy };
}

/** Lets the learner point out a member, unless one has the name already and only its types are amiss. */
function memberQuestion(requirement: Requirement, reading: Reading): Failure['member'] {
  for (const need of needsOf(requirement)) {
    const { role, kind, wanted } = need;
    const [key, members] = [keyOf(need), membersOf(reading, role, kind)];
    if (!key || members.length === 0) continue;
    const chosen = chosenMember(reading, need);
    if (!chosen && members.some((one) => isWanted(reading, role, one, { names: wanted.names })))
      return undefined;
    const question =
      chosen && !canServe(reading, chosen, need)
        ? phrase(kind === 'method' ? text.unfitMethod : text.unfitAttribute, { name: nameOf(chosen) })
        : phrase(kind === 'method' ? text.pickMethod : text.pickAttribute);
    return { key, question, names: [...new Set(members.map(nameOf))] };
  }
  return undefined;
}

/** The first requirement that is not met. */
function firstUnmet(check: RolesCheck, table: ClassTable, exercise: TableExercise): CheckFailure | undefined {
  const { checks, settings } = exercise;
  const reading = readingOf(table, settings.roles, checks);
  const index = check.require.findIndex((requirement) => !isMet(requirement, reading));
  const requirement = check.require[index];
  if (!requirement) return undefined;
  const questionOf = (id: string): Failure['what'] => phraseOf(settings.roles[id]?.question ?? id);
  const isMissing = (id: string): boolean => !reading.classes.has(id);

  const needed = rolesOfCondition(requirement);
  const missing = needed.find(isMissing);
  if (missing) return noRole(missing, reading, check, exercise);
  const names = Object.fromEntries([...reading.classes].map(([id, { name }]) => [id, name]));
  const what =
    requirement.question === undefined ? questionOf(requirement.role) : phraseOf(requirement.question, names);
  const member = memberQuestion(requirement, reading);
  // The fault may lie in the learner's choice of class, which must be open to change.
  const id =
    needed.find((one) => !member && chosenClass(table, one)) ??
    requirement.anyOf.flatMap(rolesOfCondition).find(isMissing);
  return {
    what,
    ...(id && { role: { id, question: questionOf(id) } }),
    ...(member && { member }),
    code: 'unmet-requirement',
    place: `requirement ${index + 1}`,
    observed: observedAt(requirement, requirementsOf(checks), reading),
  };
}

export function judge(
  check: RolesCheck,
  answer: Content,
  { exercise }: Judging<ClassTableSettings>,
): CheckFailure | undefined {
  return firstUnmet(check, tableField.read(answer), exercise);
}
