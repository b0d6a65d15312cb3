import { expect, test, vi } from 'vitest';
import { LIGHT_PACK, RIGHT, workFile } from '../classroom/classroom.ts';
import { aprinde, write } from '../support/cli.ts';

vi.stubEnv('NODE_OPTIONS', `--import ${new URL('../../fixtures/break-host.js', import.meta.url)}`);

const PROGRAM = `${RIGHT} Scrie('break the host');`;
const OURS = expect.stringContaining('The fault is ours');
for (const [path, text] of Object.entries(LIGHT_PACK)) write(`light/${path}`, text);
write('answer.js', PROGRAM);

test.each([[['run']], [['grade', 'light/point']]])('%j says that our own fault is ours', async (command) => {
  const { status, stderr, json } = await aprinde(...command, 'answer.js', '--json');
  expect([status, stderr, json()]).toEqual([3, OURS, { error: OURS }]);
  expect(stderr).toContain('A planted bug');
});

test('marking a class leaves that answer unchecked, and marks the others', async () => {
  write('in/a.aprinde', workFile('Ana', { point: PROGRAM }));
  write('in/b.aprinde', workFile('Bogdan', { point: RIGHT }));
  const { status, stderr, json } = await aprinde('class', 'light', 'in', '--json');
  expect([status, stderr]).toEqual([3, OURS]);
  expect(json().learners.map(({ steps }) => steps[0].state)).toEqual(['unchecked', 'passed']);
});
