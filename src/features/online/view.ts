import { readRow, rowsSeenBy, type CardRow } from '../../../sandbox/cards.ts';
import type { Question } from '../../../sandbox/driver.ts';
import { isKey } from '../../../sandbox/keys.ts';
import { LIMITS } from '../../../sandbox/limits.ts';
import type { Player } from '../../../sandbox/recording.ts';
import { blankScreen, screenFromRows, screenToRows, type Screen } from '../../../sandbox/screen.ts';
import { readSounding, type Sounding } from '../../runs/live/sounding.ts';
import { isLocale, type Locale } from '../../platform/i18n/locale.ts';
import { RELAY_LIMITS } from './protocol.ts';

/** Where a game's words come from, so that each browser can find them in its own language. */
export interface GameOrigin {
  /** With none, it is a gallery program. */
  readonly pack?: string;
  /** Of the step, or of the gallery program. */
  readonly id: string;
  /** The language in which it runs. */
  readonly locale: Locale;
  /** Only its supporting files are the pack's. */
  readonly isOwnAnswer?: boolean;
}

/** A run as one person may see it. */
export interface View {
  /** The player whose view it is, or 0 for a watcher. */
  readonly reader: Player | 0;
  readonly screen: Screen;
  readonly caption: string;
  readonly cards: readonly CardRow[];
  readonly sound?: Sounding;
  readonly question?: Question;
  /** The other player has been asked something. */
  readonly awaitsOther: boolean;
  readonly turn: number;
  readonly listensToKeys: boolean;
  readonly readsHeldKeys?: boolean;
  readonly listensToClicks: boolean;
  readonly keys: readonly string[];
  readonly lines: readonly string[];
  readonly ending?: 'finished' | 'error';
  readonly wordsFrom?: GameOrigin;
}

export type WholeRun = Omit<View, 'reader' | 'caption' | 'awaitsOther'> & {
  readonly captions: readonly string[];
};

export const VIEW_LINES = 40;
const LINE_LENGTH = 300;

/** A card that everyone sees must not tell what the other player is offered. */
function withoutChoices(row: CardRow): CardRow {
  return { ...row, cards: row.cards.map((card) => ({ ...card, choice: undefined })) };
}

/** Leaves out all that is addressed to someone else. Reader 0 is a watcher. A question for nobody is player 1's. */
export function viewFor(reader: Player | 0, run: WholeRun): View {
  const { screen, question, turn, ending, wordsFrom } = run;
  const isAsked = question !== undefined && (question.player ?? 1) === reader;
  const cards = rowsSeenBy(reader, run.cards);
  return {
    reader,
    screen,
    caption: run.captions[reader] ?? '',
    cards: isAsked ? cards : cards.map(withoutChoices),
    sound: run.sound,
    question: isAsked ? question : undefined,
    awaitsOther: question !== undefined && !isAsked,
    turn,
    listensToKeys: reader > 0 && run.listensToKeys,
    readsHeldKeys: run.readsHeldKeys,
    listensToClicks: reader > 0 && run.listensToClicks,
    keys: run.keys,
    lines: run.lines.map((line) => line.slice(0, LINE_LENGTH)),
    ending,
    wordsFrom,
  };
}

/** A view that is too large loses first its console and its cards' texts and pictures, then its cards and long choices. */
export function writeView(view: View): string {
  const whole = { ...view, screen: screenToRows(view.screen) };
  const cards = view.cards.map((row) => ({
    ...row,
    cards: row.cards.map((card) => ({ ...card, text: '', picture: undefined })),
  }));
  const question = view.question && {
    ...view.question,
    choices: view.question.choices.map((choice) => choice.slice(0, 30)),
  };
  const fits = (text: string): boolean => text.length <= RELAY_LIMITS.viewCharacters;
  const text = JSON.stringify(whole);
  if (fits(text)) return text;
  const lighter = JSON.stringify({ ...whole, lines: [], cards });
  return fits(lighter) ? lighter : JSON.stringify({ ...whole, lines: [], cards: [], question });
}

function readOrigin(given: unknown): GameOrigin | undefined {
  const { pack, id, locale, isOwnAnswer } = Object(given) as Record<keyof GameOrigin, unknown>;
  if (typeof id !== 'string' || !isLocale(locale)) return undefined;
  return { pack: typeof pack === 'string' ? pack : undefined, id, locale, isOwnAnswer: isOwnAnswer === true };
}

/** It comes from another person's browser, so nothing about it is sure. */
export function readView(text: string): View {
  let given: Partial<Record<keyof View, unknown>> = {};
  try {
    given = Object(JSON.parse(text)) as typeof given;
  } catch {
    // What cannot be read shows as an empty screen.
  }
  const words = (value: unknown): string =>
    typeof value === 'string' ? value.slice(0, LIMITS.captionLength) : '';
  const list = (value: unknown, most: number): unknown[] =>
    Array.isArray(value) ? value.slice(0, most) : [];
  const rows = list(given.screen, LIMITS.screenSide).map(words);
  const width = rows[0]?.length ?? 0;
  const isScreen =
    width > 0 &&
    width <= LIMITS.screenSide &&
    rows.every((row) => row.length === width && /^[ -~]*$/.test(row));
  const { text: asked, choices } = Object(given.question) as Record<string, unknown>;
  return {
    reader: given.reader === 1 || given.reader === 2 ? given.reader : 0,
    screen: isScreen ? screenFromRows(rows) : blankScreen(),
    caption: words(given.caption),
    cards: list(given.cards, LIMITS.cardRows).map(readRow),
    sound: given.sound ? readSounding(given.sound) : undefined,
    question: given.question
      ? { text: words(asked), choices: list(choices, LIMITS.choices).map(words) }
      : undefined,
    awaitsOther: given.awaitsOther === true,
    turn: Number.isSafeInteger(given.turn) ? (given.turn as number) : 0,
    listensToKeys: given.listensToKeys === true,
    readsHeldKeys: given.readsHeldKeys === true,
    listensToClicks: given.listensToClicks === true,
    keys: list(given.keys, 100).map(words).filter(isKey),
    lines: list(given.lines, VIEW_LINES).map(words),
    ending: given.ending === 'finished' || given.ending === 'error' ? given.ending : undefined,
    wordsFrom: readOrigin(given.wordsFrom),
  };
}
