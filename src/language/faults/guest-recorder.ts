import { show } from '../../../sandbox/guest/show.ts';

/** The last value of a watched expression. */
export interface Seen {
  /** Grows with each value that is noted, from 1. */
  readonly at: number;
  readonly shown: string;
  /** As `typeof` gives it, but a matrix, another array and `null` are told apart. */
  readonly type: string;
  /** Of an array or a text, at that moment. */
  readonly length?: number;
  readonly isIterable: boolean;
}

const { isArray } = Array;
const { stringify } = JSON;
const { getOwnPropertyDescriptor } = Object;

const values: unknown[] = [];
const times: number[] = [];
const lengths: (number | undefined)[] = [];
let time = 0;

/** Runs inside QuickJS, round each watched expression. */
export function note(id: number, value: unknown): unknown {
  values[id] = value;
  time++;
  times[id] = time;
  lengths[id] = isArray(value) || typeof value === 'string' ? value.length : undefined;
  return value;
}

function typeOf(value: unknown): string {
  if (!isArray(value)) return value === null ? 'null' : typeof value;
  return isArray(getOwnPropertyDescriptor(value, 0)?.value) ? 'matrix' : 'array';
}

/** A `Seen` as JSON, or nothing for an expression that the run never reached. */
export function report(id: number): string {
  const value = values[id];
  const at = times[id];
  if (!at) return '';
  const isIterable = Symbol.iterator in Object(value);
  const seen: Seen = { at, shown: show(value, 40), type: typeOf(value), length: lengths[id], isIterable };
  return stringify({ __proto__: null, ...seen });
}
