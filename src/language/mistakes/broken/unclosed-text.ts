import { phrase } from '../../../platform/i18n/message.ts';
import { punctuationText } from '../words/punctuation.ts';
import { endOfLine } from '../../assist/span.ts';
import { fixByAdding, replace, type Finding } from '../finding.ts';
import type { BrokenProgram } from './broken-program.ts';

/** A text or a comment that never ends. */
export function unclosedText(program: BrokenProgram): Finding | undefined {
  const { tokens, error, reach } = program;
  if (error.message === 'Unterminated comment') {
    const at = { start: error.offset, end: error.offset + 2 };
    const advice = phrase(punctuationText.commentAdvice);
    return { kind: 'unclosed-comment', at, what: phrase(punctuationText.comment), advice };
  }
  const open = tokens.find(({ type, open, start }) => type === 'string' && open && start <= reach);
  if (!open) return undefined;
  const mark = open.text.charAt(0);
  const others = program.suspects().filter(({ token }) => token.type === 'string' && token !== open);
  // The brackets and the semicolon that end the line were meant as code.
  const tail = /[\s)\];{,]*$/.exec(open.text.slice(1).slice(-40))?.[0] ?? '';
  const end = open.end - tail.length;
  const endsWithOtherMark = end > open.start + 1 && /["']/.test(program.text.charAt(end - 1));
  const edit = replace({ start: endsWithOtherMark ? end - 1 : end, end }, mark);
  const goesOn = tokens.some(
    (token) => token.open && token.start > open.end && token.start <= endOfLine(program.text, open.end + 1),
  );
  // With nothing after it the quote may be the closing one, and a name of the program after a comma is the next value.
  const next = /, (\w+)/.exec(open.text)?.[1];
  const isSure =
    end > open.start + 1 &&
    !tokens.some(({ type, text }) => type === 'name' && text === next) &&
    /["']/.test(mark) &&
    others.length === 0 &&
    !goesOn &&
    !/ \+ |, \d+[,)\]]/.test(open.text) &&
    program.isHelpedBy(edit);
  return {
    kind: 'unclosed-quote',
    at: open,
    what: phrase(punctuationText.quote),
    advice: phrase(punctuationText.quoteAdvice),
    fix: isSure ? fixByAdding(mark, edit) : undefined,
  };
}
