import { classColumnText } from '../words/classes.ts';
import { classImportText as text } from '../words/class-import.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import { refusal } from '../../../platform/i18n/user-error.ts';
import { columnOfHeader } from './headers.ts';
import { LISTS, TELLING, type Sheet } from './import-sheet.ts';
import { CLASS_LIMITS } from './limits.ts';
import type { CellColumn } from './notation.ts';
import { CLASS_COLUMNS, type ClassColumn } from './table.ts';
import { basicTypeOf } from './types.ts';
import { meaningOf, plainName, wholeNumberOf } from './words.ts';

/** What each column of a sheet holds. */
export type Columns = readonly (CellColumn | undefined)[];

/** A column that holds something, under a header that is not understood. */
export interface LeftOutColumn {
  readonly index: number;
  readonly header: string;
  readonly firstCell: string;
  /** What it could still be read as. */
  readonly choices: readonly ClassColumn[];
}

function cellsAt({ lines }: Sheet, index: number): string[] {
  return lines.flatMap(({ cells }) => cells[index] || []);
}

/** Several columns can fill it. */
export function takesMany(column: CellColumn): boolean {
  return LISTS.includes(column) || column === 'responsibility';
}

/** What a column without a known header may be, by the look of its cells, likeliest first. */
function guesses(cells: readonly string[], names: ReadonlySet<string>): CellColumn[] {
  const meanings = cells.map(meaningOf);
  const most = (pattern: RegExp): boolean =>
    cells.filter((cell) => pattern.test(cell)).length * 2 >= cells.length;
  if (cells.every((cell) => (wholeNumberOf(cell) ?? 100) < 100)) return ['layer'];
  if (meanings.every(Boolean)) {
    if (meanings.includes('shared') || meanings.includes('owned')) return ['ownership'];
    if (meanings.includes('maybe') || meanings.includes('sure')) return ['sure'];
    return meanings.every((meaning) => meaning === 'yes') ? ['sure', 'abstract'] : ['abstract'];
  }
  if (most(/\S\(/)) return ['methods'];
  if (most(/->|→|\d\.\.|\*$/)) return ['associations'];
  const isTyped = (cell: string): boolean => {
    const type = /: ?[[{]?([\p{L}_]+)/u.exec(cell)?.[1] ?? '';
    return basicTypeOf(type) !== undefined || /^\p{Lu}/u.test(type);
  };
  if (cells.some(isTyped)) return ['attributes'];
  return cells.every((cell) => names.has(plainName(cell))) ? ['parent'] : ['responsibility', 'examples'];
}

function guessedColumns(sheet: Sheet): Columns {
  const width = sheet.lines.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  if (width > CLASS_LIMITS.members) throw refusal(text.noHeader);
  const columns: (CellColumn | undefined)[] = [];
  for (let index = 0; index < width; index++) {
    const cells = cellsAt(sheet, index);
    const hasNames = columns.includes('name');
    // Numbers before the names only count the rows.
    const isIdle = hasNames ? cells.length === 0 : cells.every((cell) => wholeNumberOf(cell) !== undefined);
    const names = new Set(cellsAt(sheet, columns.indexOf('name')).map(plainName));
    const options: Columns = hasNames ? guesses(cells, names) : ['name'];
    const column = isIdle ? undefined : options.find((option) => !columns.includes(option));
    if (!isIdle && !column) throw refusal(text.noHeader);
    columns.push(column);
  }
  return columns;
}

/** `assigned` says, by index, what the learner made of the columns that were left out. */
export function columnsOf(sheet: Sheet, assigned: ReadonlyMap<number, ClassColumn>): Columns {
  const { header } = sheet;
  if (!header) return guessedColumns(sheet);
  const columns = header.cells.map((cell, index) => columnOfHeader(cell) ?? assigned.get(index));
  if (!columns.includes('name')) throw refusal(text.noNameColumn, { row: header.number });
  const twice = columns.find(
    (column, index) =>
      column &&
      !takesMany(column) &&
      columns.indexOf(column) < index &&
      (assigned.has(index) || !TELLING.includes(column)),
  );
  if (twice) throw refusal(text.columnTwice, { column: phrase(classColumnText[twice]) });
  return columns;
}

export function leftOutColumns(sheet: Sheet, columns: Columns): LeftOutColumn[] {
  const choices = CLASS_COLUMNS.filter((column) => takesMany(column) || !columns.includes(column));
  const leftOut = (sheet.header?.cells ?? []).flatMap((header, index) => {
    const firstCell = columns[index]
      ? undefined
      : sheet.lines.find(({ cells }) => cells[index])?.cells[index];
    return firstCell ? { index, header, firstCell, choices } : [];
  });
  if (leftOut.length > CLASS_LIMITS.members) throw refusal(text.noHeader);
  return leftOut;
}
