import { ANY_SIGN, COLOUR_SIGNS } from '../../colours.ts';
import { LIMITS } from '../../limits.ts';
import type { Screen } from '../../screen.ts';
import { rowsOfCharacter } from './font.ts';
import type { Tools } from './tools.ts';

// Each call first cuts its shape to the screen, and then loops over what is left. So a huge shape costs no more than
// one that fills the screen, and its loops are counted as the program's own are.

/** Neighbouring points of a picture's row, none of which is left as it is. */
interface Stretch {
  readonly start: number;
  readonly codes: Uint8Array;
}

interface Glyph {
  readonly width: number;
  readonly height: number;
  /** Its lit points, counted from 0 at the bottom left. */
  readonly columns: number[];
  readonly rows: number[];
}

const { abs, max, min, round } = Math;
/** Enough for a picture that fills the largest screen, and a game's sprites beside it. */
const MOST_CACHED_SIGNS = 80_000;
const MOST_CACHED_ITEMS = 2000;

function rectangle(screen: Screen, x: number, y: number, across: number, up: number, code: number): void {
  const { width, height, points } = screen;
  const left = max(x - 1, 0);
  const length = min(x - 1 + across, width) - left;
  if (length <= 0) return;
  const last = (height - max(y, 1)) * width + left;
  const first = (height - min(y - 1 + up, height)) * width + left;
  // Whole rows, as of a background, lie in one piece.
  if (length === width && first <= last) return void points.fill(code, first, last + width);
  for (let at = first; at <= last; at += width) {
    if (length === 1) points[at] = code;
    else points.fill(code, at, at + length);
  }
}

/** One point for each step along the longer side. It is the same line from either end. */
function line(screen: Screen, x1: number, y1: number, x2: number, y2: number, code: number): void {
  const { width, height, points } = screen;
  if (y1 === y2) {
    const left = max(min(x1, x2), 1);
    return rectangle(screen, left, y1, max(x1, x2) - left + 1, 1, code);
  }
  const isSteep = abs(y2 - y1) > abs(x2 - x1);
  if (isSteep ? y1 > y2 : x1 > x2) return line(screen, x2, y2, x1, y1, code);
  if (isSteep) {
    for (let y = max(y1, 1), end = min(y2, height); y <= end; y++) {
      const x = x1 + round(((x2 - x1) * (y - y1)) / (y2 - y1));
      if (x >= 1 && x <= width) points[(height - y) * width + x - 1] = code;
    }
  } else {
    for (let x = max(x1, 1), end = min(x2, width); x <= end; x++) {
      const y = y1 + round(((y2 - y1) * (x - x1)) / (x2 - x1));
      if (y >= 1 && y <= height) points[(height - y) * width + x - 1] = code;
    }
  }
}

const glyphs = new Map<string, Glyph>();

function glyphOf(character: string): Glyph {
  const drawing = rowsOfCharacter(character);
  const height = drawing.length;
  const glyph: Glyph = { width: drawing.at(-1)?.length ?? 0, height, columns: [], rows: [] };
  for (const [index, row] of drawing.entries()) {
    for (let column = row.indexOf('#'); column >= 0; column = row.indexOf('#', column + 1)) {
      glyph.columns.push(column);
      glyph.rows.push(height - 1 - index);
    }
  }
  if (glyphs.size >= MOST_CACHED_ITEMS) glyphs.clear();
  glyphs.set(character, glyph);
  return glyph;
}

function text({ width, height, points }: Screen, x: number, y: number, words: string, code: number): number {
  let used = 0;
  for (const character of /[^ -~]/.test(words) ? words.normalize().replaceAll('…', '...') : words) {
    const glyph = glyphs.get(character) ?? glyphOf(character);
    const left = x + used;
    if (glyph.width > 0) used += glyph.width + 1;
    if (left > width || left + glyph.width <= 1 || y > height || y + glyph.height <= 1) continue;
    const { columns, rows } = glyph;
    for (let index = 0; index < columns.length; index++) {
      const column = left + (columns[index] as number);
      const row = y + (rows[index] as number);
      if (column >= 1 && column <= width && row >= 1 && row <= height)
        points[(height - row) * width + column - 1] = code;
    }
  }
  return max(used - 1, 0);
}

export interface Shapes {
  readonly rectangle: typeof rectangle;
  readonly line: typeof line;
  readonly picture: (screen: Screen, x: number, y: number, rows: readonly unknown[]) => void;
  readonly text: typeof text;
}

/** Rectangles, lines, pictures and text. The library has checked their arguments, except a picture's rows. */
export function create({ refuse, show }: Tools): Shapes {
  const cachedRows = new Map<unknown, Stretch[]>();
  let cachedSigns = 0;

  /** `row` counts from 1 at the top, for the message. */
  function stretchesOf(signs: unknown, row: number): Stretch[] {
    if (typeof signs !== 'string')
      return refuse({ kind: 'picture-row', row, value: show(signs, 60) }, `AprindeImagine: ${row}`);
    const stretches: Stretch[] = [];
    let start = 0;
    for (const part of signs.split(ANY_SIGN)) {
      const codes: number[] = [];
      for (const sign of part) {
        const code = COLOUR_SIGNS.indexOf(sign);
        if (code < 0) refuse({ kind: 'picture-sign', row, sign }, `AprindeImagine: ${show(sign)}`);
        codes.push(code);
      }
      if (part) stretches.push({ start, codes: new Uint8Array(codes) });
      start += part.length + 1;
    }
    if (cachedSigns > MOST_CACHED_SIGNS || cachedRows.size >= MOST_CACHED_ITEMS) {
      cachedRows.clear();
      cachedSigns = 0;
    }
    cachedSigns += signs.length;
    cachedRows.set(signs, stretches);
    return stretches;
  }

  function picture({ width, height, points }: Screen, x: number, y: number, rows: readonly unknown[]): void {
    // Rows above the screen are negative, and rows count down from there as the picture's do.
    const top = height - (y - 1 + rows.length);
    for (let index = max(-top, 0), end = min(rows.length, height - top); index < end; index++) {
      let signs = rows[index];
      let left = x - 1;
      if (typeof signs === 'string' && signs.length > LIMITS.screenSide) {
        signs = signs.slice(max(-left, 0), max(width - left, 0));
        left = max(left, 0);
      }
      const stretches = cachedRows.get(signs) ?? stretchesOf(signs, index + 1);
      const offset = (top + index) * width;
      for (let at = 0; at < stretches.length; at++) {
        const { start, codes } = stretches[at] as Stretch;
        const from = left + start;
        if (from >= 0 && from + codes.length <= width) points.set(codes, offset + from);
        else if (from < width && from + codes.length > 0)
          points.set(codes.subarray(max(-from, 0), width - from), offset + max(from, 0));
      }
    }
  }

  return { rectangle, line, picture, text };
}
