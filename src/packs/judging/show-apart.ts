import { cut } from '../../../sandbox/guest/show.ts';
import { withCommasBelow } from '../../platform/accents.ts';

/** How much of a text or a value a message quotes. */
export const LONGEST_QUOTE = 200;
const SHOWN_BEFORE_DIFFERENCE = 20;

/** What is left of a text on a page, which joins spaces and takes backticks for markup. */
function asSeen(text: string): string {
  const visible = withCommasBelow(text.normalize('NFC')).replace(/[\p{C}`](?<!\s)/gu, '');
  return visible.replace(/\s+/gu, ' ').trim();
}

function spelledOut(text: string): string {
  const escape = (sign: string): string => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return text.replace(/[^ -~…]|`/g, escape).replaceAll(' ', '␣');
}

function sharedLength(first: string, second: string): number {
  let length = 0;
  while (length < first.length && first[length] === second[length]) length++;
  return length;
}

/** Two texts for one message, short enough to read, and never alike unless they are the same. */
export function showApart(expected: string, actual: string): { expected: string; actual: string } {
  const shared = sharedLength(expected, actual);
  const start = shared < LONGEST_QUOTE - SHOWN_BEFORE_DIFFERENCE ? 0 : shared - SHOWN_BEFORE_DIFFERENCE;
  const excerpt = (text: string): string => cut(start > 0 ? `…${text.slice(start)}` : text, LONGEST_QUOTE);
  const shown = { expected: excerpt(expected), actual: excerpt(actual) };
  if (asSeen(shown.expected) !== asSeen(shown.actual)) return shown;
  return { expected: spelledOut(shown.expected), actual: spelledOut(shown.actual) };
}
