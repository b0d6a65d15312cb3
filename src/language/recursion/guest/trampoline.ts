import { TOO_MANY_CALLS } from '../../../../sandbox/fault.ts';
import { LIMITS } from '../../../../sandbox/limits.ts';
import { idInEnding, TRAMPOLINE } from '../names.ts';
import { twinOfMethod } from './array-methods.ts';
import { NO_SITE, type Callee, type OpenCall, type Twin } from './calls.ts';
import { withWaitingCalls } from './stack-trace.ts';

/** The recursive calls that are open. The prelude declares it. */
declare let $$depth: number;
/** The id of the function that the trampoline is calling, which is to hand over its twin instead of running. */
declare let $$expected: number;
declare const InternalError: ErrorConstructor;

/** Recursion that keeps leaving the trampoline, say through a getter, has more room when it stays plain. */
const MOST_TRAMPOLINES = 3;
const CALLS_IN_AN_ERROR = 60;

const { apply } = Reflect;
const { isArray } = Array;
const { call: callMethod, apply: applyMethod, toString: textOf } = Function.prototype;
const DepthError = InternalError;
const MOST_DEPTH = LIMITS.recursiveCalls;

export interface Trampoline {
  /** Whether a function that is past the plain levels is to hand over its twin. */
  wants(id: number): boolean;
  /** Gives the result of the twin, unless a running trampoline has asked for it. */
  take(id: number, twin: Twin): unknown;
  /** A stack trace with the innermost `most` of the calls that wait on the trampoline. */
  complete(stack: string, most: number): string;
  /** How many calls in the learner's own file wait on the trampoline. */
  ownCalls(): number;
}

/** Runs inside the sandbox, before a recursive program. The sites of the learner's own file come last. */
export function install(sites: readonly string[], firstOwnSite: number): Trampoline {
  /** The open calls of each trampoline. One starts inside another when a twin reaches recursion by a plain call. */
  const trampolines: OpenCall[][] = [];
  const ids = new WeakMap<object, number>();
  let ownCalls = 0;
  let handed: OpenCall | undefined;
  let called: Callee | undefined;

  function idOf(callee: unknown): number {
    if (typeof callee !== 'function') return 0;
    let id = ids.get(callee);
    if (id === undefined) {
      id = idInEnding(apply(textOf, callee, []));
      ids.set(callee, id);
    }
    return id;
  }

  /** Gives the result of a call, or leaves its twin in `handed`. */
  function begin(receiver: unknown, callee: unknown, values: unknown[]): unknown {
    if (typeof callee !== 'function') throw new TypeError('not a function');
    const id = idOf(callee);
    if (id === 0) return beginBuiltIn(receiver, callee as Callee, values);
    $$expected = id;
    called = callee as Callee;
    return apply(callee, receiver, values);
  }

  function beginBuiltIn(receiver: unknown, callee: Callee, values: unknown[]): unknown {
    const first = values[0];
    const rest = values.slice(1);
    if (callee === callMethod) return begin(first, receiver, rest);
    if (callee === applyMethod && isArray(rest[0])) return begin(first, receiver, rest[0]);
    const twin = idOf(first) === 0 ? undefined : twinOfMethod(callee, receiver, first as Callee, rest);
    if (!twin) return apply(callee, receiver, values);
    handed = { twin, depth: $$depth, site: NO_SITE };
    return undefined;
  }

  function complete(stack: string, most: number): string {
    return withWaitingCalls(stack, trampolines, sites, most);
  }

  function completeError(error: unknown): void {
    if (error instanceof Error && typeof error.stack === 'string')
      Reflect.set(error, 'stack', complete(error.stack, CALLS_IN_AN_ERROR));
  }

  /** Makes the calls that the twins ask for, one after another, until the first twin has returned. */
  function run(calls: OpenCall[]): unknown {
    let result: unknown;
    let hasFailed = false;
    while (calls.length > 0) {
      const call = calls[calls.length - 1] as OpenCall;
      if (call.site >= firstOwnSite) ownCalls--;
      call.site = NO_SITE;
      $$depth = call.depth;
      let isRunning = true;
      try {
        const step: IteratorResult<unknown[]> = hasFailed ? call.twin.throw(result) : call.twin.next(result);
        isRunning = false;
        hasFailed = false;
        if (step.done) {
          result = step.value;
          calls.pop();
          continue;
        }
        const request = step.value;
        call.site = request[0] as number;
        if (call.site >= firstOwnSite) ownCalls++;
        result = begin(request[1], request[2], request[3] as unknown[]);
        if (handed) calls.push(handed);
        handed = undefined;
      } catch (error) {
        $$expected = 0;
        if (!hasFailed || error !== result) completeError(error);
        if (isRunning) calls.pop();
        result = error;
        hasFailed = true;
      }
    }
    if (hasFailed) throw result;
    return result;
  }
  Object.defineProperty(run, 'name', { value: TRAMPOLINE });

  function start(twin: Twin): unknown {
    // A default value of a parameter may start a trampoline while another is calling its function.
    const before = { depth: $$depth, expected: $$expected, called, ownCalls, level: trampolines.length };
    const calls = [{ twin, depth: $$depth, site: NO_SITE }];
    try {
      $$expected = 0;
      trampolines.push(calls);
      return run(calls);
    } finally {
      trampolines.length = before.level;
      $$depth = before.depth;
      $$expected = before.expected;
      ({ called, ownCalls } = before);
    }
  }

  return {
    wants(id): boolean {
      if ($$depth > MOST_DEPTH) throw new DepthError(TOO_MANY_CALLS);
      return $$expected === id || trampolines.length < MOST_TRAMPOLINES;
    },
    take(id, twin): unknown {
      if ($$expected !== id) return start(twin);
      $$expected = 0;
      handed = { twin, callee: called, depth: $$depth, site: NO_SITE };
      return undefined;
    },
    complete,
    ownCalls: () => ownCalls,
  };
}
