import type { Locale } from '../platform/i18n/locale.ts';
import { say, type Phrase } from '../platform/i18n/message.ts';

/** Replaces the source from `start` up to `end`, both offsets in UTF-16 units. */
export interface TextEdit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

export interface Fix {
  readonly title: Phrase;
  readonly edits: readonly TextEdit[];
}

/** Something wrong with a program, in no language yet. Lines and columns count from 1, as editors do. */
export interface Problem {
  readonly severity: 'error' | 'warning';
  /** Names the kind of mistake, for tests and for grouping. */
  readonly kind: string;
  readonly line: number;
  readonly column: number;
  /** How many characters to underline. Without it, the word at that place. */
  readonly length?: number;
  /** The supporting file, when the place is not in the program itself. */
  readonly file?: string;
  /** What happened. */
  readonly what: Phrase;
  /** What to try. */
  readonly advice?: Phrase;
  /** The engine's own English text. */
  readonly details?: string;
  readonly fix?: Fix;
}

export function problemMessage(locale: Locale, { what, advice }: Problem): string {
  return advice ? `${say(locale, what)} ${say(locale, advice)}` : say(locale, what);
}

export function applyEdits(source: string, edits: readonly TextEdit[]): string {
  const pieces: string[] = [];
  let kept = source.length;
  for (const { start, end, text } of edits.toSorted((a, b) => b.start - a.start)) {
    pieces.push(source.slice(end, kept), text);
    kept = start;
  }
  return source.slice(0, kept) + pieces.reverse().join('');
}

/** How much longer these edits make a text. */
export function growthOf(edits: readonly TextEdit[]): number {
  return edits.reduce((sum, { start, end, text }) => sum + text.length - (end - start), 0);
}
