import type { Shown } from '../../debug/guest-values.ts';
import { sketch } from './labels.ts';
import { hasContents } from './operators.ts';

const MOST = { fields: 60, depth: 3, values: 1500, text: 120 };

function partsOf(object: object): [name: string, part: unknown][] {
  if (!hasContents(object)) return Object.entries(object).slice(0, MOST.fields);
  const items = [...object].slice(0, MOST.fields);
  const isPlain = items.every((item) => typeof item !== 'object' || item === null);
  return isPlain && items.length < 10 ? [] : items.map((item, index) => [String(index + 1), item]);
}

/** A value for the debugger, in the pseudo-code's own spelling and with ranks from 1. Nothing, if it is not set yet. */
export function inspect(value: unknown): Shown | null {
  let left = MOST.values;
  function visit(item: unknown, depth: number): Shown {
    const text = sketch(item, MOST.text);
    left--;
    if (left < 0 || typeof item !== 'object' || item === null || depth >= MOST.depth) return { text };
    const fields = partsOf(item).map(([name, part]) => ({ name, value: visit(part, depth + 1) }));
    return fields.length > 0 ? { text, fields } : { text };
  }
  return value === undefined ? null : visit(value, 0);
}
