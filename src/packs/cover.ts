import { tellsPlayersApart } from '../language/players-apart.ts';
import { minutesOf } from './chapters.ts';
import { plainCoverOf, type Pack, type PackCover } from './pack.ts';

/** The cover that a list of packs stores. A lesson does not load this, since it reads the game's code. */
export function coverOf(pack: Pack): PackCover {
  const step = pack.steps.find(({ id }) => id === pack.game);
  const isForTwo =
    step && tellsPlayersApart({ text: pack.code[step.solution] ?? '', language: step.language });
  return { ...plainCoverOf(pack), isForTwo, level: pack.level, after: pack.after, minutes: minutesOf(pack) };
}
