import { COLOUR_SIGNS, COLOURS } from '../../../sandbox/colours.ts';
import type { Screen } from '../../../sandbox/screen.ts';
import { LAMP_COLOURS } from './lamps.ts';

const PIXEL_WORDS = new Uint32Array(
  Uint8Array.from(
    COLOURS.flatMap((colour) => `${LAMP_COLOURS[colour]}ff`.match(/\w\w/g) ?? []),
    (hex) => parseInt(hex, 16),
  ).buffer,
);

/** A point whose code is no colour's is not drawn, so that what lies behind it shows. */
export const TRANSPARENT = 255;

/** Makes a canvas the screen's size, with one pixel for each point. */
export function putPixels(canvas: HTMLCanvasElement, { width, height, points }: Screen): HTMLCanvasElement {
  const image = new ImageData(width, height);
  const words = new Uint32Array(image.data.buffer);
  for (let index = 0; index < points.length; index++) words[index] = PIXEL_WORDS[points[index] ?? 0] ?? 0;
  // Setting a size makes a new bitmap, even when it is the same size.
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  canvas.getContext('2d')?.putImageData(image, 0, 0);
  return canvas;
}

/** As `screenFromRows`, but a point that a picture leaves as it is becomes transparent. */
export function screenOfPicture(rows: readonly string[]): Screen {
  const points = Uint8Array.from(rows.join(''), (sign) =>
    COLOUR_SIGNS.includes(sign) ? COLOUR_SIGNS.indexOf(sign) : TRANSPARENT,
  );
  return { width: rows[0]?.length ?? 1, height: rows.length || 1, points };
}

export function pictureCanvas(rows: readonly string[]): HTMLCanvasElement {
  return putPixels(document.createElement('canvas'), screenOfPicture(rows));
}
