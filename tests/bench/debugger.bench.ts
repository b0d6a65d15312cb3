import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseKeyScript } from '../../sandbox/key-script.ts';
import { ScriptedDriver } from '../../sandbox/scripted-driver.ts';
import { DebugSession } from '../../src/runs/debug/debug-session.ts';
import { compile } from '../../src/language/compile.ts';
import { Stepping } from '../../src/language/debug/stepping.ts';
import { GALLERY } from '../../src/features/gallery/gallery.ts';
import { sandbox } from '../unit/support/run.ts';
import { openSite } from './support/browser.ts';
import { heldKeyUntil, startAtMinute } from './support/long-game.ts';
import { median, percentile, report } from './support/measure.ts';

const source = { text: readFileSync(new URL('../fixtures/programs/x-si-0.js', import.meta.url), 'utf8') };
const snake = GALLERY.find(({ id }) => id === 'sarpe').source('en');
const recording = { seed: 1, inputs: parseKeyScript(`pdp${'sdwa'.repeat(250)}`.slice(0, 1000)).inputs };

test('the debugger after 1,000 keys of X și 0', async () => {
  const play = (program) => () => sandbox.play(program, new ScriptedDriver(recording.inputs, 0), recording);
  const plainRun = play(compile(source).compiled.program);
  const countedRun = play(compile(source, new Stepping(source)).compiled.program);
  await median(10, plainRun);
  const plain = await median(21, plainRun);
  const counted = await median(21, countedRun);

  const opening = await median(1, () => DebugSession.start(sandbox, { source, recording, until: 0 }));
  const session = opening.result;
  let step = session.timeline.steps;
  const back = await median(21, () => session.perform({ go: 'to', step: --step }));
  const why = await median(5, () => session.perform({ go: 'why', from: step, point: { x: 3, y: 8 } }));
  report('The debugger after 1,000 keys of X și 0', {
    steps: session.timeline.steps,
    'opening, ms': opening.ms,
    'a step back, ms (goal 100)': back.ms,
    'asking why, ms': why.ms,
    'instrumented run over plain run (goal 2)': counted.ms / plain.ms,
  });
  expect(back.result.step).toBe(step);
  expect(back.ms).toBeLessThan(100);
  expect(counted.ms / plain.ms).toBeLessThan(2);
});

/** Unlike the clock, this leaves out the time that other programs take. */
async function processorMs(work) {
  const before = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(before);
  return { result, ms: (user + system) / 1000 };
}

test.each([0, 10])('the processor time of a step back in minute %i of Snake', async (minute) => {
  const run = { source: { text: snake }, ...heldKeyUntil(minute) };
  const { result: session, ms } = await processorMs(() => DebugSession.start(sandbox, run));
  const { steps } = session.timeline;
  const times = [];
  for (let step = steps - 1; step >= steps - 40; step--)
    times.push((await processorMs(() => session.perform({ go: 'to', step }))).ms);
  const jump = await processorMs(() => session.perform({ go: 'to', step: steps >> 1 }));
  session.replayer.close();
  report(`The debugger's processor time in minute ${minute} of Snake`, {
    'opening, ms': ms,
    'a step back, median ms': percentile(times, 50),
    'a step back, p95 ms (goal 100)': percentile(times, 95),
    'a jump to the middle, ms': jump.ms,
  });
  expect(percentile(times, 95)).toBeLessThan(100);
});

test.each([
  [0, 'on this computer', {}],
  [10, 'on this computer', {}],
  [0, 'over plain http', { isClassroom: true }],
  [10, 'over plain http', { isClassroom: true }],
])('a step back at minute %i of Snake with a key held, %s', async (minute, where, options) => {
  const playground = await (await openSite())(options);
  await playground.open();
  await startAtMinute(playground, snake, minute, 150);
  await playground.button('Debug').click();
  const controls = playground.page.locator('ap-debug-controls');
  await controls.getByText('At the end').waitFor();
  const times = await controls.evaluate(async (element) => {
    const { debugging } = element;
    const found = [];
    while (found.length < 40) {
      const [start, wanted] = [performance.now(), debugging.step - 1];
      debugging.stepBy(-1);
      while (debugging.step !== wanted) await new Promise((done) => setTimeout(done));
      await element.updateComplete;
      found.push(performance.now() - start);
    }
    return found;
  });
  report(`A step back at minute ${minute} of Snake, ${where}`, {
    steps: await controls.evaluate(({ debugging }) => debugging.timeline.steps),
    'median, ms': percentile(times, 50),
    'p95, ms (goal 100)': percentile(times, 95),
  });
  expect(percentile(times, 95)).toBeLessThan(100);
});
