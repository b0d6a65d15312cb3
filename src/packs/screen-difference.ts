import { COLOUR_SIGNS, COLOURS } from '../../sandbox/colours.ts';
import type { Point } from '../../sandbox/screen.ts';
import { checkText } from './words/checks.ts';
import { colourText } from '../language/words/colours.ts';
import { phrase, type Phrase } from '../platform/i18n/message.ts';
import type { Rows } from './painting.ts';

const ANY_COLOUR = '?';

function sameSize(expected: Rows, actual: Rows): boolean {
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

/** Gives nothing when the screens agree. */
export function describeDifference(expected: Rows, actual: Rows): Phrase | undefined {
  if (!sameSize(expected, actual)) {
    const size = (rows: Rows): string => `${rows[0]?.length ?? 0} × ${rows.length}`;
    return phrase(checkText.wrongSize, { expected: size(expected), actual: size(actual) });
  }
  const points = differingPoints(expected, actual);
  const [first] = points;
  if (!first) return undefined;
  if (actual.every((row) => /^\.*$/.test(row))) return phrase(checkText.nothingLit);
  const colourIn = (rows: Rows): Phrase => {
    const colour = COLOURS[COLOUR_SIGNS.indexOf(rows[rows.length - first.y]?.[first.x - 1] ?? '.')] ?? 'ALB';
    return phrase(colour === 'ALB' ? checkText.unlit : colourText[colour]);
  };
  const values = { ...first, expected: colourIn(expected), actual: colourIn(actual), count: points.length };
  return phrase(points.length === 1 ? checkText.onePoint : checkText.manyPoints, values);
}
