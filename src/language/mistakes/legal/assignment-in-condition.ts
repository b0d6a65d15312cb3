import type { Finding } from '../finding.ts';
import { singleEquals } from '../single-equals.ts';
import { backwardsSign } from './backwards-operator.ts';
import { conditions } from './conditions.ts';
import type { LegalProgram } from './legal-program.ts';
import { methodOf } from './values.ts';

export function* assignmentInCondition(program: LegalProgram): Iterable<Finding> {
  for (const { part, owner } of conditions(program)) {
    if (part.type !== 'AssignmentExpression' || part.operator !== '=') continue;
    // `while (nod = coada.pop())` and doubled brackets are the usual ways to mean it.
    const takesNext =
      (/^(While|DoWhile|For)/.test(owner.type) && /^(Call|Member)/.test(part.right.type)) ||
      /^(match|exec|find)$/.test(methodOf(part.right)?.name ?? '');
    const isDoubled =
      program.text.startsWith('((', part.start - 2) && program.text.startsWith('))', part.end);
    if (backwardsSign(program, part)) continue;
    const sign = program.signBetween('=', part.left.end, part.right.start);
    if (sign && !takesNext && !isDoubled) yield singleEquals(sign);
  }
}
