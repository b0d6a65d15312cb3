import type { AnyNode } from 'acorn';
import { phrase } from '../../../platform/i18n/message.ts';
import { writing, type Finding } from '../finding.ts';
import { decimalComma, missingTimes } from '../slips.ts';
import { effectText } from '../words/effects.ts';
import type { LegalProgram } from './legal-program.ts';
import { numberOf } from './values.ts';

/** Signs of work with bits, or of knowing how a power is written. */
const KNOWS_BETTER = /\bxor\b|exclusi[vf]|\b0[bx][\da-f]|toString\(2\)|charCodeAt|Math\.pow|\^ ?1(?![\d.])/i;

/** `x ^ 2` or `2 ^ n`, in a program that does nothing else with bits. */
export function* caretPower(program: LegalProgram): Iterable<Finding> {
  const operations = program.all('BinaryExpression', 'AssignmentExpression', 'UnaryExpression');
  if (operations.some(({ operator }) => /^(&|\||~|<<|>>>?|\^=|\*\*)=?$/.test(operator))) return;
  if (KNOWS_BETTER.test(program.text)) return;
  for (const node of program.all('BinaryExpression')) {
    const { operator, left, right } = node;
    // `jucator = jucator ^ 3` goes between 1 and 2, where a power of 1 would change nothing.
    const first = program.variableOf(left)?.references[0]?.writeExpr as AnyNode | undefined;
    const parent = program.parentOf(node);
    const isSwitch =
      parent?.type === 'AssignmentExpression' && program.variableOf(parent.left) === program.variableOf(left);
    if (isSwitch && first && /^[01]$/.test(program.quote(first))) continue;
    // `^` binds less tightly than `+`, so its neighbours lie at the edges of its two sides.
    const isPower =
      operator === '^' &&
      (/^([2-9]|0\.5)(?![\w.])/.test(program.codeOf(right)) ||
        /(?<![\w.])(2|10)$/.test(program.codeOf(left).slice(-4)));
    const at = isPower && program.signBetween('^', left.end, right.start);
    if (at) yield { kind: 'caret-power', at, what: phrase(effectText.caret), ...writing('**', at) };
  }
}

/** `2(x + 1)` or `(a + b)(a - b)`. */
export function* impliedProduct(program: LegalProgram): Iterable<Finding> {
  for (const call of program.all('CallExpression')) {
    const {
      callee,
      arguments: [first, second],
    } = call;
    if (!first || second || (callee.type !== 'BinaryExpression' && numberOf(callee) === undefined)) continue;
    const opener = program.signBetween('(', callee.end, first.start);
    if (opener && program.lineOf(opener) === program.lineOf(callee))
      yield missingTimes(program.text, call, opener.start);
  }
}

/** `viteza = 0,5`. */
export function* commaInNumber(program: LegalProgram): Iterable<Finding> {
  for (const {
    expressions: [first, second],
  } of program.all('SequenceExpression')) {
    const found =
      first && second && /^(Assignment|Binary)/.test(first.type) && decimalComma(program.text, first.end);
    if (found) yield found;
  }
}
