import { LIMITS } from '../limits.ts';
import { host } from './host.ts';
import { showText } from './show.ts';

const { stringify } = JSON;

function field(value: unknown, length = 200): string {
  return stringify(value === undefined ? '' : showText(value, length));
}

function list<Item>(items: Item[], write: (item: Item) => string): string {
  return `[${items.map(write).filter(Boolean).join()}]`;
}

/** Programs have long been free to give a card an `imagine` of their own, so any other value is passed over. */
function isCardPicture(rows: unknown): boolean {
  const side = LIMITS.cardPictureSide;
  return (
    Array.isArray(rows) &&
    rows.length <= side &&
    rows.every((row) => typeof row === 'string' && row.length <= side)
  );
}

function writeCard(card: unknown): string {
  const { nume, culoare, valoare, text, alegere, imagine } = (
    typeof card === 'object' && card ? card : { nume: card }
  ) as Record<string, unknown>;
  const choice = alegere === undefined ? '' : `,"choice":${field(alegere, LIMITS.captionLength)}`;
  const picture = isCardPicture(imagine) ? `,"picture":${stringify(imagine)}` : '';
  return `{"name":${field(nume)},"colour":${field(culoare)},"value":${field(valoare)},"text":${field(text)}${choice}${picture}}`;
}

function ArataLa(seat: number, title: unknown, cards: unknown[], player = 0): void {
  host.showRow(
    `{"title":${field(title)},"cards":${list(cards, writeCard)},"seat":${seat},"player":${player}}`,
  );
}

function Arata(title?: unknown, cards?: unknown[], player = 0): void {
  if (title !== undefined && cards) ArataLa(0, title, cards, player);
  else host.removeRows(title !== undefined && showText(title, 200));
}

function ArataJucator(seat: number, name: unknown, counters: unknown[] = []): void {
  host.showRow(`{"title":${field(name)},"cards":${list(counters, writeCard)},"seat":${seat},"isName":true}`);
}

function ArataScor(title: unknown, lines: unknown[][]): void {
  const scores = list(lines, (line) => list([...line], (cell) => field(cell, 60)));
  host.showRow(`{"title":${field(title)},"scores":${scores}}`);
}

export const cardCalls = { Arata, ArataJucator, ArataLa, ArataScor };
