import { expect, test, vi } from 'vitest';
import { debug, DebugSession } from '../../../src/runs/debug/debug-session.ts';
import { MOST_SNAPSHOTS } from '../../../src/runs/debug/snapshots.ts';
import { ScriptedDriver } from '../../../sandbox/scripted-driver.ts';
import { sandbox } from '../support/run.ts';

const text = `let frames = 0, keys = 0;
AscultaTaste(function onKey() { keys++; });
function frame() {
  Pauza(100);
  frames++;
}
while (true) frame();`;
const inputs = Array.from({ length: 600 }, (_, second) => ({ kind: 'key', key: 'a', at: second * 1000 }));
const run = { source: { text }, recording: { seed: 1, inputs }, until: 600_000 };
const valuesOf = ({ variables }) =>
  Object.fromEntries(variables.map(({ name, value }) => [name, value.text]));

test('after ten minutes in a game loop, a step back replays only the last moments', async () => {
  const session = await DebugSession.start(sandbox, run);
  const { steps, marks } = session.timeline;
  const waits = vi.spyOn(ScriptedDriver.prototype, 'wait');
  async function goTo(step) {
    waits.mockClear();
    return { ...(await session.perform({ go: 'to', step })), turnsReplayed: waits.mock.calls.length };
  }

  const last = await goTo(steps - 1);
  expect(valuesOf(last)).toEqual({ frames: '6000', keys: '600' });
  expect(last.turnsReplayed).toBeLessThan(200);

  const { step } = marks[300];
  const atKey = await goTo(step);
  expect(valuesOf(atKey)).toEqual({ frames: '3000', keys: '300' });
  expect(atKey.calls).toMatchObject([
    { name: 'onKey', line: 2 },
    { name: 'frame', line: 4 },
    { name: '', line: 7 },
  ]);
  expect((await goTo(step - 1)).turnsReplayed).toBeLessThan(200);
  expect(session.replayer.snapshots.entries).toHaveLength(MOST_SNAPSHOTS);
  waits.mockRestore();
  session.replayer.close();
});

test('the run is sent once, and again to a Worker that lacks it', async () => {
  const request = { id: 'one', command: { go: 'to', step: 1 } };
  expect(await debug(sandbox, request)).toBeUndefined();
  const { timeline, moment } = await debug(sandbox, { ...request, run: { ...run, until: 500 } });
  expect(timeline.steps).toBeGreaterThan(10);
  expect(await debug(sandbox, request)).toEqual({ moment });
});

test('a program that cannot be read is answered with its problem and line', async () => {
  const broken = { ...run, source: { text: 'let x = 1;\nx +=;' } };
  const reply = await debug(sandbox, { id: 'broken', run: broken, command: { go: 'trouble' } });
  expect(reply).toEqual({ syntaxError: expect.objectContaining({ severity: 'error', line: 2 }) });
});
