import { expect, test } from 'vitest';
import { judge, oneExercise, shippedExercise } from '../support/packs.ts';

const wall = await shippedExercise('primii-pasi', 'bucla-in-bucla');
const LOOPS = /for \(let y[^]*?\n\}/;
const withWall = (code) => wall.solution.source.replace(LOOPS, code);

test.each([
  ['AprindeDreptunghi', 'const fill = AprindeDreptunghi; fill(1, 1, latime, inaltime, GALBEN);'],
  ['AprindeLinie', 'for (let y = 1; y <= inaltime; y++) AprindeLinie(1, y, latime, y, GALBEN);'],
  ['AprindeImagine', 'AprindeImagine(1, 1, Array(inaltime).fill("G".repeat(latime)));'],
  [
    'AprindeText',
    'for (let y = 1; y <= inaltime; y++) for (let x = 1; x <= latime; x++) AprindeText(x, y, ".", GALBEN);',
  ],
])('%s does not pass a step about loops', async (call, code) => {
  const verdict = await judge(wall, withWall(code));
  expect(verdict).toMatchObject({ passed: false, code: 'shape-call', place: call });
  expect(verdict.message).toContain('point by point');
});

test.each([
  `function AprindeLinie(y) { for (let x = 1; x <= latime; x++) Aprinde(x, y, GALBEN); }
   for (let y = 1; y <= inaltime; y++) AprindeLinie(y);`,
  `AprindeLinie = function (y) { for (let x = 1; x <= latime; x++) Aprinde(x, y, GALBEN); };
   for (let y = 1; y <= inaltime; y++) AprindeLinie(y);`,
  `/* AprindeText() */ function later() { AprindeImagine(); } const MARO = 1; $&`,
])('an answer that only has such a name still passes: %s', async (code) => {
  expect((await judge(wall, withWall(code))).passed).toBe(true);
});

test('a shape that is never drawn does not hide what is really wrong', async () => {
  expect((await judge(wall, withWall('function later() { AprindeImagine(); }'))).code).toBe('wrong-screen');
});

test('a pack of release 1 that asks for a loop refuses shapes, unless its own solution draws them', async () => {
  const screen = `${'..........\n'.repeat(9)}###.......`;
  const checks = [
    { kind: 'play', screen },
    { kind: 'uses', what: 'loop' },
  ];
  const points = 'for (let x = 1; x <= 3; x++) Aprinde(x, 1);';
  const lines = 'for (let x = 1; x <= 3; x++) AprindeLinie(1, 1, x, 1);';
  const verdict = (step, solution) => judge(oneExercise(step, { 'solution.js': solution }), lines);
  expect((await verdict({ checks }, points)).code).toBe('shape-call');
  expect((await verdict({ checks }, lines)).passed).toBe(true);
  expect((await verdict({ checks: checks.slice(0, 1) }, points)).passed).toBe(true);
});
