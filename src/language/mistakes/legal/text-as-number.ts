import type { AnyNode } from 'acorn';
import { phrase } from '../../../platform/i18n/message.ts';
import { adviceToWrite, fixByWriting, type Finding } from '../finding.ts';
import { effectText } from '../words/effects.ts';
import { nodeOf, type LegalProgram } from './legal-program.ts';
import { typeOf } from './types.ts';
import { numberOf, operandCode } from './values.ts';

/** `'Rest: ' + a - b`, and C's `c - 'a'`. */
export function* textMinus(program: LegalProgram): Iterable<Finding> {
  for (const at of program.all('BinaryExpression')) {
    const { left, right, operator } = at;
    if (operator !== '-') continue;
    const found = (text: AnyNode): Finding => ({
      kind: 'text-as-number',
      at,
      what: phrase(effectText.textMinus, { code: program.quote(text) }),
    });
    const isJoined =
      left.type === 'BinaryExpression' &&
      left.operator === '+' &&
      /^['"]\p{L}/u.test(program.text.slice(at.start, at.start + 2)) &&
      typeOf(program, left) === 'text';
    if (isJoined) {
      const plus = program.text.lastIndexOf('+', left.right.start);
      const difference = { start: plus + 1, end: at.end };
      const code = `(${program.codeOf(difference).trim()})`;
      yield { ...found(left), advice: adviceToWrite(code), fix: fixByWriting(` ${code}`, [difference]) };
    } else if (/^['"]\p{L}['"]$/u.test(program.codeOf(right))) {
      const codes = [left, right].map((side) => `${operandCode(program, side)}.charCodeAt(0)`);
      yield { ...found(right), advice: adviceToWrite(codes.join(' - ')) };
    }
  }
}

/** `n + 1` for an `n` from `prompt`, and `a + b` for two such answers, where one is also multiplied or the like. */
export function* addedAnswer(program: LegalProgram): Iterable<Finding> {
  const promptOf = (node: AnyNode): AnyNode | undefined => {
    const value = program.valueIn(node);
    return value.type === 'CallExpression' && program.givenName(value.callee) === 'prompt'
      ? value.callee
      : undefined;
  };
  const isNumber = (node: AnyNode): boolean =>
    !!program
      .variableOf(node)
      ?.references.slice(0, 50)
      .some((use) => {
        const parent = program.parentOf(nodeOf(use));
        return !!parent && typeOf(program, parent) === 'number';
      });
  const told = new Set<AnyNode>();
  for (const { operator, left, right } of program.all('BinaryExpression')) {
    const [first, second] = operator === '+' ? [promptOf(left), promptOf(right)] : [];
    if (!first || !(second ? isNumber(left) || isNumber(right) : numberOf(right) !== undefined)) continue;
    if (told.has(first)) continue;
    told.add(first);
    const fix = fixByWriting('Citeste', [...new Set([first, second ?? first])]);
    yield {
      kind: 'text-as-number',
      at: first,
      what: phrase(effectText.addedAnswer),
      advice: adviceToWrite('Citeste'),
      fix,
    };
  }
}
