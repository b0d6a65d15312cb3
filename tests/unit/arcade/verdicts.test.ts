import { expect, test } from 'vitest';
import { judge, shippedExercise } from '../support/packs.ts';

/** The verdict on a step's solution, with one piece of its text replaced. */
async function judgeChanged(step, before, after) {
  const exercise = await shippedExercise('arcade', step);
  expect(exercise.solution.source).toContain(before);
  return judge(exercise, exercise.solution.source.replace(before, after));
}

test.each([
  ['loc-liber', 'function MarNou() {', 'function MarNou() { Aleator(1, 6); Math.random();'],
  ['muscatura', "tasta === 'a'", "tasta === 'a' && dx === 0"],
  ['lovitura', '(minge.vx < 0 && Atinge(stanga))', 'Atinge(stanga)'],
  ['scorul', 'minge.vx = vx;', 'minge.vx = -vx; minge.vy = Aleator(-4, 4) / 10; Pauza(1000);'],
  ['sunetul', 'minge.vy = -minge.vy;', "minge.vy = -minge.vy; Sunet('mi', 30);"],
])('%s passes in a learner’s own way', async (step, before, after) => {
  expect(await judgeChanged(step, before, after)).toMatchObject({ passed: true });
});

test.each([
  ['loc-liber', 'while (PeSarpe', 'if (PeSarpe', 'landed on the snake'],
  ['muscatura', 'corpX[i] === locX && ', '', 'has not bitten itself'],
  ['muscatura', 'locY) {\n  for (let i = 0', 'locY) {\n  for (let i = 1', 'straight back into its tail'],
  ['corpul', 'x === marX && y', 'x === marX || y', 'moved before it was eaten'],
  ['corpul', '    MarNou();', '', 'stays in the same place'],
  ['creste', 'scor = scor + 1;', '', 'score has not gone up'],
  ['primul-cadru', "=== 'spatiu' &&", "=== 'spatiu' ||", 'points differ'],
  ['lovitura', ' && y >= paleta.y', '', 'the paddle was far from it'],
  ['tot-mai-repede', 'minge.y + minge.vy', 'minge.y', 'must set off up and to the right'],
  ['scorul', 'minge.vx = vx;', '', 'at its first speed'],
  ['scorul', 'minge.y = 10;', '', 'from the middle'],
  ['online', '(paleta.jos, paleta.jucator)', '(paleta.jos)', 'Player 1 can move the other’s paddle'],
])('%s fails when `%s` goes wrong', async (step, before, after, message) => {
  expect((await judgeChanged(step, before, after)).message).toContain(message);
});
