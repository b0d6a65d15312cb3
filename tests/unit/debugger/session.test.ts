import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseKeyScript } from '../../../sandbox/key-script.ts';
import { screenToRows } from '../../../sandbox/screen.ts';
import { DebugSession } from '../../../src/runs/debug/debug-session.ts';
import { run, sandbox } from '../support/run.ts';

const game = readFileSync(new URL('../../fixtures/programs/x-si-0.js', import.meta.url), 'utf8');

function open(text, keys = '', until = 1000) {
  return DebugSession.start(sandbox, {
    source: { text },
    recording: { seed: 1, inputs: parseKeyScript(keys).inputs },
    until,
  });
}
const at = (session, step) => session.perform({ go: 'to', step });
const lineOf = (moment) => moment.place?.start.line;
const values = (moment) =>
  Object.fromEntries(moment.variables.map(({ name, scope, value }) => [name, `${scope} ${value.text}`]));

const CALLS = `function twice(n) {
  const sum = n + n
  return sum
}
let total = 0
for (let i = 1; i < 3; i++)
  total += twice(i)
Scrie(total)`;

test('every statement and every test of a loop is a step, and going back retraces them', async () => {
  const session = await open(CALLS);
  const lines = [5, 6, 6, 7, 2, 3, 6, 7, 2, 3, 6, 8, undefined];
  expect(session.timeline.steps).toBe(lines.length - 1);
  for (let step = lines.length - 1; step >= 0; step--)
    expect(lineOf(await at(session, step))).toBe(lines[step]);
});

test('stepping over and out, and continuing both ways', async () => {
  const session = await open(CALLS);
  const go = async (command) => (await session.perform(command)).step;
  expect(await go({ go: 'over', from: 3 })).toBe(6);
  expect(await go({ go: 'over', from: 4 })).toBe(5);
  expect(await go({ go: 'out', from: 4 })).toBe(6);
  expect(await go({ go: 'forward', from: 5, lines: [3] })).toBe(9);
  expect(await go({ go: 'forward', from: 9, lines: [3] })).toBe(12);
  expect(await go({ go: 'backward', from: 9, lines: [3] })).toBe(5);
  expect(await go({ go: 'backward', from: 5, lines: [3] })).toBe(0);
});

test('stepping over a recursive call stays at its own depth', async () => {
  const session = await open('function f(n) {\n if (n) f(n - 1)\n Scrie(n)\n}\nf(3)');
  const moment = await session.perform({ go: 'over', from: 2 });
  expect([lineOf(moment), values(moment).n, moment.lines]).toEqual([3, 'local 3', ['0', '1', '2']]);
});

test('it shows globals, locals and closures as they are, with the call stack, and runs no getter', async () => {
  const session = await open(`var m = Matrice(2, 2); made = 1; const spy = { get x() { Scrie('read') } };
    function outer(a) { let kept = 2; return function inner(b) { { const a = 5;
      m[0][1] = b; let later = 0 } } }
    outer(1)(7); let notYet`);
  const moment = await session.perform({ go: 'forward', from: 0, lines: [3] });
  expect(values(moment)).toEqual({
    a: 'local 5',
    b: 'local 7',
    kept: 'closure 2',
    m: 'global [[0, 0], [0, 0]]',
    made: 'global 1',
    spy: 'global {x: (…)}',
  });
  expect([moment.calls.map(({ name, line }) => [name, line]), moment.lines]).toEqual([
    [
      ['inner', 3],
      ['', 4],
    ],
    [],
  ]);
  const next = await at(session, moment.step + 1);
  expect(next.variables.find(({ name }) => name === 'm').value.grid).toEqual([
    ['0', '7'],
    ['0', '0'],
  ]);
});

test('the timeline has a mark for each key, where the screen is what it was before that key', async () => {
  const keys = `pd${'sw'.repeat(60)}pdp`;
  const session = await open(game, keys);
  expect(session.timeline.marks.map(({ input }) => input.key).join('')).toBe(keys);
  for (const index of [124, 0, 61, 3, 123]) {
    const moment = await at(session, session.timeline.marks[index].step);
    expect(screenToRows(moment.screen)).toEqual((await run(game, { keys: keys.slice(0, index) })).screen);
    expect(moment.resume).toEqual({ turn: index, inputs: index });
  }
});

test('a point leads to the statement and the key that gave it its colour, not to a later redraw', async () => {
  const session = await open(game, 'dpsppdd');
  const { steps, marks } = session.timeline;
  const moment = await session.perform({ go: 'why', from: steps, point: { x: 6, y: 8 } });
  expect(game.split('\n')[lineOf(moment) - 1]).toContain('Aprinde(x, y, colourOf(owner))');
  expect(moment.calls.map(({ name }) => name)).toEqual(['light', 'draw', 'onKey']);
  expect([values(moment).x, marks.findLastIndex(({ step }) => step <= moment.step)]).toEqual(['local 6', 1]);
  expect(await session.perform({ go: 'why', from: steps, point: { x: 2, y: 2 } })).toBeUndefined();
});

test('the same in a game loop that clears the screen for every frame', async () => {
  const text = `let x = 1; AscultaTaste(() => x++)\nwhile (true) {\nStingeTot()\nAprinde(x, 1)\nPauza(100)\n}`;
  const session = await open(text, '<wait 250>a');
  const moment = await session.perform({ go: 'why', from: session.timeline.steps, point: { x: 2, y: 1 } });
  expect([lineOf(moment), moment.resume.turn]).toEqual([4, 4]);
});

test.each([
  ['an error', 'const f = () => 1\nAscultaTaste(() => {\n let m = [[]]\n m[f()][0] = 1\n})', 4],
  ['an endless loop', 'let i = 0\nwhile (i < 3) {\n Aprinde(1, 1)\n}', 2],
])('%s opens at its statement', async (_, text, line) => {
  const session = await open(text, 'a');
  expect([lineOf(await session.perform({ go: 'trouble' })), session.timeline.error.line]).toEqual([
    line,
    line,
  ]);
});

test('why a point is lit names the rectangle, line, picture or text, whose width still comes back', async () => {
  const session = await open(`AprindeDreptunghi(1, 1, 10, 10, GRI)
    const width = AprindeText(1, 1, '1', ROZ)
    AprindeLinie(width + 2, 1, width + 2, 9)
    AprindeImagine(5, 9, ['?M'])`);
  const why = async (x, y) =>
    lineOf(await session.perform({ go: 'why', from: session.timeline.steps, point: { x, y } }));
  expect([await why(9, 9), await why(1, 1), await why(5, 9), await why(6, 9)]).toEqual([1, 2, 3, 4]);
});
