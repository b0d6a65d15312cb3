import { BREAKPOINT, COLOUR_AT, COLOURED_PREFIX, WAITS } from '../../../sandbox/program.ts';
import type { Trampoline } from '../recursion/guest/trampoline.ts';
import { describe, type Shown } from './guest-values.ts';

/** Counts down at every stop; the slow work starts only when it reaches 0. The prelude declares it. */
declare let $$n: number;
/** Only a recursive program has it. It holds the deeper calls, which the engine's stack does not show. */
declare const $$trampoline: Trampoline | undefined;

/** What to look for among the steps from `from` up to, and not including, `to`. Steps count from 0. */
export interface Plan {
  readonly from: number;
  readonly to: number;
  /** `first` stops there and looks; `last` only notes the step. */
  readonly find?: 'first' | 'last';
  /** Stops that match at once. */
  readonly stops?: readonly number[];
  /** Stops that match when no more calls than `depth` are open; all of them when left out. */
  readonly shallowStops?: readonly number[];
  readonly depth?: number;
  /** Notes each change of this point, made through one of those calls. */
  readonly watch?: { readonly x: number; readonly y: number; readonly calls: readonly string[] };
}

/** The watched point took another colour. */
export interface PointChange {
  /** The steps begun by then. */
  readonly steps: number;
  readonly colour: string;
  /** The calls that were open. */
  readonly depth: number;
}

export interface Findings {
  step?: number;
  stop?: number;
  stack?: string;
  locals?: (Shown | null)[];
  changes: PointChange[];
}

type GuestFunction = (...values: unknown[]) => unknown;

/** Small enough to stay a whole number inside the engine, which is faster. */
const FAR = 1e9;
const MOST_CHANGES = 50_000;
const world = globalThis as unknown as Record<string, GuestFunction>;
const { stringify } = JSON;
const { stackNow } = world[WAITS] as unknown as { stackNow: (mostCallers: number) => string };
const readGlobal = eval;

/** Runs inside the sandbox, before the program. `script` names the learner's own file in stack traces. */
export function install(script: string, isPseudo: boolean): object {
  $$n = FAR;
  let base = FAR;
  let plan: Plan | undefined;
  let stops = new Set<number>();
  let shallowStops: Set<number> | undefined;
  let findings: Findings = { changes: [] };

  const count = (): number => base - $$n;
  const trampoline = typeof $$trampoline === 'undefined' ? undefined : $$trampoline;
  function stack(mostDeepCalls: number): string {
    const stack = stackNow(Infinity);
    return trampoline?.complete(stack, mostDeepCalls) ?? stack;
  }
  const deepCalls = (): number => trampoline?.ownCalls() ?? 0;
  const depth = (): number => stack(0).split(`${script}:`).length - 1 + deepCalls();
  // Reading the engine's stack is slow, and far down a recursion the deep calls alone give the answer.
  const isWithin = (most: number): boolean => deepCalls() <= most && depth() <= most;
  function wakeAt(step: number): void {
    const now = count();
    $$n = Math.min(FAR, step - now + 1);
    base = now + $$n;
  }
  function end(): void {
    plan = undefined;
    wakeAt(Infinity);
    world[BREAKPOINT]?.();
  }

  world.$$hit = (id): boolean => {
    const step = count() - 1;
    const stop = id as number;
    if (!plan || step < plan.from) wakeAt(plan?.from ?? Infinity);
    else if (step >= plan.to) end();
    else {
      wakeAt(plan.find ? step + 1 : plan.to);
      const isShallow = plan.depth !== undefined && (shallowStops?.has(stop) ?? true) && isWithin(plan.depth);
      if (!isShallow && !stops.has(stop)) return false;
      findings.step = step;
      findings.stop = stop;
      return plan.find === 'first';
    }
    return false;
  };

  /** A variable that is not there yet, or holds a function, is not shown. */
  function look(read: () => unknown): Shown | null {
    try {
      const value = read();
      if (typeof value === 'function') return null;
      return isPseudo ? (world.$$inspect?.(value) as Shown | null) : describe(value);
    } catch {
      return null;
    }
  }

  world.$$show = (length, read): void => {
    plan = undefined;
    findings.stack = stack(Infinity);
    findings.locals = Array.from({ length: length as number }, (_, index) =>
      look(() => (read as GuestFunction)(index)),
    );
    end();
  };

  function watch({ x, y, calls }: NonNullable<Plan['watch']>): void {
    let lastColour = 'ALB';
    for (const name of [...calls, `${COLOURED_PREFIX}Aprinde`]) {
      const draw = world[name] as GuestFunction;
      world[name] = (...values) => {
        const result = draw(...values);
        const colour = plan ? (world[COLOUR_AT]?.(x, y) as string) : lastColour;
        if (colour === lastColour) return result;
        lastColour = colour;
        findings.changes.push({ steps: count(), colour, depth: depth() });
        if (findings.changes.length > 2 * MOST_CHANGES) findings.changes.splice(0, MOST_CHANGES);
        return result;
      };
    }
  }

  return {
    count,
    arm(given: Plan): void {
      plan = given;
      stops = new Set(given.stops);
      shallowStops = given.shallowStops && new Set(given.shallowStops);
      findings = { changes: [] };
      if (given.watch) watch(given.watch);
      wakeAt(given.from);
    },
    findings: () => stringify(findings),
    /** Those that were declared, and those that the program made by assigning to them. */
    globals(declared: string[]): string {
      const isPlain = (name: string): boolean => /^[\p{L}_][\p{L}\p{N}_$]*$/u.test(name);
      const made = Object.keys(globalThis).filter(
        (name) => !Object.getOwnPropertyDescriptor(globalThis, name)?.get,
      );
      const names = [...new Set([...declared, ...made])].filter(isPlain).slice(0, 200);
      return stringify(names.map((name) => ({ name, value: look(() => readGlobal(name)) })));
    },
  };
}
