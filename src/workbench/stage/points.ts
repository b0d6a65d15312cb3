import { colourAt, isOnScreen, type Point, type Screen } from '../../../sandbox/screen.ts';
import { colourText } from '../../language/words/colours.ts';
import { t } from '../../platform/ui/settings.ts';

export const ARROW_STEPS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

/** The first key puts the cursor on the first point, and it never leaves the screen. */
export function movedCursor(screen: Screen, cursor: Point | undefined, step?: Point): Point {
  if (!cursor || !isOnScreen(screen, cursor)) return { x: 1, y: 1 };
  const next = { x: cursor.x + (step?.x ?? 0), y: cursor.y + (step?.y ?? 0) };
  return isOnScreen(screen, next) ? next : cursor;
}

/** A point's place and colour, for a screen reader. */
export function pointWords(screen: Screen, point: Point, isMap = false): string {
  const place = isMap ? cellWords(screen, point) : `x ${point.x}, y ${point.y}`;
  return `${place}, ${t(colourText[colourAt(screen, point)])}`;
}

/** A point of a map's picture, as a program would write its cell. */
export function cellWords({ height }: Screen, { x, y }: Point): string {
  return `[${height - y}, ${x - 1}]`;
}
