import { tonesUpTo } from '../../../../sandbox/sounds.ts';
import type { CheckFailure } from '../../../packs/judging/judge.ts';
import type { Observation } from '../../../packs/judging/observer.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import type { PlayCheck } from './check.ts';
import { soundCheckText as text } from './sound-words.ts';

/** The first stretch of the run that lacks its sound, or has one where it should be silent. */
export function soundFailure(
  stretches: NonNullable<PlayCheck['sounds']>,
  observations: readonly Observation[],
): CheckFailure | undefined {
  const last = observations.at(-1) as Observation;
  for (const [index, { from = 0, to = last.clock, fromPart, silent }] of stretches.entries()) {
    const since = fromPart === undefined ? undefined : (observations[fromPart - 1] ?? last);
    const tone = tonesUpTo(last, since).find(({ at }) => at >= from && at <= to);
    const place = `sound ${index + 1}`;
    if (silent && tone)
      return { code: 'needless-sound', place, what: phrase(text.needless, { ms: tone.at }) };
    if (silent || tone) continue;
    const mistimed =
      fromPart === undefined
        ? phrase(text.notBetween, { from, to })
        : phrase(text.notAfter, { part: fromPart });
    const what = tonesUpTo(last).length === 0 ? phrase(text.none) : mistimed;
    return { code: 'no-sound', place, what };
  }
  return undefined;
}
