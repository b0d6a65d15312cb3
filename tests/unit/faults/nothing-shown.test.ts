import { expect, test } from 'vitest';
import { sourceOf } from '../../../src/packs/exercise.ts';
import { runScript } from '../../../src/runs/run-script.ts';
import { oneExercise } from '../support/packs.ts';
import { run, sandbox } from '../support/run.ts';
import { explained } from './explained.ts';

test.each([
  ['«»let x = 1', 'without drawing or writing'],
  ['«»for (let x = 5; x < 1; x++) Aprinde(x, 1)', 'without drawing or writing'],
  ['function «linie»(y) { punct(y); linie(y) }\nfunction punct(y) { Aprinde(1, y) }', '`linie(y);`'],
  ['const «joc» = () => Scrie(1)', '`joc` is never called'],
])('%s gets a warning', async (marked, words) => {
  const message = expect.stringContaining(words);
  expect(await explained(marked)).toMatchObject({
    severity: 'warning',
    kind: 'nothing-shown',
    marked,
    message,
  });
});

test.each([
  '',
  '// mai târziu\n;',
  'Aprinde(1, 1); Stinge(1, 1)',
  'Aprinde(1, 1, ROSU); StingeTot()',
  'Aprinde(1, 1, ALB)',
  'Ecran(5, 5)',
  'Scrie()',
  'Mesaj("a"); Mesaj("")',
  'AscultaTaste(() => {})',
  'AscultaClic(() => {}); AscultaClic()',
  'Alege("?", [1])',
  'Pauza(20000); Aprinde(1, 1)',
  'setTimeout(() => Aprinde(1, 1), 20000)',
])('%j gets none', async (source) => {
  expect((await run(source)).problems).toEqual([]);
});

const calls = { kind: 'function', name: 'dublu', cases: [{ call: 'dublu(2)', returns: 4 }] };

test.each([
  ['only calls its function', [calls], []],
  ['also looks at the console', [calls, { kind: 'play', console: ['4'] }], ['nothing-shown']],
])('a function that is never called, in a step that %s', async (_, checks, kinds) => {
  const source = sourceOf(oneExercise({ checks }), { source: 'const dublu = (n) => n + n;' });
  const { problems } = await runScript(sandbox, { source, recording: { seed: 1, inputs: [] }, until: 100 });
  expect(problems.map(({ kind }) => kind)).toEqual(kinds);
});
