import { seededRandom } from '../../sandbox/random.ts';
import { cellsOf, isFree, mapFrom, roomFor, sameCell, type Cell, type GridMap, type Route } from './grid.ts';
import { search } from './search.ts';
import type { GOAL_KINDS } from './goal-kinds.ts';

export const MAP_STYLES = ['forest', 'walls', 'maze'] as const;
export type MapStyle = (typeof MAP_STYLES)[number];

export interface MapRecipe {
  readonly style: MapStyle;
  readonly width: number;
  readonly height: number;
  readonly seed: number;
}

/** Gives a whole number from 0 up to, and without, its bound. */
type Dice = (bound: number) => number;
type Builder = (width: number, height: number, roll: Dice) => GridMap;

function diceOf(seed: number): Dice {
  const random = seededRandom(Math.imul(seed, 0x9e3779b1));
  return (bound) => Math.floor(random() * bound);
}

const forest: Builder = (width, height, roll) => mapFrom(width, height, () => roll(100) < 22);

const walls: Builder = (width, height, roll) => {
  const built = new Set<number>();
  const longest = 3 + Math.floor(Math.min(width, height, 60) / 2);
  for (let tries = 0; built.size < width * height * 0.18 && tries < width * height; tries++) {
    const [row, column, isAcross, length] = [roll(height), roll(width), roll(2) === 0, 2 + roll(longest)];
    const fitting = Math.min(length, isAcross ? width - column : height - row);
    for (let at = 0; at < fitting; at++) built.add(row * width + column + at * (isAcross ? 1 : width));
  }
  return mapFrom(width, height, ([row, column]) => built.has(row * width + column));
};

/** Rooms stand on even rows and columns. A few more doors than a maze needs leave a choice of ways. */
const maze: Builder = (width, height, roll) => {
  const dug = new Set([0]);
  const trail: Cell[] = [[0, 0]];
  for (let room = trail.at(-1); room; room = trail.at(-1)) {
    const [row, column] = room;
    const around: Cell[] = [
      [row - 2, column],
      [row + 2, column],
      [row, column - 2],
      [row, column + 2],
    ];
    const fresh = around.filter(
      ([r, c]) => r >= 0 && c >= 0 && r < height && c < width && !dug.has(r * width + c),
    );
    const next = fresh[roll(fresh.length)];
    if (!next) trail.pop();
    else {
      dug.add(next[0] * width + next[1]).add(((row + next[0]) * width + column + next[1]) / 2);
      trail.push(next);
    }
  }
  return mapFrom(
    width,
    height,
    ([row, column]) => !dug.has(row * width + column) && ((row + column) % 2 === 0 || roll(10) > 0),
  );
};

export function generateMap({ style, width, height, seed }: MapRecipe): GridMap {
  return { forest, walls, maze }[style](width, height, diceOf(seed));
}

export interface RouteRecipe {
  readonly count: number;
  /** The side of the last and largest map. */
  readonly size: number;
  readonly goals: (typeof GOAL_KINDS)[number];
}

const SMALLEST_SIDE = 6;

function fenced(map: GridMap, centre: Cell, radius: number): GridMap {
  const ringOf = ([row, column]: Cell): number =>
    Math.max(Math.abs(row - centre[0]), Math.abs(column - centre[1]));
  return mapFrom(map[0]?.length ?? 0, map.length, (cell) => ringOf(cell) === radius || !isFree(map, cell));
}

/** Small maps come first, so that the first failure is easy to read. Each trip has a goal of the kind that is asked for. */
export function randomRoutes({ count, size, goals }: RouteRecipe, seed: number, unit = 1): Route[] {
  const roll = diceOf(seed);
  // A large unit fits into no maze, and hardly into a forest.
  const styles = unit === 1 ? MAP_STYLES : (['walls'] as const);
  const routes: Route[] = [];
  while (routes.length < count) {
    const index = routes.length;
    const side = Math.round(SMALLEST_SIDE + ((size - SMALLEST_SIDE) * (index + 1)) / count);
    const style = styles[roll(styles.length)] as MapStyle;
    let map = generateMap({ style, width: side - roll(2), height: side - roll(3), seed: roll(2 ** 31) });
    const cells = cellsOf(map);
    const start = cells[roll(cells.length)] as Cell;
    const goal = cells[roll(cells.length)] as Cell;
    const wantsPath = goals === 'reachable' || (goals === 'any' && index % 3 !== 2);
    // The goal as a wall, the goal fenced in, or the start fenced in.
    if (!wantsPath) map = roll(4) > 0 ? fenced(map, goal, roll(3)) : fenced(map, start, 2);
    const room = roomFor(map, unit);
    if (!isFree(room, start) || sameCell(start, goal)) continue;
    const { length } = search({ map: room, start, goal }, 'a-star').path;
    if (wantsPath ? length > side / 2 : length === 0) routes.push({ map, start, goal });
  }
  return routes;
}
