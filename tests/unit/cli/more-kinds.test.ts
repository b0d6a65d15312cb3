import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { workFile } from '../classroom/classroom.ts';
import { aprinde, folder, write } from '../support/cli.ts';
import { moreKindsPack } from '../support/more-kinds.ts';

for (const [path, text] of Object.entries(moreKindsPack())) write(`loops/${path}`, text);

test('grade takes a choice’s letter and ordered lines, and leaves a free answer to the teacher', async () => {
  const results = await Promise.all([
    aprinde('grade', 'loops/count', write('right.txt', '\uFEFFb\r\n'), '--json'),
    aprinde('grade', 'loops/count', write('wrong.txt', 'A'), '--json'),
    aprinde('grade', 'loops/row', 'loops/row/solution.js', '--json'),
    aprinde('grade', 'loops/why', write('why.txt', 'It is shorter.'), '--json'),
  ]);
  expect(results.map(({ status, json }) => [status, json()])).toMatchObject([
    [0, { passed: true }],
    [1, { passed: false, failures: [{ message: expect.stringContaining('The loop also runs') }] }],
    [0, { passed: true }],
    [3, { passed: null, failures: [], unchecked: [{ message: expect.stringContaining('by the teacher') }] }],
  ]);
});

test('class counts a free answer as neither passed nor failing', async () => {
  const answers = { count: { source: '', answer: 'B. 4' }, why: { source: '', answer: 'It is shorter.' } };
  const file = write('ana.aprinde', workFile('Ana', answers, { pack: 'loops' }));
  const { status, json } = await aprinde('class', 'loops', file, '--json');
  expect([status, json().failures]).toEqual([0, []]);
  expect(json().learners[0].steps.map(({ state }) => state)).toEqual(['passed', 'not-started', 'by-teacher']);
});

test('a grade is called provisional while a free answer waits', async () => {
  const count = { source: '', answer: 'B. 4' };
  const why = { source: '', answer: 'It is shorter.' };
  write('graded/ana.aprinde', workFile('Ana', { count, why }, { pack: 'loops' }));
  write('graded/bob.aprinde', workFile('Bob', { count }, { pack: 'loops' }));
  const { stdout } = await aprinde('class', 'loops', 'graded', '--scale', '10', '--csv', 'graded.csv');
  for (const text of [stdout, readFileSync(join(folder, 'graded.csv'), 'utf8')])
    expect(text.split('\n').filter((line) => line.includes('provisional'))).toEqual([
      expect.stringMatching(/^Ana.*provisional: answers are left to mark/),
    ]);
});
