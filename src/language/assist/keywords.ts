import { keywordText } from '../words/editor.ts';
import type { Message } from '../../platform/i18n/message.ts';

/** The keywords that are worth suggesting to a beginner. */
export const COMMON_KEYWORDS = (
  'let const var if else for while do of in function return break continue switch case default ' +
  'true false null undefined class extends constructor new this super typeof try catch throw'
).split(' ');

const RARE_KEYWORDS = 'async await debugger delete finally instanceof static void with yield'.split(' ');

export const KEYWORDS = [...COMMON_KEYWORDS, ...RARE_KEYWORDS];

export function isKeyword(name: string): boolean {
  return KEYWORDS.includes(name);
}

export function keywordMeaning(name: string): Message | undefined {
  return Object.hasOwn(keywordText, name) ? keywordText[name as keyof typeof keywordText] : undefined;
}

export interface Snippet {
  /** What the list of suggestions shows after the keyword. */
  readonly outline: string;
  /** Tab visits `${1}`, `${2:text}` and so on, and ends at `${0}`. Both editors read this form. */
  readonly text: string;
}

export const SNIPPETS: ReadonlyMap<string, Snippet> = new Map([
  ['if', { outline: ' (…) { … }', text: 'if (${1}) {\n\t${0}\n}' }],
  [
    'for',
    {
      outline: ' (let i = 1; …) { … }',
      text: 'for (let ${1:i} = ${2:1}; ${1:i} <= ${3:10}; ${1:i}++) {\n\t${0}\n}',
    },
  ],
  ['while', { outline: ' (…) { … }', text: 'while (${1}) {\n\t${0}\n}' }],
  ['function', { outline: ' …() { … }', text: 'function ${1}(${2}) {\n\t${0}\n}' }],
]);
