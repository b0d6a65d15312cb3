import type { AnyNode, LogicalExpression } from 'acorn';
import { COLOURS } from '../../../../sandbox/colours.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import { adviceToWrite, fixByWriting, quote, writing, type Finding } from '../finding.ts';
import { conditionText } from '../words/conditions.ts';
import { unintendedText } from '../words/unintended.ts';
import { conditions } from './conditions.ts';
import type { LegalProgram } from './legal-program.ts';
import { isComparison, numberOf, operandCode } from './values.ts';

const kind = 'constant-condition';

function isFixedValue(program: LegalProgram, node: AnyNode): boolean {
  if (node.type === 'Literal') return typeof node.value === 'string' || typeof node.value === 'number';
  return numberOf(node) !== undefined || COLOURS.some((colour) => colour === program.givenName(node));
}

/** The parts of `a || b || c`, or of `a, b, c`. */
export function alternativesIn(node: AnyNode): AnyNode[] {
  if (node.type === 'SequenceExpression') return node.expressions;
  if (node.type !== 'LogicalExpression' || node.operator === '??') return [node];
  const parts: AnyNode[] = [];
  let rest = node as AnyNode;
  for (; rest.type === 'LogicalExpression' && rest.operator === node.operator; rest = rest.left)
    parts.push(rest.right);
  return [rest, ...parts.reverse()];
}

/** `t == 'a' || 'j'`, or the same with a comma. */
function valuesAfterComparison(program: LegalProgram, whole: AnyNode): Finding | undefined {
  const parts = alternativesIn(whole);
  const index = parts.findIndex((part, place) => place > 0 && isFixedValue(program, part));
  const [compared, at] = [parts[index - 1], parts[index]];
  if (!compared || !at || !isComparison(compared)) return undefined;
  const values = parts.slice(index).filter((part) => isFixedValue(program, part));
  const start = `${program.codeOf(compared.left)} ${compared.operator} `;
  const joint = compared.operator.startsWith('!') ? ' && ' : ' || ';
  const code = [compared.right, ...values].map((value) => start + program.codeOf(value)).join(joint);
  const isSure = /^[=!]/.test(compared.operator) && values.length === parts.length - 1;
  const what = phrase(conditionText.alone, { code: program.quote(at) });
  const advice = /^[=!]/.test(compared.operator)
    ? adviceToWrite(code)
    : phrase(unintendedText.chainAdvice, { code: 'x > 1 && x < 5' });
  return { kind, at, what, advice, fix: isSure ? fixByWriting(code, [whole]) : undefined };
}

/** Elsewhere than in a condition, `x > 1 && 'big'` may be meant as a value. */
function* listsOfTests(program: LegalProgram): Iterable<AnyNode> {
  const asked = new Set([...conditions(program)].map(({ part }) => part));
  for (const list of program.all('SequenceExpression')) if (asked.has(list)) yield list;
  for (const list of program.all('LogicalExpression')) {
    const parent = program.parentOf(list);
    if (parent?.type === 'LogicalExpression' && parent.left === list && parent.operator === list.operator)
      continue;
    if (list.operator === '||' || asked.has(list.right)) yield list;
  }
}

/** A value that stands where a comparison was meant, and `x == (1 || 2)`. */
export function* valueAsCondition(program: LegalProgram): Iterable<Finding> {
  for (const list of listsOfTests(program)) {
    const found = valuesAfterComparison(program, list);
    if (found) yield found;
    else if (list.type === 'SequenceExpression' && list.expressions.slice(0, -1).some(isComparison))
      yield { kind, at: list, what: phrase(conditionText.comma), advice: phrase(conditionText.commaAdvice) };
  }
  for (const at of program.all('BinaryExpression')) {
    const values = /^[=!]=/.test(at.operator) ? alternativesIn(at.right) : [];
    if (values.length < 2 || !values.every((value) => isFixedValue(program, value))) continue;
    const code = values
      .map((value) => `${program.codeOf(at.left)} ${at.operator} ${program.codeOf(value)}`)
      .join(at.operator.startsWith('!') ? ' && ' : ' || ');
    const isInside = program.parentOf(at)?.type === 'LogicalExpression';
    yield { kind, at, what: phrase(conditionText.oneAtATime), ...writing(isInside ? `(${code})` : code, at) };
  }
}

/** The orders between two values for which each sign is true. */
const ORDERS: Readonly<Record<string, string>> = {
  '<': '<',
  '<=': '<=',
  '>': '>',
  '>=': '>=',
  '==': '=',
  '===': '=',
  '!=': '<>',
  '!==': '<>',
};

export function fits(sign: string, value: number, bound: number): boolean {
  return !!ORDERS[sign]?.includes('<=>'.charAt(Math.sign(value - bound) + 1));
}

/** What two comparisons of one value give together, for each way in which it can lie among their bounds. */
function outcomes(program: LegalProgram, { left, right, operator }: LogicalExpression): boolean[] {
  if (!isComparison(left) || !isComparison(right) || operator === '??') return [];
  const subject = program.codeOf(left.left);
  if (subject !== program.codeOf(right.left) || /\(|\+\+|--/.test(subject)) return [];
  if (!isFixedValue(program, left.right) || !isFixedValue(program, right.right)) return [];
  const [a, b] = [numberOf(left.right), numberOf(right.right)];
  const [first, second] = [left.right, right.right].map((node) => program.codeOf(node).replace(/['"]/g, ''));
  const areNumbers = a !== undefined && b !== undefined;
  if (!areNumbers && (first === second || /[<>]/.test(left.operator + right.operator))) return [];
  const [x, y] = areNumbers ? [a, b] : [0, 1];
  return [x, y, (x + y) / 2, Math.min(x, y) - 1, Math.max(x, y) + 1].map((value) => {
    const both = [fits(left.operator, value, x), fits(right.operator, value, y)];
    return operator === '&&' ? both.every(Boolean) : both.some(Boolean);
  });
}

/** `x < 1 && x > 10`, or `t != 'a' || t != 'd'`. */
export function* impossibleRange(program: LegalProgram): Iterable<Finding> {
  for (const at of program.all('LogicalExpression')) {
    const results = new Set(outcomes(program, at));
    if (results.size !== 1) continue;
    const code = `${program.quote(at.left)} ${at.operator === '&&' ? '||' : '&&'} ${program.quote(at.right)}`;
    const what = phrase(results.has(true) ? conditionText.always : conditionText.never, {
      code: program.quote(at),
    });
    yield { kind, at, what, advice: phrase(conditionText.rangeAdvice, { code }) };
  }
}

/** Nothing is equal to `NaN`, nor to an array or an object that has just been made. */
export function* neverEqual(program: LegalProgram): Iterable<Finding> {
  const isUnique = (node: AnyNode): boolean =>
    /^(Array|Object)Expression$/.test(node.type) || program.givenName(node) === 'NaN';
  for (const at of program.all('BinaryExpression')) {
    const [other, unique] = isUnique(at.right) ? [at.left, at.right] : [at.right, at.left];
    if (!/^[=!]=/.test(at.operator) || !isUnique(unique)) continue;
    const isEqual = at.operator.startsWith('=');
    const what = phrase(isEqual ? conditionText.never : conditionText.always, { code: program.quote(at) });
    const name = operandCode(program, other);
    if (unique.type === 'Identifier') {
      yield { kind, at, what, ...writing(`${isEqual ? '' : '!'}Number.isNaN(${name})`, at) };
      continue;
    }
    const parts = unique.type === 'ArrayExpression' ? unique.elements : [];
    const tests = parts.map(
      (part, index) => `${name}[${index}] ${at.operator} ${part && operandCode(program, part)}`,
    );
    const empty =
      unique.type === 'ArrayExpression' ? `${name}.length ${at.operator} 0` : `${name}.x ${at.operator} 1`;
    const code = quote(tests.join(isEqual ? ' && ' : ' || ') || empty, 80);
    yield { kind, at, what, advice: phrase(conditionText.partsAdvice, { code }) };
  }
}
