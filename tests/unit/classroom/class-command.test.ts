import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { aprinde, folder, write } from '../support/cli.ts';
import { LIGHT_PACK, RIGHT, SWAPPED, workFile } from './classroom.ts';

for (const [path, text] of Object.entries(LIGHT_PACK)) write(`light/${path}`, text);
const files = [
  write('in/a.aprinde', workFile('Ana\x1B[2J', { point: RIGHT })),
  write('in/b.aprinde', workFile('Bogdan', { point: SWAPPED }, { help: { point: { hintsShown: 2 } } })),
  write('in/c.aprinde', '{"format":"aprinde-work"'),
];
write('in/notes.txt', 'Not a work file.');

test('prints the grid and the common failures, and writes the CSV', async () => {
  const { status, stdout } = await aprinde('class', 'light', ...files, '--csv', 'out.csv');
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Ana \[2J +\+ +\. +1\/2$/m);
  expect(stdout).toMatch(/^Bogdan +x2 +\. +0\/2$/m);
  expect(stdout).toContain('in/c.aprinde\n  The file is damaged');
  expect(stdout).toContain(
    '1. A point / The point is lit (1 learner)\n  Known mistake: x comes first.\n  Bogdan',
  );
  expect(readFileSync(join(folder, 'out.csv'), 'utf8')).toContain(',0,1,2,0,"failing, 2 hints",not started');
});

test('takes a folder, and gives JSON in the language asked for', async () => {
  const { learners, failures } = (await aprinde('class', 'light', 'in', '--json', '--lang', 'fr')).json();
  expect(learners.map(({ refused, steps }) => (refused ? 'refused' : steps[0].state))).toEqual([
    'passed',
    'failing',
    'refused',
  ]);
  expect(failures).toEqual([
    {
      step: 'point',
      check: 'The point is lit',
      message: 'Erreur connue\u00A0: x comes first.',
      learners: ['Bogdan'],
    },
  ]);
});

test.each([
  [['light'], 'aprinde class PACK FILE...'],
  [['light', 'missing.aprinde'], 'missing.aprinde'],
  [['light', 'light'], 'no `.aprinde` file'],
  [['light', '--csv', ...files], 'the name of a work file'],
  [['light', 'in', '--csv', 'nowhere/out.csv'], 'cannot write'],
])('%j is a wrong call', async (args, words) => {
  const { status, stderr } = await aprinde('class', ...args);
  expect(stderr).toContain(words);
  expect(status).toBe(2);
});
