import { keyOfCharacter } from '../keys.ts';
import { LIBRARY } from '../library.ts';
import type { KeyEvent } from './arguments.ts';
import { checkArguments } from './arguments.ts';
import { fail, refuse, watchPromise } from './faults.ts';
import { host } from './host.ts';
import { keyEvent } from './key-event.ts';
import { startHandler } from './waits.ts';

type Handler = (...values: unknown[]) => unknown;

const DEFAULT_FRAME_MS = 100;

let keyListener: Handler | undefined;
let clickListener: Handler | undefined;
const timers = new Map<number, (blocks: boolean) => void>();
let lastTimer = 0;
let animation = 0;

/** `blocks`: the host cannot leave the engine during this handler, so its waits have to block. */
function handle(blocks: boolean, handler: Handler | undefined, ...values: unknown[]): void {
  try {
    if (blocks) watchPromise(handler?.(...values));
    else if (handler) startHandler(handler, values);
  } catch (error) {
    fail(error);
  }
}

/** The host's ways into the program. */
export const entries = {
  key: (blocks: boolean, key: string, jucator: number, isRepeat: boolean): void =>
    handle(blocks, keyListener, keyEvent(key, jucator, isRepeat)),
  click: (blocks: boolean, x: number, y: number, player: number): void =>
    handle(blocks, clickListener, x, y, player),
  timer: (blocks: boolean, id: number): void => timers.get(id)?.(blocks),
};

export function AscultaTaste(listener?: Handler): void {
  keyListener = listener;
  host.listen(!!keyListener, !!clickListener);
}

export function TastaApasata(...values: [Partial<KeyEvent>?]): string | undefined {
  const key = values[0]?.key;
  if (typeof key !== 'string') checkArguments('TastaApasata', LIBRARY.TastaApasata.parameters, values);
  return key;
}

export function TastaTinuta(key: string, player = 0): boolean {
  return host.isHeld(keyOfCharacter(key), player);
}

export function AscultaClic(listener?: Handler): void {
  clickListener = listener;
  host.listen(!!keyListener, !!clickListener);
}

function startTimer(handler: Handler, ms: unknown, repeats: boolean, values: unknown[]): number {
  lastTimer++;
  const id = lastTimer;
  if (!host.setTimer(id, Number(ms) || 0, repeats)) refuse({ kind: 'timers' }, 'setTimeout, setInterval');
  timers.set(id, (blocks) => {
    if (!repeats) timers.delete(id);
    handle(blocks, handler, ...values);
  });
  return id;
}

function clearTimer(id: number): void {
  if (timers.delete(id)) host.clearTimer(id);
}

export function Animeaza(handler?: Handler, ms = DEFAULT_FRAME_MS): void {
  clearTimer(animation);
  if (handler) animation = startTimer(handler, ms, true, []);
}

function timerStarter(call: string, repeats: boolean) {
  return (handler: Handler, ms?: unknown, ...values: unknown[]): number => {
    checkArguments(call, [{ name: 'f', kind: 'handler' }], [handler]);
    return startTimer(handler, ms, repeats, values);
  };
}

export const timerFunctions = {
  setTimeout: timerStarter('setTimeout', false),
  setInterval: timerStarter('setInterval', true),
  clearTimeout: clearTimer,
  clearInterval: clearTimer,
};
