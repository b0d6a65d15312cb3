import { DEFAULT_SIDE, type Point } from '../../sandbox/screen.ts';

export type Rows = readonly string[];

export function blankRows(width = DEFAULT_SIDE, height = DEFAULT_SIDE, sign = '.'): Rows {
  return Array.from({ length: height }, () => sign.repeat(width));
}

export function sizeOf(rows: Rows): { width: number; height: number } {
  return { width: rows[0]?.length ?? 0, height: rows.length };
}

export function sameRows(first: Rows, second: Rows): boolean {
  return first.length === second.length && first.every((row, index) => row === second[index]);
}

export function signAt(rows: Rows, { x, y }: Point): string {
  return rows[rows.length - y]?.[x - 1] ?? '.';
}

export function pointsWith(rows: Rows, sign: string): Point[] {
  return rows.flatMap((row, down) =>
    [...row].flatMap((found, across) => (found === sign ? { x: across + 1, y: rows.length - down } : [])),
  );
}

export function countColours(rows: Rows): number {
  return new Set(rows.join('').replace(/[.?]/g, '')).size;
}

/** A fast pointer skips lamps, so a stroke is painted as lines between those that it reports. */
export function paintLine(rows: Rows, from: Point, to: Point, sign: string): Rows {
  const painted = [...rows];
  const length = Math.max(1, Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  for (let step = 0; step <= length; step++) {
    const x = Math.round(from.x + ((to.x - from.x) * step) / length);
    const down = rows.length - Math.round(from.y + ((to.y - from.y) * step) / length);
    const row = painted[down];
    if (row?.[x - 1]) painted[down] = row.slice(0, x - 1) + sign + row.slice(x);
  }
  return painted;
}

/** Every point keeps its coordinates, so rows come and go at the top. */
export function resizeRows(rows: Rows, width: number, height: number, sign = '.'): Rows {
  return [...blankRows(width, height, sign), ...rows]
    .slice(-height)
    .map((row) => row.slice(0, width).padEnd(width, sign));
}
