import type { AssignmentExpression } from 'acorn';
import type { Span } from '../../assist/span.ts';
import type { Finding } from '../finding.ts';
import { backwardsSigns } from '../slips.ts';
import { conditions } from './conditions.ts';
import type { LegalProgram } from './legal-program.ts';
import { numberOf } from './values.ts';

/** Where `=+`, `=-` or `=!` stands as one sign. `x=-1` and `x = -1` are plain assignments. */
export function backwardsSign(
  program: LegalProgram,
  { left, right, operator }: AssignmentExpression,
): Span | undefined {
  const at = { start: right.start - 1, end: right.start + 1 };
  if (operator !== '=' || !/^=[-+!]$/.test(program.codeOf(at))) return undefined;
  const parent = program.around(left, ({ type }) => !/^(Assignment|Logical)Expression$/.test(type));
  if (program.text[right.start] === '!')
    return parent && 'test' in parent && parent.type !== 'ForStatement' ? at : undefined;
  const isPlusNumber =
    right.type === 'UnaryExpression' && right.operator === '+' && numberOf(right.argument) !== undefined;
  // A variable that gets no other value has none to add to.
  if (!isPlusNumber && program.valueIn(left) === right) return undefined;
  return (program.text[at.end] === ' ' && program.text[at.start - 1] === ' ') || isPlusNumber
    ? at
    : undefined;
}

/** `if (x => 5)`, `scor =+ 1` and `if (x =! 5)`. */
export function* backwardsOperator(program: LegalProgram): Iterable<Finding> {
  const arrows = [...conditions(program)].map(({ part }) => part);
  for (const arrow of arrows) {
    if (arrow.type !== 'ArrowFunctionExpression' || arrow.params.length !== 1) continue;
    const at = program.signBetween('=>', arrow.start, arrow.body.start);
    if (at) yield backwardsSigns(at, '=>');
  }
  for (const assignment of program.all('AssignmentExpression')) {
    const at = backwardsSign(program, assignment);
    if (at) yield backwardsSigns(at, program.codeOf(at));
  }
}
