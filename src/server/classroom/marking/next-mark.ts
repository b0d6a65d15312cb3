import type { Verdict } from '../../../packs/verdict.ts';
import type { Mark } from '../store/marks.ts';

/** What marking one answer came to. */
export type Outcome = Omit<Mark, 'mostPassed' | 'passedAt' | 'repeats' | 'repeated'>;

/** Of the text as it stands, whatever passed before it. */
export function stateOfLatest({ state, earlier, latestVerdict }: Outcome): Mark['state'] {
  if (earlier === undefined) return state;
  return latestVerdict ? 'failing' : 'unchecked';
}

/** The same for two verdicts that fail in the same way. */
function failureKey({ checksPassed, failure }: Verdict): string {
  return JSON.stringify([checksPassed, failure?.mistake ?? [failure?.code, failure?.place]]);
}

/**
 * `wasAsked`: the learner pressed Check. Marking that merely follows their typing counts no failure.
 * `answeredAt` dates a pass, so that no wait for a verdict can make an answer late.
 */
export function nextMark(
  before: Mark | undefined,
  outcome: Outcome,
  wasAsked: boolean,
  answeredAt: number,
): Mark {
  const mark = {
    ...outcome,
    mostPassed: Math.max(before?.mostPassed ?? 0, outcome.verdict?.checksPassed ?? 0),
    passedAt: before?.passedAt ?? (outcome.state === 'passed' ? answeredAt : undefined),
  };
  const latest = outcome.earlier === undefined ? outcome.verdict : outcome.latestVerdict;
  if (latest?.passed) return { ...mark, repeats: 0 };
  if (!latest || !wasAsked) return { ...mark, repeats: before?.repeats ?? 0, repeated: before?.repeated };
  const repeated = failureKey(latest);
  return { ...mark, repeated, repeats: repeated === before?.repeated ? before.repeats + 1 : 1 };
}

export function isAdvance(before: Mark | undefined, after: Mark): boolean {
  return after.mostPassed > (before?.mostPassed ?? 0) || after.passedAt !== before?.passedAt;
}
