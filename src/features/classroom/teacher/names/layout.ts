import { nameKey } from '../../api/names.ts';
import { looksLikeName, nameIn } from './cell-name.ts';
import type { Row, Table } from './read-table.ts';

/** Where the names are in a table. */
export interface Layout {
  readonly header?: Row;
  /** The rows before it are titles, and the header. */
  readonly firstRow: number;
  /** Those that make up a name. */
  readonly columns: readonly number[];
}

type Heading = 'family' | 'given' | 'more-given' | 'plain' | 'whole';

const HEADER_ROWS = 30;
const FILLER = /^(si|et|and|de|d|du|des|l|al|of|s|the|complet|full|usage|usuel|famille|familie)$/;
const LEARNER =
  /^(elevi?|elevul(ui)?|elevilor|eleves?|students?|pupils?|learners?|etudiants?|apprenants?|cursant)$/;
const HEADINGS: readonly (readonly [RegExp, Heading])[] = [
  [/^(nume(le)?|noms?|surname|(last|family) ?name)$/, 'family'],
  [/^(prenume(le)?|prenoms?|forename|(first|given) ?name)( ?1)?$/, 'given'],
  [/^prenume ?[23]$/, 'more-given'],
  [/^names?$/, 'plain'],
  [/^(num(e|ele)|nom|surname|name)s? (\S+ ){0,2}(prenume(le)?|prenoms?|surname|name)$/, 'whole'],
  [/^((prenume(le)?|prenoms?|first name) (nume(le)?|noms?|last name)|identite|fullname)$/, 'whole'],
];

/** A parent's name, or a user name, has a word too many and so is none. */
function headingOf(cell: string): Heading | undefined {
  const words = (nameKey(cell).match(/[a-z\d]+/g) ?? []).filter((word) => !FILLER.test(word));
  const rest = words.filter((word) => !LEARNER.test(word)).join(' ');
  if (!rest) return words.length > 0 ? 'whole' : undefined;
  return HEADINGS.find(([pattern]) => pattern.test(rest))?.[1];
}

export function isHeader(row: Row): boolean {
  return row.some((cell) => headingOf(nameIn(cell)) !== undefined);
}

function filled(row: Row): number {
  return row.filter(Boolean).length;
}

/** Where a heading comes twice, the second is a parent's. */
function columnsUnder(header: Row): number[] {
  const headings = header.map(headingOf);
  const first = (...kinds: Heading[]): number[] =>
    kinds.map((kind) => headings.indexOf(kind)).filter((at) => at >= 0);
  const more = headings.flatMap((heading, at) => (heading === 'more-given' ? at : []));
  const parts = first('family', 'given', 'plain').slice(0, 2);
  const chosen = parts.length === 2 ? [...parts, ...more] : [...first('whole'), ...parts].slice(0, 1);
  return chosen.sort((a, b) => a - b);
}

/** A column of roles says "Student" in every row. */
function isRepeated(row: Row, neighbour: Row = []): boolean {
  return (
    row.join() !== neighbour.join() && columnsUnder(row).every((column) => row[column] === neighbour[column])
  );
}

function cellsOf(rows: Table, column: number): string[] {
  return rows.map((row) => nameIn(row[column] ?? ''));
}

/** A class, a sex or an initial is short, or the same all the way down. */
function holdsNames(cells: readonly string[]): boolean {
  const names = cells.filter((cell) => looksLikeName(cell) && /\p{L}{3}/u.test(cell));
  return names.length >= 0.6 * cells.length && (names.length < 3 || new Set(names).size > names.length / 2);
}

function guessColumns(rows: Table): number[] {
  const columns = Array.from({ length: Math.max(...rows.map((row) => row.length)) }, (_, at) => at);
  const candidates = columns.filter((column) => holdsNames(cellsOf(rows, column)));
  const [first, second] = candidates;
  if (first === undefined)
    return columns.filter((column) => cellsOf(rows, column).some(looksLikeName)).slice(0, 1);
  const isWhole = cellsOf(rows, first).filter((cell) => cell.includes(' ')).length > 0.6 * rows.length;
  return isWhole || second === undefined || second > first + 2 ? [first] : [first, second];
}

export function guessLayout(table: Table): Layout {
  // A title may be the one word "Learners", so the fullest row wins.
  const [header] = table
    .slice(0, HEADER_ROWS)
    .filter(
      (row, at) =>
        columnsUnder(row).length > 0 && !isRepeated(row, table[at - 1]) && !isRepeated(row, table[at + 1]),
    )
    .sort((first, second) => filled(second) - filled(first));
  if (header) return { header, firstRow: table.indexOf(header) + 1, columns: columnsUnder(header) };

  const isNumbered = (row: Row): boolean => /^\d{1,3}\b/.test(row.find(Boolean) ?? '');
  const isWide = (row: Row): boolean => filled(row) > 1;
  const usual = [isNumbered, isWide].find((test) => table.filter(test).length > table.length / 2);
  const firstRow = usual ? table.findIndex(usual) : 0;
  return { firstRow, columns: guessColumns(table.slice(firstRow)) };
}
