import { label, quoted } from './labels.ts';
import { refuse } from './refuse.ts';

const { isArray } = Array;

/** Sequences and sets are the same when their contents are; objects only when they are one. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (isArray(a)) {
    if (!isArray(b) || a.length !== b.length) return false;
    for (let index = 0; index < a.length; index++) if (!same(a[index], b[index])) return false;
    return true;
  }
  if (typeof a !== 'object' || !(a instanceof Set && b instanceof Set) || a.size !== b.size) return false;
  const others = [...b];
  return [...a].every((item) => b.has(item) || indexIn(others, item) >= 0);
}

export function hasContents(value: unknown): value is unknown[] | Set<unknown> {
  return typeof value === 'object' && (isArray(value) || value instanceof Set);
}

export function indexIn(items: unknown[], wanted: unknown): number {
  return hasContents(wanted) ? items.findIndex((item) => same(item, wanted)) : items.indexOf(wanted);
}

function notNumbers(operator: string, a: unknown, b: unknown): never {
  return refuse('arithmetic', { operator, value: quoted(typeof a === 'number' ? b : a) });
}

function checkDivision(operator: string, a: unknown, b: unknown): void {
  if (typeof a !== 'number' || typeof b !== 'number') notNumbers(operator, a, b);
  if (b === 0) refuse('division-by-zero');
}

function checkOrder(operator: string, a: unknown, b: unknown): true {
  return (
    (typeof a === 'string' && typeof b === 'string') ||
    refuse('comparison', { operator, left: quoted(a), right: quoted(b) })
  );
}

/** Each is written out, since a shared function would double the calls. */
export const OPERATORS = {
  same,
  add(a: unknown, b: unknown): unknown {
    if (typeof a === 'number' && typeof b === 'number') return a + b;
    if (typeof a === 'string' || typeof b === 'string') return label(a) + label(b);
    return isArray(a) && isArray(b) ? a.concat(b) : refuse('addition', { left: quoted(a), right: quoted(b) });
  },
  subtract: (a: unknown, b: unknown) =>
    typeof a === 'number' && typeof b === 'number' ? a - b : notNumbers('-', a, b),
  multiply: (a: unknown, b: unknown) =>
    typeof a === 'number' && typeof b === 'number' ? a * b : notNumbers('*', a, b),
  negative: (a: unknown) => (typeof a === 'number' ? 0 - a : notNumbers('-', a, a)),
  divide: (a: number, b: number) => {
    checkDivision('/', a, b);
    return a / b;
  },
  quotient: (a: number, b: number) => {
    checkDivision('//', a, b);
    return Math.floor(a / b);
  },
  remainder: (a: number, b: number) => {
    checkDivision('mod', a, b);
    return a - b * Math.floor(a / b);
  },
  less: (a: number, b: number) =>
    ((typeof a === 'number' && typeof b === 'number') || checkOrder('<', a, b)) && a < b,
  atMost: (a: number, b: number) =>
    ((typeof a === 'number' && typeof b === 'number') || checkOrder('<=', a, b)) && a <= b,
  greater: (a: number, b: number) =>
    ((typeof a === 'number' && typeof b === 'number') || checkOrder('>', a, b)) && a > b,
  atLeast: (a: number, b: number) =>
    ((typeof a === 'number' && typeof b === 'number') || checkOrder('>=', a, b)) && a >= b,
};
