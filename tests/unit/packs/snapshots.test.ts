import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { parseMoves } from '../../../sandbox/key-script.ts';
import { Machine } from '../../../sandbox/machine.ts';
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
  if (key == 'g') Pastreaza('line', Aminteste('line', '') + Citeste());
  Scrie(Aminteste('line'), TastaTinuta('h'));
  Aprinde(Aleator(1, 2), 1, [ROSU, VERDE][kept.size % 2]);
  Scrie([...kept.keys()], big.map((bytes) => bytes[899999]));
  Mesaj(key);
});`;

const CONDITIONS = { seed: 5, lines: ['x', 'y', 'z'] };

const LOOP = 'function rest() { Pauza(40); } for (let frame = 0; ; frame++) { rest(); Scrie(frame); }';

test.each([
  ['of handlers', PROGRAM],
  ['with a main loop', PROGRAM + LOOP],
])('a game %s that goes on from a snapshot equals one played from the start', async (_, text) => {
  const { compiled } = compile({ text });
  const rewinds = vi.spyOn(Machine.prototype, 'rewind');
  const keys = fc.string({
    unit: fc.constantFrom(...'aaabbccdefgg', '<+h>', '<-h>'),
    minLength: 1,
    maxLength: 12,
  });
  await fc.assert(
    fc.asyncProperty(fc.array(keys, { minLength: 8, maxLength: 14 }), async (scripts) => {
      const games = scripts.sort().map(parseMoves);
      const stops = branchPoints(games);
      const rewinding = new GamePlayer(sandbox, compiled, CONDITIONS);
      for (const [index, game] of games.entries()) {
        const afresh = new GamePlayer(sandbox, compiled, CONDITIONS);
        expect(await rewinding.play(game, stops[index])).toEqual(await afresh.play(game));
        afresh.close();
      }
      rewinding.close();
    }),
    { seed: 3, numRuns: 12 },
  );
  expect(rewinds.mock.calls.length).toBeGreaterThan(20);
  rewinds.mockRestore();
});
