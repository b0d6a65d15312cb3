import type { AnyNode } from 'acorn';
import { phrase } from '../../../platform/i18n/message.ts';
import { writing, type Finding } from '../finding.ts';
import { habitText } from '../words/habits.ts';
import { nameText } from '../words/names.ts';
import type { LegalProgram } from './legal-program.ts';
import { ownMembers } from './misspelt-member.ts';
import { methodOf, numberOf } from './values.ts';

import { filledIn } from './foreign-name.ts';

/** JavaScript for the methods of C++, Java and Python. */
const METHODS = new Map(
  Object.entries({
    append: 'push($*)',
    push_back: 'push($*)',
    pop_back: 'pop()',
    size: 'length',
    back: 'at(-1)',
    front: 'at(0)',
    index: 'indexOf($*)',
    contains: 'includes($*)',
    upper: 'toUpperCase()',
    lower: 'toLowerCase()',
    strip: 'trim()',
    startswith: 'startsWith($*)',
    endswith: 'endsWith($*)',
    extend: 'push(...$1)',
    insert: 'splice($1, 0, $2)',
    copy: 'slice()',
  }),
);

/** `v.append(3)` or `v.size()`, unless the program or its supporting files may have made such a method. */
export function* foreignMember(program: LegalProgram): Iterable<Finding> {
  const own = ownMembers(program);
  const hasSets = program.freeUses.has('Map') || program.freeUses.has('Set');
  for (const call of program.all('CallExpression')) {
    const { owner, name = '' } = methodOf(call) ?? {};
    const pattern = METHODS.get(name);
    if (!owner || !pattern || own.has(name) || program.freeName(owner)) continue;
    const isPlain = /^(ArrayExpression|Literal)$/.test(program.valueIn(owner).type);
    if (!isPlain && (hasSets || program.supported.size > 0 || own.size > 0)) continue;
    const code = filledIn(program, pattern, call.arguments);
    const at = { start: call.callee.end - name.length, end: call.callee.end };
    const what = phrase(nameText.noMember, { owner: program.quote(owner), name });
    if (code)
      yield { kind: 'foreign-member', at, what, ...writing(code, { start: at.start, end: call.end }) };
  }
}

/** `v[-1]` for the last element, `a, b = b, a`, `x in [1, 2]`, `[0] * 5` and `'*' * 5`. */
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
    if (operator === 'in' && right.type === 'ArrayExpression')
      yield found(at, `${program.codeOf(right)}.includes(${program.codeOf(left)})`);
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
