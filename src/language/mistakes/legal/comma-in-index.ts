import { phrase } from '../../../platform/i18n/message.ts';
import { unintendedText } from '../words/unintended.ts';
import type { AnyNode } from 'acorn';
import { fixByWriting, quote, type Finding } from '../finding.ts';
import { missingComma } from '../missing-comma.ts';
import type { LegalProgram } from './legal-program.ts';
import { parametersOf } from './values.ts';

function isRow(node: AnyNode): boolean {
  let base = node;
  for (let rows = 0; rows < 300 && base.type === 'MemberExpression' && base.computed; rows++)
    base = base.object;
  return base.type === 'ArrayExpression';
}

/** `m[i, j]`, and `[[1, 2] [3, 4]]`, whose second row is read as such an index. */
export function* commaInIndex(program: LegalProgram): Iterable<Finding> {
  for (const node of program.all('MemberExpression')) {
    const { object, property, computed } = node;
    if (!computed || parametersOf(program, object)) continue;
    const hasComma = property.type === 'SequenceExpression';
    const isApart =
      /\s/.test(program.text.charAt(object.end)) && program.parentOf(node)?.type === 'ArrayExpression';
    if (!hasComma && !isApart) continue;
    const opener = program.signBetween('[', object.end, property.start);
    if (opener && isRow(object)) {
      yield missingComma(program.text, object.end, { start: opener.start, end: node.end });
    } else if (opener && hasComma) {
      const at = { start: opener.start, end: node.end };
      const indices = property.expressions.map((index) => `[${program.codeOf(index)}]`).join('');
      yield {
        kind: 'comma-in-index',
        at,
        what: phrase(unintendedText.index, { code: program.quote(node) }),
        advice: phrase(unintendedText.indexAdvice, { code: quote(program.codeOf(object) + indices) }),
        fix: fixByWriting(indices, [at]),
      };
    }
  }
}
