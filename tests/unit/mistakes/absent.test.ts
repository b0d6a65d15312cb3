import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ABSENT_NAMES } from '../../../src/language/mistakes/absent-names.ts';
import { run } from '../support/run.ts';
import { accepts, finds } from './table.ts';

finds('unknown-name', [
  ['‸document.getElementById("a");', 'no web page'],
  ['‸document.addEventListener("keydown", () => {});', 'clicks with `AscultaClic`'],
  ['‸window.setTimeout(() => {}, 5);', 'without `window.`', 'setTimeout(() => {}, 5);'],
  ['‸window.localStorage.clear();', '`Pastreaza`'],
  ['‸alert("a");', '`Mesaj`', 'Scrie("a");'],
  ['const image = new ‸Image();', 'not in Aprinde'],
  ['new ‸Intl.NumberFormat();', '`toLocaleString`'],
  ['function f() { let location = 1; }\nScrie(‸location);', 'on line 1'],
  ['‸structuredclone([]);', 'Capital', 'structuredClone([]);'],
]);
finds('module', [
  ['‸import fs from "fs";', 'no modules'],
  ['let a;\n‸export function f() {}', '`export`'],
  ['‸import("fs");', 'no modules'],
]);
finds('misspelt-member', [['console.‸tabel([]);', '`table`', 'console.table([]);']]);
finds('impossible-key', [
  ['AscultaTaste((e) => e.key === ‸"ArrowUp");', '"sus"', 'AscultaTaste((e) => e.key === "sus");'],
  [
    'function f(e) { switch (e.key) { case ‸" ": } } AscultaTaste(f);',
    '"spatiu"',
    'function f(e) { switch (e.key) { case "spatiu": } } AscultaTaste(f);',
  ],
]);
accepts([
  'const document = {}; function fetch() {} class Image {} fetch(document, new Image());',
  'requestAnimationFrame(() => queueMicrotask(() => console.dir(structuredClone(performance.now()))));',
  'AscultaTaste((e) => e.code === "ArrowUp" || e.keyCode === 38); [].some((e) => e.key === "Name");',
]);

const names = [...ABSENT_NAMES.keys()].filter((name) => name !== 'import' && name !== 'export');

test('each absent name is undefined, and a run that uses it says why', async () => {
  for (const name of names) {
    // The test with `typeof` keeps the editor's rule silent, so the run has to explain by itself.
    const { output, problems } = await run(`Scrie(typeof ${name});\n${name}.x;`);
    expect(output).toEqual(['undefined']);
    expect(problems).toMatchObject([
      { line: 2, message: expect.stringContaining(`\`${name}\` exists in other`) },
    ]);
  }
});

test.each([
  [{ text: 'fetch("a")' }, 'internet'],
  [{ text: 'f()', support: [{ name: 'a.js', text: 'function f() { fetch("a") }' }] }, 'internet'],
  [{ text: 'import("fs").then(() => {})' }, 'no modules'],
])('the error of %j is not blamed on spelling', async ({ text, support }, words) => {
  const { problems } = await run(text, { support });
  expect(problems.at(-1)).toMatchObject({ severity: 'error', message: expect.stringContaining(words) });
});

test('the manual lists every absent name', () => {
  const manual = readFileSync('docs/programs.md', 'utf8');
  expect([...ABSENT_NAMES.keys()].filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});
