import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SharedInbox } from '../../../sandbox/live/inbox.ts';
import { LiveDriver } from '../../../sandbox/live/live-driver.ts';
import { Machine } from '../../../sandbox/machine.ts';
import { screenToRows } from '../../../sandbox/screen.ts';
import { ScriptedDriver } from '../../../sandbox/scripted-driver.ts';
import { compile } from '../../../src/language/compile.ts';
import { withoutBlocking } from '../../../src/language/waits/without-blocking.ts';
import { packRecording, unpackRecording } from '../../../src/runs/packed-recording.ts';
import { sandbox } from '../support/run.ts';

const NOTE = `function note(what) {
  Scrie(what, Date.now() % 1e6, Math.random());
  Aprinde(Aleator(1, 10), Aleator(1, 10), [ROSU, VERDE, ALB][Aleator(0, 2)]);
}`;

const ms = fc.constantFrom(0, 1, 7, 50, 150);
const body = fc.oneof(
  fc.constant(''),
  ms.map((n) => `Pauza(${n}); note('slept');`),
  ms.map((n) => `setTimeout(() => note('later'), ${n});`),
  fc.constant(`if (Math.random() < 0.7) note(Alege('?', ['a', 'b']));`),
  fc.constant(`if (Math.random() < 0.7) note(typeof Citeste('?') + prompt('?'));`),
  fc.constant(`note([TastaTinuta('a'), TastaTinuta('sus'), TastaTinuta('a', 2)].join());`),
  fc.constant(`for (let n = 0; n < 9 && TastaTinuta('a'); n++) { note('held'); Pauza(20); }`),
  fc.constant(`Pastreaza('n', Aminteste('n', 0) + 1); note('kept ' + Aminteste('n'));`),
);
const part = fc.oneof(
  body.map((code) => `AscultaTaste((ev) => { note(TastaApasata(ev)); ${code} });`),
  body.map((code) => `AscultaClic((x, y) => { note(x * y); ${code} });`),
  fc.tuple(body, ms).map(([code, n]) => `setInterval(() => { note('beat'); ${code} }, ${n + 10});`),
  body,
);
const programs = fc
  .tuple(fc.array(part, { minLength: 1, maxLength: 4 }), fc.option(ms))
  .map(([parts, loop]) =>
    [NOTE, ...parts, loop === null ? '' : `while (true) { note('frame'); Pauza(${loop + 5}) }`].join('\n'),
  );

const actions = fc.array(
  fc.record({
    after: fc.double({ min: 0, max: 60, noNaN: true }),
    action: fc.constantFrom(
      { kind: 'key', key: 'a' },
      { kind: 'key', key: 'sus' },
      { kind: 'key', key: 'a', isHeld: true },
      { kind: 'key', key: 'a', isHeld: true, player: 2 },
      { kind: 'release', key: 'a' },
      { kind: 'release', key: 'a', player: 2 },
      { kind: 'click', x: 2, y: 9 },
      { kind: 'answer', choice: 0 },
      { kind: 'answer', choice: 1 },
      { kind: 'line', text: '2,5' },
      { kind: 'line', text: 'Ană' },
    ),
  }),
  { minLength: 8, maxLength: 16 },
);

const outcome = (machine) => ({
  screen: screenToRows(machine.screen),
  output: machine.log.since(0).map(({ text }) => text),
  inputs: machine.inputs,
  heldKeys: machine.heldKeys,
  kept: machine.kept,
  error: machine.error,
});

const conditionsOf = (seed) => ({ seed, kept: seed % 4 ? [['n', String(seed % 97)]] : [] });

const LEFT = new Error('The player has left');

/** Plays with a person's timing on a computer that stalls at random, and stops a while after the last action. */
async function playLive(program, seed, script, stalls, past = undefined) {
  let now = 0;
  let reads = 0;
  let due = 0;
  const arrivals = script.map(({ after, action }) => ({ at: (due += after), action }));
  const isOver = () => now > due + 200;
  const sleep = (time) => {
    // A person who has left presses nothing more: end the wait that would last for ever.
    if (time === Infinity && arrivals.length === 0) throw LEFT;
    now = Math.max(now, Math.min(now + time, arrivals[0]?.at ?? Infinity));
  };
  const take = () => (arrivals[0]?.at <= now ? arrivals.shift().action : undefined);
  const live = new LiveDriver(
    {
      inbox: { receivesWhileBlocked: seed % 2 === 0, take, sleep },
      now: () => (now += stalls[reads++ % stalls.length]),
      publish: () => {},
      resumeAfter: sleep,
    },
    past,
  );
  const orEnd = (ask) => {
    try {
      return ask();
    } catch (error) {
      if (error !== LEFT) throw error;
      return 'end';
    }
  };
  const driver = {
    wait: (...given) =>
      isOver() && machine.turn >= (past?.turn ?? 0) ? 'end' : orEnd(() => live.wait(...given)),
    answer: (...given) => orEnd(() => live.answer(...given)),
  };
  const engine = await sandbox.borrow();
  const machine = new Machine(engine, program, driver, conditionsOf(seed));
  machine.start();
  while (!machine.hasEnded) machine.resume();
  machine.dispose();
  sandbox.giveBack(engine);
  return machine;
}

/** From the recording alone, as it is stored and sent. */
async function replay(program, seed, { inputs, turn }) {
  const sent = JSON.stringify(packRecording({ ...conditionsOf(seed), inputs }));
  const recording = unpackRecording(JSON.parse(sent));
  const scripted = new ScriptedDriver(recording.inputs, Infinity);
  const driver = {
    wait: (machine, ...rest) => (machine.turn < turn ? scripted.wait(machine, ...rest) : 'end'),
    answer: (machine, question) => (machine.turn < turn ? scripted.answer(machine, question) : 'end'),
  };
  return sandbox.play(program, driver, recording);
}

test('a replay equals the live run, also when the run changed Workers on the way', async () => {
  const stalls = fc.array(fc.constantFrom(0.01, 0.01, 0.3, 4, 45), { minLength: 1, maxLength: 9 });
  const seen = { key: 0, click: 0, answer: 0, release: 0, line: 0, kept: 0, held: 0 };
  await fc.assert(
    fc.asyncProperty(
      programs,
      fc.nat(),
      actions,
      actions,
      stalls,
      async (text, seed, first, second, stall) => {
        const { program } = compile({ text }).compiled;
        const rewritten = withoutBlocking(program);
        const before = await playLive(seed % 3 ? rewritten : program, seed, first, stall);
        expect(outcome(await replay(program, seed, before))).toEqual(outcome(before));

        const after = await playLive(seed % 5 ? rewritten : program, seed, second, stall, before);
        expect(outcome(after).output.slice(0, before.log.total)).toEqual(outcome(before).output);
        expect(outcome(await replay(program, seed, after))).toEqual(outcome(after));
        for (const { kind } of after.inputs) seen[kind]++;
        const counts = outcome(after).output.flatMap((line) => /^kept (\d+)/.exec(line)?.[1] ?? []);
        const start = Number(conditionsOf(seed).kept[0]?.[1] ?? 0);
        expect(counts).toEqual(counts.map((_, index) => String(start + index + 1)));
        if (counts.length > 0) seen.kept++;
        if (outcome(after).output.some((line) => /^(true|held)/.test(line))) seen.held++;
        if (!text.includes('TastaTinuta'))
          expect(after.inputs.filter(({ kind, isHeld }) => isHeld || kind === 'release')).toEqual([]);
      },
    ),
    { seed: 2, numRuns: 150, endOnFailure: true },
  );
  expect(seen.key + seen.click).toBeGreaterThan(500);
  for (const [kind, count] of Object.entries(seen)) expect(count, kind).toBeGreaterThan(10);
});

test('shared memory carries every kind of action unchanged, lap after lap', () => {
  const all = [
    { kind: 'key', key: 'ș' },
    { kind: 'key', key: '😀', player: 2 },
    { kind: 'key', key: 'sus' },
    { kind: 'click', x: 256, y: 1 },
    { kind: 'answer', choice: 0 },
    { kind: 'key', key: 'a', isHeld: true },
    { kind: 'release', key: 'a', player: 1 },
    { kind: 'line', text: 'Ană\n"😀"\0\ud800' },
  ];
  const page = new SharedInbox();
  const worker = new SharedInbox(page.buffer);
  for (let lap = 0; lap < 1000; lap++) {
    for (const action of all) page.put(action);
    expect([...all, 'none'].map(() => worker.take())).toEqual([...all, undefined]);
  }
});
