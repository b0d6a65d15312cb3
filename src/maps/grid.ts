import { LIMITS } from '../../sandbox/limits.ts';
import type { GridMap } from '../../sandbox/program.ts';

export type { GridMap };

/** From 0 at the top left. It is an array because learners' searches take and give it so. */
export type Cell = readonly [row: number, column: number];

export interface Trip {
  readonly start: Cell;
  readonly goal: Cell;
}

export interface Route extends Trip {
  readonly map: GridMap;
}

export const FREE = '.';
export const WALL = '#';

export const MAP_LIMITS = {
  /** A map must fit on the screen. */
  side: LIMITS.screenSide,
  scenarios: 10_000,
  /** Past the largest public maps, so that those are refused for their size in tiles. */
  fileBytes: 4 * 1024 * 1024,
} as const;

export function widthOf(map: GridMap): number {
  return map[0]?.length ?? 0;
}

export function isOnMap(map: GridMap, [row, column]: Cell): boolean {
  return map[row]?.[column] !== undefined;
}

export function isFree(map: GridMap, [row, column]: Cell): boolean {
  return map[row]?.[column] === FREE;
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function distance(a: Cell, b: Cell): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/** As a program writes it. */
export function cellText([row, column]: Cell): string {
  return `[${row}, ${column}]`;
}

export function mapFrom(width: number, height: number, isWall: (cell: Cell) => boolean): GridMap {
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => (isWall([row, column]) ? WALL : FREE)).join(''),
  );
}

export function cellsOf(map: GridMap): Cell[] {
  return map.flatMap((signs, row) => Array.from(signs, (_, column): Cell => [row, column]));
}

/** Where the top left tile of a square unit may stand. A search for that unit is a plain search on this map. */
export function roomFor(map: GridMap, unit: number): GridMap {
  if (unit === 1) return map;
  const body = cellsOf(mapFrom(unit, unit, () => false));
  return mapFrom(widthOf(map), map.length, ([row, column]) =>
    body.some(([down, right]) => !isFree(map, [row + down, column + right])),
  );
}

/** A stored map, which may come from anywhere. Whatever is no sound map is none. */
export function readMap(value: unknown): GridMap | undefined {
  if (!Array.isArray(value) || value.length === 0 || value.length > MAP_LIMITS.side) return undefined;
  const width = Math.min(String(value[0]).length, MAP_LIMITS.side);
  const isRow = (row: unknown): boolean =>
    typeof row === 'string' && row.length === width && /^[.#]+$/.test(row);
  return value.every(isRow) ? (value as GridMap) : undefined;
}
