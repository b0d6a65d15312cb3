import { isForTeacher, isPackFault, type Verdict } from '../../../packs/verdict.ts';
import { UserError } from '../../../platform/i18n/user-error.ts';
import { StuckError } from '../../../platform/workers/job-runner.ts';
import type { Attempt } from '../../../steps/passes.ts';
import type { HandedInAnswer } from './answers.ts';
import type { MarkCell } from './hand-in.ts';

export type Mark = Pick<MarkCell, 'state' | 'verdict' | 'earlier' | 'passedOtherChecks' | 'faultyFile'>;

/** An answer that its judge refuses to read has failed. */
export function verdictIfRefused(error: unknown): Verdict {
  if (!(error instanceof UserError)) throw error;
  return { passed: false, checksPassed: 0, failure: { code: 'refused', what: error.phrase } };
}

/** A step is passed when its latest text passes, or an earlier one does: going on to experiment costs a learner nothing. */
export async function markAnswer(
  answer: HandedInAnswer,
  grade: (attempt: Attempt) => Promise<Verdict>,
): Promise<Mark> {
  let stuck: StuckError | undefined;
  const mark = await markAttempts(answer, (attempt) =>
    grade(attempt).catch((error: unknown) => {
      if (!(error instanceof StuckError)) throw error;
      stuck = error;
      return { passed: false, checksPassed: 0 };
    }),
  );
  // A text that ran out of time might have passed, which matters unless another did.
  if (stuck && mark.state !== 'passed') throw stuck;
  return mark;
}

async function markAttempts(
  { latest, isStart, earlier, progress, passedOtherChecks }: HandedInAnswer,
  grade: (attempt: Attempt) => Promise<Verdict>,
): Promise<Mark> {
  const ofLatest = latest && (await grade(latest));
  if (ofLatest?.passed) return { state: 'passed', verdict: ofLatest };
  if (isForTeacher(ofLatest?.failure)) return { state: 'by-teacher', verdict: ofLatest };
  const failures = isStart ? [] : [ofLatest?.failure];
  let ofEarlier: Verdict | undefined;
  for (const [index, attempt] of earlier.entries()) {
    ofEarlier = await grade(attempt);
    if (ofEarlier.passed) return { state: 'passed', verdict: ofEarlier, earlier: index };
    failures.push(ofEarlier.failure);
  }
  const fault = failures.find(isPackFault);
  if (fault) return { state: 'unchecked', faultyFile: fault.place };
  const failing = { state: 'failing', passedOtherChecks } as const;
  if (ofLatest && !isStart) return { ...failing, verdict: ofLatest };
  // A learner who passed, and then went back to the start, has begun the step all the same.
  if (!progress?.pass?.content) return { state: 'not-started' };
  return ofEarlier ? { ...failing, verdict: ofEarlier, earlier: 0 } : { ...failing, verdict: ofLatest };
}
