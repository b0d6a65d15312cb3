import type { AnyNode } from 'acorn';
import { phrase } from '../../../platform/i18n/message.ts';
import { writing, type Finding } from '../finding.ts';
import { effectText } from '../words/effects.ts';
import { slipText } from '../words/slips.ts';
import type { LegalProgram } from './legal-program.ts';
import { methodOf, parametersOf } from './values.ts';

/** `i < v` in a `for`, and `Math.max(v)`. */
export function* arrayAsNumber(program: LegalProgram): Iterable<Finding> {
  function* check(at: AnyNode, before: string, after: string): Iterable<Finding> {
    if (program.valueIn(at).type !== 'ArrayExpression') return;
    const what = phrase(effectText.wholeArray, { name: program.quote(at) });
    yield { kind: 'array-as-number', at, what, ...writing(before + program.codeOf(at) + after, at) };
  }
  for (const { test } of program.all('ForStatement'))
    if (test?.type === 'BinaryExpression' && test.operator === '<') yield* check(test.right, '', '.length');
  for (const {
    callee,
    arguments: [first],
  } of program.all('CallExpression'))
    if (first && /^Math\.m(in|ax)$/.test(program.codeOf(callee))) yield* check(first, '...', '');
}

/** `v = v.push(3)` and `v.push = 3`. */
export function* assignedPush(program: LegalProgram): Iterable<Finding> {
  const hasOwn = program
    .all('Property', 'MethodDefinition')
    .some(({ key }) => program.codeOf(key) === 'push');
  for (const at of hasOwn ? [] : program.all('AssignmentExpression')) {
    const [name, value, method] = [program.codeOf(at.left), program.codeOf(at.right), methodOf(at.right)];
    if (method?.name === 'push' && program.codeOf(method.owner) === name)
      yield { kind: 'assigned-push', at, what: phrase(effectText.pushResult), ...writing(value, at) };
    if (name.endsWith('.push') && parametersOf(program, at.left) && !('params' in at.right))
      yield {
        kind: 'assigned-push',
        at,
        what: phrase(slipText.callBrackets),
        ...writing(`${name}(${value})`, at),
      };
  }
}
