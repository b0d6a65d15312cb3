import { KeyScriptError, parseMoves, type Move } from '../../../../sandbox/key-script.ts';
import { seededRandom } from '../../../../sandbox/random.ts';
import { checkText } from '../../../packs/words/checks.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import { compile } from '../../../language/compile.ts';
import type { Problem } from '../../../language/problem.ts';
import { PACK_LIMITS } from '../../../packs/limits.ts';
import type { Failure } from '../../../packs/verdict.ts';
import { errorFailure } from '../../../packs/judging/compare.ts';
import { failureOf, type Judging } from '../../../packs/judging/judge.ts';
import type { Observation } from '../../../packs/judging/observer.ts';
import { playOnce } from '../../../packs/judging/play-once.ts';
import type { SameCheck } from './check.ts';

export type Game = readonly Move[];

/** The same step is judged again and again, by a learner and for a class. */
let generatedLately: { readonly key: string; readonly games: Game[] }[] = [];
const GENERATORS_KEPT = 4;

async function generate(text: string, seed: number, judging: Judging): Promise<Game[] | Failure> {
  const key = `${seed} ${text}`;
  const kept = generatedLately.find((generated) => generated.key === key);
  if (kept) return kept.games;
  const compilation = compile({ text });
  if (!compilation.compiled) return failureOf(compilation.problems[0] as Problem);
  const sandbox = judging.sandbox.allowing(undefined);
  const [observation] = (await playOnce({ ...judging, sandbox }, compilation.compiled, {
    keys: '',
    seed,
    answers: [],
  })) as [Observation];
  const failure = errorFailure(observation, compilation.compiled);
  if (failure) return failure;
  if (observation.lineCount === 0 || observation.lineCount > PACK_LIMITS.games)
    return { code: 'game-count', what: phrase(checkText.gameCount, { most: PACK_LIMITS.games }) };
  try {
    const games = observation.lines.map(parseMoves);
    generatedLately = [{ key, games }, ...generatedLately].slice(0, GENERATORS_KEPT);
    return games;
  } catch (error) {
    if (error instanceof KeyScriptError)
      return { code: 'bad-game', what: phrase(checkText.badGame, { part: error.part }) };
    throw error;
  }
}

function randomGames(
  { keys, count, length }: { keys: string; count: number; length: number },
  seed: number,
): Game[] {
  const parts = parseMoves(keys);
  const random = seededRandom(seed);
  const draw = (): Move => parts[Math.floor(random() * parts.length)] as Move;
  return parts.length === 0 ? [] : Array.from({ length: count }, () => Array.from({ length }, draw));
}

/** Every game that a check plays, or what is wrong with its generator. */
export async function gamesOf(
  check: Pick<SameCheck, 'keys' | 'random' | 'generator' | 'seed'>,
  judging: Judging,
): Promise<Game[] | Failure> {
  const generator = check.generator === undefined ? undefined : judging.exercise.scripts[check.generator];
  const generated = generator === undefined ? [] : await generate(generator, check.seed, judging);
  if (!Array.isArray(generated)) return generated;
  const games = [
    ...check.keys.map(parseMoves),
    ...(check.random ? randomGames(check.random, check.seed) : []),
    ...generated,
  ];
  return games.length > 0 ? games : [[]];
}
