import { fullTitle, isFaceDown, type Card, type CardRow } from '../../sandbox/cards.ts';

function cardAsText(card: Card, row: CardRow): string {
  if (isFaceDown(card, row)) return '?';
  return card.value ? `${card.name} (${card.value})` : card.name;
}

/** The first column is set to the left, and the others, which hold numbers, to the right. */
function inColumns(lines: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number): number => Math.max(...lines.map((line) => line[column]?.length ?? 0));
  return lines.map((line) =>
    line
      .map((cell, column) => (column === 0 ? cell.padEnd(widthOf(0)) : cell.padStart(widthOf(column))))
      .join('  '),
  );
}

/** A line for each row of cards, and for each line of a score table. */
export function cardsAsText(rows: readonly CardRow[]): string[] {
  return rows.flatMap((row) =>
    row.scores
      ? [row.title, ...inColumns(row.scores)]
      : `${fullTitle(row, rows)}: ${row.cards.map((card) => cardAsText(card, row)).join(', ')}`,
  );
}
