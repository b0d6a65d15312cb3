import { screenToRows, type Screen } from '../../../../sandbox/screen.ts';
import { CLASSROOM_LIMITS } from '../api/limits.ts';

/** A screen as the teacher's wall gets it. Where points are joined a lit one wins, so that thin lines stay. */
export function wallRows(screen: Screen): string[] {
  const scale = Math.ceil(Math.max(screen.width, screen.height) / CLASSROOM_LIMITS.wallSide);
  const [width, height] = [Math.ceil(screen.width / scale), Math.ceil(screen.height / scale)];
  const points = new Uint8Array(width * height);
  screen.points.forEach((colour, index) => {
    const [row, column] = [
      Math.floor(index / screen.width / scale),
      Math.floor((index % screen.width) / scale),
    ];
    if (colour !== 0) points[row * width + column] = colour;
  });
  return screenToRows({ width, height, points });
}
