import { isFilled, writeCell } from '../../../steps/class-table/model/notation.ts';
import { CLASS_COLUMNS, type ClassRow, type ClassTable } from '../../../steps/class-table/model/table.ts';
import { DESIGN_PARTS, type Design, type DesignPart } from '../../../steps/design/model/design.ts';
import { readDesign } from '../../../steps/design/model/read-design.ts';
import { tableOfFile } from '../../../steps/class-table/class-file.ts';
import { tableSchema } from '../../../steps/class-table/schema.ts';
import type { PackFiles } from '../../../packs/pack.ts';
import type { GridMap } from '../../../maps/grid.ts';
import { MapFileError, parseMap } from '../../../maps/map-file.ts';
import { fileText } from '../../../packs/editing/draft-files.ts';
import { asFields, asList, asRows, writeRows, type Fields } from '../../../packs/editing/loose.ts';
import { readField, withField } from '../../../packs/editing/yaml-edit.ts';

export function designIn(files: PackFiles, path: string): Design {
  const fields = asFields(readField(files, path));
  const screens = asList(fields.screens).map(asFields);
  return readDesign({
    ...fields,
    screens: screens.map((screen) => ({ ...screen, rows: asRows(screen.rows) })),
  });
}

export function withDesign(files: PackFiles, path: string, part: DesignPart, design: Design): PackFiles {
  const written = {
    ...design,
    screens: design.screens.map((screen) => ({ ...screen, rows: writeRows(screen.rows) })),
  };
  return DESIGN_PARTS[part].reduce((all, list) => withField(all, path, [list], written[list]), files);
}

/** With its `{{words}}` left as they are. Nothing, for a file that holds no table. */
export function tableIn(files: PackFiles, path: string): ClassTable | undefined {
  const { data } = tableSchema.safeParse(readField(files, path));
  return data && tableOfFile(data, {}, 'en');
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
  { columns, classes, roles }: ClassTable,
): PackFiles {
  return withField(files, path, [], {
    columns: columns.length < CLASS_COLUMNS.length ? columns : undefined,
    classes: classes.map(cellsOf),
    roles: Object.keys(roles).length > 0 ? roles : undefined,
  });
}

/** Nothing when the file is no sound map. */
export function mapIn(files: PackFiles, path: string): GridMap | undefined {
  try {
    return parseMap(fileText(files, path) ?? '');
  } catch (error) {
    if (error instanceof MapFileError) return undefined;
    throw error;
  }
}
