import { tableSchema } from './schema.ts';
import { FIELD_TYPES } from '../../packs/field-types.ts';
import type { PackFiles } from '../../packs/pack.ts';
import { CLASS_COLUMNS, type ClassTable, type ClassRow } from './model/table.ts';
import { readField, withField } from '../../packs/editing/yaml-edit.ts';
import { tableOfFile } from './class-file.ts';
import type { Fields } from '../../packs/unknown-values.ts';
import { writeCell, isFilled } from './model/notation.ts';

const SCHEMA = tableSchema(FIELD_TYPES);

/** With its `{{words}}` left as they are. Nothing, for a file that holds no table. */
export function tableIn(files: PackFiles, path: string): ClassTable | undefined {
  const { data } = SCHEMA.safeParse(readField(files, path));
  return data && tableOfFile(data, (text) => text);
}

function cellsOf(row: ClassRow): Fields {
  const cell = (column: (typeof CLASS_COLUMNS)[number]): unknown => {
    if (column === 'layer' || column === 'ownership' || column === 'examples') return row[column];
    if (column === 'sure' || column === 'abstract') return row[column] ? 'yes' : 'no';
    const text = writeCell(row, column);
    return Array.isArray(row[column]) ? text.split('\n') : text;
  };
  const filled = CLASS_COLUMNS.filter((column) => isFilled(row, column));
  return { name: row.name, ...Object.fromEntries(filled.map((column) => [column, cell(column)])) };
}

export function withTable(
  files: PackFiles,
  path: string,
  { columns, classes, roles, members }: ClassTable,
): PackFiles {
  return withField(files, path, [], {
    columns: columns.length < CLASS_COLUMNS.length ? columns : undefined,
    classes: classes.map(cellsOf),
    roles: Object.keys(roles).length > 0 ? roles : undefined,
    members,
  });
}
