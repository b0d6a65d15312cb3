import { classColumnText } from '../words/classes.ts';
import type { Locale } from '../../../platform/i18n/locale.ts';
import { writeCsv } from '../../../platform/files/csv.ts';
import { isBlankRow, isFilled, shownColumns, UNNAMED, writeCell, type CellColumn } from './notation.ts';
import { encoded, mermaidMember } from './mermaid-members.ts';
import { classNamed, classOfType, namedRows } from './relations.ts';
import type { ClassColumn, ClassRow, ClassTable } from './table.ts';
import { shapeOf } from './types.ts';

function gridOf(table: ClassTable, locale: Locale): string[][] {
  const columns: CellColumn[] = ['name', ...shownColumns(table)];
  const rows = table.classes.filter((row) => !isBlankRow(row));
  return [
    columns.map((column) => classColumnText[column][locale]),
    ...rows.map((row) =>
      columns.map((column) => writeCell({ ...row, name: row.name || UNNAMED }, column, locale)),
    ),
  ];
}

export function toCsv(table: ClassTable, locale: Locale): string {
  return writeCsv(gridOf(table, locale), locale);
}

export function toMarkdown(table: ClassTable, locale: Locale = 'en'): string {
  const escape = (cell: string): string =>
    cell.replace(/[\\`*_[\]<|~&$]/g, '\\$&').replace(/\r\n?|\n/g, '<br>');
  const [header = [], ...rows] = gridOf(table, locale).map((cells) => cells.map(escape));
  return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |\n`).join('');
}

/** The columns of a row that its box and arrows do not give back as they were written. */
function unsaidInDiagram(table: ClassTable, row: ClassRow): ClassColumn[] {
  const isClass = (name: string): boolean => classNamed(table, name)?.name === name;
  const columns: ClassColumn[] = ['sure', 'responsibility', 'examples', 'ownership', 'layer'];
  if (!isClass(row.parent)) columns.push('parent');
  if (!row.associations.every(({ target }) => isClass(target))) columns.push('associations');
  return columns.filter((column) => isFilled(row, column));
}

/** What a diagram cannot say goes into comments, which an import reads back. */
export function toMermaid(table: ClassTable): string {
  const rows = namedRows(table);
  const idOf = (row: ClassRow): string => `C${rows.indexOf(row) + 1}`;
  const boxes = rows.flatMap((row) => {
    const members = [
      ...(row.abstract ? ['<<abstract>>'] : []),
      ...[...row.attributes, ...row.methods].map(mermaidMember),
    ];
    const head = `class ${idOf(row)}["${encoded(row.name)}"]`;
    return [
      ...(members.length > 0 ? [`${head} {`, ...members.map((line) => `  ${line}`), '}'] : [head]),
      ...unsaidInDiagram(table, row).map(
        (column) => `%% ${idOf(row)} ${column}: ${encoded(writeCell(row, column))}`,
      ),
    ];
  });
  const arrows = rows.flatMap((row) => {
    const parent = classNamed(table, row.parent);
    const held = row.attributes.map(({ name, type }) => ({
      name,
      target: type,
      multiplicity: shapeOf(type).many ? '*' : '',
    }));
    const links = [...row.associations, ...held].flatMap(({ name, target, multiplicity }) => {
      const other = classOfType(table, target);
      const count =
        multiplicity && `"${/^[\d.*]+$/.test(multiplicity) ? multiplicity : encoded(multiplicity)}" `;
      return other ? `${idOf(row)} --> ${count}${idOf(other)}${name.trim() && ` : ${encoded(name)}`}` : [];
    });
    return parent ? [`${idOf(parent)} <|-- ${idOf(row)}`, ...links] : links;
  });
  // Mermaid refuses a diagram with no statement at all.
  const lines = rows.length > 0 ? [...boxes, ...arrows] : ['direction TB'];
  return `classDiagram\n${lines.map((line) => `  ${line}\n`).join('')}`;
}
