import type { AnyNode } from 'acorn';
import { COLOURS } from '../../../../sandbox/colours.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import { quote, writing, type Finding } from '../finding.ts';
import { conditionText } from '../words/conditions.ts';
import { punctuationText } from '../words/punctuation.ts';
import { conditions } from './conditions.ts';
import type { LegalProgram } from './legal-program.ts';
import { isComparison, methodOf, operandCode } from './values.ts';

export const TYPE_NAME = /^(number|string|boolean|undefined|object|function|bigint|symbol)$/;

/** The right comparison, where the left side can never have the value on the right. */
function cureFor(program: LegalProgram, at: AnyNode): Pick<Finding, 'advice' | 'fix'> | undefined {
  if (!isComparison(at) || at.right.type !== 'Literal' || !/^[=!]/.test(at.operator)) return undefined;
  const { left, right, operator } = at;
  const [text, code] = [String(right.value), program.codeOf(right)];
  const like = (value: string): Pick<Finding, 'advice'> => ({
    advice: phrase(punctuationText.conditionAdvice, { shape: `${program.quote(left)} ${operator} ${value}` }),
  });
  if (left.type === 'UnaryExpression') {
    if (left.operator === 'typeof' && !TYPE_NAME.test(text)) return like("'number'");
    if (left.operator === '!' && !/^([01]?|true|false)$/.test(text) && operator.startsWith('='))
      return writing(`${operandCode(program, left.argument)} !${operator.slice(1)} ${code}`, at);
  }
  if (left.type !== 'CallExpression' || typeof right.value !== 'string') return undefined;
  if (program.givenName(left.callee) === 'Culoare' && !COLOURS.some((colour) => colour === text))
    return like('ROSU');
  const method = methodOf(left)?.name;
  const changed =
    (method === 'toLowerCase' || method === 'toUpperCase') && !code.includes('\\') ? code[method]() : code;
  return changed === code ? undefined : writing(changed, right);
}

/** `typeof x == 'text'`, `!x == 5`, `x == x`, `v.includes([1, 2])` and a condition in quotes. */
export function* neverMatches(program: LegalProgram): Iterable<Finding> {
  const found = (at: AnyNode, isTrue: boolean): Finding => ({
    kind: 'constant-condition',
    at,
    what: phrase(isTrue ? conditionText.always : conditionText.never, { code: program.quote(at) }),
  });
  for (const { part: at } of conditions(program)) {
    if (at.type === 'Literal' && typeof at.value === 'string' && /[<>=]/.test(at.value))
      yield { ...found(at, true), ...writing(at.value, at) };
    if (isComparison(at)) {
      const cure = cureFor(program, at);
      if (cure) yield { ...found(at, at.operator.startsWith('!')), ...cure };
      // `x !== x` is a way to ask for `NaN`.
      const code = program.codeOf(at.left);
      if (code === program.codeOf(at.right) && !/^\d|[(!]|\+\+|--/.test(code + at.operator))
        yield { ...found(at, at.operator.includes('=')), advice: phrase(conditionText.repeatedAdvice) };
    }
    const [method, pair] = [methodOf(at), at.type === 'CallExpression' ? at.arguments[0] : undefined];
    if (
      method?.name !== 'includes' ||
      pair?.type !== 'ArrayExpression' ||
      program.valueIn(method.owner).type === 'Literal'
    )
      continue;
    const tests = pair.elements.map((part, index) => `e[${index}] === ${part && operandCode(program, part)}`);
    const code = quote(`${program.codeOf(method.owner)}.some((e) => ${tests.join(' && ')})`, 80);
    yield { ...found(at, false), advice: phrase(conditionText.partsAdvice, { code }) };
  }
}
