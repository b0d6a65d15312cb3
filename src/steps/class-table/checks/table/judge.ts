import { reviewTable } from '../../model/feedback.ts';
import { isFilled } from '../../model/notation.ts';
import { namedRows } from '../../model/relations.ts';
import type { ClassRow } from '../../model/table.ts';
import { classCheckText as text } from '../../words/classes-checks.ts';
import { phrase, type Phrase } from '../../../../platform/i18n/message.ts';
import type { Failure } from '../../../../packs/verdict.ts';
import type { TableCheck } from './check.ts';
import type { Content } from '../../../../platform/storage/work.ts';
import { tableField } from '../../table-field.ts';

function gapIn(row: ClassRow, filled: TableCheck['filled']): Phrase | undefined {
  const { name } = row;
  if (filled.includes('responsibility') && !isFilled(row, 'responsibility'))
    return phrase(text.noResponsibility, { name });
  if (filled.includes('examples') && !row.abstract && !isFilled(row, 'examples'))
    return phrase(text.noExamples, { name });
  const members = [...row.attributes, ...row.methods.flatMap(({ parameters }) => parameters)];
  const untyped = filled.includes('types') && members.find(({ type }) => !type.trim());
  return untyped ? phrase(text.noType, { name, member: untyped.name }) : undefined;
}

export function judge({ faults, atLeast, maybe, filled }: TableCheck, answer: Content): Failure | undefined {
  const table = tableField.read(answer);
  const remark = reviewTable(table).find(({ kind }) => faults.includes(kind));
  if (remark) return { what: remark.what };
  const rows = namedRows(table);
  if (rows.length < atLeast) return { what: phrase(text.moreClasses, { count: atLeast - rows.length }) };
  const count = maybe - rows.filter(({ sure }) => !sure).length;
  if (count > 0) return { what: phrase(text.moreMaybes, { count }) };
  const [what] = rows.flatMap((row) => (row.sure && gapIn(row, filled)) || []);
  return what && { what };
}
