import type { Judging } from './judge.ts';
import type { Compiled } from '../../language/compile.ts';
import type { Replay } from '../verdict.ts';
import type { Observation } from './observer.ts';
import { GamePlayer } from './game-player.ts';
import { parseMoves } from '../../../sandbox/key-script.ts';

export async function playOnce(
  { sandbox }: Pick<Judging, 'sandbox'>,
  compiled: Compiled,
  play: Pick<Replay, 'keys' | 'seed' | 'answers' | 'lines' | 'players'>,
): Promise<readonly Observation[]> {
  const player = new GamePlayer(sandbox, compiled, play);
  try {
    return await player.play(parseMoves(play.keys));
  } finally {
    player.close();
  }
}
