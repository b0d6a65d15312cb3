import { messageOf, textIn } from '../../packs/pack.ts';
import type { Locale } from '../../platform/i18n/locale.ts';
import type { QuestionSettings } from './kind.ts';

export type Choice = QuestionSettings['choices'][number];

const FIRST_LETTER = 'A'.charCodeAt(0);
/** `B`, `b)` or `B. Its words`. */
const LETTER_AND_WORDS = /^([a-z])(?:[.)]\s*(.*))?$/is;

/** Choices go by letters, since their own words are often numbers. */
export function letterOf(index: number): string {
  return String.fromCharCode(FIRST_LETTER + index);
}

/** The words come along, so that the answer follows its choice when a new version of the pack moves it. */
export function answerFor({ text }: Choice, index: number, locale: Locale): string {
  return `${letterOf(index)}. ${textIn(text, locale).trim()}`;
}

function hasWords({ text }: Choice, words: string): boolean {
  return Object.values(messageOf(text)).includes(words);
}

/** The place of the choice that an answer names, by its words or else by its letter. -1 for none. */
export function chosenIn(choices: readonly Choice[], answer: string): number {
  const given = answer.trim();
  if (!given) return -1;
  const [, letter, words = letter ? '' : given] = LETTER_AND_WORDS.exec(given) ?? [];
  const lettered = choices.findIndex((_, index) => letterOf(index) === letter?.toUpperCase());
  const worded = choices.flatMap((choice, index) => (words && hasWords(choice, words) ? index : []));
  return worded.includes(lettered) ? lettered : (worded[0] ?? lettered);
}
