import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { readPackFile } from '../../../src/packs/pack-file.ts';
import { readPackFolder } from '../../../src/server/pack-folder.ts';
import { LIGHT_PACK } from '../classroom/classroom.ts';
import { aprinde, BIN, folder, write } from '../support/cli.ts';
import { onePack } from '../support/packs.ts';

test('a new pack is sound, and goes from folder to file and back without loss', async () => {
  expect((await aprinde('new', 'Clasa a 5-a', '--lang', 'fr')).status).toBe(0);
  expect((await aprinde('pack', 'Clasa a 5-a', '--json')).json()).toEqual({
    file: 'Mes leçons v1.aprindepack',
  });
  expect((await aprinde('check', 'Mes leçons v1.aprindepack', '--holes')).status).toBe(0);
  expect((await aprinde('run', 'Mes leçons v1.aprindepack/grass')).stdout).toContain('VVVVVVVVVV');
  await aprinde('new', 'again', '--from', 'Mes leçons v1.aprindepack');
  expect(await readPackFolder(join(folder, 'again'))).toEqual(
    await readPackFolder(join(folder, 'Clasa a 5-a')),
  );
});

test('a pack’s file spares another pack of the same title, and warns of a version made twice', async () => {
  await Promise.all([aprinde('new', 'first'), aprinde('new', 'second')]);
  expect((await aprinde('pack', 'first')).stdout).toContain('`My lessons v1.aprindepack`');
  expect((await aprinde('pack', 'second')).stdout).toContain('`My lessons v1 (second).aprindepack`');
  write('first/grass/text.en.md', 'Other words.');
  expect((await aprinde('pack', 'first')).stderr).toContain('other content, also as version 1');
});

test('check names a blank title, and a translation that was left behind until it is confirmed', async () => {
  for (const [path, text] of Object.entries(LIGHT_PACK)) write(`light/${path}`, text);
  await aprinde('new', 'copy', '--from', 'light');
  write('copy/point/text.en.md', 'Light it in red.');
  write('copy/guess/step.yaml', 'kind: predict\nask: { value: x }\ntitle: ""');
  const blank = { file: 'guess/step.yaml', line: 3, field: 'title', message: 'The title is blank.' };
  const stale = { file: 'point/text.fr.md', line: 1, message: expect.stringContaining('--translated') };
  expect((await aprinde('check', 'copy', '--json')).json().problems).toEqual([blank, stale]);
  await aprinde('check', 'copy', '--translated');
  expect((await aprinde('check', 'copy', '--json')).json().problems).toEqual([blank]);
});

test('check warns of a step that can be guessed, and still calls the pack sound', async () => {
  const files = onePack(
    { checks: [{ kind: 'play', console: ['10'] }] },
    { 'solution.js': 'Scrie(1 + 2 + 3 + 4);' },
  );
  for (const [path, text] of Object.entries(files)) write(`guessed/${path}`, text);
  const result = await aprinde('check', 'guessed', '--json');
  expect(result.status).toBe(0);
  expect(result.stderr).toMatch(/^one\/step.yaml: warning: This step can be guessed.*\n +Scrie\(10\);\n/);
  expect(result.json()).toMatchObject({ passed: true, warnings: [{ step: 'one', answer: 'Scrie(10);' }] });
});

test('notes for the teacher go only into a file that is asked for, and named apart', async () => {
  await aprinde('new', 'noted');
  write('noted/teacher-notes.yaml', '# A spade');
  const hasNotes = async (...options) => {
    const { file } = (await aprinde('pack', 'noted', '--json', ...options)).json();
    return [file, JSON.stringify(await readPackFile(readFileSync(join(folder, file)))).includes('A spade')];
  };
  expect(await hasNotes('--with-notes')).toEqual([expect.stringContaining('(for teachers)'), true]);
  expect(await hasNotes()).toEqual([expect.not.stringContaining('for teachers'), false]);
  expect(await hasNotes('--for-test')).toEqual([expect.any(String), false]);
  expect((await aprinde('pack', 'noted', '--for-test', '--with-notes')).status).toBe(2);
  const [withNotes] = await hasNotes('--with-notes');
  expect((await aprinde('pack', 'noted', '--out', withNotes)).stderr).toContain('holds notes');
});

test('the model test is sound, and has a file for learners with no warning', async () => {
  const model = fileURLToPath(new URL('../../../model-tests/primii-pasi', import.meta.url));
  expect((await aprinde('check', model, '--json')).json()).toMatchObject({ passed: true, problems: [] });
  expect(await aprinde('pack', model, '--for-test')).toMatchObject({ status: 0, stderr: '' });
});

test('nothing is overwritten', async () => {
  write('taken/notes.txt', 'mine');
  await aprinde('new', 'fresh');
  for (const args of [
    ['new', 'taken'],
    ['new', 'taken/notes.txt'],
    ['pack', 'fresh', '--out', 'taken/notes.txt'],
  ]) {
    expect(await aprinde(...args)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('I changed nothing'),
    });
  }
  expect(readFileSync(join(folder, 'taken/notes.txt'), 'utf8')).toBe('mine');
});

test('the server offers the sound packs of a folder, and nothing else in it', async () => {
  await aprinde('new', 'class/good');
  write('class/bad.aprindepack', 'no zip');
  write('class/marks.json', '{}');
  const server = spawn(
    process.execPath,
    [BIN, 'serve', '--port', '0', '--packs', 'class', '--data', 'data', '--lang', 'en'],
    {
      cwd: folder,
    },
  );
  try {
    const said = (stream, pattern) =>
      new Promise((resolve) => {
        let text = '';
        stream.on('data', (chunk) => pattern.test((text += chunk)) && resolve(text.match(pattern)[0]));
      });
    const [url] = await Promise.all([
      said(server.stdout, /http:\S+\//),
      said(server.stderr, /bad\.aprindepack` is left out/),
    ]);
    const index = await (await fetch(`${url}packs/_index.json`)).json();
    expect(index.map(({ cover }) => cover.id)).toEqual(['good']);
    expect((await (await fetch(url + index[0].url)).json()).steps[0].id).toBe('grass');
    expect((await fetch(`${url}packs/marks.json`)).status).toBe(404);
    const reported = said(server.stderr, /good` can no longer be read.*grass\/step\.yaml/);
    write('class/good/grass/step.yaml', 'title: [');
    await reported;
    expect((await fetch(url + index[0].url)).ok).toBe(true);
  } finally {
    server.kill();
  }
});

test('a diff is run, graded and blamed under its own name', async () => {
  await aprinde('new', 'garden');
  const diff = 'garden/grass/mistakes/one-short.js.diff';
  expect((await aprinde('run', diff)).stdout).toContain('VVVVVVVVV.');
  const { mistakes } = parse(readFileSync(join(folder, 'garden/grass/step.yaml'), 'utf8'));
  expect((await aprinde('grade', 'garden/grass', diff)).stdout).toContain(mistakes[0].message);

  write(diff, '\n-   Aprinde(x, 1, VERDE);\n+   Aprinde(11 - x, 1, VERDE);\n');
  expect((await aprinde('check', 'garden', '--json')).json().problems).toEqual([
    { file: 'grass/mistakes/one-short.js.diff', line: 2, message: expect.stringContaining('passes') },
  ]);

  write('elsewhere/mistakes/lost.js.diff', '- a');
  write('garden/grass/mistakes/unfit.js.diff', '\n- a');
  for (const [path, message] of [
    ['elsewhere/mistakes/lost.js.diff', 'elsewhere/solution.js'],
    ['garden/grass/mistakes/unfit.js.diff', 'unfit.js.diff: Line 2: The solution has no such line'],
  ])
    expect(await aprinde('run', path)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
