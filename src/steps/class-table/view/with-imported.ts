import { isBlankRow, isFilled } from '../model/notation.ts';
import { CLASS_COLUMNS, type ClassRow } from '../model/table.ts';

/** A class that the table already has takes the cells that came filled in, so that a paste can complete a template. */
export function withImported(present: readonly ClassRow[], imported: readonly ClassRow[]): ClassRow[] {
  const waiting = [...imported];
  const isSame = (one: ClassRow, other: ClassRow): boolean =>
    one.name ? one.name === other.name : JSON.stringify(one) === JSON.stringify(other);
  const completed = present
    .filter((row) => !isBlankRow(row))
    .map((row): ClassRow => {
      const index = waiting.findIndex((other) => isSame(row, other));
      const [news] = index < 0 ? [] : waiting.splice(index, 1);
      if (!news) return row;
      const filled = CLASS_COLUMNS.filter((column) => isFilled(news, column));
      return { ...row, ...Object.fromEntries(filled.map((column) => [column, news[column]])) };
    });
  return [...completed, ...waiting];
}
