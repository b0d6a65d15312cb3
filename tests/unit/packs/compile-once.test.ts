import { expect, test } from 'vitest';
import { compileOnce } from '../../../src/packs/judging/compile-once.ts';
import { judge, oneExercise } from '../support/packs.ts';

const SOURCE = { text: 'Scrie(1)', support: [{ name: 'given.js', text: 'let a = 1;' }], map: ['.#'] };

test('a program is compiled once', () => {
  expect(compileOnce(structuredClone(SOURCE))).toBe(compileOnce(SOURCE));
});

test.each([
  { text: 'Scrie(2)' },
  { language: 'pseudo' },
  { support: [{ name: 'given.js', text: 'let a = 2;' }] },
  { map: ['#.'] },
  { withheld: ['Linie'] },
])('and again after the change %j', (change) => {
  expect(compileOnce({ ...SOURCE, ...change })).not.toBe(compileOnce(SOURCE));
});

test('a very long one is not kept', () => {
  const long = { text: `// ${'a'.repeat(200_000)}` };
  expect(compileOnce(long)).not.toBe(compileOnce(long));
});

test('an answer that is checked twice starts afresh', async () => {
  const exercise = oneExercise({ checks: [{ kind: 'same' }] }, { 'solution.js': 'Aprinde(1, 1)' });
  const answer = 'globalThis.runs = (globalThis.runs ?? 0) + 1;\nAprinde(runs, 1)';
  for (let turn = 0; turn < 2; turn++) expect(await judge(exercise, answer)).toMatchObject({ passed: true });
});
