import Papa from 'papaparse';
import { classImportText as text } from '../words/class-import.ts';
import { withoutGuard } from '../../../platform/files/csv.ts';
import { refusal } from '../../../platform/i18n/user-error.ts';
import { columnOfHeader } from './headers.ts';
import type { CellColumn } from './notation.ts';

export interface Line {
  /** As a spreadsheet or a text editor numbers it. */
  readonly number: number;
  readonly cells: readonly string[];
}

export interface Sheet {
  /** Those under the header. */
  readonly lines: readonly Line[];
  readonly header?: Line;
  /** How many of the header's cells are understood. */
  readonly known: number;
}

export const LISTS: readonly CellColumn[] = ['examples', 'attributes', 'methods', 'associations'];
/** These headers cannot be mistaken for the values of a row. */
export const TELLING: readonly CellColumn[] = [...LISTS, 'parent', 'responsibility'];
const ROWS_ABOVE_HEADER = 20;

export function knownHeaders({ cells }: Line): number {
  const columns = new Set(cells.flatMap((cell) => columnOfHeader(cell) ?? []));
  const isHeader = columns.has('name') || TELLING.filter((column) => columns.has(column)).length > 1;
  return isHeader ? columns.size : 0;
}

export function holdsAnything({ cells }: Line): boolean {
  return cells.some((cell) => /[\p{L}\p{N}?✓✔☑]/u.test(cell));
}

function sheetOf(source: string, delimiter: string): Sheet & { readonly brokenRow?: number } {
  const { data, errors } = Papa.parse<string[]>(source, { delimiter, newline: '\n' });
  const lines = data
    .map((cells, index) => ({ number: index + 1, cells: cells.map((cell) => withoutGuard(cell.trim())) }))
    .filter(holdsAnything);
  // A design may have a class called `Class`. Below a one-word name, that word alone makes no header.
  const firstName = lines.findIndex(({ cells }) => !cells[0]?.includes(' '));
  const counts = lines
    .slice(0, ROWS_ABOVE_HEADER)
    .map(knownHeaders)
    .map((count, index) => (count === 1 && firstName >= 0 && index > firstName ? 0 : count));
  const known = Math.max(0, ...counts);
  const header = known > 0 ? lines[counts.indexOf(known)] : undefined;
  const brokenRow = errors.find(({ type }) => type === 'Quotes')?.row;
  return { lines: lines.filter(({ number }) => number > (header?.number ?? 0)), header, known, brokenRow };
}

/** Cells hold commas and semicolons too, so the separator is the one that reveals a header, or else the most rows. */
export function csvSheet(source: string): Sheet {
  const [hint = '', stated] = /^"?sep=(.)"?[;,\t]*(?=\n)/i.exec(source) ?? [];
  const score = ({ known, lines, brokenRow }: ReturnType<typeof sheetOf>): number =>
    known * 4 +
    Number(brokenRow === undefined) +
    lines.filter(({ cells }) => cells.length > 1 && !/[;,\t]/.test(cells[0] ?? '')).length /
      (lines.length + 1);
  const best = (stated ? [stated] : ['\t', ';', ',', '|'])
    .map((delimiter) => sheetOf(source.slice(hint.length), delimiter))
    .reduce((one, other) => (score(other) > score(one) ? other : one));
  if (best.brokenRow !== undefined) throw refusal(text.openQuote, { row: best.brokenRow + 1 });
  return best;
}
