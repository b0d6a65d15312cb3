import { reviewTable } from '../../model/feedback.ts';
import { isFilled } from '../../model/notation.ts';
import { namedRows } from '../../model/relations.ts';
import type { ClassRow } from '../../model/table.ts';
import { classCheckText as text } from '../../words/classes-checks.ts';
import { phrase } from '../../../../platform/i18n/message.ts';
import type { Failure } from '../../../../packs/verdict.ts';
import type { Judging } from '../../../../packs/judging/judge.ts';
import { rowPlace } from '../../../../packs/judging/row-place.ts';
import type { TableCheck } from './check.ts';
import type { Content } from '../../../../platform/storage/work.ts';
import { tableField } from '../../table-field.ts';

export { asWritten as examples } from '../../../../packs/for-test/examples.ts';

function gapIn(row: ClassRow, filled: TableCheck['filled']): Failure | undefined {
  const { name } = row;
  if (filled.includes('responsibility') && !isFilled(row, 'responsibility'))
    return { code: 'no-responsibility', what: phrase(text.noResponsibility, { name }) };
  if (filled.includes('examples') && !row.abstract && !isFilled(row, 'examples'))
    return { code: 'no-examples', what: phrase(text.noExamples, { name }) };
  const members = [...row.attributes, ...row.methods.flatMap(({ parameters }) => parameters)];
  const untyped = filled.includes('types') && members.find(({ type }) => !type.trim());
  return untyped ? { code: 'no-type', what: phrase(text.noType, { name, member: untyped.name }) } : undefined;
}

export function judge(
  { faults, atLeast, maybe, filled }: TableCheck,
  answer: Content,
  { exercise }: Judging,
): Failure | undefined {
  const table = tableField.read(answer);
  const placeOf = (index: number): string =>
    rowPlace(table.classes, index, tableField.read(exercise.solution).classes);
  const remark = reviewTable(table).find(({ kind }) => faults.includes(kind));
  if (remark) {
    const { kind, row, column = 'name', what } = remark;
    return { code: `table/${kind}`, place: `${placeOf(row)} ${column}`, what };
  }
  const rows = namedRows(table);
  if (rows.length < atLeast)
    return { code: 'more-classes', what: phrase(text.moreClasses, { count: atLeast - rows.length }) };
  const count = maybe - rows.filter(({ sure }) => !sure).length;
  if (count > 0) return { code: 'more-maybes', what: phrase(text.moreMaybes, { count }) };
  for (const row of rows) {
    const gap = row.sure && gapIn(row, filled);
    if (gap) return { ...gap, place: placeOf(table.classes.indexOf(row)) };
  }
  return undefined;
}
