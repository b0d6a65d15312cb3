import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findMistakes } from '../../../src/language/mistakes/find-mistakes.ts';
import { LESSONS } from '../support/packs.ts';
import { RIGHT_PROGRAMS } from './programs.ts';

test('no solution, alternative, gallery program or example has a problem', () => {
  expect(RIGHT_PROGRAMS.length).toBeGreaterThan(300);
  const alarms = RIGHT_PROGRAMS.flatMap(({ name, source }) =>
    findMistakes(source).map(({ line, kind }) => `${name}:${line} ${kind}`),
  );
  expect(alarms).toEqual([]);
});

test('those programs include every solution, alternative and program to read that lies in a pack’s folder', () => {
  const files = readdirSync(LESSONS, { recursive: true })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => /\/(solution|program|alternatives\/.*)\.js$/.test(path));
  const names = new Set(RIGHT_PROGRAMS.map(({ name }) => name));
  expect(files.length).toBeGreaterThan(200);
  expect(files.filter((file) => !names.has(file))).toEqual([]);
});
