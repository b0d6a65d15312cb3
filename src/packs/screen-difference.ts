import type { Point } from '../../sandbox/screen.ts';
import type { Rows } from './painting.ts';

const ANY_COLOUR = '?';

export function sameSize(expected: Rows, actual: Rows): boolean {
  return expected.length === actual.length && expected[0]?.length === actual[0]?.length;
}

/** In reading order. Screens of different sizes have no points to compare. */
export function differingPoints(expected: Rows, actual: Rows): Point[] {
  if (!sameSize(expected, actual)) return [];
  return expected.flatMap((row, index) =>
    [...row].flatMap((sign, column) =>
      sign === ANY_COLOUR || sign === actual[index]?.[column]
        ? []
        : [{ x: column + 1, y: expected.length - index }],
    ),
  );
}
