import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { LIGHT_PACK, RIGHT, workFile } from '../classroom/classroom.ts';
import { aprinde, folder, write } from '../support/cli.ts';

vi.stubEnv('NODE_OPTIONS', `--import ${new URL('../../fixtures/out-of-time.js', import.meta.url)}`);

const SLOW = `${RIGHT} Scrie('run out of time'); for (let n = 0; n < 5e6; n++);`;
const message = expect.stringContaining('could not be checked');
for (const [path, text] of Object.entries(LIGHT_PACK)) {
  write(`light/${path}`, text);
  write(`slow/${path}`, path === 'point/solution.js' ? SLOW : text);
}

test('an answer that the clock ends is neither passed nor failed', async () => {
  const { status, json } = await aprinde('grade', 'light/point', write('answer.js', SLOW), '--json');
  expect([status, json()]).toEqual([3, { passed: null, failures: [], unchecked: [{ message }] }]);
  expect(await aprinde('grade', 'light/point', 'answer.js')).toMatchObject({ status: 3, stdout: message });
});

test('a pack whose proof the clock ends is neither sound nor at fault', async () => {
  const { status, stderr, json } = await aprinde('check', 'slow', '--json');
  expect([status, stderr]).toEqual([3, message]);
  expect(json()).toEqual({ passed: null, problems: [], unchecked: [{ step: 'point', message }] });
});

test('in a class it counts as neither, and the others are marked', async () => {
  write('in/a.aprinde', workFile('Ana', { point: SLOW }));
  write('in/b.aprinde', workFile('Bogdan', { point: RIGHT }));
  const { status, json } = await aprinde('class', 'light', 'in', '--json', '--csv', 'marks.csv');
  const { learners, failures } = json();
  expect([status, failures, learners[0].notes]).toEqual([3, [], [message]]);
  expect(learners.map(({ steps }) => steps[0])).toMatchObject([
    { state: 'unchecked', message },
    { state: 'passed' },
  ]);
  expect(readFileSync(join(folder, 'marks.csv'), 'utf8')).toMatch(/Ana.*,0,0,0,0,"?could not be checked/);
});
