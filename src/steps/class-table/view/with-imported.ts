import { isBlankRow, isFilled } from '../model/notation.ts';
import { CLASS_COLUMNS, type ClassRow } from '../model/table.ts';

/** A class that the table already has takes the cells that came filled in, so that a paste can complete a template. */
export function withImported(present: readonly ClassRow[], imported: readonly ClassRow[]): ClassRow[] {
  const kept = present.filter((row) => !isBlankRow(row));
  const isSame = (one: ClassRow, other: ClassRow): boolean => !!one.name && one.name === other.name;
  const completed = kept.map((row): ClassRow => {
    const news = imported.find((other) => isSame(row, other));
    if (!news) return row;
    const filled = CLASS_COLUMNS.filter((column) => isFilled(news, column));
    return { ...row, ...Object.fromEntries(filled.map((column) => [column, news[column]])) };
  });
  return [...completed, ...imported.filter((row) => !kept.some((other) => isSame(row, other)))];
}
