import { readCell } from './model/notation.ts';
import { CLASS_COLUMNS, EMPTY_CLASS, type ClassRow, type ClassTable } from './model/table.ts';
import type { TableFields } from './schema.ts';

/** The table that a YAML file stands for, in one language. */
export function tableOfFile(file: TableFields | undefined, fill: (text: string) => string): ClassTable {
  const rowOf = (cells: TableFields['classes'][number]): ClassRow =>
    (['name', ...CLASS_COLUMNS] as const).reduce(
      (row, column) => readCell(row, column, fill([cells[column] ?? ''].flat().join('\n'))),
      EMPTY_CLASS,
    );
  return {
    version: 1,
    columns: CLASS_COLUMNS.filter((column) => file?.columns?.includes(column) ?? true),
    classes: file?.classes.map(rowOf) ?? [],
    roles: file?.roles ?? {},
    ...(file?.members && { members: file.members }),
  };
}
