import { checkArguments } from './arguments.ts';
import { timerFunctions } from './events.ts';
import { watchPromise } from './faults.ts';
import { load, readClock } from './lazy-loading.ts';

const FRAMES_PER_SECOND = 60;
const HANDLER = [{ name: 'f', kind: 'handler' }] as const;

/** Frames fall at fixed times of the run's clock, so all that ask during one frame get the same next one. */
function requestAnimationFrame(handler: (...values: unknown[]) => unknown): number {
  checkArguments('requestAnimationFrame', HANDLER, [handler]);
  const now = readClock();
  const frame = Math.floor((now * FRAMES_PER_SECOND) / 1000) + 1;
  const due = Math.ceil((frame * 1000) / FRAMES_PER_SECOND);
  return timerFunctions.setTimeout(handler, due - now, due);
}

function queueMicrotask(handler: () => unknown): void {
  checkArguments('queueMicrotask', HANDLER, [handler]);
  watchPromise(Promise.resolve().then(() => handler()));
}

/** What tutorials take for granted, on the run's own clock. */
export function browserGlobals(epoch: number): Record<string, unknown> {
  return {
    requestAnimationFrame,
    cancelAnimationFrame: (id: number) => timerFunctions.clearTimeout(id),
    queueMicrotask,
    performance: { now: () => readClock(), timeOrigin: epoch },
    structuredClone: (value: unknown) => load('clone')(value),
  };
}

/** The engine's own methods know no language. */
export function addLocaleMethods(): void {
  function toLocaleString(this: number | bigint, locales?: unknown, options?: unknown): string {
    return load('numberFormat')(this.valueOf(), locales, options);
  }
  Number.prototype.toLocaleString = toLocaleString;
  BigInt.prototype.toLocaleString = toLocaleString;
  Array.prototype.toLocaleString = function (
    this: number[],
    locales?: string | string[],
    options?: object,
  ): string {
    return this.map((item) => item?.toLocaleString(locales, options)).join();
  };
  String.prototype.localeCompare = function (
    this: string,
    other: string,
    locales?: unknown,
    options?: unknown,
  ) {
    return load('collation')(`${this}`, `${other}`, locales, options);
  };
}
