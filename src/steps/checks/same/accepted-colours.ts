import { COLOURS } from '../../../../sandbox/colours.ts';
import type { Screen } from '../../../../sandbox/screen.ts';
import type { SameCheck } from './check.ts';

/** The expected screen, with the answer's colour wherever the check accepts that one too. */
export function withAcceptedColours(expected: Screen, actual: Screen, accept: SameCheck['accept']): Screen {
  if (!accept || expected.width !== actual.width) return expected;
  const accepted = COLOURS.map((colour) => COLOURS.indexOf(accept[colour] ?? colour));
  const points = expected.points.map((code, index) => {
    const other = accepted[code] ?? code;
    return actual.points[index] === other ? other : code;
  });
  return { ...expected, points };
}
