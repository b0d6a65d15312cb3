import { COLOURS, type Colour } from './colours.ts';
import { LIMITS } from './limits.ts';
import type { Player } from './recording.ts';

export interface Card {
  readonly name: string;
  readonly colour: Colour;
  /** Shown in the corner, like a price. */
  readonly value: string;
  readonly text: string;
  /** The label of the choice that a click on the card gives, while a question offers it. */
  readonly choice?: string;
  /** An emblem in one ink, top row first: `#` is a lit point, and `.` an unlit one. */
  readonly picture?: readonly string[];
}

/** One titled row of cards, or another thing that lies among them. */
export interface CardRow {
  readonly title: string;
  readonly cards: readonly Card[];
  /** In an online room, the only player who sees it. */
  readonly player?: Player;
  /** The player in front of whom it lies. With none, it is in the middle of the table. */
  readonly seat?: Player;
  /** The title is the name of the player at that seat, and the cards are their counters. */
  readonly isName?: true;
  /** A score table, whose first line holds the headings. It has no cards. */
  readonly scores?: readonly (readonly string[])[];
}

const short = (value: unknown, length: number): string =>
  typeof value === 'string' ? value.slice(0, length) : '';
const list = (value: unknown, most: number): unknown[] => (Array.isArray(value) ? value.slice(0, most) : []);

function readCard(given: unknown): Card {
  const card = Object(given) as Record<keyof Card, unknown>;
  const choice = short(card.choice, LIMITS.captionLength);
  const side = LIMITS.cardPictureSide;
  const picture = list(card.picture, side).map((row) =>
    short(row, side)
      .replace(/[^.? ]/g, '#')
      .replace(/[? ]/g, '.'),
  );
  return {
    name: short(card.name, 60),
    colour: COLOURS.find((colour) => colour === card.colour) ?? 'ALB',
    value: short(card.value, 8),
    text: short(card.text, 200),
    ...(choice && { choice }),
    ...(picture.length > 0 && { picture }),
  };
}

function readScores(given: unknown): string[][] {
  return list(given, LIMITS.scoreLines).map((line) =>
    list(line, LIMITS.scoreColumns).map((cell) => short(cell, 60)),
  );
}

/** Makes a row of what came from a program or over the network, whatever that is. */
export function readRow(given: unknown): CardRow {
  const { title, cards, player, seat, isName, scores } = Object(given) as Record<keyof CardRow, unknown>;
  return {
    title: short(title, LIMITS.captionLength),
    cards: list(cards, LIMITS.cardsInRow).map(readCard),
    ...((player === 1 || player === 2) && { player }),
    ...((seat === 1 || seat === 2) && { seat, ...(isName === true && { isName }) }),
    ...(Array.isArray(scores) && { scores: readScores(scores) }),
  };
}

/** A seat has one name, and a table one score. Other rows are told apart by their titles. */
function placeOf({ title, seat, isName, scores }: CardRow): string {
  if (scores) return 'scores';
  return isName ? `name ${seat}` : `row ${seat} ${title}`;
}

/** A row takes the place of the one with its title, seat and player. Past the limit, the oldest goes. */
export function withRow(rows: readonly CardRow[], row: CardRow): CardRow[] {
  const at = rows.findIndex((other) => placeOf(other) === placeOf(row) && other.player === row.player);
  return at >= 0 ? rows.with(at, row) : [...rows, row].slice(-LIMITS.cardRows);
}

/** What a player sees, or with 0 a watcher. At a seat, a row for them alone covers the public one with its title. */
export function rowsSeenBy(reader: Player | 0, rows: readonly CardRow[]): CardRow[] {
  const atSeats = rows.filter(({ seat }) => seat);
  const covers = new Map(atSeats.filter(({ player }) => player === reader).map((row) => [placeOf(row), row]));
  const covered = new Set(atSeats.filter(({ player }) => !player).map(placeOf));
  return rows.flatMap((row) => {
    if (!row.player) return covers.get(placeOf(row)) ?? row;
    return row.player === reader && !covered.has(placeOf(row)) ? row : [];
  });
}

/** Whether the program has put anyone or anything at a seat. */
export function hasSeats(rows: readonly CardRow[]): boolean {
  return rows.some(({ seat }) => seat);
}

/** At a seat, a card with nothing on it lies face down. */
export function isFaceDown({ name, value, text, colour }: Card, { seat }: CardRow): boolean {
  return !!seat && !name && !value && !text && colour === 'ALB';
}

/** A row's title where rows are only listed, and so must say whose they are. */
export function fullTitle({ title, seat, isName }: CardRow, rows: readonly CardRow[]): string {
  if (!seat || isName) return title;
  return `${rows.find((other) => other.isName && other.seat === seat)?.title ?? seat} · ${title}`;
}
