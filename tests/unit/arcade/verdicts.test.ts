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
  ['lovitura', 'y >= paleta.y', 'y > paleta.y', 'an end of the paddle'],
  ['tot-mai-repede', 'minge.y + minge.vy', 'minge.y', 'must set off up and to the right'],
  ['scorul', 'minge.vx = vx;', '', 'at its first speed'],
  ['scorul', 'minge.y = 10;', '', 'from the middle'],
  ['bucla-jocului', 'Animeaza(Pas, 200);', '', 'Have you started the loop'],
  ['directia', "tasta === 'd'", "tasta = 'd'", '`===`'],
  ['directia', 'Pas, 200', 'Pas, 300', 'one step every 200 ms'],
  ['corpul', '> lungime', '> 3', 'not with 3'],
  ['muscatura', 'locX && corpY[i] === locY', 'x && corpY[i] === y', 'the place is free'],
  ['muscatura', 'return true;\n    }', 'return true;\n    }\n    return false;', 'not inside it'],
  ['tot-mai-repede', 'Math.abs(minge.vx) <', 'minge.vx <', 'past the limit'],
  ['tot-mai-repede', '< 1.4', '< 1.4 && minge.vx > 0', 'Both paddles'],
  ['scorul', ' * 1.1', '', 'no longer speeds up'],
  ['sunetul', 'paleta.scor + 1', 'paleta.scor', 'The score should be 1 : 0'],
  ['online', '  MutaMingea();', '', 'The ball is stuck'],
  ['online', ' && paleta.y < 16', '', 'must not leave the screen'],
  ['online', '(paleta.jos, paleta.jucator)', '(paleta.jos)', 'Player 1 can move the other’s paddle'],
])('%s fails when `%s` goes wrong', async (step, before, after, message) => {
  expect((await judgeChanged(step, before, after)).message).toContain(message);
});
