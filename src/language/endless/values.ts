import type { Frame } from '../../../sandbox/fault.ts';

export type Primitive = string | number | boolean | null | undefined;

/** An object or a function of the running program. */
export type Reference =
  | { readonly type: 'object'; readonly index: number }
  | { readonly type: 'built-in'; readonly name: string }
  | { readonly type: 'function'; readonly place: Frame };

export type Item = Primitive | Reference;

/** Bounds that are `NaN` stand for any number, `NaN` included. */
export interface Range {
  readonly kind: 'range';
  readonly min: number;
  readonly max: number;
  readonly isWhole: boolean;
}

/** All the values that an expression may have. A `primitive` is never a symbol or a `BigInt`. */
export type Value =
  | { readonly kind: 'list'; readonly items: readonly Item[] }
  | Range
  | { readonly kind: 'text' | 'primitive' | 'anything' };

/** The loop may end, fail or wait, or does something that the proof cannot follow. */
export class NoProof extends Error {}

const NO_PROOF = new NoProof();

export function giveUp(): never {
  throw NO_PROOF;
}

const LONGEST_LIST = 32;
/** The bound of a counter that keeps moving. In small strides it takes years to get there, so it counts as whole and exact. */
export const FAR = 2 ** 50;

export const NOTHING: Value = oneOf();
export const BOOLEAN: Value = oneOf(true, false);
export const NUMBER: Range = { kind: 'range', min: NaN, max: NaN, isWhole: false };
export const TEXT: Value = { kind: 'text' };
export const PRIMITIVE: Value = { kind: 'primitive' };
export const ANYTHING: Value = { kind: 'anything' };

export function oneOf(...items: Item[]): Value {
  return { kind: 'list', items };
}

/** The smallest range that holds these numbers. */
export function rangeOver(numbers: readonly number[], isWhole: boolean): Range {
  if (numbers.some(Number.isNaN)) return NUMBER;
  return { kind: 'range', min: Math.min(...numbers), max: Math.max(...numbers), isWhole };
}

export function isReference(item: Item): item is Reference {
  return typeof item === 'object' && item !== null;
}

/** The one item of a value that is known exactly. */
export function exactly(value: Value): { readonly item: Item } | undefined {
  return value.kind === 'list' && value.items.length === 1 ? { item: value.items[0] } : undefined;
}

export function isAlways(value: Value, test: (item: Item) => boolean): boolean {
  return value.kind === 'list' && value.items.every(test);
}

export function isNumber(value: Value): boolean {
  return value.kind === 'range' || isAlways(value, (item) => typeof item === 'number');
}

export function isText(value: Value): boolean {
  return value.kind === 'text' || isAlways(value, (item) => typeof item === 'string');
}

export function isPrimitive(value: Value): boolean {
  return value.kind === 'list' ? !value.items.some(isReference) : value.kind !== 'anything';
}

export function isSafeInteger(value: Value): boolean {
  if (!isNumber(value)) return false;
  const { min, max, isWhole } = asRange(value);
  return isWhole && Number.isSafeInteger(min) && Number.isSafeInteger(max);
}

/** As arithmetic reads it. Turning an object into a number could run the program's code. */
export function asRange(value: Value): Range {
  if (!isPrimitive(value)) giveUp();
  if (value.kind === 'range') return value;
  if (value.kind !== 'list') return NUMBER;
  const numbers = value.items.map(Number);
  return rangeOver(numbers, numbers.every(Number.isInteger));
}

export function excludesZero({ min, max }: Range): boolean {
  return min > 0 || max < 0;
}

export function mayBe(truth: boolean, value: Value): boolean {
  if (value.kind === 'list') return value.items.some((item) => Boolean(item) === truth);
  return truth || value.kind !== 'range' || !excludesZero(value);
}

export function isSame(a: Value, b: Value): boolean {
  if (a.kind === 'list' && b.kind === 'list')
    return a.items.length === b.items.length && a.items.every((item) => holds(b.items, item));
  if (a.kind === 'range' && b.kind === 'range')
    return Object.is(a.min + 0, b.min + 0) && Object.is(a.max + 0, b.max + 0) && a.isWhole === b.isWhole;
  return a.kind === b.kind;
}

function holds(items: readonly Item[], wanted: Item): boolean {
  return items.some((item) => Object.is(item, wanted));
}

/** A value that covers both. */
export function join(a: Value, b: Value): Value {
  if (a === b || b === NOTHING || isSame(a, b)) return a;
  if (a === NOTHING) return b;
  if (isNumber(a) && isNumber(b)) {
    const [first, second] = [asRange(a), asRange(b)];
    return rangeOver([first.min, first.max, second.min, second.max], first.isWhole && second.isWhole);
  }
  if (a.kind === 'list' && b.kind === 'list') {
    const items = [...a.items, ...b.items.filter((item) => !holds(a.items, item))];
    if (items.length <= LONGEST_LIST) return oneOf(...items);
  }
  if (isText(a) && isText(b)) return TEXT;
  return isPrimitive(a) && isPrimitive(b) ? PRIMITIVE : ANYTHING;
}

/** The same, but a bound that moves jumps ahead, so that a loop's values settle in a few rounds. */
export function widen(old: Value, next: Value): Value {
  const joined = join(old, next);
  if (joined.kind !== 'range' || old.kind !== 'range' || Number.isNaN(joined.min)) return joined;
  const beyond = (bound: number): number => [0, FAR].find((stop) => stop >= bound) ?? Infinity;
  return {
    ...joined,
    min: joined.min < old.min ? -beyond(-joined.min) : joined.min,
    max: joined.max > old.max ? beyond(joined.max) : joined.max,
  };
}
