import { classColumnText } from '../words/classes.ts';
import { classImportText as text } from '../words/class-import.ts';
import { phrase, type Phrase } from '../../../platform/i18n/message.ts';
import { refusal } from '../../../platform/i18n/user-error.ts';
import { takesMany, type Columns } from './import-columns.ts';
import { LISTS, type Line, type Sheet } from './import-sheet.ts';
import { CLASS_LIMITS } from './limits.ts';
import { INHERITS, members, readCell, UNNAMED, type CellColumn } from './notation.ts';
import { EMPTY_CLASS, type ClassRow } from './table.ts';
import { meaningOf, wholeNumberOf } from './words.ts';

type Cells = Map<CellColumn, string[]>;

/** As Excel, LibreOffice and Google Sheets write them in the three languages: `#NAME?`, `#VALEUR!`, `#N/A`, `Err:502`. */
const SPREADSHEET_ERROR = /^(?:#[\p{Lu}\d/_]+ ?[!?]|#N\/[AD]|#{3,}|Err ?: ?\d{3})$/u;
const TOTAL =
  /^(?:(?:grand|sous|sub)[ -]?)?(?:total[es]?|totaux|totaluri|somme|sum|sum[aă]|count|moyenne|average|(?:nombre de|number of) classes|num[aă]r(?:ul)? de clase)(?: (?:g[eé]n[eé]ral|des classes))?(?: ?[:=(].*| \d.*)?$/i;
/** A figure, with or without its unit, or the formula that gives one. */
const FIGURE = /^(?:[-–—/]?|=.*|[$€]? ?-?\d[\d\s.,]{0,20}[^\d:(]{0,30})$/;
/** Code, markup and drawn trees, which a bare list of names must not be taken for. */
const NO_NAME = /[{}<>=;:│├└]|--|\(\)/;

function isTotal({ cells }: Line, nameIndex: number): boolean {
  const label = cells.slice(0, nameIndex + 1).findIndex((cell) => TOTAL.test(cell));
  return (
    label >= 0 && cells.slice(label + 1).every((cell) => FIGURE.test(cell) || SPREADSHEET_ERROR.test(cell))
  );
}

function checkCell(column: CellColumn, value: string, row: number): void {
  const place = { row, column: phrase(classColumnText[column]), value: value.slice(0, CLASS_LIMITS.name) };
  const most = { name: CLASS_LIMITS.name, parent: CLASS_LIMITS.name, responsibility: CLASS_LIMITS.text }[
    column as string
  ];
  if (value.length > (most ?? CLASS_LIMITS.cell))
    throw refusal(text.longCell, { ...place, most: most ?? CLASS_LIMITS.cell });
  if (/^(?:[-–—/]|n\/a)$/i.test(value)) return;
  if (column === 'layer') {
    const layer =
      wholeNumberOf(value) ??
      wholeNumberOf(/^[^\d-]*(\d[\d.,]*)(?:[^\d.,]\D*)?$/.exec(value)?.[1] ?? '') ??
      0;
    if (layer < 1 || layer > CLASS_LIMITS.layer)
      throw refusal(text.unclearLayer, { ...place, most: CLASS_LIMITS.layer });
  }
  const allowed = {
    sure: /yes|no|sure|maybe/,
    abstract: /yes|no|abstract|concrete/,
    ownership: /yes|no|shared|owned/,
  }[column as string];
  if (allowed && !allowed.test(meaningOf(value) ?? '')) throw refusal(text.unclearCell, place);
}

/** Gives false for a second value where a class has just one. */
function addCell(cells: Cells, column: CellColumn, value: string, row: number): boolean {
  checkCell(column, value, row);
  const values = cells.get(column) ?? [];
  if (values.includes(value)) return true;
  if (values.length > 0 && !takesMany(column)) return false;
  const all = [...values, value].join('\n');
  const count = column === 'examples' && all.includes('\n') ? all.split('\n').length : members(all).length;
  if (LISTS.includes(column) && count > CLASS_LIMITS.members)
    throw refusal(text.tooManyMembers, { row, most: CLASS_LIMITS.members });
  if (column === 'responsibility') checkCell(column, all, row);
  cells.set(column, [...values, value]);
  return true;
}

function rowOf(cells: Cells): ClassRow {
  // A column of relations often holds the parent too: `hérite de Carte`.
  const links = (cells.get('associations') ?? []).flatMap((cell) => cell.split(/\n|[;,] /));
  const parent = cells.has('parent')
    ? undefined
    : links.find((link) => INHERITS.test(link) && !/->|:/.test(link));
  const typed = new Map([...cells].map(([column, values]) => [column, values.join('\n')]));
  if (parent)
    typed.set('parent', parent).set('associations', typed.get('associations')?.replace(parent, '') ?? '');
  if (typed.get('name') === UNNAMED) typed.delete('name');
  return [...typed].reduce((row, [column, value]) => readCell(row, column, value), EMPTY_CLASS);
}

/** A row without a name, or with the name above, goes on with the class above. `notes` name all that was passed over. */
export function classesOf(
  { lines, header }: Sheet,
  columns: Columns,
): { classes: ClassRow[]; notes: Phrase[] } {
  const classes: Cells[] = [];
  const notes: Phrase[] = [];
  const nameIndex = columns.indexOf('name');
  let isUnderError = false;
  for (const line of lines) {
    const { number: row, cells } = line;
    const name = cells[nameIndex] ?? '';
    const shown = (value: string): string => value.slice(0, CLASS_LIMITS.name);
    if (header && cells.join() === header.cells.join()) continue;
    if (isTotal(line, nameIndex)) {
      notes.push(phrase(text.totalRow, { row, value: shown(cells.find((cell) => TOTAL.test(cell)) ?? '') }));
      continue;
    }
    if (cells.slice(columns.length).some(Boolean)) throw refusal(text.extraCells, { row });
    if (name) isUnderError = SPREADSHEET_ERROR.test(name);
    if (isUnderError) {
      notes.push(
        name ? phrase(text.errorRow, { row, value: shown(name) }) : phrase(text.underErrorRow, { row }),
      );
      continue;
    }
    if (!header && NO_NAME.test(name)) throw refusal(text.notAName, { row, value: shown(name) });
    if (name === UNNAMED || (name && name !== classes.at(-1)?.get('name')?.[0])) classes.push(new Map());
    if (classes.length > CLASS_LIMITS.classes)
      throw refusal(text.tooManyClasses, { most: CLASS_LIMITS.classes });
    const current = classes.at(-1);
    columns.forEach((column, index) => {
      const value = cells[index];
      if (!column || !value) return;
      if (!current) throw refusal(text.noName, { row });
      const place = { row, column: phrase(classColumnText[column]), value: shown(value) };
      if (SPREADSHEET_ERROR.test(value)) notes.push(phrase(text.errorCell, place));
      else if (!addCell(current, column, value, row)) notes.push(phrase(text.secondValue, place));
    });
  }
  return { classes: classes.map(rowOf), notes };
}
