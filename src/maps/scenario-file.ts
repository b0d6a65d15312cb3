import { mapFileText } from './words/map-files.ts';
import { phrase } from '../platform/i18n/message.ts';
import { cellText, isFree, MAP_LIMITS, widthOf, type Cell, type GridMap, type Trip } from './grid.ts';
import { linesOf, MapFileError, type Line } from './map-file.ts';

export interface Scenario extends Trip {
  /** The published cost of the best path. */
  readonly optimum?: number;
}

/** Published costs are rounded. */
export const COST_TOLERANCE = 0.001;

type Numbers = [
  width: number,
  height: number,
  startX: number,
  startY: number,
  goalX: number,
  goalY: number,
  optimum: number,
];

function readScenario({ number, text }: Line, map: GridMap): Scenario {
  // The map's name may hold spaces, so the numbers are counted from the end.
  const fields = text.split(/[\s;]+/);
  const numbers = fields
    .slice(-7)
    .map((field) => (/^\d+([.,]\d+)?$/.test(field) ? Number(field.replace(',', '.')) : NaN));
  if (fields.length < 9 || numbers.some(Number.isNaN) || !numbers.slice(0, 6).every(Number.isInteger))
    throw new MapFileError(number, phrase(mapFileText.badScenario));
  const [width, height, startX, startY, goalX, goalY, optimum] = numbers as Numbers;
  if (width !== widthOf(map) || height !== map.length) {
    const sizes = { theirs: `${width} × ${height}`, ours: `${widthOf(map)} × ${map.length}` };
    throw new MapFileError(number, phrase(mapFileText.otherMap, sizes));
  }
  const start: Cell = [startY, startX];
  const goal: Cell = [goalY, goalX];
  const blocked = [start, goal].find((cell) => !isFree(map, cell));
  if (blocked) throw new MapFileError(number, phrase(mapFileText.blockedEnd, { cell: cellText(blocked) }));
  return { start, goal, optimum };
}

/** Reads a Moving AI `.scen`, and sees that it belongs to this map. */
export function parseScenarios(text: string, map: GridMap): Scenario[] {
  const lines = linesOf(text).filter((line, index) => index > 0 || !/^version\b/i.test(line.text));
  if (lines.length === 0) throw new MapFileError(1, phrase(mapFileText.noScenario));
  const extra = lines[MAP_LIMITS.scenarios];
  if (extra)
    throw new MapFileError(
      extra.number,
      phrase(mapFileText.tooManyScenarios, { most: MAP_LIMITS.scenarios }),
    );
  return lines.map((line) => readScenario(line, map));
}
