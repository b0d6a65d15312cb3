import { faultText } from '../language/words/faults.ts';
import { phrase } from '../platform/i18n/message.ts';
import type { Problem } from '../language/problem.ts';
import type { Verdict } from './verdict.ts';
import { StuckError } from '../platform/workers/job-runner.ts';

const what = phrase(faultText.tooMuchWork);
const advice = phrase(faultText.tooMuchWorkAdvice);

/** All that is known of a program whose Worker had to be ended. */
export const STUCK_PROBLEM: Problem = {
  severity: 'error',
  kind: 'endless',
  line: 1,
  column: 1,
  what,
  advice,
};
export const STUCK_VERDICT: Verdict = { passed: false, checksPassed: 0, failure: { what, advice } };

/** For `catch`: gives the fallback when a job was stuck, and lets any other error through. */
export function ifStuck<T>(fallback: T): (error: unknown) => T {
  return (error) => {
    if (error instanceof StuckError) return fallback;
    throw error;
  };
}
