import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseMoves } from '../../../sandbox/key-script.ts';
import { compile } from '../../../src/language/compile.ts';
import { branchPoints, GamePlayer } from '../../../src/packs/judging/game-player.ts';
import { sandbox } from '../support/run.ts';

/** Each key leaves a different kind of trace in the engine's memory, or outside it. */
const PROGRAM = `const kept = new Map(); let big = [];
AscultaTaste((ev) => {
  const key = TastaApasata(ev);
  if (key == 'a') kept.set('name' + Math.random(), { list: Vector(Aleator(1, 500)) });
  if (key == 'b') kept.delete([...kept.keys()][0]);
  if (key == 'c') big.push(new Uint8Array(900000).fill(big.length + 1));
  if (key == 'd') setTimeout(() => Scrie('late', Date.now()), 70);
  if (key == 'e') big.length > 1 ? zz : AscultaTaste();
  if (key == 'f') Ecran(Aleator(2, 20), 3);
  Aprinde(Aleator(1, 2), 1, [ROSU, VERDE][kept.size % 2]);
  Scrie([...kept.keys()], big.map((bytes) => bytes[899999]));
  Mesaj(key);
});`;

test('a game that goes on from a snapshot equals one played from the start', async () => {
  const { compiled } = compile({ text: PROGRAM });
  const keys = fc.string({ unit: fc.constantFrom(...'aaabbccdef'), minLength: 1, maxLength: 12 });
  await fc.assert(
    fc.asyncProperty(fc.array(keys, { minLength: 8, maxLength: 14 }), async (scripts) => {
      const games = scripts.sort().map(parseMoves);
      const stops = branchPoints(games);
      const rewinding = new GamePlayer(sandbox, compiled, { seed: 5 });
      for (const [index, game] of games.entries()) {
        const afresh = new GamePlayer(sandbox, compiled, { seed: 5 });
        expect(await rewinding.play(game, stops[index])).toEqual(await afresh.play(game));
        afresh.close();
      }
      rewinding.close();
    }),
    { seed: 3, numRuns: 12 },
  );
});
