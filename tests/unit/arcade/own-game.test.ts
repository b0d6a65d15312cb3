import { describe, expect, test } from 'vitest';
import { writeSkeleton } from '../../../src/steps/design/model/skeleton.ts';
import { judge, shippedExercise } from '../support/packs.ts';

const exercise = await shippedExercise('arcade', 'jocul-tau');

function game(screens, keys, source) {
  const design = {
    screens: screens.map((rows) => ({ name: 'A screen', rows, keys: '' })),
    keys: ['spatiu', ...keys].map((key) => ({ key, does: 'something' })),
  };
  return { design, source };
}

const GAMES = {
  'a jumper, whose loop is its main program': game(
    [
      ['..V.....', 'MMMMMMMM'],
      ['........', '.P.....V'],
      ['RRRRRRRR', '????????'],
    ],
    ['sus'],
    `let playing = false, cactus, air;
    function draw() { StingeTot(); Aprinde(cactus, 1, VERDE); Aprinde(2, air > 0 ? 2 : 1, PORTOCALIU); }
    Ecran(8, 2);
    AprindeImagine(1, 1, ['..V.....', 'MMMMMMMM']);
    AscultaTaste((ev) => {
      if (TastaApasata(ev) === 'spatiu' && !playing) { playing = true; cactus = 8; air = 0; draw(); }
      if (TastaApasata(ev) === 'sus' && air === 0) air = 3;
    });
    while (true) {
      Pauza(130);
      if (!playing) continue;
      cactus = cactus > 1 ? cactus - 1 : Aleator(6, 8);
      air = Math.max(0, air - 1);
      draw();
      if (cactus === 2 && air === 0) { playing = false; AprindeLinie(1, 2, 8, 2, ROSU); }
    }`,
  ),
  'moles against the clock, on a table of digits': game(
    [['ZZZ'], ['??V'], ['###']],
    ['1', '2'],
    `let mole, hits, playing = false;
    function next() { mole = Aleator(1, 2); StingeTot(); Aprinde(3, 1, VERDE); Aprinde(mole, 1, MARO); Mesaj(hits); }
    Ecran(3, 1);
    AprindeImagine(1, 1, ['ZZZ']);
    AscultaTaste((ev) => {
      if (playing && Number(ev.key) === mole) { hits++; next(); }
      if (!playing && ev.key === 'spatiu') {
        playing = true; hits = 0; next();
        setTimeout(() => { playing = false; AprindeImagine(1, 1, ['###']); }, 30000);
      }
    });`,
  ),
  'a lander, whose loop is in its key handler': game(
    [
      ['G', 'G', 'G', 'G'],
      ['A', '.', '.', '.'],
      ['.', '.', '.', 'R'],
    ],
    ['w', 'e'],
    `Ecran(1, 4);
    AprindeLinie(1, 1, 1, 4, GALBEN);
    AscultaTaste((ev) => {
      if (TastaApasata(ev) !== 'spatiu') return;
      let y = 4, fuel = 40;
      while (y > 1) {
        StingeTot(); Aprinde(1, Math.round(y), ALBASTRU);
        Pauza(100);
        y = TastaTinuta('w') && fuel-- > 0 ? Math.min(4, y + 0.2) : y - 0.1;
        if (TastaTinuta('e') && fuel === 1000) fuel = 40;
      }
      StingeTot(); Aprinde(1, 1, ROSU);
    });`,
  ),
};
const [jumper, moles] = Object.values(GAMES);

function changed({ design, source }, before, after) {
  expect(source).toContain(before);
  return { design, source: source.replace(before, after) };
}

function withKey({ design, source }, key) {
  return { design: { ...design, keys: [...design.keys, { key, does: 'something' }] }, source };
}

describe('the learner’s own game', { timeout: 60_000 }, () => {
  test.each(Object.keys(GAMES))('%s, passes against its own design', async (name) => {
    expect(await judge(exercise, GAMES[name])).toMatchObject({ passed: true });
  });

  test.each([
    ['the pack’s own game', { ...jumper, source: exercise.solution.source }, 'wrong-screen'],
    ['a game that only chance changes', changed(jumper, 'air = 3', 'air = 0'), 'keys-idle'],
    ['a game that is over at once', changed(moles, '30000', '2'), 'keys-idle'],
    ['a game with no ending', changed(moles, '30000', '300000'), 'wrong-screen'],
    ['a game that cannot be played again', changed(moles, '{ playing = false; ', '{ '), 'wrong-screen'],
    [
      'a second game that never ends',
      changed(moles, 'setTimeout(', 'if (!globalThis.timer) globalThis.timer = setTimeout('),
      'wrong-screen',
    ],
    ['a game on other keys than its design', changed(jumper, "'sus'", "'w'"), 'keys-idle'],
    ['a game that lacks one planned key', withKey(jumper, 'd'), 'key-idle'],
    ['a game that breaks on a key', changed(jumper, 'air = 3', 'Jump()'), 'stopped/'],
    [
      'a design with only Space',
      { ...moles, design: { ...moles.design, keys: [moles.design.keys[0]] } },
      'no-keys',
    ],
  ])('%s fails', async (_name, answer, code) => {
    expect((await judge(exercise, answer)).code).toContain(code);
  });

  test('begins as a skeleton that runs, and does not pass yet', async () => {
    const cover = await shippedExercise('arcade', 'coperta');
    const verdict = await judge(cover, writeSkeleton(cover.project.design, 'en'));
    expect(verdict.passed).toBe(false);
    expect(verdict.problem).toBeUndefined();
  });
});
