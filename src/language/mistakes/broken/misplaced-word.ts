import { phrase } from '../../../platform/i18n/message.ts';
import type { Token } from '../../assist/tokens.ts';
import { fixByRemoving, insert, type Finding } from '../finding.ts';
import { elseCondition, onlyFirstBelongs } from '../slips.ts';
import { conditionText } from '../words/conditions.ts';
import { punctuationText } from '../words/punctuation.ts';
import { slipText } from '../words/slips.ts';
import { unintendedText } from '../words/unintended.ts';
import type { BrokenProgram } from './broken-program.ts';

/** `else (x < 5) {`. */
export function elseWithCondition(program: BrokenProgram): Finding | undefined {
  const { stop, brackets } = program;
  const word = program.suspects().findLast(({ token, index }) => token.text === 'else' && index < stop - 1);
  if (!word || program.textAt(word.index + 1) === 'if') return undefined;
  const at = program.spanOf(word.index + 1, stop - 1);
  const isWrapped =
    program.textAt(word.index + 1) === '(' && brackets.partner.get(word.index + 1) === stop - 1;
  if (!isWrapped && (program.textAt(stop) !== '{' || program.textAt(word.index + 1) === '{'))
    return undefined;
  const space = word.token.end === at.start ? ' ' : '';
  return elseCondition(
    at,
    isWrapped ? [insert(at.start, `${space}if `)] : [insert(at.start, 'if ('), insert(at.end, ')')],
  );
}

/** The index of the bracket that ends the condition of the last `if` in this block. */
function lastCondition(program: BrokenProgram): number | undefined {
  const { tokens, stop, brackets } = program;
  const index = tokens.findLastIndex(
    ({ text }, at) => at < stop && /^(if|else)$/.test(text) && brackets.around[at] === brackets.around[stop],
  );
  return program.textAt(index) === 'if' ? brackets.partner.get(index + 1) : undefined;
}

/** An `else` that a `;` or a second statement has cut off from its `if`. */
export function strayElse(program: BrokenProgram): Finding | undefined {
  const { tokens, stop, text, brackets } = program;
  const word = tokens[stop];
  if (word?.text !== 'else' || !program.isBalanced) return undefined;
  const closer = lastCondition(program);
  const advice = phrase(conditionText.onlyFirstAdvice, { keyword: 'if' });
  const stray = { kind: 'stray-else', at: word, what: phrase(conditionText.strayElse), advice };
  const heading = brackets.partner.get((brackets.around[stop] ?? 0) - 1) ?? 0;
  if (closer === undefined && program.textAt(heading - 1) === 'if')
    return {
      ...stray,
      what: phrase(slipText.missingBefore, { sign: '}', near: 'else' }),
      advice: phrase(punctuationText.conditionAdvice, { shape: 'if (x < 5) { … } else { … }' }),
    };
  if (closer === undefined) return { ...stray, advice: phrase(conditionText.strayElseAdvice) };
  const afterBlock = program.textAt(stop - 2) === '}' && brackets.partner.get(stop - 2) === closer + 1;
  const at = [tokens[closer + 1], afterBlock ? tokens[stop - 1] : undefined].find(
    (token) => token?.text === ';',
  );
  if (at) {
    const what = phrase(unintendedText.emptyBody, { keyword: 'if' });
    return {
      kind: 'empty-body',
      at,
      what,
      advice: phrase(slipText.extraAdvice, { sign: ';' }),
      fix: fixByRemoving(';', at),
    };
  }
  if (program.textAt(closer + 1) === '{' || closer + 1 >= stop) return stray;
  const opening = insert(program.spanOf(closer, closer).end, ' {');
  const second = tokens.findIndex(
    (_, index) =>
      index > closer + 1 &&
      brackets.around[index] === brackets.around[stop] &&
      (text[program.spanOf(index - 1, index - 1).start] === ';' || program.startsLine(index)),
  );
  return second < 0 || second >= stop
    ? stray
    : onlyFirstBelongs(tokens[second] as Token, 'if', [opening, insert(word.start, '} ')]);
}

/** `break` outside a loop, or `return` outside a function. */
export function strayExit({ tokens, stop, error, isBalanced }: BrokenProgram): Finding | undefined {
  const at = tokens[stop];
  if (!at || !isBalanced || !/^(Unsyntactic|'return' outside)/.test(error.message)) return undefined;
  const [what, advice] =
    at.text === 'return' ? [slipText.return, slipText.returnAdvice] : [slipText.exit, slipText.exitAdvice];
  return {
    kind: 'stray-exit',
    at,
    what: { message: what, values: { keyword: at.text } },
    advice: phrase(advice),
  };
}
