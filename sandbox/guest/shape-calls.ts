import type { Colour } from '../colours.ts';
import { LIBRARY } from '../library.ts';
import { LIMITS } from '../limits.ts';
import { checkArguments } from './arguments.ts';
import { codes, display, given } from './drawing.ts';
import type { Shapes } from './lazy/shapes.ts';
import { load } from './lazy-loading.ts';
import { showText } from './show.ts';

const codeOf = (colour: Colour = 'NEGRU'): number => codes[colour] as number;

const { isSafeInteger } = Number;
let rectangle: Shapes['rectangle'] | undefined;

/** A game draws many small ones, and the library's table takes longer to check one than its points take to draw. */
export function AprindeDreptunghi(
  x: number,
  y: number,
  width: number,
  height: number,
  ...rest: [Colour?]
): void {
  const colour = rest.length ? rest[0] : 'NEGRU';
  const code = typeof colour === 'string' ? codes[colour] : undefined;
  const isWhole = isSafeInteger(x) && isSafeInteger(y) && isSafeInteger(width) && isSafeInteger(height);
  if (!isWhole || width < 0 || height < 0 || code === undefined) {
    const values = rest.length ? [x, y, width, height, colour] : given(x, y, width, height);
    return checkArguments('AprindeDreptunghi', LIBRARY.AprindeDreptunghi.parameters, values);
  }
  rectangle ??= load('shapes').rectangle;
  rectangle(display, x, y, width, height, code);
}

export const shapeCalls = {
  AprindeLinie: (x1: number, y1: number, x2: number, y2: number, colour?: Colour): void =>
    load('shapes').line(display, x1, y1, x2, y2, codeOf(colour)),
  AprindeImagine: (x: number, y: number, rows: unknown[]): void =>
    load('shapes').picture(display, x, y, rows),
  AprindeText: (x: number, y: number, text: unknown, colour?: Colour): number =>
    load('shapes').text(display, x, y, showText(text, LIMITS.lineLength), codeOf(colour)),
};
