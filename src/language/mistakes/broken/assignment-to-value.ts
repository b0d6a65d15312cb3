import { phrase } from '../../../platform/i18n/message.ts';
import { slipText } from '../words/slips.ts';
import { quote, type Finding } from '../finding.ts';
import { singleEquals } from '../single-equals.ts';
import type { BrokenProgram } from './broken-program.ts';

/** `if (x % 2 = 0)` or `a + b = c`, where the left side cannot even be given a value. */
export function assignmentToValue(program: BrokenProgram): Finding | undefined {
  const { error, tokens, stop, brackets } = program;
  const opener = brackets.around[stop] ?? -1;
  if (error.message !== 'Assigning to rvalue') return undefined;
  const sign = tokens
    .slice(stop, brackets.partner.get(opener))
    .find(({ text, start }) => text === '=' && !/[-+*/%<>]/.test(program.text.charAt(start - 1)));
  if (!sign || sign.start > program.reach || program.text.startsWith('=', sign.end)) return undefined;
  if (/^(if|while)$/.test(program.textAt(opener - 1))) return singleEquals(sign);
  const at = { start: error.offset, end: sign.end };
  const code = quote(program.text.slice(at.start, sign.start).trim());
  if (!code || code.endsWith(')') || !program.isBalanced) return undefined;
  return {
    kind: 'assignment-to-value',
    at,
    what: phrase(slipText.notVariable, { code }),
    advice: phrase(slipText.notVariableAdvice),
  };
}
