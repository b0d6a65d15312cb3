import { afterEach, expect, test } from 'vitest';
import { litPoints, run } from '../support/run.ts';

afterEach(async () => {
  const next = await run('Aprinde(1, 1); Scrie([1, 2].map((n) => n * 2))');
  expect(next).toMatchObject({ output: ['[2, 4]'], problems: [] });
});

test('a program reaches nothing of its host', async () => {
  const names =
    'window self document fetch XMLHttpRequest postMessage importScripts indexedDB process require std os';
  const source = `const world = Scrie.constructor('return this')();
    Scrie(world === globalThis, ${JSON.stringify(names.split(' '))}.filter((name) => name in world))`;
  expect((await run(source)).output).toEqual(['true []']);
  expect((await run('import("fs").then(() => Scrie("in"))')).output).toEqual([]);
});

test('one run leaves nothing for the next', async () => {
  await run('Array.prototype.mark = 1; globalThis.left = 2; Aprinde(5, 5)');
  const next = await run('Scrie([].mark, typeof left)');
  expect([next.output, litPoints(next.screen)]).toEqual([['undefined undefined'], []]);
});

test.each([
  ['the outer loop', 'Aprinde(1, 1);\nwhile (true) {\n for (let i = 0; i < 3; i++) {}\n}', 2],
  [
    'the inner loop',
    'Aprinde(1, 1);\nfor (let i = 0; i < 3; i++)\n do { try { for (;0;); } catch {} } while (1)',
    3,
  ],
])('an endless loop is reported at %s, with the screen so far', async (_, source, line) => {
  const report = await run(source);
  expect(report.problems).toMatchObject([{ kind: 'endless', line }]);
  expect(litPoints(report.screen)).toEqual(['1,1#']);
});

test.each([
  ['recursion', 'function f() { f() }\nf()'],
  ['recursion', 'AscultaTaste(function f() { [1].map(f) })'],
  ['memory', 'const a = []; for (;;) a.push(new Uint8Array(1e6))'],
  ['memory', 'let a; for (;;) a = { a }'],
  ['memory', 'const a = []; for (;;) a.push(String(a.length) + "text")'],
  ['memory', 'let s = "x"; for (;;) s += s'],
  ['memory', 'new Uint8Array(70 * 2 ** 20)'],
  ['timers', 'for (;;) setInterval(() => {}, 5)'],
  ['nesting', `x = ${'['.repeat(50_000)}${']'.repeat(50_000)}`],
  ['nesting', `x = ${'('.repeat(1500)}1${')'.repeat(1500)}`],
  ['nesting', `x = 1${'+1'.repeat(200_000)}`],
  ['too-long', `//${'ă'.repeat(530_000)}`],
])('%s has its own message (%#)', async (kind, source) => {
  expect((await run(source, { keys: 'a' })).problems).toMatchObject([{ severity: 'error', kind }]);
});

test('deeply nested data ends the run with a message', async () => {
  const { problems } = await run('let a = []; for (let i = 0; i < 1e5; i++) a = [a]; JSON.stringify(a)');
  expect(problems.map(({ kind }) => kind).join()).toMatch(/^(nesting|recursion)$/);
});

test('what is within the limits works', async () => {
  const source =
    'const f = (n) => (n ? f(n - 1) + 1 : 0); Scrie(f(650), new Uint8Array(60 * 2 ** 20).length)';
  expect(await run(source)).toMatchObject({ output: ['650 62914560'], problems: [] });
});

test('a flood keeps its start and its end, and counts the rest', async () => {
  const { output, hidden } = await run('for (let i = 1; i <= 250000; i++) Scrie(i)');
  expect([output[0], output.at(-1), hidden]).toEqual(['1', '250000', { count: 50_000, after: 100_000 }]);
});

test('a long line is cut', async () => {
  const { output } = await run('Scrie("x".repeat(1e6)); Scrie(Matrice(1000, 1000))');
  expect(output.map((line) => line.length <= 10_000 && line.includes('…'))).toEqual([true, true]);
});

test('the end of the clock cannot be caught', async () => {
  const source =
    'let n = 0; for (;;) try { Scrie(++n); Pauza(100) } catch { Scrie("caught") } finally { Mesaj(n) }';
  expect(await run(source, { until: 150 })).toMatchObject({ output: ['1', '2'], caption: '1', problems: [] });
});

test("an error in a handler is not the main program's to catch", async () => {
  const report = await run('AscultaTaste(() => zz);\ntry { Pauza(10) } catch { Scrie("caught") }', {
    keys: 'a',
  });
  expect(report).toMatchObject({ output: [], listening: false, problems: [{ line: 1, column: 20 }] });
});

test('a program that changes the built-in objects still gets its error reported', async () => {
  const report = await run('Object.prototype.toJSON = () => 1; JSON.stringify = null;\nAprinde(0.5, 1)');
  expect(report.problems).toMatchObject([{ kind: 'argument', line: 2 }]);
});
