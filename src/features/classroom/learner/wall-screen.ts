import { COLOURS } from '../../../../sandbox/colours.ts';
import { screenToRows, type Screen } from '../../../../sandbox/screen.ts';
import { CLASSROOM_LIMITS } from '../api/limits.ts';

function commonestColour({ points }: Screen): number {
  const counts = COLOURS.map(() => 0);
  for (const colour of points) counts[colour] = (counts[colour] ?? 0) + 1;
  return counts.indexOf(Math.max(...counts));
}

/** A screen as the teacher's wall gets it. Where points are joined the background loses, so that thin lines stay. */
export function wallRows(screen: Screen): string[] {
  const scale = Math.ceil(Math.max(screen.width, screen.height) / CLASSROOM_LIMITS.wallSide);
  const [width, height] = [Math.ceil(screen.width / scale), Math.ceil(screen.height / scale)];
  const background = commonestColour(screen);
  const points = new Uint8Array(width * height).fill(background);
  screen.points.forEach((colour, index) => {
    const [row, column] = [
      Math.floor(index / screen.width / scale),
      Math.floor((index % screen.width) / scale),
    ];
    if (colour !== background) points[row * width + column] = colour;
  });
  return screenToRows({ width, height, points });
}
