import { mkdirSync, renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { examplePack } from '../../../src/features/studio/model/example-pack.ts';
import { withField } from '../../../src/packs/editing/yaml-edit.ts';
import { writePackFile } from '../../../src/packs/pack-file.ts';
import { say } from '../../../src/platform/i18n/message.ts';
import { ClassPacks } from '../../../src/server/class-packs.ts';
import { temporaryFolder } from '../support/temporary-folder.ts';

let root, packs, warnings, serving;

beforeEach(() => {
  root = temporaryFolder();
  warnings = [];
  packs = new ClassPacks(join(root, 'class'), join(root, 'shipped'), {
    onServing: (names) => (serving = names),
    onWarning: (warning) => warnings.push(say('en', warning)),
  });
});

function write(name, content, changedAt?) {
  const path = join(root, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  if (changedAt) utimesSync(path, changedAt, changedAt);
}

const garden = (version, title = 'Garden') =>
  withField(
    withField(examplePack('garden', 'en'), 'pack.yaml', ['title'], title),
    'pack.yaml',
    ['version'],
    version,
  );

function writeFolder(name, files) {
  for (const [path, text] of Object.entries(files)) write(`${name}/${path}`, text);
}

async function served() {
  await packs.refresh();
  let body;
  const response = { writeHead() {}, end: (json) => (body = JSON.parse(json)) };
  packs.answer({ url: '/packs/garden.json', headers: {} }, response);
  return body && `${body.title} ${body.version}`;
}

const said = (...parts) => parts.map((part) => expect.stringContaining(part));

test.each([
  ['a', 'b'],
  ['b', 'a'],
])('the higher version is served, in %s and not in %s', async (high, low) => {
  write(`class/${high}.aprindepack`, writePackFile(garden(10)), 1000);
  write(`class/${low}.zip`, writePackFile(garden(9)), 2000);
  expect(await served()).toBe('Garden 10');
  expect(serving).toEqual(['garden v10']);
  expect(warnings).toEqual(said(`${low}.zip\` is left out: it is version 9`));
});

test('two contents under one version are reported, and a mere copy is not', async () => {
  write('class/b.aprindepack', writePackFile(garden(1)), 1000);
  write('class/c.aprindepack', writePackFile(garden(1)), 1000);
  await served();
  expect(warnings).toEqual([]);
  rmSync(join(root, 'class/c.aprindepack'));
  write('class/a.aprindepack', writePackFile(garden(1, 'Lawn')), 2000);
  expect(await served()).toBe('Lawn 1');
  write('class/a.aprindepack', writePackFile(garden(1, 'Meadow')), 3000);
  expect(await served()).toBe('Meadow 1');
  expect(warnings).toEqual(
    said('are both version 1, but their content differs', 'has changed, but is still version 1'),
  );
});

test('a shipped pack of a higher version stays', async () => {
  writeFolder('shipped/garden', garden(2));
  write('class/a.aprindepack', writePackFile(garden(1)));
  expect(await served()).toBeUndefined();
  write('class/b.aprindepack', writePackFile(garden(2, 'Lawn')));
  rmSync(join(root, 'class/a.aprindepack'));
  expect(await served()).toBe('Lawn 2');
  expect(warnings).toEqual(
    said('the shipped pack with the same id is version 2', 'takes the place of the shipped'),
  );
});

test.each([
  ['a step that is no YAML', () => write('class/garden/grass/step.yaml', 'title: ['), 'grass/step.yaml'],
  ['a lost pack.yaml', () => rmSync(join(root, 'class/garden/pack.yaml')), 'pack.yaml'],
  ['a folder that is gone', () => renameSync(join(root, 'class'), join(root, 'away')), 'ENOENT'],
])('after %s the last sound pack is served, and the fault is said once', async (_, breakIt, words) => {
  writeFolder('class/garden', garden(1));
  await served();
  breakIt();
  expect([await served(), await served()]).toEqual(['Garden 1', 'Garden 1']);
  expect(warnings).toEqual([expect.stringMatching(new RegExp(`last sound copy stays in use.*${words}`))]);
  writeFolder('class/garden', garden(2));
  expect(await served()).toBe('Garden 2');
});

test('a pack that is taken out of the folder is no longer served', async () => {
  write('class/a.aprindepack', writePackFile(garden(1)));
  await served();
  rmSync(join(root, 'class/a.aprindepack'));
  expect(await served()).toBeUndefined();
  expect([serving, warnings]).toEqual([[], []]);
});

test('a pack is served without its notes for the teacher', async () => {
  writeFolder('class/garden', { ...garden(1), 'teacher-notes.yaml': 'one: { show: A spade }' });
  await packs.refresh();
  let body;
  packs.answer(
    { url: '/packs/garden.files.json', headers: {} },
    { writeHead() {}, end: (json) => (body = json) },
  );
  expect(JSON.parse(body)).toEqual(garden(1));
});
