import { parseMoves, type Move } from '../../../../../sandbox/key-script.ts';
import { seededRandom } from '../../../../../sandbox/random.ts';
import { sameScreen } from '../../../../../sandbox/screen.ts';
import { testedKeys } from '../../../../language/tested-keys.ts';
import { errorFailure, keysOf, withReplay } from '../../../../packs/judging/compare.ts';
import { GamePlayer } from '../../../../packs/judging/game-player.ts';
import { prepare, type CheckFailure, type Judging } from '../../../../packs/judging/judge.ts';
import type { Observation } from '../../../../packs/judging/observer.ts';
import { phrase } from '../../../../platform/i18n/message.ts';
import type { Content } from '../../../../platform/storage/work.ts';
import { designField } from '../../design-field.ts';
import { plannedKeys } from '../../model/rows.ts';
import { keyLabel } from '../key-label.ts';
import type { ControlsCheck } from './check.ts';
import { controlsJudgeText as text } from './judge-words.ts';

const GAMES = 4;
const TURNS = 30;
const SEED = 1;
/** A key is held for longer than a slow game's frame, and the screen is looked at twice meanwhile. */
const LOOK: Move = { kind: 'wait', ms: 270 };

/** Each key is held in turn, and then they come at random. */
function gameOf(keys: readonly string[], number: number): Move[] {
  const random = seededRandom(number + 1);
  const turns = [
    ...keys.map((_, index) => number + index),
    ...Array.from({ length: TURNS }, () => Math.floor(random() * keys.length)),
  ];
  return turns.flatMap((turn): Move[] => {
    const key = keys[turn % keys.length] as string;
    return [{ kind: 'key', key, isHeld: true }, LOOK, LOOK, { kind: 'release', key }];
  });
}

/** The same moves at the same times, but that key is never pressed. */
function without(key: string, moves: readonly Move[]): Move[] {
  return moves.map((move) => ('key' in move && move.key === key ? { kind: 'wait', ms: 0 } : move));
}

function isAlike(first: Observation, second?: Observation): boolean {
  return (
    first.caption === second?.caption &&
    first.sounds?.cue.number === second.sounds?.cue.number &&
    sameScreen(first.screen, second.screen)
  );
}

function keysIn(moves: readonly Move[]): string[] {
  return moves.flatMap((move) => (move.kind === 'key' ? move.key : []));
}

export async function judge(
  check: ControlsCheck,
  answer: Content,
  { exercise, sandbox, report }: Judging,
): Promise<CheckFailure | undefined> {
  const prepared = prepare(exercise, answer.source);
  if (!prepared.compiled) return prepared.failure;
  const { compiled } = prepared;
  // No player presses a key in the very instant that the game starts.
  const start = [...parseMoves(check.keys), LOOK];
  const own = plannedKeys(designField.read(answer));
  const planned = own.length > 0 ? own : plannedKeys(designField.read(exercise.project));
  const judged = planned.filter((key) => !keysIn(start).includes(key));
  if (judged.length === 0) return { code: 'no-keys', what: phrase(text.noKeys) };

  // A key may act only at a moment that chance never reaches, such as at a door. Then the code speaks for it.
  const named = testedKeys(compiled.units.map(({ ast }) => ast));
  const working = new Set<string>();
  const unproven = (): string[] =>
    judged.filter((key) => !working.has(key) && (working.size === 0 || !named.includes(key)));
  const player = new GamePlayer(sandbox, compiled, { seed: SEED });
  try {
    for (let number = 0; number < GAMES && unproven().length > 0; number++) {
      report(number / GAMES);
      const game = gameOf([...judged, ...keysIn(start)], number);
      const moves = [...start, ...game];
      const seen = await player.play(moves);
      const failure = errorFailure(seen.at(-1) as Observation, compiled);
      if (failure) return withReplay(failure, { keys: keysOf(moves, seen), seed: SEED });
      for (const key of judged) {
        if (!unproven().includes(key)) continue;
        const others = await player.play([...start, ...without(key, game)]);
        if (!seen.every((observation, index) => isAlike(observation, others[index]))) working.add(key);
      }
    }
  } finally {
    player.close();
  }
  const [idle] = unproven();
  if (idle === undefined) return undefined;
  const code = working.size === 0 ? 'keys-idle' : 'key-idle';
  return { code, what: phrase(text.idleKey, { key: keyLabel(idle) }) };
}
