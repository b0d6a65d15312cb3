import { phrase } from '../../../platform/i18n/message.ts';
import { isKeyword } from '../../assist/keywords.ts';
import { endOfLine } from '../../assist/span.ts';
import { isDot } from '../../assist/tokens.ts';
import { adviceToWrite, fixByAdding, insert, quote, writing, type Finding } from '../finding.ts';
import { backwardsSigns, missingTimes, slashesAsDivision } from '../slips.ts';
import { conditionText } from '../words/conditions.ts';
import { slipText } from '../words/slips.ts';
import type { BrokenProgram } from './broken-program.ts';

/** `=<`, `=*`, a `=>` that cannot start a function, or `< =` with a space in it. */
export function disorderedOperator(program: BrokenProgram): Finding | undefined {
  for (const { token } of program.suspects().reverse()) {
    const found = /^(?:=[<>*/%!](?![=/])|(?:[<>!=+*/-]|[=!]=) +=(?![=>])|& +&|\| +\|)/.exec(
      program.text.slice(token.start, token.start + 8),
    )?.[0];
    if (!found) continue;
    const at = { start: token.start, end: token.start + found.length };
    const isArrow =
      found === '=>' &&
      (!program.isBalanced ||
        !/^(if|while|for)$/.test(program.textAt((program.brackets.around[program.stop] ?? 0) - 1)));
    const finding = found.includes(' ')
      ? {
          kind: 'spaced-operator',
          at,
          what: phrase(slipText.spaced, { found }),
          ...writing(found.replace(/ /g, ''), at),
        }
      : backwardsSigns(at, found);
    if (!isArrow && program.isHelpedBy(...(finding.fix?.edits ?? []))) return finding;
  }
  return undefined;
}

/** `Scrie(n // 2);`, whose bracket is lost in the comment. */
export function divisionAsComment(program: BrokenProgram): Finding | undefined {
  const { text, tokens, brackets, stop } = program;
  const opener = brackets.open.findLast((index) => program.textAt(index) !== '{');
  if (opener === undefined) return undefined;
  let last = opener;
  while (last < stop && last + 1 < tokens.length && !program.startsLine(last + 1)) last++;
  const { end } = program.spanOf(last, last);
  const [rest, divisor] =
    /^ ?\/\/ ?(\w+)(?=.*[)\]])/.exec(text.slice(end, endOfLine(text, end)).slice(0, 200)) ?? [];
  let first = program.textAt(last) === ')' ? (brackets.partner.get(last) ?? last) : last;
  while (isDot(tokens[first - 1]) || (program.textAt(first) === '(' && tokens[first - 1]?.type === 'name'))
    first -= isDot(tokens[first - 1]) ? 2 : 1;
  if (!rest || first <= opener || !/[\w)]$/.test(program.textAt(last))) return undefined;
  const dividend = program.spanOf(first, last);
  return slashesAsDivision(
    text.indexOf('//', end),
    { ...dividend, end: end + rest.length },
    `Math.floor(${program.codeOf(dividend)} / ${divisor})`,
  );
}

/** `2x` or `(a + b)c`. */
export function productWithoutSign(program: BrokenProgram): Finding | undefined {
  const { tokens, stop, text, error } = program;
  const [previous, token] = [tokens[stop - 1], tokens[stop]];
  if (!token) return undefined;
  if (token.type === 'number' && error.message === 'Identifier directly after number')
    return missingTimes(text, token, error.offset);
  const isGlued =
    previous?.text === ')' && previous.end === token.start && /^(name|number)$/.test(token.type);
  const opener = program.brackets.partner.get(stop - 1) ?? stop;
  if (!isGlued || isKeyword(token.text) || tokens[opener - 1]?.type === 'name') return undefined;
  return missingTimes(text, program.spanOf(opener, stop), token.start);
}

/** `x > 1 && < 5`. */
export function comparisonWithoutValue(program: BrokenProgram): Finding | undefined {
  const { tokens, stop, text, brackets } = program;
  const token = tokens[stop];
  const sign = token && /^([<>]=?|[=!]==?)/.exec(text.slice(token.start, token.start + 3))?.[0];
  if (!token || !sign || !/^[&|]$/.test(program.textAt(stop - 1))) return undefined;
  const isBeside = (index: number): boolean => brackets.around[index] === brackets.around[stop];
  const earlier = program.suspects().filter(({ index }) => index < stop - 2 && isBeside(index));
  const compares = earlier.findLast(({ token }) => /^([<>]|[=!]==?)$/.test(token.text))?.index ?? stop;
  const bound = earlier.findLast(
    ({ token, index }) => index < compares && /^([&|;,=]|return)$/.test(token.text),
  )?.index;
  const first = (bound ?? brackets.around[stop] ?? -1) + 1;
  const at = { start: token.start, end: token.start + sign.length };
  const subject = compares < stop ? program.codeOf(program.spanOf(first, compares - 1)) : 'x';
  const joint = program.textAt(stop - 1).repeat(2);
  const fix = compares < stop ? fixByAdding(quote(subject), insert(at.start, `${subject} `)) : undefined;
  return {
    kind: 'missing-value',
    at,
    what: phrase(conditionText.noLeftSide, { sign }),
    advice: adviceToWrite(`… ${joint} ${subject} ${sign} …`),
    fix,
  };
}
