import type { Step } from '../../../../packs/pack.ts';
import type { Verdict } from '../../../../packs/verdict.ts';
import type { AnswerToMark } from '../../api/grades.ts';
import type { GradableAnswer } from './graded.ts';

/** Checks without points stop at the first that fails. */
function resultAt(verdict: Verdict, index: number): boolean | undefined {
  if (verdict.passed) return true;
  if (verdict.checks) return verdict.checks[index];
  return index > verdict.checksPassed ? undefined : index < verdict.checksPassed;
}

/** None for an answer that has not been judged. */
export function checkResults(step: Step, { state, verdict }: GradableAnswer): AnswerToMark['checks'] {
  if (!verdict || (state !== 'passed' && state !== 'failing')) return [];
  return step.checks.map(({ title, points, hidden }, index) => ({
    title,
    points,
    passed: resultAt(verdict, index),
    hidden,
  }));
}
