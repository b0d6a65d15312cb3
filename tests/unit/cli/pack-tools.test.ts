import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { readPackFolder } from '../../../src/server/pack-folder.ts';
import { aprinde, BIN, folder, write } from '../support/cli.ts';

test('a new pack is sound, and goes from folder to file and back without loss', async () => {
  expect((await aprinde('new', 'Clasa a 5-a', '--lang', 'fr')).status).toBe(0);
  expect((await aprinde('pack', 'Clasa a 5-a', '--json')).json()).toEqual({
    file: 'clasa-a-5-a.aprindepack',
  });
  expect((await aprinde('check', 'clasa-a-5-a.aprindepack', '--holes')).status).toBe(0);
  expect((await aprinde('run', 'clasa-a-5-a.aprindepack/grass')).stdout).toContain('VVVVVVVVVV');
  await aprinde('new', 'again', '--from', 'clasa-a-5-a.aprindepack');
  expect(await readPackFolder(join(folder, 'again'))).toEqual(
    await readPackFolder(join(folder, 'Clasa a 5-a')),
  );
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
  const server = spawn(process.execPath, [BIN, 'serve', '--port', '0', '--packs', 'class', '--lang', 'en'], {
    cwd: folder,
  });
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
