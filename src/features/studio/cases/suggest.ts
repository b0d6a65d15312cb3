import { rowOf, type Varying } from './varying.ts';

const TRIES = 50;

/** A value of the same type and about the same size. */
function like(value: unknown, random: () => number): unknown {
  const below = (limit: number): number => Math.floor(random() * limit);
  if (typeof value === 'boolean') return random() < 0.5;
  if (Array.isArray(value)) return value.map((item: unknown) => like(item, random));
  if (typeof value === 'number') {
    const size = 1 + below(Math.max(9, 2 * Math.abs(value)));
    return (value < 0 ? -1 : 1) * (Number.isInteger(value) ? size : size - 0.5);
  }
  if (typeof value !== 'string') return value;
  const letters = [...value];
  return Array.from({ length: letters.length + below(3) }, () => letters[below(letters.length)] ?? 'a').join(
    '',
  );
}

/** Up to `count` different cases to start from. The first has the given values. */
export function suggestRows(
  varying: Varying,
  own: readonly unknown[],
  count: number,
  random: () => number,
): string[] {
  const asTyped = (line: unknown): unknown =>
    /^-?\d+([.,]\d+)?$/.test(String(line)) ? Number(String(line).replace(',', '.')) : line;
  const values = varying.kind === 'lines' ? own.map(asTyped) : own;
  const rows = new Set([rowOf(varying, values)]);
  for (let tries = 0; tries < TRIES && rows.size < count; tries++)
    rows.add(
      rowOf(
        varying,
        values.map((value) => like(value, random)),
      ),
    );
  return [...rows];
}
