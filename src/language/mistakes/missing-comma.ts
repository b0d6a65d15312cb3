import { phrase } from '../../platform/i18n/message.ts';
import { punctuationText } from './words/punctuation.ts';
import type { Span } from '../assist/span.ts';
import { fixByAdding, insert, quote, type Finding } from './finding.ts';

/** A comma belongs at `offset`, before the value `next`. */
export function missingComma(text: string, offset: number, next: Span): Finding {
  return {
    kind: 'missing-comma',
    at: next,
    what: phrase(punctuationText.comma, { next: quote(text.slice(next.start, next.end)) }),
    advice: phrase(punctuationText.commaAdvice),
    fix: fixByAdding(',', insert(offset, ',')),
  };
}
