import type { Verdict } from '../../../packs/verdict.ts';
import type { Mark } from '../store/marks.ts';

/** What marking one answer came to. */
export type Outcome = Pick<Mark, 'key' | 'fingerprint' | 'state' | 'verdict' | 'isOutOfTime'>;

/** The same for two verdicts that fail in the same way. */
function failureKey({ checksPassed, failure }: Verdict): string {
  return JSON.stringify([checksPassed, failure?.mistake ?? failure?.code]);
}

/** `wasAsked`: the learner pressed Check. Marking that merely follows their typing counts no failure. */
export function nextMark(before: Mark | undefined, outcome: Outcome, wasAsked: boolean, now: number): Mark {
  const { verdict } = outcome;
  const mark = {
    ...outcome,
    mostPassed: Math.max(before?.mostPassed ?? 0, verdict?.checksPassed ?? 0),
    passedAt: before?.passedAt ?? (verdict?.passed ? now : undefined),
  };
  if (verdict?.passed) return { ...mark, repeats: 0 };
  if (!verdict || !wasAsked) return { ...mark, repeats: before?.repeats ?? 0, repeated: before?.repeated };
  const repeated = failureKey(verdict);
  return { ...mark, repeated, repeats: repeated === before?.repeated ? before.repeats + 1 : 1 };
}

export function isAdvance(before: Mark | undefined, after: Mark): boolean {
  return after.mostPassed > (before?.mostPassed ?? 0) || after.passedAt !== before?.passedAt;
}
