import { expect, test } from 'vitest';
import { judge, shippedExercise } from '../unit/support/packs.ts';
import { run } from '../unit/support/run.ts';
import { median, report } from './support/measure.ts';

const GOAL_MS = 1000;
const ENDLESS = {
  'a forgotten increment': 'let y = 1; while (y < 11) { Aprinde(3, y); }',
  'one that prints': 'let y = 1; while (y < 11) { Scrie(y); }',
  'a counter that moves the wrong way': 'for (let y = 1; y < 11; y--) Aprinde(3, y);',
  'a game loop with no wait':
    'while (true) for (let x = 1; x < 11; x++) for (let y = 1; y < 11; y++) Aprinde(x, y);',
};

test(`a check tells an endless loop within ${GOAL_MS} ms`, async () => {
  const exercise = await shippedExercise('primii-pasi', 'bucla-for');
  const figures = {};
  for (const [name, answer] of Object.entries(ENDLESS)) {
    const { ms, result } = await median(5, () => judge(exercise, answer));
    expect(result.message).toContain('does not end, because');
    expect.soft(ms).toBeLessThan(GOAL_MS);
    figures[`${name}, ms`] = ms;
  }
  report('Checking an endless loop', figures);
});

test('what watching costs a loop that ends', async () => {
  const loop = 'let n = 0, sum = 0; while (n < 2e6) { sum += n % 7; n++ }';
  // No loop of a program that names `Reflect` is watched.
  const [plain, watched] = [await median(5, () => run(`Reflect; ${loop}`)), await median(5, () => run(loop))];
  report('A tight `while` loop', { 'time watched / not watched': watched.ms / plain.ms });
});
