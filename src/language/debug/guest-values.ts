import { show } from '../../../sandbox/guest/show.ts';

/** A value as the debugger shows it. */
export interface Shown {
  readonly text: string;
  /** The cells of a matrix or of a vector, as far as they are shown. */
  readonly grid?: readonly (readonly string[])[];
  readonly isVector?: boolean;
  readonly fields?: readonly Field[];
}

export interface Field {
  readonly name: string;
  readonly value: Shown;
}

const MOST = { side: 32, fields: 60, depth: 3, values: 1500, text: 120, cell: 8 };
const { keys, getOwnPropertyDescriptor } = Object;

function isSimple(value: unknown): boolean {
  return typeof value !== 'object' || value === null;
}

/** The first elements of an array, read without running a getter. */
function elementsOf(array: unknown[], most: number): unknown[] {
  return Array.from(
    { length: Math.min(array.length, most) },
    (_, index): unknown => getOwnPropertyDescriptor(array, index)?.value,
  );
}

export function describe(value: unknown): Shown {
  let left = MOST.values;
  const cells = (row: unknown[]): string[] => row.map((cell) => show(cell, MOST.cell));

  function visit(item: unknown, depth: number): Shown {
    const text = show(item, MOST.text).replace(/\n/g, '');
    if (isSimple(item) || depth >= MOST.depth) return { text };
    left--;
    if (left < 0) return { text };
    if (Array.isArray(item) && item.length > 0) {
      const items = elementsOf(item, MOST.side);
      if (items.every(isSimple))
        return depth === 0 && item.length <= MOST.side
          ? { text, grid: [cells(items)], isVector: true }
          : { text };
      const rows = items.every(Array.isArray)
        ? items.map((row) => elementsOf(row as unknown[], MOST.side))
        : [];
      if (rows.length > 0 && rows.flat().every(isSimple)) return { text, grid: rows.map(cells) };
    }
    const fields = keys(item as object)
      .filter((key) => !key.startsWith('$$'))
      .slice(0, MOST.fields)
      .map((key): Field => {
        const descriptor = getOwnPropertyDescriptor(item, key);
        left--;
        return { name: key, value: descriptor?.get ? { text: '(…)' } : visit(descriptor?.value, depth + 1) };
      });
    return fields.length > 0 ? { text, fields } : { text };
  }
  return visit(value, 0);
}
