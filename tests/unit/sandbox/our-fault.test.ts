import { afterEach, describe, expect, test, vi } from 'vitest';
import { ConsoleLog } from '../../../sandbox/console-log.ts';
import { isStackOverflow } from '../../../sandbox/host-errors.ts';
import { Realm } from '../../../sandbox/realm.ts';
import { WorkMeter } from '../../../sandbox/work-meter.ts';
import { judge, oneExercise } from '../support/packs.ts';
import { run } from '../support/run.ts';

const BUG = new RangeError('A planted bug');

function plantBug(owner, method, error = BUG) {
  return vi.spyOn(owner.prototype, method).mockImplementation(() => {
    throw error;
  });
}

afterEach(async () => {
  vi.restoreAllMocks();
  expect(await run('Scrie(1)')).toMatchObject({ output: ['1'], problems: [] });
});

describe('an exception on the host’s side is not reported as the program’s', () => {
  test.each([
    ['the main program', 'Scrie(1)'],
    ['a program that catches everything', 'for (;;) try { Scrie(1) } catch {}'],
    ['a handler', 'AscultaTaste(() => Scrie(1))'],
    ['a handler during a pause', 'AscultaTaste(() => Scrie(1)); try { Pauza(10) } catch {}'],
    ['a promise', 'Promise.resolve().then(() => Scrie(1)).catch(() => {})'],
  ])('in a call from %s', async (_, source) => {
    plantBug(ConsoleLog, 'add');
    await expect(run(source, { keys: 'a' })).rejects.toBe(BUG);
  });

  test.each([
    ['counting work', WorkMeter, 'tick', 'for (let i = 0; i < 1e6; i++) {}'],
    ['handing over a key', Realm, 'toGuest', 'AscultaTaste(() => {})'],
    ['reading the last screen', Realm, 'readScreen', 'Aprinde(1, 1)'],
    ['hearing of an error', Realm, 'fromGuest', 'missing'],
  ])('in %s', async (_, owner, method, source) => {
    plantBug(owner, method);
    await expect(run(source, { keys: 'a' })).rejects.toBe(BUG);
  });

  test.each([[{ kind: 'same', keys: [''] }], [{ kind: 'script', file: 'check.js', messages: {} }]])(
    'nor as a verdict of the check %j',
    async (check) => {
      const exercise = oneExercise({ checks: [check] }, check.file ? { 'check.js': '' } : {});
      plantBug(ConsoleLog, 'add');
      await expect(judge(exercise, 'Scrie(1)')).rejects.toBe(BUG);
    },
  );
});

describe('what a program does to the host is still its own fault', () => {
  test('overflowing its stack inside a call', async () => {
    const dive = () => dive() + 1;
    vi.spyOn(ConsoleLog.prototype, 'add').mockImplementation(dive);
    expect((await run('Scrie(1)')).problems).toMatchObject([
      { kind: 'nesting', message: expect.stringMatching(/calls itself directly.*brackets/s) },
    ]);
  });

  test('handing it broken JSON', async () => {
    const { problems } = await run('Array.prototype.join = () => "{";\nAlege("?", [1])');
    expect(problems).toMatchObject([{ severity: 'error', line: 2 }]);
  });

  test('a script that presses no key', async () => {
    const check = { kind: 'script', file: 'check.js', messages: {} };
    const exercise = oneExercise({ checks: [check] }, { 'check.js': 'check.press("<nokey>")' });
    expect(await judge(exercise, '')).toMatchObject({ passed: false });
  });
});

test.each([
  ['Maximum call stack size exceeded', true],
  ['Maximum call stack size exceeded.', true],
  ['too much recursion', true],
  ['Invalid array length', false],
])('"%s" is an overflow of the stack: %s', (message, expected) => {
  expect(isStackOverflow(new RangeError(message))).toBe(expected);
});
