import { compile, type Compiled } from '../compile.ts';
import type { Problem } from '../problem.ts';
import type { Source } from '../source.ts';
import { problemOf, type Finding } from './finding.ts';
import { dynamicImport } from './legal/absent.ts';
import { accidentalJavaScript } from './legal/accidental-javascript.ts';
import { assignmentInCondition } from './legal/assignment-in-condition.ts';
import { chainedComparison } from './legal/chained-comparison.ts';
import { commaInIndex } from './legal/comma-in-index.ts';
import { droppedResult } from './legal/dropped-result.ts';
import { emptyBody } from './legal/empty-body.ts';
import { functionNotCalled } from './legal/function-not-called.ts';
import { handlerCalled } from './legal/handler-called.ts';
import { heldKeyOnce } from './legal/held-key-once.ts';
import { impossibleKey } from './legal/impossible-key.ts';
import { LegalProgram, type LegalRule } from './legal/legal-program.ts';
import { libraryClash } from './legal/library-clash.ts';
import { misspeltAssignment } from './legal/misspelt-assignment.ts';
import { misspeltMember } from './legal/misspelt-member.ts';
import { neverGivenValue } from './legal/never-given-value.ts';
import { unknownName } from './legal/unknown-name.ts';
import { unreachableCode } from './legal/unreachable-code.ts';

const RULES: readonly LegalRule[] = [
  unknownName,
  dynamicImport,
  misspeltAssignment,
  misspeltMember,
  libraryClash,
  neverGivenValue,
  assignmentInCondition,
  emptyBody,
  chainedComparison,
  commaInIndex,
  handlerCalled,
  functionNotCalled,
  droppedResult,
  impossibleKey,
  heldKeyOnce,
  unreachableCode,
];

/** More than anyone reads. Rules find one mistake at a time, so this bounds their work too. */
export const MOST_OF_A_RULE = 20;

/** All that can be seen to be wrong without running the program. */
export function findMistakes(source: Source): Problem[] {
  const compilation = compile(source);
  if (!compilation.compiled) return [...compilation.problems];
  return source.language === 'pseudo' ? [] : mistakesIn(compilation.compiled);
}

/** The mistakes of the learner's own file, in a program that can run. */
export function mistakesIn({ main, units }: Compiled): Problem[] {
  if (main.js !== main.lines.text) return [];
  const program = new LegalProgram(main, units.slice(0, -1));
  const accident = accidentalJavaScript(program);
  if (accident) return [problemOf(accident, main.lines, 'warning')];
  return RULES.flatMap((rule) => firstFew(rule(program)))
    .sort((a, b) => a.at.start - b.at.start)
    .map((finding) => problemOf(finding, main.lines, 'warning'));
}

function firstFew(findings: Iterable<Finding>): Finding[] {
  const few: Finding[] = [];
  for (const finding of findings) if (few.push(finding) === MOST_OF_A_RULE) break;
  return few;
}
