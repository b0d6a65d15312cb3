import { faultText } from '../language/words/faults.ts';
import { phrase } from '../platform/i18n/message.ts';
import type { Problem } from '../language/problem.ts';
import { StuckError } from '../platform/workers/job-runner.ts';

/** All that is known of a run that the clock ended. A check that ends so has no verdict at all. */
export const STUCK_PROBLEM: Problem = {
  severity: 'error',
  kind: 'endless',
  line: 1,
  column: 1,
  what: phrase(faultText.tooMuchWork),
  advice: phrase(faultText.tooMuchWorkAdvice),
};

/** For `catch`: gives the fallback when a job was stuck, and lets any other error through. */
export function ifStuck<T>(fallback: T): (error: unknown) => T {
  return (error) => {
    if (error instanceof StuckError) return fallback;
    throw error;
  };
}
