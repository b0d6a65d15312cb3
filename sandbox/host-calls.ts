import { readRow, withRow } from './cards.ts';
import type { FaultCause } from './fault.ts';
import type { Host } from './guest/host.ts';
import { parseGuestJson } from './host-errors.ts';
import { LIMITS } from './limits.ts';
import type { LoopState } from './loop-state.ts';
import type { Machine } from './machine.ts';
import { hertzOf, readMelody } from './notes.ts';
import type { Player } from './recording.ts';
import type { WorkMeter } from './work-meter.ts';

/** What a call to the host counts for, being much slower than a step. */
export const STEPS_PER_HOST_CALL = 200;

function playerOf(number: number): Player | undefined {
  return number ? (number as Player) : undefined;
}

/** Connects the library inside the engine to its machine. Once the run has ended, the calls do nothing. */
export function hostOf(machine: Machine, meter: WorkMeter | undefined): Host {
  const whileRunning =
    <Values extends unknown[], Result>(afterEnd: Result, call: (...values: Values) => Result) =>
    (...values: Values): Result => {
      meter?.add(STEPS_PER_HOST_CALL);
      return machine.hasEnded ? afterEnd : call(...values);
    };
  return {
    print: whileRunning(undefined, (line: string) => {
      meter?.add(line.length);
      machine.log.add(line.slice(0, LIMITS.lineLength));
    }),
    caption: whileRunning(undefined, (text: string, player: number) => {
      const caption = text.slice(0, LIMITS.captionLength);
      machine.caption = caption;
      machine.captions = machine.captions.map((old, reader) =>
        player === 0 || player === reader ? caption : old,
      );
    }),
    showRow: whileRunning(undefined, (row: string) => {
      meter?.add(row.length);
      machine.cards = withRow(machine.cards, readRow(parseGuestJson(row)));
    }),
    removeRows: whileRunning(undefined, (title: string | false) => {
      machine.cards = machine.cards.filter((row) => title !== false && row.title !== title);
    }),
    tone: whileRunning(undefined, (hertz: number, ms: number) =>
      machine.sound([hertzOf(hertz) ?? 0], ms, false),
    ),
    melody: whileRunning(undefined, (text: string, ms: number) => {
      meter?.add(text.length);
      machine.sound(readMelody(text) ?? [], ms, true);
    }),
    listen: whileRunning(undefined, (keys: boolean, clicks: boolean) => {
      machine.listensToKeys = keys;
      machine.listensToClicks = clicks;
    }),
    pause: whileRunning(false, (ms: number, blocks: boolean) => {
      machine.pause(ms, blocks);
      return !machine.hasEnded;
    }),
    breakpoint: whileRunning(false, () => {
      machine.reachBreakpoint();
      return !machine.hasEnded;
    }),
    examineLoop: whileRunning(false, (loop: number, state: string) => {
      machine.examineLoop(loop, parseGuestJson(state) as LoopState);
      return !machine.hasEnded;
    }),
    choose: whileRunning(-1, (text: string, choices: string, player: number, blocks: boolean) => {
      const labels = (parseGuestJson(choices) as unknown[]).slice(0, LIMITS.choices).map(String);
      return machine.ask({ text, choices: labels, player: playerOf(player) }, blocks) as number;
    }),
    readLine: whileRunning(-1, (text: string, player: number, blocks: boolean) =>
      machine.ask({ text, choices: [], player: playerOf(player) }, blocks),
    ),
    isHeld: whileRunning(false, (key: string, player: number) => machine.isHeld(key, playerOf(player))),
    keep: whileRunning(true, (name: string, json: string) => {
      meter?.add(json.length);
      return machine.keep(name, json);
    }),
    recall: whileRunning<[string], string | false>(false, (name) => {
      const json = machine.kept.find(([other]) => other === name)?.[1];
      meter?.add(json?.length ?? 0);
      return json ?? false;
    }),
    setTimer: whileRunning(true, (id: number, ms: number, repeats: boolean) =>
      machine.timers.set(id, machine.clock, ms, repeats),
    ),
    clearTimer: (id) => machine.timers.clear(id),
    now: whileRunning(-1, () => machine.readClock()),
    warn: whileRunning(false, (cause: string, stack: string) =>
      machine.warn(parseGuestJson(cause) as FaultCause, stack),
    ),
    fail: (cause, stack) => machine.fail(parseGuestJson(cause) as FaultCause, stack),
  };
}
