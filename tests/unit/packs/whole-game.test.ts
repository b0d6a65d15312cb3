import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { gamesOf } from '../../../src/steps/checks/same/games.ts';
import { boardsOf } from '../support/noughts.ts';
import { judge, shippedExercise } from '../support/packs.ts';
import { run, sandbox } from '../support/run.ts';

const exercise = await shippedExercise('x-si-0', 'joc-complet');
const stranger = readFileSync(new URL('../../fixtures/programs/x-si-0.js', import.meta.url), 'utf8');

test('its games pass through all 5,478 legal positions', async () => {
  const boards = new Set();
  for (const check of exercise.checks) {
    for (const game of await gamesOf(check, { sandbox, exercise })) {
      for (const board of boardsOf(game.map(({ key }) => key))) boards.add(board);
    }
  }
  expect(boards.size).toBe(5478);
});

test('it accepts a game with other names and another structure', async () => {
  expect(await judge(exercise, stranger)).toMatchObject({ passed: true });
});

test.each(['120010201', '001020100', '212112121'])(
  'it rejects a game that is wrong in position %s alone',
  async (position) => {
    const source = stranger.replace(
      '  draw();\n  if',
      `  draw();\n  if (board.flat().join('') == '${position}') Aprinde(1, 1, GALBEN);\n  if`,
    );
    const { passed, replay, actual } = await judge(exercise, source);
    expect(passed).toBe(false);
    expect((await run(source, { keys: replay.keys })).screen).toEqual(actual);
  },
);
