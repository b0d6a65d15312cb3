import { COLOUR_SIGNS, COLOURS } from '../../sandbox/colours.ts';
import { checkText } from './words/checks.ts';
import { colourText } from '../language/words/colours.ts';
import { phrase, type Phrase } from '../platform/i18n/message.ts';
import type { Rows } from './painting.ts';
import { differingPoints, sameSize } from './screen-difference.ts';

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
