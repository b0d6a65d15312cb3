import { describe, expect, test } from 'vitest';
import { writeSkeleton } from '../../../src/steps/design/model/skeleton.ts';
import { judge, shippedExercise } from '../support/packs.ts';

/** The verdict on a step's solution, with one piece of its text replaced. */
async function judgeChanged(step, before, after) {
  const exercise = await shippedExercise('arcade', step);
  expect(exercise.solution.source).toContain(before);
  return judge(exercise, exercise.solution.source.replace(before, after));
}

test.each([
  ['loc-liber', 'function MarNou() {', 'function MarNou() { Aleator(1, 6); Math.random();'],
  ['lovitura', '(minge.vx < 0 && Atinge(stanga))', 'Atinge(stanga)'],
  ['scorul', 'minge.vx = vx;', 'minge.vx = -vx; minge.vy = Aleator(-4, 4) / 10; Pauza(1000);'],
  ['sunetul', 'minge.vy = -minge.vy;', "minge.vy = -minge.vy; Sunet('mi', 30);"],
])('%s passes in a learner’s own way', { timeout: 60_000 }, async (step, before, after) => {
  expect(await judgeChanged(step, before, after)).toMatchObject({ passed: true });
});

test.each([
  ['loc-liber', 'while (PeSarpe', 'if (PeSarpe', 'landed on the snake'],
  ['muscatura', 'corpX[i] === locX && ', '', 'has not bitten itself'],
  ['lovitura', ' && y >= paleta.y', '', 'the paddle was far from it'],
  ['online', '(paleta.jos, paleta.jucator)', '(paleta.jos)', 'Player 1 can move the other’s paddle'],
])('%s fails when `%s` goes wrong', { timeout: 60_000 }, async (step, before, after, message) => {
  expect((await judgeChanged(step, before, after)).message).toContain(message);
});

describe('the learner’s own game', { timeout: 60_000 }, async () => {
  const exercise = await shippedExercise('arcade', 'jocul-tau');
  const design = {
    ...exercise.project.design,
    screens: [['VVVV'], ['?..P'], ['RRRR']].map((rows) => ({ name: 'A screen', rows, keys: '' })),
  };
  const source = `
    let left = 0, x;
    const draw = () => { StingeTot(); Aprinde(1, 1, Aleator(0, 1) ? GRI : ROZ); Aprinde(x, 1, PORTOCALIU); };
    Ecran(4, 1);
    AprindeImagine(1, 1, ['VVVV']);
    AscultaTaste((ev) => { if (ev.key === 'spatiu' && left === 0) { left = 100; x = 4; draw(); } });
    Animeaza(() => {
      if (left === 0) return;
      x = TastaTinuta('sus') ? 3 : 4;
      if (--left > 0) draw();
      else AprindeImagine(1, 1, ['RRRR']);
    }, 50);`;

  test('passes against its own design, and the pack’s game does not', async () => {
    expect(await judge(exercise, { source, design })).toMatchObject({ passed: true });
    expect((await judge(exercise, { source: exercise.solution.source, design })).passed).toBe(false);
  });

  test('fails when only chance changes it', async () => {
    const verdict = await judge(exercise, { source: source.replace("TastaTinuta('sus')", 'false'), design });
    expect(verdict.message).toContain('goes the same way');
  });

  test('begins as a skeleton that runs, and does not pass yet', async () => {
    const cover = await shippedExercise('arcade', 'coperta');
    const verdict = await judge(cover, writeSkeleton(cover.project.design, 'en'));
    expect(verdict.passed).toBe(false);
    expect(verdict.problem).toBeUndefined();
  });
});
