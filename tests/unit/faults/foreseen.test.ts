import { expect, test } from 'vitest';
import { ScriptedDriver } from '../../../sandbox/scripted-driver.ts';
import { compile } from '../../../src/language/compile.ts';
import { applyEdits } from '../../../src/language/problem.ts';
import { errorFailure } from '../../../src/packs/judging/compare.ts';
import { run, sandbox } from '../support/run.ts';

test.each([
  ['unknown-name', 'Aprinde(1, 1, rosu); Aprinde(2, 1, rosu)', 'Aprinde(1, 1, ROSU); Aprinde(2, 1, ROSU)'],
  ['library-clash', 'let Matrice = 3;\nMatrice(3, 3)', undefined],
  ['missing-comma', 'let m = [[1,2] [3,4]];\nScrie(m[0][0])', 'let m = [[1,2], [3,4]];\nScrie(m[0][0])'],
  [
    'missing-comma',
    'for (const [x, y] of [[1,2] [3,4]]) Scrie(x, y)',
    'for (const [x, y] of [[1,2], [3,4]]) Scrie(x, y)',
  ],
  ['misspelt-member', 'Scrie(Math.Floor(1.5))', 'Scrie(Math.floor(1.5))'],
  ['comma-in-index', 'let m = [[1]]; Aprinde(m[0, 0], 1)', 'let m = [[1]]; Aprinde(m[0][0], 1)'],
  ['pasted-sign', 'Scrie(1);\nlet a = 1 &lt; 2', 'Scrie(1);\nlet a = 1 < 2'],
  ['argument', 'function Pas() {}\nAnimeaza(Pas(), 200)', 'function Pas() {}\nAnimeaza(Pas, 200)'],
])('a run that fails on %s says so once: %s', async (kind, source, fixed) => {
  const { problems } = await run(source);
  expect(problems).toMatchObject([{ severity: 'error', kind }]);
  expect(problems[0].fix && applyEdits(source, problems[0].fix.edits)).toBe(fixed);
});

test('a mistake that the run never reaches is a warning', async () => {
  const { problems } = await run('AscultaTaste(() => aprinde(1, 1))');
  expect(problems).toMatchObject([{ severity: 'warning', kind: 'unknown-name' }]);
});

test('a mistake elsewhere does not take the place of the error', async () => {
  const { problems } = await run('let m = [[1,2] [3,4]], p = null;\nScrie(p.x, m)');
  expect(problems).toMatchObject([
    { severity: 'warning', kind: 'missing-comma' },
    { severity: 'error', kind: 'no-value' },
  ]);
});

test('a failed check has the explanation and the fix too', async () => {
  const { compiled } = compile({ text: 'aprinde(1, 1)' });
  const machine = await sandbox.play(compiled.program, new ScriptedDriver([], 0), { seed: 1 });
  expect(errorFailure(machine, compiled).problem).toMatchObject({
    severity: 'error',
    fix: { edits: [{ text: 'Aprinde' }] },
  });
});
