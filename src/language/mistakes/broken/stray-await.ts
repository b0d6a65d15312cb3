import { phrase } from '../../../platform/i18n/message.ts';
import { punctuationText } from '../words/punctuation.ts';
import type { Finding } from '../finding.ts';
import type { BrokenProgram } from './broken-program.ts';

/** Outside an `async` function, `await` is a plain name, and the parser stops at what follows it. */
export function strayAwait(program: BrokenProgram): Finding | undefined {
  const at = program.tokens[program.stop - 1];
  if (at?.text !== 'await' || !/^[\p{L}\d_$]/u.test(program.textAt(program.stop))) return undefined;
  const advice = phrase(punctuationText.strayAwaitAdvice);
  return { kind: 'stray-await', at, what: phrase(punctuationText.strayAwait), advice };
}
