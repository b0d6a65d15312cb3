import type { AnyNode } from 'acorn';
import { phrase } from '../../../platform/i18n/message.ts';
import { writing, type Finding } from '../finding.ts';
import { effectText } from '../words/effects.ts';
import { conditionText } from '../words/conditions.ts';
import { conditions } from './conditions.ts';
import type { LegalProgram } from './legal-program.ts';
import { typeOf } from './types.ts';

/** `i < v` in a `for`, `Math.max(v)`, and `while (v)` for an array that is not empty. */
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
  for (const { part: at } of conditions(program)) {
    const declared = program.variableOf(at)?.defs[0]?.node as AnyNode | undefined;
    // `if (v)` and `v && v.length > 0` are only careful.
    const isAlone =
      /^(While|Unary)/.test(program.parentOf(at)?.type ?? '') &&
      !program.around(at, ({ type }) => type === 'LogicalExpression');
    if (
      !isAlone ||
      declared?.type !== 'VariableDeclarator' ||
      !declared.init ||
      typeOf(program, at) !== 'array'
    )
      continue;
    const code = program.codeOf(at);
    yield {
      kind: 'constant-condition',
      at,
      what: phrase(conditionText.always, { code }),
      ...writing(`${code}.length`, at),
    };
  }
}
