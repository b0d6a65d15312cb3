import { phrase } from '../../../platform/i18n/message.ts';
import { habitText } from '../words/habits.ts';
import { punctuationText } from '../words/punctuation.ts';
import { isDot } from '../../assist/tokens.ts';
import { fixByWriting, type Finding } from '../finding.ts';
import { keywordFor } from '../foreign-words.ts';
import type { BrokenProgram } from './broken-program.ts';

/** These have no single word in JavaScript. */
const SHAPES = new Map([
  ['div', 'Math.floor(a / b)'],
  ['until', 'do { … } while (x < 5);'],
]);

/** `dacă`, `cât timp` or `and` in place of a keyword. */
export function foreignKeyword(program: BrokenProgram): Finding | undefined {
  const { tokens, text, stop } = program;
  const [stopped, what] = [tokens[stop], phrase(habitText.foreignWord, { found: program.textAt(stop) })];
  const shape = SHAPES.get(stopped?.text ?? '');
  if (stopped && shape)
    return {
      kind: 'foreign-word',
      at: stopped,
      what,
      advice: phrase(punctuationText.conditionAdvice, { shape }),
    };
  for (const { token, index } of program.suspects()) {
    const isTwoWords = program.textAt(index + 1).toLowerCase() === 'timp';
    const code = keywordFor(isTwoWords ? `${token.text}timp` : token.text);
    if (!code || isDot(tokens[index - 1]) || /^(true|false)$/.test(code)) continue;
    // The same words may be the learner's own names: an operator is where the parser stopped, a keyword comes first.
    const isFirst = program.startsLine(index) || /^([;{}]|else)$/.test(program.textAt(index - 1));
    const isUsedAsName = /^(=|\.|\[|\+|-)$/.test(program.textAt(index + 1));
    const isBetween = program.textAt(index - 1) === ')' && program.textAt(index + 1) === '(';
    const isOperator = isBetween || index === (code === '!' ? stop - 1 : stop);
    if (/^\w/.test(code) ? !isFirst || isUsedAsName : !isOperator) continue;
    const at = { start: token.start, end: (isTwoWords ? tokens[index + 1] : token)?.end ?? token.end };
    return {
      kind: 'foreign-word',
      at,
      what: phrase(habitText.foreignWord, { found: text.slice(at.start, at.end) }),
      advice: phrase(habitText.writeInstead, { code }),
      fix: fixByWriting(code, [at]),
    };
  }
  return undefined;
}
