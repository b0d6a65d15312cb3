import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { parseKeyScript } from '../../../sandbox/key-script.ts';
import { Machine } from '../../../sandbox/machine.ts';
import { MemoryCopier } from '../../../sandbox/memory-copier.ts';
import { Sandbox } from '../../../sandbox/sandbox.ts';
import { loadWasm } from '../../../src/cli/wasm.ts';
import { DebugSession } from '../../../src/runs/debug/debug-session.ts';
import { engineWithDataAt } from '../support/odd-engine.ts';
import { oneExercise } from '../support/packs.ts';
import { grade } from '../../../src/steps/grading.ts';

const MB = 2 ** 20;
const GAME = readFileSync(new URL('../../fixtures/programs/x-si-0.js', import.meta.url), 'utf8');
const oddWasm = await engineWithDataAt(MB);
const rewinds = async (wasm) => Boolean((await new Sandbox(wasm).borrow({ rewinds: true })).copier);

afterEach(() => vi.restoreAllMocks());

test('this build of the engine is rewound', async () => {
  expect(await rewinds(await loadWasm())).toBe(true);
});

test('a build with data where the stack should be is not', async () => {
  expect(await rewinds(oddWasm)).toBe(false);
});

test('nor is one whose memory does not come back', async () => {
  vi.spyOn(MemoryCopier.prototype, 'restore').mockImplementation(() => {});
  expect(await rewinds(await loadWasm())).toBe(false);
});

test.each([
  ['where it is expected', [6 * MB, 6 * MB], true],
  ['below the stack’s size', [MB, MB], false],
  ['too small for a ballast', [16 * MB - 8, 16 * MB - 8], false],
  ['not in one piece', [6 * MB, 7 * MB], false],
])('a heap that is %s', (_, addresses, isCopied) => {
  const allocator = { _malloc: () => addresses.shift(), _free() {} };
  expect(Boolean(MemoryCopier.create(new WebAssembly.Memory({ initial: 256 }), allocator))).toBe(isCopied);
});

test('an engine that hides its allocator has no copier', () => {
  expect(MemoryCopier.create(new WebAssembly.Memory({ initial: 256 }), {})).toBeUndefined();
});

describe('plain replay gives the same results', () => {
  async function inBothWays(work) {
    const [rewinding, plain] = [new Sandbox(await loadWasm()), new Sandbox(oddWasm)];
    await rewinding.borrow({ rewinds: true });
    const rewind = vi.spyOn(Machine.prototype, 'rewind');
    const replayed = await work(plain);
    expect(rewind).not.toHaveBeenCalled();
    expect(await work(rewinding)).toEqual(replayed);
    expect(rewind).toHaveBeenCalled();
    return replayed;
  }

  test('in a check', async () => {
    const checks = [{ kind: 'same', keys: ['pdp', 'pdsp', 'pspwdpspwdp', 'pspwdpspsdpwp'] }];
    const exercise = oneExercise({ checks }, { 'solution.js': GAME });
    const answers = [GAME, GAME.replaceAll('VERDE', 'ROSU')];
    const verdicts = await inBothWays(async (sandbox) => [
      await grade(sandbox, { exercise, answer: { source: answers[0] } }),
      await grade(sandbox, { exercise, answer: { source: answers[1] } }),
    ]);
    expect(verdicts.map(({ passed }) => passed)).toEqual([true, false]);
  });

  test('in the debugger', async () => {
    const recording = { seed: 1, inputs: parseKeyScript('pspwdpspwdp').inputs };
    await inBothWays(async (sandbox) => {
      const session = await DebugSession.start(sandbox, { source: { text: GAME }, recording, until: 1000 });
      const moments = [];
      for (const { step } of [...session.timeline.marks].reverse()) {
        moments.push(await session.perform({ go: 'to', step: step + 3 }));
      }
      expect(moments).toHaveLength(11);
      return { timeline: session.timeline, moments };
    });
  });
});
