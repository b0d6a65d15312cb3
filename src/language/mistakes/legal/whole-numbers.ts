import type { AnyNode, BinaryExpression } from 'acorn';
import { phrase } from '../../../platform/i18n/message.ts';
import { writing, type Finding } from '../finding.ts';
import { effectText } from '../words/effects.ts';
import { nodeOf, type LegalProgram } from './legal-program.ts';
import { methodOf, numberOf, operandCode } from './values.ts';

const LONGEST_TRAIL = 6;

function isDivision(node: AnyNode | null | undefined): node is BinaryExpression {
  return node?.type === 'BinaryExpression' && node.operator === '/';
}

/** `n = n / 10` in a program that takes `n % 10`, and `n / 10 % 10`. */
export function* fractionalDigits(program: LegalProgram): Iterable<Finding> {
  const found = { kind: 'fraction', what: phrase(effectText.division) };
  const remainders = program.all('BinaryExpression').filter(({ operator }) => operator === '%');
  // After `if (n % 2 == 0)`, dividing by 2 leaves no fraction.
  const isTest = (node: AnyNode): boolean =>
    !!program.around(
      node,
      (outer) =>
        'test' in outer && !!outer.test && outer.test.end >= node.end && outer.test.start <= node.start,
    );
  const digits = new Set(
    remainders
      .filter(
        (node) =>
          !isTest(node) &&
          !/(floor|trunc|parseInt)\($/.test(program.text.slice(Math.max(0, node.start - 9), node.start)),
      )
      .map(({ left, right }) => `${program.codeOf(left)}/${program.codeOf(right)}`),
  );
  const tested = new Set(
    remainders.filter(isTest).map(({ left, right }) => `${program.codeOf(left)}/${program.codeOf(right)}`),
  );
  const lowered = new Set(
    program
      .all('AssignmentExpression')
      .filter((each) =>
        /^\S+ ?(-=|= ?\S+ ?-|= ?(Math\.(floor|trunc)|parseInt)\([^/]*$)/.test(
          program.codeOf(each).slice(0, 80),
        ),
      )
      .map(({ left }) => program.codeOf(left)),
  );
  for (const at of program.all('AssignmentExpression')) {
    const { left, right, operator } = at;
    const name = program.codeOf(left);
    const isLong = operator === '=' && isDivision(right) && program.codeOf(right.left) === name;
    const divisor = isLong ? right.right : operator === '/=' && right;
    if (!divisor || lowered.has(name)) continue;
    const key = `${name}/${program.codeOf(divisor)}`;
    const loop = program.around(at, ({ type }) => /^(While|DoWhile|For|If)Statement$/.test(type));
    const test =
      loop && loop.type !== 'IfStatement' && 'test' in loop && loop.test
        ? program.codeOf(loop.test).replace(/\s/g, '')
        : undefined;
    const countsDown =
      ['', '>0', '!=0', '!==0'].some((rest) => test === name + rest) &&
      !(loop && /[<>]=? ?0\.\d/.test(program.codeOf(loop)));
    if (countsDown || (digits.has(key) && !tested.has(key) && !program.text.includes(`${name}.toFixed`)))
      yield {
        ...found,
        at,
        ...writing(`${name} = Math.floor(${name} / ${operandCode(program, divisor)})`, at),
      };
  }
  for (const { left: at, right } of remainders)
    if (
      isDivision(at) &&
      /^10+$/.test(program.codeOf(at.right)) &&
      numberOf(right) === 10 &&
      !/(\.\w+|parseInt|~~)\(+$/.test(program.text.slice(Math.max(0, at.start - 12), at.start)) &&
      !/^\)? ?\| ?0/.test(program.text.slice(right.end, right.end + 5))
    )
      yield { ...found, at, ...writing(`Math.floor(${program.codeOf(at)})`, at) };
}

/** `n = [n / 10]`, as in a school's pseudo-code. */
export function* bracketsAsFloor(program: LegalProgram): Iterable<Finding> {
  const isOperand = (node: AnyNode): boolean => {
    const parent = program.parentOf(node);
    return (
      parent?.type === 'BinaryExpression' || (parent?.type === 'MemberExpression' && parent.property === node)
    );
  };
  for (const at of program.all('ArrayExpression')) {
    const [only, another] = at.elements;
    if (!only || another || !(isDivision(only) || methodOf(only)?.name === 'sqrt')) continue;
    const parent = program.parentOf(at);
    const target =
      parent?.type === 'VariableDeclarator'
        ? parent.id
        : parent?.type === 'AssignmentExpression' && parent.left;
    const uses = (target && program.variableOf(target)?.references.map(nodeOf)) || [];
    const isOwnPart = !!target && isDivision(only) && program.codeOf(only.left) === program.codeOf(target);
    if (isOperand(at) || isOwnPart || uses.some(isOperand))
      yield {
        kind: 'fraction',
        at,
        what: phrase(effectText.floorBrackets),
        ...writing(`Math.floor(${program.codeOf(only)})`, at),
      };
  }
}

/** The value of a calculation whose numbers are all known. */
export function knownValue(program: LegalProgram, given: AnyNode, depth = 0): number | undefined {
  const node = program.valueIn(given);
  if (node.type !== 'BinaryExpression' || depth > LONGEST_TRAIL) return numberOf(node);
  const [a, b] = [node.left, node.right].map((side) => knownValue(program, side, depth + 1));
  if (a === undefined || b === undefined) return undefined;
  return { '+': a + b, '-': a - b, '*': a * b, '/': a / b }[node.operator as string];
}

function mayBeFraction(program: LegalProgram, node: AnyNode, testsParity: boolean): boolean {
  const value = knownValue(program, node);
  if (testsParity && isDivision(node) && numberOf(node.right) === 2) return false;
  if (value !== undefined) return Number.isFinite(value) && !Number.isInteger(value);
  if (node.type !== 'BinaryExpression') return false;
  if (node.operator === '*')
    return [node.left, node.right].some((side) => program.codeOf(side) === 'Math.random()');
  const isMiddle =
    node.left.type === 'BinaryExpression' &&
    node.left.operator === '+' &&
    numberOf(node.left.right) === undefined;
  return (
    isDivision(node) &&
    numberOf(node.right) === 2 &&
    (isMiddle || program.codeOf(node.left).endsWith('.length'))
  );
}

/** `v[Math.random() * 5]`, `v[(st + dr) / 2]`, or a variable that holds such a value. */
export function* fractionalIndex(program: LegalProgram): Iterable<Finding> {
  const testsParity = program
    .all('BinaryExpression')
    .some(({ operator, right }) => operator === '%' && numberOf(right) === 2);
  for (const { computed, object, property: at } of program.all('MemberExpression')) {
    if (!computed || program.valueIn(object).type === 'ObjectExpression') continue;
    const value = program.valueIn(at);
    // `v[n / 2 - 1]` beside `v[n / 2]` is the middle pair of an even count.
    if (!mayBeFraction(program, value, testsParity) || program.text.includes(`[${program.codeOf(at)} - 1]`))
      continue;
    const what = phrase(effectText.fractionalIndex, { code: program.quote(at) });
    yield { kind: 'fraction', at, what, ...writing(`Math.floor(${program.codeOf(at)})`, at) };
  }
}
