import { afterEach, expect, test } from 'vitest';
import { OutOfTimeError, PaceWatch } from '../../../sandbox/pace-watch.ts';
import { Sandbox } from '../../../sandbox/sandbox.ts';
import { ScriptedDriver } from '../../../sandbox/scripted-driver.ts';
import { loadWasm } from '../../../src/cli/wasm.ts';
import { compile } from '../../../src/language/compile.ts';
import { judge, oneExercise } from '../support/packs.ts';
import { sandbox } from '../support/run.ts';

const realNow = performance.now;
afterEach(() => {
  performance.now = realNow;
});

/** A clock that each reading moves on. Two readings in a row time the benchmark, so that is slowed alike. */
function clockMoving(msAtReading) {
  let [now, readings] = [0, 0];
  performance.now = () => (now += msAtReading(readings++));
}

const play = (inside, text) =>
  inside.play(compile({ text }).compiled.program, new ScriptedDriver([], 1000), { seed: 1 });

test('a right answer of 6 million turns passes on a computer that needs hours for it', async () => {
  const exercise = oneExercise(
    { checks: [{ kind: 'same', keys: [''] }] },
    { 'solution.js': 'Aprinde(1, 1)' },
  );
  const slowClock = realNow.bind(performance);
  performance.now = () => 5000 * slowClock();
  const answer = 'let n = 0; while (n < 6000000) n++; Aprinde(n / 6000000, 1)';
  expect(await judge(exercise, answer)).toMatchObject({ passed: true });
});

test('the limit on work stops a program at the same turn, whatever the clock says', async () => {
  const text = 'let n = 0; while (n < 1e9) if (++n % 1000 == 0) Mesaj(n)';
  const usual = await play(sandbox.allowing(500_000), text);
  clockMoving(() => 150);
  const slow = await play(sandbox.allowing(500_000), text);
  expect([slow.error, slow.caption]).toEqual([{ kind: 'endless', loop: 0, stack: [] }, usual.caption]);
});

test('watching a loop takes next to nothing from its allowance', async () => {
  // One step a turn, as in release 1. Its guard makes that two.
  const { error } = await play(sandbox.allowing(10_000_000), '{ let n = 0; do n++; while (n < 8e6) }');
  expect(error).toBeUndefined();
});

test('a pause of the whole computer is forgiven, and steps that stay slow are not', () => {
  let now = 0;
  performance.now = () => now;
  const pace = new PaceWatch();
  let steps = 0;
  const after = (ms, work) => () => {
    now += ms;
    steps += work;
    pace.check(steps);
  };
  for (const period of [
    after(3_600_000, 1),
    after(10_000, 1),
    after(10_000, 1e8),
    after(10_000, 1),
    after(10_000, 1),
  ])
    expect(period).not.toThrow();
  expect(after(10_000, 1)).toThrow(OutOfTimeError);
});

test('the busy line is named after a second, and no sooner', async () => {
  const heard = [];
  const watched = new Sandbox(await loadWasm(), (busy) => heard.push(busy));
  const text = 'Scrie(1);\nfor (let n = 0; n < 3e5; n++) {}';
  clockMoving(() => 0);
  await play(watched, text);
  expect(heard.filter(Boolean)).toEqual([]);
  clockMoving(() => 20);
  await play(watched, text);
  expect(heard.at(-1)).toEqual({ line: 2, text: 'for (let n = 0; n < 3e5; n++) {}' });
});
