import { LIMITS } from '../limits.ts';
import { TWIN_MARK } from '../program.ts';
import { fail, watchPromise } from './faults.ts';
import { noteCallers, openCalls, stackNow, type OpenCall } from './open-calls.ts';
import { release, reserve } from './reserved-names.ts';

type Callable = (...values: never[]) => unknown;
type Steps = OpenCall['generator'];
type Twin = (...values: never[]) => Steps;

/** What compiled code yields in place of a call that may wait. */
export type Call = readonly [site: string, self: unknown, callee: unknown, values: unknown[]];

/** What the library yields. It asks the host to wait: there and then, or once the engine has been left. */
export type Wait = (blocks: boolean) => unknown;

declare const InternalError: ErrorConstructor;

const { apply, defineProperty } = Reflect;
const { call: callMethod, toString: sourceOf } = Function.prototype as unknown as Record<string, Callable>;
const OwnProxy = Proxy;
const MARK_AT_END = new RegExp(`${TWIN_MARK}(\\d+)\\*/}$`);

/** For a function of the library, its twin. For a compiled one, the number that asks for it, or 0. */
const twins = new WeakMap<object, Twin | number>();
let wantedName = '';
let lastResult: unknown;

/** What compiled code uses. See src/language/waits. */
export const waits = {
  /** A function that finds its own number here gives its twin's generator, and runs nothing. */
  wanted: 0,
  enter(twin: Twin, self: unknown, values: unknown[]): Steps {
    waits.wanted = 0;
    defineProperty(twin, 'name', { value: wantedName });
    return apply(twin, self, values) as Steps;
  },
  /** A call stands where the program's own stood, so the engine reports the same places after it. */
  back: (value: unknown): unknown => value,
  /** Stands for `super` in the twin of a method. */
  parent: (read: (key: unknown) => unknown, write: (key: unknown, value: unknown) => void): object =>
    new OwnProxy(
      {},
      {
        get: (_, key) => read(key),
        set(_, key, value): boolean {
          write(key, value);
          return true;
        },
      },
    ),
  /** Opens a statement of the main program, which the host then resumes. */
  open(statement: Twin, self: unknown): void {
    wantedName = '<eval>';
    openCalls.push({
      generator: waits.enter(statement, self, []),
      name: wantedName,
      isOutermost: true,
      site: '',
    });
  },
  result: (): unknown => lastResult,
  withTwin,
  reserve,
  release,
  stackNow,
};

function withTwin(plain: Callable, twin: Twin): Callable {
  twins.set(plain, twin);
  return plain;
}

/** Makes a library call of a generator that yields each `Wait`. Called in the ordinary way, it blocks. */
export function waitingCall(twin: Callable): Callable {
  return withTwin((...values) => {
    const steps = twin(...values) as Steps;
    let step = steps.next();
    while (!step.done) step = steps.next((step.value as Wait)(true));
    return step.value;
  }, twin as Twin);
}

function twinOf(callee: unknown): Twin | number {
  if (typeof callee !== 'function') return 0;
  let twin = twins.get(callee);
  if (twin === undefined) {
    const ending = (apply(sourceOf as Callable, callee, []) as string).slice(-30);
    twin = Number(MARK_AT_END.exec(ending)?.[1] ?? 0);
    twins.set(callee, twin);
  }
  return twin;
}

/** Opens the callee's twin. A function that has none is simply called, and gives its result. */
function begin(callee: unknown, self: unknown, values: unknown[], isOutermost: boolean): unknown {
  if (callee === callMethod) return begin(self, values[0], values.slice(1), isOutermost);
  if (typeof callee !== 'function') return (callee as Callable)();
  const twin = twinOf(callee);
  if (!twin) return apply(callee, self, values);
  if (openCalls.length >= LIMITS.waitingCalls) throw new InternalError('stack overflow');
  const name = typeof callee.name === 'string' ? callee.name : '';
  wantedName = name;
  waits.wanted = typeof twin === 'number' ? twin : 0;
  try {
    const result: unknown = apply(typeof twin === 'number' ? callee : twin, self, values);
    // An arrow that gives a marked function ends in that function's mark.
    if (waits.wanted !== 0) return result;
    openCalls.push({ generator: result as Steps, name, isOutermost, site: '' });
    return undefined;
  } finally {
    waits.wanted = 0;
  }
}

/** Starts a handler so that it can wait without blocking. */
export function startHandler(handler: Callable, values: unknown[]): void {
  const depth = openCalls.length;
  const result = begin(handler, undefined, values, true);
  if (openCalls.length > depth) resume(undefined, true);
  else watchPromise(result);
}

/** Goes on with the innermost open call, until the program waits or the outermost one is over. */
export function resume(given: unknown, isHandler: boolean): void {
  let value = given;
  let isThrown = false;
  for (;;) {
    const open = openCalls[openCalls.length - 1] as OpenCall;
    let isOver = true;
    open.site = '';
    try {
      const step: IteratorResult<unknown> = isThrown
        ? open.generator.throw(value)
        : open.generator.next(value);
      isOver = step.done === true;
      isThrown = false;
      value = step.value;
      if (!isOver) {
        if (typeof value === 'function') return void (value as Wait)(false);
        const call = value as Call;
        open.site = call[0];
        value = begin(call[2], call[1], call[3], false);
      }
    } catch (error) {
      noteCallers(error);
      isThrown = true;
      value = error;
    }
    if (!isOver) continue;
    openCalls.pop();
    if (open.isOutermost) break;
  }
  if (isThrown) fail(value);
  else if (isHandler) watchPromise(value);
  else lastResult = value;
}
