import { ORIGINAL_GLOBALS } from '../built-ins.ts';
import { LIMITS } from '../limits.ts';
import { refuse, toJson } from './faults.ts';
import { halt, host } from './host.ts';
import type * as clone from './lazy/clone.ts';
import type * as collation from './lazy/collation.ts';
import type * as console from './lazy/console.ts';
import type * as dateFormat from './lazy/date-format.ts';
import type * as date from './lazy/date.ts';
import type * as keyCodes from './lazy/key-codes.ts';
import type * as numberFormat from './lazy/number-format.ts';
import type * as shapes from './lazy/shapes.ts';
import type { Tools } from './lazy/tools.ts';
import { show, showText } from './show.ts';

interface LazyModules {
  clone: typeof clone;
  collation: typeof collation;
  console: typeof console;
  date: typeof date;
  dateFormat: typeof dateFormat;
  keyCodes: typeof keyCodes;
  numberFormat: typeof numberFormat;
  shapes: typeof shapes;
}

export type LazyName = keyof LazyModules;
type Created<Name extends LazyName> = ReturnType<LazyModules[Name]['create']>;
/** The host's way to evaluate a lazy script. */
export type Evaluate = (name: LazyName) => (originals: object) => LazyModules[LazyName];

const { defineProperty } = Reflect;
const created = { __proto__: null } as Record<string, unknown>;
const ignored = new Set<string>();
let create: (name: LazyName) => unknown;

export function readClock(): number {
  const clock = host.now();
  return clock < 0 ? halt() : clock;
}

function ignore(option: string): void {
  if (ignored.has(option) || ignored.size >= LIMITS.warnings) return;
  ignored.add(option);
  host.warn(toJson({ kind: 'ignored-option', option }), new Error().stack ?? '');
}

/** To be called before the program runs. */
export function prepareLoading(evaluate: Evaluate, epoch: number): void {
  const originals: Record<string, unknown> = {};
  for (const name of ORIGINAL_GLOBALS) originals[name] = globalThis[name];
  const tools: Tools = {
    epoch,
    readClock,
    refuse,
    show,
    showText,
    ignore,
    print: (line) => host.print(line),
    formatDate: (...values) => load('dateFormat')(...values),
  };
  create = (name) => evaluate(name)(originals).create(tools);
}

/** What a lazy script creates. It is evaluated once. */
export function load<Name extends LazyName>(name: Name): Created<Name> {
  try {
    created[name] ??= create(name);
  } catch (error) {
    // Our script is sound, so a parser that runs out of stack was called from too deep a recursion.
    if ((error as Error | null)?.name === 'SyntaxError') throw new Error((error as Error).message);
    throw error;
  }
  return created[name] as Created<Name>;
}

/** A global that is made when it is first read, and from then on is like any other. */
export function defineLazyGlobal(name: string, make: () => unknown): void {
  const set = (value: unknown): unknown => {
    defineProperty(globalThis, name, { value, writable: true, configurable: true });
    return value;
  };
  defineProperty(globalThis, name, { get: () => set(make()), set, configurable: true });
}
