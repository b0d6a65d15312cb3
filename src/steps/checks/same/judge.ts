import { sameScreen, screenToRows } from '../../../../sandbox/screen.ts';
import type { Content } from '../../../platform/storage/work.ts';
import { isPackFault } from '../../../packs/verdict.ts';
import { sameLine } from '../../../packs/judging/compare-texts.ts';
import { packFault, solutionFile } from '../../../packs/judging/pack-fault.ts';
import {
  captionFailure,
  lineFailure,
  errorFailure,
  keysOf,
  lookAlike,
  screenFailure,
  withReplay,
} from '../../../packs/judging/compare.ts';
import { branchPoints, GamePlayer, sharedStart } from '../../../packs/judging/game-player.ts';
import { withAcceptedColours } from './accepted-colours.ts';
import { gamesOf, type Game } from './games.ts';
import { prepare, type CheckFailure, type Judging } from '../../../packs/judging/judge.ts';
import { ObservationCache } from './observation-cache.ts';
import { paceOf, type Pace, type Observation } from '../../../packs/judging/observer.ts';
import type { SameCheck } from './check.ts';

export { examples } from './examples.ts';

type Same = Omit<SameCheck, 'kind' | 'title'>;

/** A game up to the move at which the answer first goes wrong. */
interface Divergence {
  readonly game: Game;
  readonly pace: Pace;
  readonly observations: readonly Observation[];
  readonly failure: CheckFailure;
}

const MOST_SHRINKING_MOVES = 6000;
/** An endless loop would cost seconds at each try. */
const CHEAP_ERRORS = ['error', 'argument', 'thrown', 'empty-range'];

/** The answer and the solution, played side by side. */
class SideBySide {
  constructor(
    private readonly check: Pick<Same, 'compare' | 'accept'>,
    readonly answer: GamePlayer,
    readonly solution: GamePlayer,
    private readonly solutionFile: string,
  ) {}

  async play(
    game: Game,
    pace: Pace,
    stops: readonly number[],
    from = 0,
    known?: readonly Observation[],
  ): Promise<Divergence | undefined> {
    const expected = known ?? (await this.solution.play(game, stops, pace));
    const observations = await this.answer.play(game, stops, pace);
    for (let index = from; index < observations.length; index++) {
      const failure = this.compare(expected[index] as Observation, observations[index] as Observation);
      if (failure)
        return { game: game.slice(0, index), pace, observations: observations.slice(0, index + 1), failure };
    }
    return undefined;
  }

  /** Leaves out runs of moves, long ones first, for as long as the answer still goes wrong. */
  async shrink(found: Divergence): Promise<Divergence> {
    let divergence = found;
    let budget = MOST_SHRINKING_MOVES;
    for (let before = Infinity; divergence.game.length < before;) {
      before = divergence.game.length;
      for (const size of [32, 16, 8, 4, 3, 2, 1]) {
        for (let start = 0; start + size <= divergence.game.length && budget > 0;) {
          const { error } = divergence.observations.at(-1) as Observation;
          if (error && !CHEAP_ERRORS.includes(error.kind)) return divergence;
          budget -= divergence.game.length;
          // Without one of its waits, a game would be judged at moments that its author did not choose.
          const keepsTime = divergence.game.slice(start, start + size).every(({ kind }) => kind !== 'wait');
          const shorter =
            keepsTime && (await this.play(divergence.game.toSpliced(start, size), divergence.pace, [0]));
          if (shorter) divergence = shorter;
          else start += size > 4 ? size : 1;
        }
      }
    }
    return divergence;
  }

  private compare(expected: Observation, actual: Observation): CheckFailure | undefined {
    const ownFault = errorFailure(expected, this.solution.compiled);
    if (ownFault) return packFault(ownFault, this.solutionFile);
    if (actual.error) return errorFailure(actual, this.answer.compiled);
    const { compare: aspects, accept } = this.check;
    const screen = withAcceptedColours(expected.screen, actual.screen, accept);
    if (aspects.includes('screen') && !sameScreen(screen, actual.screen)) {
      return screenFailure(screenToRows(screen), actual);
    }
    if (aspects.includes('caption') && !sameLine(expected.caption, actual.caption)) {
      return captionFailure(expected.caption, actual.caption);
    }
    const count = aspects.includes('console') ? Math.max(expected.lines.length, actual.lines.length) : 0;
    for (let index = 0; index < count; index++) {
      const [wanted, written] = [expected.lines[index], actual.lines[index]];
      if (wanted !== undefined && written !== undefined && sameLine(wanted, written)) continue;
      const readsTooMuch = actual.lacksLine && !expected.lacksLine;
      return lineFailure(actual.lineCount - actual.lines.length + index, wanted, written, readsTooMuch);
    }
    return undefined;
  }
}

async function judgeAgainst(
  solution: string,
  check: Same,
  answer: Content,
  judging: Judging,
): Promise<CheckFailure | undefined> {
  const { exercise, sandbox, report } = judging;
  const own = prepare(exercise, answer.source, check.with);
  if (!own.compiled) return own.failure;
  const model = prepare(exercise, solution, check.with);
  if (!model.compiled) return packFault(model.failure, solutionFile(judging));
  const games = await gamesOf(check, judging);
  if (!Array.isArray(games)) return packFault(games, check.generator ?? '');

  const answerPlayer = new GamePlayer(sandbox, own.compiled, check);
  const sideBySide = new SideBySide(
    check,
    answerPlayer,
    new GamePlayer(sandbox.allowing(undefined), model.compiled, check),
    solutionFile(judging),
  );
  try {
    const stops = branchPoints(games);
    const { scripts, map } = model.compiled.program;
    const known = ObservationCache.of([scripts, map, check, exercise.scripts], games.length);
    for (const [index, game] of games.entries()) {
      report(index / games.length);
      const pace = paceOf(game);
      const before = games[index - 1];
      const seen = before && paceOf(before) === pace ? sharedStart(before, game) : 0;
      const branches = stops[index] ?? [];
      const expected = await known.inGame(index, () => sideBySide.solution.play(game, branches, pace));
      const divergence = await sideBySide.play(game, pace, branches, seen, expected);
      if (isPackFault(divergence?.failure)) return divergence?.failure;
      if (divergence)
        return findingOf(
          judging.shrinks ? await sideBySide.shrink(divergence) : divergence,
          divergence,
          check,
          judging,
        );
    }
    return undefined;
  } finally {
    sideBySide.answer.close();
    sideBySide.solution.close();
  }
}

function findingOf(
  shortest: Divergence,
  first: Divergence,
  check: Same,
  { exercise, sandbox }: Judging,
): CheckFailure {
  return {
    ...withReplay(shortest.failure, {
      keys: keysOf(shortest.game, shortest.observations),
      seed: check.seed,
      lines: check.lines,
      players: check.players,
      with: check.with,
    }),
    async isSharedBy(other) {
      const { compiled } = prepare(exercise, other.source, check.with);
      if (!compiled) return false;
      const player = new GamePlayer(sandbox, compiled, check);
      try {
        for (const { game, pace, observations } of new Set([shortest, first])) {
          const theirs = (await player.play(game, [0], pace)).map((seen, index) => {
            const own = observations[index]?.screen ?? seen.screen;
            return { ...seen, screen: withAcceptedColours(seen.screen, own, check.accept) };
          });
          if (!lookAlike(observations, theirs, check.compare)) return false;
        }
        return true;
      } finally {
        player.close();
      }
    },
  };
}

export async function judge(
  check: Same,
  answer: Content,
  judging: Judging,
): Promise<CheckFailure | undefined> {
  const { solution, translations } = judging.exercise;
  const finding = await judgeAgainst(solution.source, check, answer, judging);
  const mayBeLanguage = finding && !finding.expected && !finding.problem && !isPackFault(finding);
  for (const translation of mayBeLanguage ? new Set(translations) : []) {
    if (!(await judgeAgainst(translation, check, answer, { ...judging, shrinks: false }))) return undefined;
  }
  return finding;
}
