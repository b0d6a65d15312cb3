import Papa from 'papaparse';
import { classColumnText, classImportText as text } from '../words/classes.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import { refusal } from '../../../platform/i18n/user-error.ts';
import { withoutGuard } from '../../../platform/files/csv.ts';
import { columnOfHeader } from './headers.ts';
import { CLASS_LIMITS } from './limits.ts';
import { members, readCell, type CellColumn } from './notation.ts';
import { EMPTY_CLASS, type ClassRow } from './table.ts';
import { basicTypeOf } from './types.ts';
import { meaningOf, plainName } from './words.ts';

type Columns = readonly (CellColumn | undefined)[];

interface Line {
  /** As a spreadsheet numbers it. */
  readonly number: number;
  readonly cells: readonly string[];
}

interface Sheet {
  readonly lines: readonly Line[];
  readonly header?: Line;
  /** How many of the header's cells are understood. */
  readonly known: number;
  readonly brokenRow?: number;
}

const LISTS: Columns = ['examples', 'attributes', 'methods', 'associations'];
/** These headers cannot be mistaken for the values of a row. */
const TELLING: Columns = [...LISTS, 'parent', 'responsibility'];
const ROWS_ABOVE_HEADER = 20;

function knownHeaders({ cells }: Line): number {
  const columns = new Set(cells.flatMap((cell) => columnOfHeader(cell) ?? []));
  const isHeader =
    columns.has('name') || TELLING.filter((column) => column && columns.has(column)).length > 1;
  return isHeader ? columns.size : 0;
}

function sheetOf(source: string, delimiter: string): Sheet {
  const { data, errors } = Papa.parse<string[]>(source, { delimiter, newline: '\n' });
  const lines = data
    .map((cells, index) => ({ number: index + 1, cells: cells.map((cell) => withoutGuard(cell.trim())) }))
    .filter(({ cells }) => cells.some((cell) => /[\p{L}\p{N}?✓✔☑]/u.test(cell)));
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
function bestSheet(given: string): Sheet {
  const source = given.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n');
  const [hint, stated] = /^"?sep=(.)"?[;,\t]*(?=\n)/i.exec(source) ?? [];
  if (hint && stated) return sheetOf(source.slice(hint.length), stated);
  const score = ({ known, lines, brokenRow }: Sheet): number =>
    known * 4 +
    Number(brokenRow === undefined) +
    lines.filter(({ cells }) => cells.length > 1 && !/[;,\t]/.test(cells[0] ?? '')).length /
      (lines.length + 1);
  return ['\t', ';', ',', '|']
    .map((delimiter) => sheetOf(source, delimiter))
    .reduce((best, sheet) => (score(sheet) > score(best) ? sheet : best));
}

/** What a column without a known header may be, by the look of its cells, likeliest first. */
function guesses(cells: readonly string[], names: ReadonlySet<string>): CellColumn[] {
  const meanings = cells.map(meaningOf);
  const most = (pattern: RegExp): boolean =>
    cells.filter((cell) => pattern.test(cell)).length * 2 >= cells.length;
  if (cells.every((cell) => /^\d\d?$/.test(cell))) return ['layer'];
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

function columnsOf({ header, lines }: Sheet): Columns {
  const cellsAt = (index: number): string[] => lines.flatMap(({ cells }) => cells[index] || []);
  if (header) {
    const columns = header.cells.map(columnOfHeader);
    if (!columns.includes('name')) throw refusal(text.noNameColumn, { row: header.number });
    const twice = columns.find(
      (column, index) => column && !TELLING.includes(column) && columns.indexOf(column) < index,
    );
    if (twice) throw refusal(text.columnTwice, { column: phrase(classColumnText[twice]) });
    return columns;
  }
  const width = lines.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  if (width > CLASS_LIMITS.members) throw refusal(text.noHeader);
  const columns: (CellColumn | undefined)[] = [];
  for (let index = 0; index < width; index++) {
    const cells = cellsAt(index);
    const names = new Set(cellsAt(columns.indexOf('name')).map(plainName));
    const options: Columns = columns.includes('name') ? guesses(cells, names) : ['name'];
    const column = cells.length > 0 ? options.find((option) => !columns.includes(option)) : undefined;
    if (cells.length > 0 && !column) throw refusal(text.noHeader);
    columns.push(column);
  }
  return columns;
}

function checkCell(column: CellColumn, value: string, row: number): void {
  const place = { row, column: phrase(classColumnText[column]), value: value.slice(0, CLASS_LIMITS.name) };
  const most = { name: CLASS_LIMITS.name, parent: CLASS_LIMITS.name, responsibility: CLASS_LIMITS.text }[
    column as string
  ];
  if (value.length > (most ?? CLASS_LIMITS.cell))
    throw refusal(text.longCell, { ...place, most: most ?? CLASS_LIMITS.cell });
  const allowed = {
    sure: /yes|no|sure|maybe/,
    abstract: /yes|no|abstract|concrete/,
    ownership: /yes|no|shared|owned/,
  }[column as string];
  const isUnclear =
    column === 'layer' ? !/^\D*\d+\D*$/.test(value) : allowed && !allowed.test(meaningOf(value) ?? '');
  if (isUnclear && !/^[-–—/]$/.test(value)) throw refusal(text.unclearCell, place);
}

/** The cells of each class. A row without a name, or with the name above, goes on with the class above. */
function gather({ lines, header }: Sheet, columns: Columns): Map<CellColumn, string[]>[] {
  const classes: Map<CellColumn, string[]>[] = [];
  for (const { number, cells } of lines) {
    if (header && cells.join() === header.cells.join()) continue;
    if (cells.slice(columns.length).some(Boolean)) throw refusal(text.extraCells, { row: number });
    const name = cells[columns.indexOf('name')];
    if (name && name !== classes.at(-1)?.get('name')?.[0]) classes.push(new Map());
    const current = classes.at(-1);
    columns.forEach((column, index) => {
      const value = cells[index];
      if (!column || !value) return;
      if (!current) throw refusal(text.noName, { row: number });
      checkCell(column, value, number);
      const values = current.get(column) ?? [];
      if (LISTS.includes(column) && members([...values, value].join('\n')).length > CLASS_LIMITS.members)
        throw refusal(text.tooManyMembers, { row: number, most: CLASS_LIMITS.members });
      const takesMore = values.length === 0 || LISTS.includes(column) || column === 'responsibility';
      if (takesMore && !values.includes(value)) current.set(column, [...values, value]);
    });
    if (classes.length > CLASS_LIMITS.classes)
      throw refusal(text.tooManyClasses, { most: CLASS_LIMITS.classes });
  }
  return classes;
}

/** Reads what is pasted from a spreadsheet, or saved by one as CSV. Throws a `UserError` that names the cause. */
export function importRows(source: string): ClassRow[] {
  if (source.length > CLASS_LIMITS.imported) throw refusal(text.tooLong, { most: CLASS_LIMITS.imported });
  const sheet = bestSheet(source);
  if (sheet.brokenRow !== undefined) throw refusal(text.openQuote, { row: sheet.brokenRow + 1 });
  const classes = gather(sheet, columnsOf(sheet));
  if (classes.length === 0) throw refusal(text.noRows);
  return classes.map((cells) =>
    [...cells].reduce((row, [column, values]) => readCell(row, column, values.join('\n')), EMPTY_CLASS),
  );
}
