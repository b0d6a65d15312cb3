import { reviewTable } from '../../model/feedback.ts';
import { isFilled } from '../../model/notation.ts';
import { readTable } from '../../model/read-table.ts';
import { classNamed, namedRows } from '../../model/relations.ts';
import type { ClassRow, ClassTable } from '../../model/table.ts';
import { classCheckText as text } from '../../words/classes-checks.ts';
import { phrase, type Phrase } from '../../../../platform/i18n/message.ts';
import type { Exercise } from '../../../../packs/exercise.ts';
import { phraseOf } from '../../../../packs/pack.ts';
import type { CheckOf } from '../../../../packs/schema.ts';
import type { Failure } from '../../../../packs/verdict.ts';
import { castRoles, isMet, rolesOfCondition, rolesOfRequirement } from './cast.ts';
import type { Finding } from '../../../../packs/judging/judge.ts';

function gapIn(row: ClassRow, filled: CheckOf<'table'>['filled']): Phrase | undefined {
  const { name } = row;
  if (filled.includes('responsibility') && !isFilled(row, 'responsibility'))
    return phrase(text.noResponsibility, { name });
  if (filled.includes('examples') && !row.abstract && !isFilled(row, 'examples'))
    return phrase(text.noExamples, { name });
  const members = [...row.attributes, ...row.methods.flatMap(({ parameters }) => parameters)];
  const untyped = filled.includes('types') && members.find(({ type }) => !type.trim());
  return untyped ? phrase(text.noType, { name, member: untyped.name }) : undefined;
}

export function judgeTable(
  { faults, atLeast, maybe, filled }: CheckOf<'table'>,
  table: ClassTable,
): Failure | undefined {
  const remark = reviewTable(table).find(({ kind }) => faults.includes(kind));
  if (remark) return { what: remark.what };
  const rows = namedRows(table);
  if (rows.length < atLeast) return { what: phrase(text.moreClasses, { count: atLeast - rows.length }) };
  const count = maybe - rows.filter(({ sure }) => !sure).length;
  if (count > 0) return { what: phrase(text.moreMaybes, { count }) };
  const [what] = rows.flatMap((row) => (row.sure && gapIn(row, filled)) || []);
  return what && { what };
}

/** The first requirement that is not met. Two answers with the same `cause` have made the same mistake. */
function firstUnmet(
  check: CheckOf<'roles'>,
  table: ClassTable,
  { checks, roles }: Exercise,
): (Failure & { cause: string }) | undefined {
  const ids = checks.flatMap((one) => (one.kind === 'roles' ? one.require.flatMap(rolesOfRequirement) : []));
  const cast = castRoles(table, roles, [...new Set(ids)]);
  const index = check.require.findIndex((requirement) => !isMet(requirement, cast));
  const requirement = check.require[index];
  if (!requirement) return undefined;
  const questionOf = (id: string): Phrase => phraseOf(roles[id]?.question ?? id);
  const isMissing = (id: string): boolean => !cast.classes.has(id);

  const needed = rolesOfCondition(requirement);
  const missing = needed.find(isMissing);
  if (missing) {
    const taken = Object.hasOwn(table.roles, missing) && classNamed(table, table.roles[missing] ?? '');
    const question = questionOf(missing);
    const what = taken
      ? phrase(text.twoRoles, { name: taken.name, question })
      : phrase(text.noRole, { question });
    return { what, role: { id: missing, question: phrase(text.pick) }, cause: missing };
  }
  const names = Object.fromEntries([...cast.classes].map(([id, { name }]) => [id, name]));
  const what =
    requirement.question === undefined ? questionOf(requirement.role) : phraseOf(requirement.question, names);
  // The fault may lie in the learner's choice of class, which must be open to change.
  const id =
    needed.find((one) => cast.picked.has(one)) ?? requirement.anyOf.flatMap(rolesOfCondition).find(isMissing);
  return { what, ...(id && { role: { id, question: questionOf(id) } }), cause: `#${index}` };
}

export function judgeRoles(
  check: CheckOf<'roles'>,
  table: ClassTable,
  exercise: Exercise,
): Finding | undefined {
  const unmet = firstUnmet(check, table, exercise);
  if (!unmet) return undefined;
  const { cause, ...failure } = unmet;
  return {
    ...failure,
    isSharedBy: ({ answer }) =>
      Promise.resolve(firstUnmet(check, readTable(answer), exercise)?.cause === cause),
  };
}
