import type { GridMap } from '../../sandbox/program.ts';
import { WALL, widthOf } from './grid.ts';

export function writeMap(map: GridMap): string {
  const rows = map.map((row) => row.replaceAll(WALL, '@'));
  return ['type octile', `height ${map.length}`, `width ${widthOf(map)}`, 'map', ...rows, ''].join('\n');
}
