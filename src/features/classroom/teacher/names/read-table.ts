import Papa from 'papaparse';
import { withoutGuard } from '../../../../platform/files/csv.ts';
import { withPlainEnds, withPlainSpaces } from '../../../../platform/files/text-file.ts';
import { refusal } from '../../../../platform/i18n/user-error.ts';
import { tidyName } from '../../api/names.ts';
import { namesText } from '../words/names.ts';
import { isHeader } from './layout.ts';

export type Row = readonly string[];
export type Table = readonly Row[];

/** Far more than the largest class needs, with every column of a school's register. */
export const LIST_LIMITS = { bytes: 1024 * 1024, rows: 1000, columns: 200 } as const;

/** From the one that is least likely to stand inside a cell. */
const DELIMITERS = ['\t', ';', '|', ','];

function split(text: string, delimiter: string): string[][] {
  const parsed = Papa.parse<string[]>(text, { delimiter });
  // A quote that is never closed would swallow the learners after it.
  const { data } =
    parsed.errors.length > 0 ? Papa.parse<string[]>(text, { delimiter, fastMode: true }) : parsed;
  return data
    .map((row) => row.map((cell) => withoutGuard(tidyName(cell))))
    .filter((row) => row.some(Boolean));
}

/** A comma in some rows of a plain list belongs to their names. */
function hasColumns(table: Table): boolean {
  return (
    table.some((row) => row.length > 2) || table.filter((row) => row.length > 1).length > 0.75 * table.length
  );
}

/** papaparse's own guess is misled by a title, and by the comma of `Pop, Ana`. */
function splitBest(text: string): string[][] {
  const tables = DELIMITERS.map((delimiter) => split(text, delimiter));
  const splitRows = tables.map((table, at) =>
    DELIMITERS[at] === ',' && !hasColumns(table) ? 0 : table.filter((row) => row.length > 1).length,
  );
  const most = Math.max(...splitRows);
  return tables[splitRows.findIndex((count) => 2 * count >= most)] ?? [];
}

/** The rows of a pasted or opened list, without the empty ones. */
export function readTable(written: string): Table {
  if (written.length > LIST_LIMITS.bytes) throw refusal(namesText.tooLong, LIST_LIMITS);
  // Excel reads and writes a first line that names the delimiter.
  const rows = splitBest(withPlainSpaces(withPlainEnds(written)).replace(/^"?sep=."?\n/i, ''));
  const [first = []] = rows;
  const isOneLineOfNames =
    rows.length === 1 && first.filter(Boolean).length > 2 && !/[\d@]/.test(first.join()) && !isHeader(first);
  const table = isOneLineOfNames ? first.filter(Boolean).map((name) => [name]) : rows;
  if (table.length > LIST_LIMITS.rows || table.some((row) => row.length > LIST_LIMITS.columns))
    throw refusal(namesText.tooLong, LIST_LIMITS);
  return table;
}
