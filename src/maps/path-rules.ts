import { phrase, type Message, type Phrase } from '../platform/i18n/message.ts';
import { pathText } from './words/paths.ts';
import { cellText, distance, isFree, isOnMap, roomFor, sameCell, type Cell, type Route } from './grid.ts';
import { costOf, search } from './search.ts';

export interface PathRules {
  /** The side of the unit, whose top left tile the path follows. */
  readonly unit: number;
  /** With no way to the goal, the path ends as near to it as can be; otherwise it is empty. */
  readonly nearest: boolean;
  readonly shortest?: 'steps' | 'cost';
}

export interface PathFault {
  readonly kind: keyof typeof pathText;
  readonly what: Phrase;
  /** The tile at which the path goes wrong. */
  readonly at?: Cell;
  /** A right path, where seeing one explains the fault. */
  readonly better?: readonly Cell[];
}

const EPSILON = 1e-6;

function fault(
  kind: PathFault['kind'],
  values: Phrase['values'],
  more?: Pick<PathFault, 'at' | 'better'>,
): PathFault {
  return { kind, what: phrase<Message>(pathText[kind], values), ...more };
}

/** What a search returned, if it is a list of cells at all. */
export function asPath(value: unknown): Cell[] | undefined {
  const isCell = (cell: unknown): boolean =>
    Array.isArray(cell) && cell.length === 2 && cell.every(Number.isInteger);
  return Array.isArray(value) && value.every(isCell) ? (value as Cell[]) : undefined;
}

function costText(cost: number): string {
  return String(Number(cost.toFixed(2)));
}

function stepFault(
  { map }: Route,
  room: Route['map'],
  from: Cell,
  at: Cell,
  unit: number,
): PathFault | undefined {
  const values = { from: cellText(from), cell: cellText(at), unit };
  if (!isOnMap(map, at)) return fault('outside', values, { at: from });
  if (!isFree(room, at)) return fault(isFree(map, at) ? 'noRoom' : 'throughWall', values, { at });
  if (sameCell(from, at)) return fault('twice', values, { at });
  if (distance(from, at) > 1.5) return fault('jump', values, { at });
  const isClear = isFree(room, [from[0], at[1]]) && isFree(room, [at[0], from[1]]);
  return isClear ? undefined : fault('corner', values, { at });
}

/** The first thing that is wrong with a path. Any path that keeps the rules is right. */
export function pathFault(
  route: Route,
  path: readonly Cell[],
  { unit, nearest, shortest }: PathRules,
): PathFault | undefined {
  const { start, goal } = route;
  const room = roomFor(route.map, unit);
  const bestTo = (cell: Cell): ReturnType<typeof search> =>
    search({ map: room, start, goal: cell }, shortest === 'steps' ? 'fewest-steps' : 'a-star');
  const { path: best, reached } = bestTo(goal);
  const closest = reached.reduce((a, b) => (distance(b, goal) < distance(a, goal) ? b : a), start);
  const [first, last] = [path[0], path.at(-1)];

  if (!first || !last) {
    if (best.length > 0) return fault('givesUp', {}, { better: best });
    return nearest
      ? fault('stays', { cell: cellText(closest) }, { better: bestTo(closest).path })
      : undefined;
  }
  if (!sameCell(first, start))
    return fault(
      sameCell(last, start) ? 'backwards' : 'wrongStart',
      { cell: cellText(first) },
      { at: first },
    );
  for (const [index, cell] of path.slice(1).entries()) {
    const found = stepFault(route, room, path[index] as Cell, cell, unit);
    if (found) return found;
  }
  const cell = cellText(last);
  if (best.length > 0 && !sameCell(last, goal))
    return fault('stopsShort', { cell }, { at: last, better: best });
  if (best.length === 0 && !nearest) return fault('noWay', { cell }, { at: last });
  if (distance(last, goal) > distance(closest, goal) + EPSILON)
    return fault(
      'notNearest',
      { cell, other: cellText(closest) },
      { at: last, better: bestTo(closest).path },
    );

  const better = best.length > 0 ? best : bestTo(last).path;
  if (shortest === 'steps' && path.length > better.length)
    return fault('manySteps', { steps: path.length - 1, best: better.length - 1 }, { better });
  if (shortest === 'cost' && costOf(path) > costOf(better) + EPSILON)
    return fault('costly', { cost: costText(costOf(path)), best: costText(costOf(better)) }, { better });
  return undefined;
}
