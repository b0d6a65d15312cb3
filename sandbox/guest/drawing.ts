import { COLOURS, type Colour } from '../colours.ts';
import { LIBRARY } from '../library.ts';
import { DEFAULT_SIDE } from '../screen.ts';
import { checkArguments } from './arguments.ts';
import { toJson } from './faults.ts';
import { host } from './host.ts';
import { stackNow } from './open-calls.ts';

let points: Uint8Array;
let columnOffsets: number[];
let rowOffsets: number[];

/** The host reads the screen from here when it needs it: a call to the host for each point is 15 times slower. */
export const display = { width: 0, height: 0, points: new Uint8Array() };

export const codes = Object.create(null) as Record<string, number | undefined>;
for (const [code, colour] of COLOURS.entries()) codes[colour] = code;

// Points mostly come in runs of one colour, and looking its code up is a third of the cost of a point.
let lastColour: Colour = COLOURS[0];
let lastCode = 0;

const warnedAt = new Set<string>();
let wantsWarnings = true;

function warnOffScreen(x: number, y: number): void {
  if (!wantsWarnings) return;
  const stack = stackNow();
  if (warnedAt.has(stack)) return;
  if (warnedAt.size < 1000) warnedAt.add(stack);
  const { width, height } = display;
  wantsWarnings = host.warn(toJson({ kind: 'off-screen', x, y, width, height }), stack);
}

/** Reading `arguments` would slow every call, so a last coordinate that is `undefined` counts as left out. */
export function given(...values: unknown[]): unknown[] {
  while (values.length > 0 && values.at(-1) === undefined) values.pop();
  return values;
}

// These are called thousands of times a frame. Each tests for the usual case in line, and has its arguments
// checked against the library's table only when that fails. The test is arithmetic, because with plain tests
// of type and range a point takes 1.45 times as long in QuickJS:
// - A number that is off the screen or not whole has no offset, and an unknown colour has no code. A sum with
//   either is NaN, and `NaN >= 0` is false.
// - A text such as "3" does find an offset. But `+` joins texts, so for it `x + y - x <= y` is false.

export function drawInColour(x: number, y: number, colour: Colour): void {
  const index = (rowOffsets[y] as number) + (columnOffsets[x] as number);
  if (colour !== lastColour) {
    lastCode = codes[colour] as number;
    lastColour = colour;
  }
  if (index + lastCode >= 0 && x + y - x <= y) {
    points[index] = lastCode;
    return;
  }
  checkArguments('Aprinde', LIBRARY.Aprinde.parameters, [x, y, colour]);
  warnOffScreen(x, y);
}

export function Aprinde(x: number, y: number, ...colour: [Colour?]): void {
  if (y === undefined && !colour.length) checkArguments('Aprinde', LIBRARY.Aprinde.parameters, given(x, y));
  drawInColour(x, y, colour.length ? (colour[0] as Colour) : 'NEGRU');
}

export function Stinge(x: number, y: number): void {
  const index = (rowOffsets[y] as number) + (columnOffsets[x] as number);
  if (index >= 0 && x + y - x <= y) {
    points[index] = 0;
    return;
  }
  checkArguments('Stinge', LIBRARY.Stinge.parameters, given(x, y));
  warnOffScreen(x, y);
}

/** Outside the screen nothing is lit, and looking there is no mistake: games ask it of a point's neighbours. */
export function Culoare(x: number, y: number): Colour | undefined {
  const index = (rowOffsets[y] as number) + (columnOffsets[x] as number);
  if (index >= 0 && x + y - x <= y) return COLOURS[points[index] as number];
  checkArguments('Culoare', LIBRARY.Culoare.parameters, given(x, y));
  return 'ALB';
}

export function StingeTot(): void {
  points.fill(0);
}

export function Ecran(width: number, height: number): void {
  points = new Uint8Array(width * height);
  Object.assign(display, { width, height, points, buffer: points.buffer });
  columnOffsets = [NaN];
  rowOffsets = [NaN];
  for (let x = 1; x <= width; x++) columnOffsets.push(x - 1);
  for (let y = 1; y <= height; y++) rowOffsets.push((height - y) * width);
}

Ecran(DEFAULT_SIDE, DEFAULT_SIDE);
