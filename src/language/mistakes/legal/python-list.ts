import type { AnyNode } from 'acorn';
import { phrase } from '../../../platform/i18n/message.ts';
import { writing, type Finding } from '../finding.ts';
import { habitText } from '../words/habits.ts';
import { nodeOf, type LegalProgram } from './legal-program.ts';
import { typeOf } from './types.ts';
import { INDEX_NAME, numberOf, operandCode } from './values.ts';

/** `2 in v` and `i in v` may ask whether there is such an index. So may `x in v`, if `v` has holes or `x` is used as one. */
function seeksValue(program: LegalProgram, key: AnyNode, array: AnyNode): boolean {
  const value = program.valueIn(array);
  if (value.type !== 'ArrayExpression' || value.elements.includes(null)) return false;
  const number = numberOf(key);
  if (number !== undefined)
    return (
      number >= value.elements.length && value.elements.some((each) => each && numberOf(each) === number)
    );
  if (
    key.type !== 'Identifier' ||
    INDEX_NAME.test(key.name) ||
    (typeOf(program, key) ?? 'number') !== 'number'
  )
    return false;
  const asIndex = ['[', '.at(', '.splice('].map((opening) => opening + key.name);
  return !program
    .variableOf(array)
    ?.references.slice(0, 50)
    .map(nodeOf)
    .some(({ start, end }) => {
      const after = program.text.slice(end, end + 80).replaceAll(' ', '');
      return asIndex.some((use) => after.startsWith(use)) || program.text.endsWith('delete ', start);
    });
}

/** `v[-1]` for the last element, `a, b = b, a`, `x in [1, 2]`, `[1] + [2]`, `[0] * 5` and `'*' * 5`. */
export function* pythonList(program: LegalProgram): Iterable<Finding> {
  const found = (at: AnyNode, code: string): Finding => ({
    kind: 'python',
    at,
    what: phrase(habitText.python, { found: program.quote(at) }),
    ...writing(code, at),
  });
  const written = new Set(
    program
      .all('AssignmentExpression')
      .map(({ left }) => left.type === 'MemberExpression' && program.variableOf(left.object)),
  );
  for (const at of program.all('MemberExpression')) {
    const isList =
      at.computed &&
      program.valueIn(at.object).type === 'ArrayExpression' &&
      !written.has(program.variableOf(at.object));
    if (isList && numberOf(at.property) === -1) yield found(at, `${program.codeOf(at.object)}.at(-1)`);
  }
  for (const at of program.all('SequenceExpression')) {
    const [, a, b] = /^([\w.[\]]+), ?([\w.[\]]+) ?= ?\2, ?\1$/.exec(program.codeOf(at).slice(0, 200)) ?? [];
    if (a) yield found(at, `[${a}, ${b}] = [${b}, ${a}]`);
  }
  for (const at of program.all('BinaryExpression')) {
    const { operator, left, right } = at;
    const types = `${typeOf(program, left)} ${operator} ${typeOf(program, right)}`;
    const hasTexts = types === 'text in array' && /^\[\s*['"]/.test(program.quote(program.valueIn(right)));
    const isSearch =
      types.endsWith(' in array') &&
      !written.has(program.variableOf(right)) &&
      seeksValue(program, left, right);
    if (
      hasTexts ||
      isSearch ||
      types.endsWith(' in text') ||
      (operator === 'in' && right.type === 'ArrayExpression')
    )
      yield found(at, `${operandCode(program, right)}.includes(${program.codeOf(left)})`);
    // In `v = v + [3]`, this very slip makes `v` a text.
    const first = program.variableOf(left)?.references[0]?.writeExpr?.type;
    if (
      types === 'array + array' ||
      (types.endsWith('+ array') && first === 'ArrayExpression' && right.type === first)
    )
      yield found(at, `${operandCode(program, left)}.concat(${program.codeOf(right)})`);
    const [only, another] = operator === '*' && left.type === 'ArrayExpression' ? left.elements : [];
    if (only?.type === 'Literal' && !another)
      yield found(at, `Array(${program.codeOf(right)}).fill(${only.raw})`);
    if (
      operator === '*' &&
      left.type === 'Literal' &&
      typeof left.value === 'string' &&
      /^\D+$/.test(left.value)
    )
      yield found(at, `${program.codeOf(left)}.repeat(${program.codeOf(right)})`);
  }
}
