import { expect, test } from 'vitest';
import { packFoldersIn } from '../../../src/server/pack-folder.ts';
import { aprinde, write } from '../support/cli.ts';
import { LESSONS, onePack, packOf, shippedFiles } from '../support/packs.ts';

const SHIPPED = await packFoldersIn(LESSONS);

test.each(SHIPPED)('the pack %s is sound', { timeout: 400_000 }, async (name) => {
  const { status, json } = await aprinde('check', name, '--json');
  expect([json().problems, status]).toEqual([[], 0]);
});

test.each(SHIPPED)('%s speaks three languages, and helps at every step', async (name) => {
  const files = await shippedFiles(name);
  const pack = packOf(files);
  expect([pack.id, pack.languages.toSorted()]).toEqual([name, ['en', 'fr', 'ro']]);
  const thin = pack.steps.filter(
    ({ kind, hints, mistakes }) => kind === 'code' && (hints.length < 3 || mistakes.length < 1),
  );
  expect(thin.map(({ id }) => id)).toEqual([]);
  expect(pack.steps.filter(({ hints }) => hints.length === 0).map(({ id }) => id)).toEqual([]);
  expect(Object.keys(files).filter((path) => /[şţŞŢ]/.test(files[path]))).toEqual([]);
});

test('grade gives keys that repeat the failure under run', async () => {
  const withoutPlacing = (await shippedFiles('x-si-0'))['miscare/solution.js'];
  const file = write('lazy.js', withoutPlacing.replace(/^tabla\[.*$/gm, ''));
  const graded = await aprinde('grade', 'x-si-0/joc-complet', file, '--json');
  const { passed, failures } = graded.json();
  expect([graded.status, passed, failures[0].keys.length]).toEqual([1, false, 1]);
  const shown = async (name) =>
    (await aprinde('run', name, '--keys', failures[0].keys, '--json')).json().screen;
  expect([await shown(file), await shown('x-si-0/joc-complet')]).toEqual([
    failures[0].actual,
    failures[0].expected,
  ]);
});

test("a teacher's folder works like a shipped pack", async () => {
  const files = onePack({ checks: [{ kind: 'same' }] }, { 'solution.js': 'Aprinde(1, 1)' });
  for (const [path, text] of Object.entries(files))
    write(`mine/${path}`, `\uFEFF${text.replaceAll('\n', '\r\n')}`);
  expect(await aprinde('check', 'mine')).toMatchObject({
    status: 0,
    stdout: 'mine: 1 step, nothing wrong.\n',
  });
  expect((await aprinde('grade', 'mine/one', 'mine/one/solution.js', '--json')).json()).toEqual({
    passed: true,
    failures: [],
  });
  expect(await aprinde('grade', 'mine/two', 'mine/one/solution.js')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Its steps are: one'),
  });
  write('mine/one/step.yaml', 'title: One\nchecks: 3');
  expect(await aprinde('check', 'mine')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('one/step.yaml:2: checks: This must be a list.'),
  });
  expect((await aprinde('check', 'nothing')).status).toBe(2);
});
