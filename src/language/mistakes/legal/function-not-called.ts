import { phrase } from '../../../platform/i18n/message.ts';
import { unintendedText } from '../words/unintended.ts';
import { fixByWriting, quote, type Finding } from '../finding.ts';
import { conditions } from './conditions.ts';
import type { LegalProgram } from './legal-program.ts';
import { parameterKindOf, parametersOf } from './values.ts';

/** `StingeTot;`, `if (aCastigat)` or `Math.random * 10`. */
export function* functionNotCalled(program: LegalProgram): Iterable<Finding> {
  const statements = program.all('ExpressionStatement').map(({ expression }) => expression);
  const operands = program
    .all('BinaryExpression')
    .flatMap(({ operator, left, right }) =>
      /^([-*/%]|[<>]=?)$/.test(operator) ||
      (/^[=!]=/.test(operator) && right.type === 'Literal' && right.value !== null)
        ? [left, right]
        : [],
    );
  const shown = program
    .all('MemberExpression')
    .filter((node) => parameterKindOf(program, node) === 'anything');
  for (const at of [
    ...statements,
    ...operands,
    ...shown,
    ...[...conditions(program)].map(({ part }) => part),
  ]) {
    const parameters = parametersOf(program, at);
    // `if (Math.sign)` asks whether the function exists.
    if (
      !parameters ||
      (at.type !== 'Identifier' && !/^(Binary|ExpressionSt|Call)/.test(program.parentOf(at)?.type ?? ''))
    )
      continue;
    const name = program.quote(at);
    const call = `${name}(${parameters.join(', ')})`;
    yield {
      kind: 'function-not-called',
      at,
      what: phrase(unintendedText.notCalled, { name }),
      advice: phrase(unintendedText.notCalledAdvice, { call: quote(call) }),
      fix: call.endsWith('()') ? fixByWriting(call, [at]) : undefined,
    };
  }
}
