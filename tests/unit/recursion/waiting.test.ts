import { expect, test } from 'vitest';
import { LIMITS } from '../../../sandbox/limits.ts';
import { DebugSession } from '../../../src/runs/debug/debug-session.ts';
import { sandbox } from '../support/run.ts';
import { bothWays } from '../waits/both-ways.ts';

const LONG = { keys: '', until: 100_000, turns: Infinity };

function floodFill(side, neighbours) {
  return `Ecran(${side}, ${side});
    function fill(x, y) {
      if (x < 1 || y < 1 || x > ${side} || y > ${side} || Culoare(x, y) === ROSU) return;
      Aprinde(x, y, ROSU);
      Pauza(1);
      ${neighbours}
    }
    fill(1, 1)`;
}

test('an animated flood fill leaves the engine at each of its waits', async () => {
  const neighbours = 'fill(x + 1, y); fill(x - 1, y); fill(x, y + 1); fill(x, y - 1)';
  const { seen, expected, waits } = await bothWays(floodFill(30, neighbours), LONG);
  expect(seen).toEqual(expected);
  expect(seen.screen.join('')).toBe('R'.repeat(900));
  expect(waits).toEqual({ left: 900, blocked: 0 });
});

test('an animated flood fill through forEach reaches the whole screen', async () => {
  const neighbours = '[[1, 0], [-1, 0], [0, 1], [0, -1]].forEach(([a, b]) => fill(x + a, y + b))';
  const { seen, expected } = await bothWays(floodFill(30, neighbours), LONG);
  expect(seen).toEqual(expected);
  expect(seen.screen.join('')).toBe('R'.repeat(900));
});

test('a function that waits in each call has the same limit, whether its waits block or not', async () => {
  const most = LIMITS.recursiveCalls;
  const text = `function rest() { Pauza(1) }
    function down(n) { rest(); return n ? 1 + down(n - 1) : 0 }
    function skip(n) { if (n < 0) rest(); return n ? 1 + skip(n - 1) : 0 }
    Scrie(down(${most - 1}));
    skip(${most})`;
  const { seen, expected, waits } = await bothWays(text, LONG);
  expect(waits).toEqual({ left: most, blocked: 0 });
  for (const { output, error } of [seen, expected]) {
    expect(output).toEqual([String(most - 1)]);
    expect(error).toMatchObject({ kind: 'recursion', isCounted: true, problem: { line: 3 } });
  }
  expect(seen.error.problem).toEqual(expected.error.problem);
});

test('deep recursion that never waits, and a handler, work far down one that does', async () => {
  const text = `const sum = (n) => n && n + sum(n - 1);
    AscultaTaste(() => Scrie(sum(1000)));
    function down(n) { if (n) return down(n - 1); Pauza(50); Scrie(sum(2000)); null.x }
    down(3000)`;
  const { seen, expected, waits } = await bothWays(text, { keys: 'a' });
  expect(seen.output).toEqual(['500500', '2001000']);
  expect(seen.error.problem).toEqual(expected.error.problem);
  expect(waits.blocked).toBe(0);
});

test('the debugger shows every call of a recursion that waits', async () => {
  const text = 'function f(n) {\n Pauza(1)\n if (n) f(n - 1)\n else Scrie(n)\n}\nf(900)';
  const recording = { seed: 1, inputs: [] };
  const session = await DebugSession.start(sandbox, { source: { text }, recording, until: 1000 });
  const { calls } = await session.perform({ go: 'forward', from: 0, lines: [4] });
  expect(calls.map(({ line }) => line)).toEqual([4, ...Array(900).fill(3), 6]);
});
