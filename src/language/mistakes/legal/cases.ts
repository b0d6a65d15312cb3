import type { AnyNode } from 'acorn';
import { phrase } from '../../../platform/i18n/message.ts';
import { startOfLine } from '../../assist/span.ts';
import { holds } from '../../tree.ts';
import { adviceToWrite, fixByAdding, fixByWriting, insert, quote, type Finding } from '../finding.ts';
import { conditionText } from '../words/conditions.ts';
import type { LegalProgram } from './legal-program.ts';
import { isComparison } from './values.ts';

import { alternativesIn } from './always-same.ts';

function* repeatedTests(program: LegalProgram, tests: readonly AnyNode[]): Iterable<Finding> {
  const seen = new Map<string, AnyNode>();
  for (const at of tests) {
    const code = program.codeOf(at);
    const earlier = seen.get(code);
    if (!earlier) seen.set(code, at);
    if (!earlier || /\(|\+\+|--/.test(code)) continue;
    const what = phrase(conditionText.repeated, { code: quote(code), line: program.lineOf(earlier) });
    yield { kind: 'repeated-test', at, what, advice: phrase(conditionText.repeatedAdvice) };
  }
}

/** `case 'a' || 'j':`, `case x > 5:`, and a test that an earlier branch has made. */
export function* oddCase(program: LegalProgram): Iterable<Finding> {
  const kind = 'constant-condition';
  for (const { discriminant, cases } of program.all('SwitchStatement')) {
    const tests = cases.flatMap(({ test }) => test ?? []);
    yield* repeatedTests(program, tests);
    for (const at of discriminant.type === 'Literal' ? [] : tests) {
      const values = alternativesIn(at);
      if (
        values.some(
          (value) => isComparison(value) && program.codeOf(value.left) === program.codeOf(discriminant),
        )
      ) {
        yield {
          kind,
          at,
          what: phrase(conditionText.caseCondition),
          advice: phrase(conditionText.caseConditionAdvice),
        };
      } else if (values.length > 1) {
        const code = values.map((value) => program.codeOf(value)).join(': case ');
        yield {
          kind,
          at,
          what: phrase(conditionText.caseValues),
          advice: adviceToWrite(`case ${code}:`),
          fix: fixByWriting(code, [at]),
        };
      }
    }
  }
  for (const first of program.all('IfStatement')) {
    const parent = program.parentOf(first);
    if (parent?.type === 'IfStatement' && parent.alternate === first) continue;
    const tests: AnyNode[] = [];
    for (let link: AnyNode | null | undefined = first; link?.type === 'IfStatement'; link = link.alternate)
      tests.push(link.test);
    yield* repeatedTests(program, tests);
  }
}

/** Whether a statement may never let the next one run. */
function mayLeave(node: AnyNode): boolean {
  return holds(node, ({ type }) => /^(Break|Continue|Return|Throw)Statement$/.test(type));
}

/** A `case` that runs on into the next. A comment between the two shows that it is meant. */
export function* missingBreak(program: LegalProgram): Iterable<Finding> {
  for (const { cases } of program.all('SwitchStatement')) {
    for (const [index, branch] of cases.entries()) {
      const [last, next] = [branch.consequent.at(-1), cases[index + 1]];
      if (!last || !next || branch.consequent.some(mayLeave)) continue;
      const isIdle = next.consequent[0]?.type === 'BreakStatement';
      if (isIdle || program.text.slice(last.end, next.start).trim()) continue;
      const before = program.text.slice(startOfLine(program.text, last.start), last.start);
      const gap = before.trim() ? ' ' : `\n${before}`;
      const ending = /[;}]$/.test(program.codeOf(last)) ? '' : ';';
      yield {
        kind: 'missing-break',
        at: { start: branch.start, end: branch.test?.end ?? branch.start + 'default'.length },
        what: phrase(conditionText.noBreak),
        advice: phrase(conditionText.noBreakAdvice),
        fix: fixByAdding('break;', insert(last.end, `${ending}${gap}break;`)),
      };
    }
  }
}
