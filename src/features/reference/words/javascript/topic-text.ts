import { program } from '../../../../language/words/library/call-text.ts';
import type { Message } from '../../../../platform/i18n/message.ts';

/** What the reference says about one part of JavaScript. */
export interface TopicText {
  /** How it is written, in brief. */
  readonly form: string;
  readonly summary: Message;
  readonly details: Message;
  /** What a learner may call it, for the search. */
  readonly keywords: Message;
  /** A whole program. Read it as `example[locale]`: its braces are code, not placeholders. */
  readonly example: Message;
}

/** One program in three languages. Each `«ro|en|fr»` in it is a name or a text, in each of them. */
export function example(indented: string): Message {
  const inLanguage = (index: number): string =>
    program(indented).replace(/«(.*?)»/g, (_, words: string) => words.split('|')[index] ?? '');
  return { ro: inLanguage(0), en: inLanguage(1), fr: inLanguage(2) };
}
