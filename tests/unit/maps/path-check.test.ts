import { describe, expect, test } from 'vitest';
import { proofRequest } from '../../../src/packs/examples.ts';
import { issueLines, judge, oneExercise, onePack, packOf } from '../support/packs.ts';
import { sandbox } from '../support/run.ts';
import { searchProgram } from './searches.ts';
import { proveStep } from '../../../src/steps/grading.ts';
import { readPack } from '../../../src/steps/read-pack.ts';

const random = { count: 12, size: 10, goals: 'any' };
const exercise = (fields, step = {}, files = {}) =>
  oneExercise({ checks: [{ kind: 'path', ...fields }], ...step }, files);
const corner = { map: ['.#.', '...'], start: [0, 0], goal: [0, 2] };
const returning = (value) => `function CautaDrum(harta, start, tinta) { return ${value}; }`;

describe('any right path passes', () => {
  test.each([
    ['Dijkstra', { shortest: 'cost' }, {}],
    ['A*', { shortest: 'cost' }, { rank: 'cost + far(node)' }],
    ['breadth-first', { shortest: 'steps' }, { rank: 'steps' }],
    ['best-first', {}, { rank: 'far(node)' }],
    ['the nearest tile', { nearest: true, shortest: 'cost' }, { otherwise: 'back(nearest)' }],
    ['a tank', { unit: 2, nearest: true }, { unit: 2, otherwise: 'back(nearest)' }],
  ])('%s', async (_, rules, options) => {
    expect(await judge(exercise({ random, ...rules }), searchProgram(options))).toEqual({ passed: true });
  });
});

describe('a wrong search is told what is wrong', () => {
  test.each([
    [{ shortest: 'cost' }, { rank: 'far(node)' }, /your path costs [\d.]+, but there is one that costs/],
    [{ shortest: 'steps' }, { rank: '-steps' }, /your path takes \d+ steps, but it can be done in/],
    [{}, { corner: 'true' }, /cuts the corner of a wall/],
    [{}, { finish: 'path' }, /wrong way round/],
    [{}, { finish: 'path.reverse().slice(1)' }, /first cell must be the start/],
    [{}, { finish: 'path.reverse().slice(0, -1)' }, /although the goal can be reached/],
    [{}, { otherwise: 'back(nearest)' }, /the result must be `\[\]`/],
    [{ nearest: true }, {}, /must end as near to it as it can/],
    [{ nearest: true }, { otherwise: '[start]' }, /is nearer to the goal in a straight line/],
    [{ unit: 2 }, {}, /2 × 2 does not fit|cuts the corner/],
    [{}, { seen: 'globalThis.seen ??= {};' }, /something is left over/],
  ])('%j %j', async (rules, options, message) => {
    expect((await judge(exercise({ random, ...rules }), searchProgram(options))).message).toMatch(message);
  });

  test.each([
    ['undefined', 'it returned `undefined`'],
    ['[[0, 0], [0.5, 1]]', 'must return an array of cells'],
    ['[]', 'although there is a way'],
    ['[start, tinta]', 'jumps from `[0, 0]` to `[0, 2]`'],
    ['[start, start]', 'twice in a row'],
    ['[start, [-1, 1], tinta]', 'leaves the map'],
    ['(harta[0][1] = 0, [start, [0, 1], tinta])', 'through the wall at `[0, 1]`'],
  ])('returning %s', async (value, message) => {
    expect((await judge(exercise({ routes: [corner] }), returning(value))).message).toContain(message);
  });

  test('a missing function, and an error on its line and its map', async () => {
    expect((await judge(exercise({ routes: [corner] }), 'Aprinde(1, 1)')).message).toContain('CautaDrum');
    const failure = await judge(exercise({ routes: [corner] }), `\n${returning('harta[5][0]')}`);
    expect([failure.problem.line, failure.actual]).toEqual([2, ['V#R', '...']]);
  });
});

test('a failure is drawn on its map, and can be replayed by a program that names its trip', async () => {
  const cutting = returning('[start, [1, 1], tinta]');
  const failure = await judge(exercise({ routes: [corner] }), cutting);
  expect(failure).toMatchObject({ actual: ['V#R', '.G.'], route: corner });
  expect(failure.replay).toBeUndefined();
  const named = await judge(exercise({ routes: [corner] }), `let start = [5, 5], tinta = [1, 1];${cutting}`);
  expect(named.replay).toMatchObject({ map: corner.map, with: { start: [0, 0], tinta: [0, 2] } });
});

test('a route may limit the tiles that are looked at', async () => {
  const open = { map: Array(9).fill('.........'), start: [4, 4], goal: [4, 8], looksAtMost: 20 };
  expect((await judge(exercise({ routes: [open] }), searchProgram({ rank: 'far(node)' }))).passed).toBe(true);
  expect((await judge(exercise({ routes: [open] }), searchProgram())).message).toMatch(
    /looked at \d\d tiles/,
  );
});

test('a known mistake is recognised in other words', async () => {
  const mistakes = [{ file: 'cut.js', message: 'Mind the corners.' }];
  const known = exercise({ random }, { mistakes }, { 'cut.js': searchProgram({ corner: 'true' }) });
  expect((await judge(known, searchProgram({ corner: '1', rank: 'cost + far(node)' }))).mistake).toBe(0);
  expect((await judge(known, searchProgram({ finish: 'path' }))).mistake).toBeUndefined();
});

test('checks play on their own map or the step’s, never on the learner’s', async () => {
  const checks = [
    { kind: 'play', console: ['2'] },
    { kind: 'play', map: '...', console: ['3'] },
  ];
  const step = oneExercise({ map: '.#', checks });
  expect((await judge(step, { source: 'Scrie(Harta()[0].length)', map: ['.'] })).passed).toBe(true);
  expect((await judge(step, 'Scrie(2)')).replay.map).toEqual(['...']);
});

test('a step whose answer is a map is proved like any other', async () => {
  const step = {
    kind: 'map',
    checks: [{ kind: 'play', console: ['1'] }],
    mistakes: [],
  };
  const files = { 'program.js': 'Scrie(Harta()[0][1])', 'starter.map': '..', 'solution.map': '.#' };
  const prove = async (more) =>
    issueLines(await proveStep(sandbox, proofRequest(packOf(onePack(step, { ...files, ...more })), 'one')));
  expect(await prove({})).toEqual([]);
  expect(await prove({ 'starter.map': '#@' })).toEqual([expect.stringContaining('one/starter.map')]);
  expect(issueLines(readPack(onePack(step, { ...files, 'solution.map': '..\n.x' })).issues)).toEqual([
    expect.stringMatching(/^one\/solution.map:2 .*`x`/),
  ]);
});

test.each([
  [{}, 'has no map'],
  [{ routes: [{ ...corner, start: [0, 1] }] }, 'The start must be a free place'],
  [{ routes: [{ ...corner, map: '..\n.' }] }, 'rows of one length'],
])('a pack with the check %j is refused', (fields, message) => {
  expect(issueLines(readPack(onePack({ checks: [{ kind: 'path', ...fields }] })).issues).join()).toContain(
    message,
  );
});
