import { expect, test } from 'vitest';
import { loadWasm } from '../../../src/cli/wasm.ts';
import { LiveRun } from '../../../src/runs/live/live-run.ts';
import { serveLive } from '../../../src/runs/live/serve-live.ts';
import { WorkerPool } from '../../../src/runs/live/worker-pool.ts';
import { problemMessage } from '../../../src/language/problem.ts';

const wasm = loadWasm();

/** What the page is told of a live run, until it ends the Worker. */
function updatesOf(text, keys = '') {
  return new Promise((resolve) => {
    const updates = [];
    const spawn = (listener) => {
      const serve = serveLive((update) => queueMicrotask(() => listener(update)));
      return { post: serve, terminate: () => queueMicrotask(() => resolve(updates)) };
    };
    const pending = [...keys];
    const run = new LiveRun(new WorkerPool(spawn, wasm, false), { text }, { seed: 1, inputs: [] }, () => {
      const { state, problems } = run.latest;
      updates.push({
        state,
        problems: problems.map((problem) => `${problem.severity}: ${problemMessage('en', problem)}`),
      });
      if (pending.length > 0) run.act({ kind: 'key', key: pending.shift() });
    });
  });
}

const saying = (words) => [expect.stringContaining(words)];

test('an error is shown at once, and then with its values', async () => {
  const updates = await updatesOf('let m = Matrice(2, 2), i = 0; AscultaTaste(() => (m[++i][0] = 1))', 'aa');
  expect(updates.filter(({ state }) => state === 'ended').map(({ problems }) => problems)).toEqual([
    saying('`m[++i]` is `undefined`'),
    saying('no row with index 2'),
  ]);
});

test('a run that showed nothing says so', async () => {
  expect((await updatesOf('function f() {}')).at(-1).problems).toEqual(saying('`f` is never called'));
});

test('a run with nothing to explain ends with one update', async () => {
  expect(await updatesOf('Aprinde(1, 1)')).toEqual([{ state: 'ended', problems: [] }]);
});

test('a mistake is shown while the program still runs, and once when it fails on it', async () => {
  const updates = await updatesOf('AscultaTaste(() => aprinde(1, 1))', 'a');
  expect([updates[0], updates.at(-1)]).toEqual([
    { state: 'waiting', problems: [expect.stringMatching(/^warning.*`Aprinde`/)] },
    { state: 'ended', problems: [expect.stringMatching(/^error.*`Aprinde`/)] },
  ]);
});

test('keys that are pressed as a run starts are each heard once', async () => {
  const spawn = (listener) => {
    const serve = serveLive((update) => queueMicrotask(() => listener(structuredClone(update))));
    return { post: serve, terminate() {} };
  };
  const text = `let heard = ''; AscultaTaste((ev) => Mesaj((heard += TastaApasata(ev))));`;
  const run = new LiveRun(new WorkerPool(spawn, wasm, false), { text }, { seed: 1, inputs: [] }, () => {});
  for (const key of 'ab') run.act({ kind: 'key', key });
  await expect.poll(() => run.latest.caption).toContain('ab');
  run.act({ kind: 'key', key: 'c' });
  await expect.poll(() => run.latest.caption).toContain('c');
  expect(run.latest.caption).toBe('abc');
});
