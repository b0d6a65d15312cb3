import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ScriptedDriver } from '../../sandbox/scripted-driver.ts';
import { compile } from '../../src/language/compile.ts';
import { instrument } from '../../src/language/instrument.ts';
import { run, sandbox } from '../unit/support/run.ts';
import { median, percentile, report } from './support/measure.ts';

const minimax = readFileSync(new URL('../fixtures/programs/minimax.js', import.meta.url), 'utf8');

test.each([
  ['Minimax after a first move', `${minimax}\nsolve([1, 0, 0, 0, 0, 0, 0, 0, 0], 2);`, 1.1],
  ['Fibonacci of 25', 'function fib(n) { return n < 2 ? n : fib(n - 1) + fib(n - 2) } fib(25);', 2],
])('%s, with and without the count of calls', async (title, text, goal) => {
  const { program, main } = compile({ text }).compiled;
  const { code } = instrument(text, main.ast, { firstLoop: 0, drawsDirectly: true });
  const uncounted = { ...program, scripts: [{ name: 'file0', code }] };
  const time = async (played) => {
    const before = process.cpuUsage();
    const { error } = await sandbox.play(played, new ScriptedDriver([], 0), { seed: 1 });
    expect(error).toBeUndefined();
    return process.cpuUsage(before).user;
  };
  // They take turns, so that a slow spell of the computer falls on both.
  const ratios = [];
  while (ratios.length < 31) ratios.push((await time(program)) / (await time(uncounted)));
  report(title, { [`counted over uncounted (goal ${goal})`]: percentile(ratios, 50) });
  expect(percentile(ratios, 50)).toBeLessThan(goal);
});

test.each([
  ['A sum to 10,000', 'function sum(n) { return n ? n + sum(n - 1) : 0 } Scrie(sum(10000))', []],
  ['Endless recursion', 'function f(n) { return n + f(n + 1) } f(1)', ['recursion']],
  ['Endless recursion through forEach', 'function f(n) { [1].forEach((d) => f(n + d)) } f(1)', ['recursion']],
])('%s', async (title, text, kinds) => {
  const { ms, result } = await median(7, () => run(text));
  report(title, { 'ms (goal 1,000)': ms });
  expect(result.problems.map(({ kind }) => kind)).toEqual(kinds);
  expect(ms).toBeLessThan(1000);
});
