import { classColumnText } from '../words/classes.ts';
import type { Locale } from '../../../platform/i18n/locale.ts';
import { writeCsv } from '../../../platform/files/csv.ts';
import { isBlankRow, shownColumns, writeAttribute, writeCell, type CellColumn } from './notation.ts';
import { classNamed, namedRows } from './relations.ts';
import type { ClassRow, ClassTable } from './table.ts';
import { shapeOf } from './types.ts';

function gridOf(table: ClassTable, locale: Locale): string[][] {
  const columns: CellColumn[] = ['name', ...shownColumns(table)];
  const rows = table.classes.filter((row) => !isBlankRow(row));
  return [
    columns.map((column) => classColumnText[column][locale]),
    ...rows.map((row) => columns.map((column) => writeCell(row, column, locale))),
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

/** Whatever Mermaid could take for its own syntax, or for HTML, is written as an entity. */
function mermaidText(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/[^\p{L}\p{M}\p{N} _,.[\]]|(?<=direction) /gu, (sign) => `#${sign.codePointAt(0)};`);
}

export function toMermaid(table: ClassTable): string {
  const rows = namedRows(table);
  const idOf = (row: ClassRow): string => `C${rows.indexOf(row) + 1}`;
  const typed = (name: string, type: string): string =>
    writeAttribute({ name: mermaidText(name), type: mermaidText(type) });
  const boxes = rows.flatMap((row) => {
    const members = [
      ...(row.abstract ? ['<<abstract>>'] : []),
      ...row.attributes.map(({ name, type }) => typed(name, type)),
      ...row.methods.map(({ name, parameters, result }) =>
        `${mermaidText(name)}(${parameters.map((one) => typed(one.name, one.type)).join(', ')}) ${mermaidText(result)}`.trim(),
      ),
    ];
    const head = `class ${idOf(row)}["${mermaidText(row.name)}"]`;
    return members.length > 0 ? [`${head} {`, ...members.map((line) => `  ${line}`), '}'] : [head];
  });
  const arrows = rows.flatMap((row) => {
    const parent = classNamed(table, row.parent);
    const held = row.attributes.map(({ name, type }) => {
      const { element, many } = shapeOf(type);
      return { name, target: element, multiplicity: many ? '*' : '' };
    });
    const links = [...row.associations, ...held].flatMap(({ name, target, multiplicity }) => {
      const other = classNamed(table, target);
      const count =
        multiplicity && `"${/^[\d.*]+$/.test(multiplicity) ? multiplicity : mermaidText(multiplicity)}" `;
      return other
        ? `${idOf(row)} --> ${count}${idOf(other)}${name.trim() && ` : ${mermaidText(name)}`}`
        : [];
    });
    return parent ? [`${idOf(parent)} <|-- ${idOf(row)}`, ...links] : links;
  });
  return `classDiagram\n${[...boxes, ...arrows].map((line) => `  ${line}\n`).join('')}`;
}
