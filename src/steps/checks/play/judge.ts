import { parseMoves } from '../../../../sandbox/key-script.ts';
import type { Content } from '../../../platform/storage/work.ts';
import { LOCALES } from '../../../platform/i18n/locale.ts';
import { textIn } from '../../../packs/pack.ts';
import { fitsPattern, sameLine } from '../../../packs/judging/compare-texts.ts';
import {
  captionFailure,
  lineFailure,
  errorFailure,
  keysOf,
  lookAlike,
  screenFailure,
  withReplay,
} from '../../../packs/judging/compare.ts';
import { prepare, type CheckFailure, type Judging } from '../../../packs/judging/judge.ts';
import type { Observation } from '../../../packs/judging/observer.ts';
import type { Text } from '../../../packs/field-types.ts';
import type { PlayCheck } from './check.ts';
import { playOnce } from '../../../packs/judging/play-once.ts';
import { soundFailure } from './sounds.ts';

export { asWritten as examples } from '../../../packs/for-test/examples.ts';

type Play = Omit<PlayCheck, 'kind' | 'title'>;

/** A learner may answer in any of the pack's languages. */
function fits({ literal }: Play, expected: Text | undefined, actual: string | undefined): boolean {
  if (expected === undefined || actual === undefined) return false;
  const agrees = literal ? sameLine : fitsPattern;
  return LOCALES.some((locale) => agrees(textIn(expected, locale), actual));
}

function firstFailure(play: Play, observations: readonly Observation[]): CheckFailure | undefined {
  const last = observations.at(-1) as Observation;
  const onScreen = play.screen && screenFailure(play.screen, last);
  if (onScreen) return onScreen;
  if (play.caption !== undefined && !fits(play, play.caption, last.caption)) {
    return captionFailure(play.caption, last.caption);
  }
  const lines = observations.flatMap((observation) => observation.lines);
  for (let index = 0; play.console && index < Math.max(lines.length, play.console.length); index++) {
    const expected = play.console[index];
    if (!fits(play, expected, lines[index]))
      return lineFailure(index, expected, lines[index], last.lacksLine);
  }
  return soundFailure(play.sounds ?? [], observations);
}

export async function judge(
  play: Play,
  answer: Content,
  judging: Judging,
): Promise<CheckFailure | undefined> {
  const prepared = prepare(judging.exercise, answer.source, play.with);
  if (!prepared.compiled) return prepared.failure;
  const observations = await playOnce(judging, prepared.compiled, play);
  const failure =
    errorFailure(observations.at(-1) as Observation, prepared.compiled) ?? firstFailure(play, observations);
  if (!failure) return undefined;
  const aspects = (['caption', 'console'] as const).filter((aspect) => play[aspect] !== undefined);
  const { seed, answers, lines, players } = play;
  return {
    ...withReplay(failure, {
      keys: keysOf(parseMoves(play.keys), observations),
      seed,
      answers,
      lines,
      players,
      with: play.with,
    }),
    async isSharedBy(other) {
      const { compiled } = prepare(judging.exercise, other.source, play.with);
      if (!compiled) return false;
      const others = await playOnce(judging, compiled, play);
      const [own, theirs] = [observations, others].map((seen) => soundFailure(play.sounds ?? [], seen));
      return own?.place === theirs?.place && lookAlike(observations.slice(-1), others.slice(-1), aspects);
    },
  };
}
