import type { Colour } from '../colours.ts';
import { LIMITS } from '../limits.ts';
import { codes, display } from './drawing.ts';
import { load } from './lazy-loading.ts';
import { showText } from './show.ts';

const codeOf = (colour: Colour = 'NEGRU'): number => codes[colour] as number;

export const shapeCalls = {
  AprindeDreptunghi: (x: number, y: number, width: number, height: number, colour?: Colour): void =>
    load('shapes').rectangle(display, x, y, width, height, codeOf(colour)),
  AprindeLinie: (x1: number, y1: number, x2: number, y2: number, colour?: Colour): void =>
    load('shapes').line(display, x1, y1, x2, y2, codeOf(colour)),
  AprindeImagine: (x: number, y: number, rows: unknown[]): void =>
    load('shapes').picture(display, x, y, rows),
  AprindeText: (x: number, y: number, text: unknown, colour?: Colour): number =>
    load('shapes').text(display, x, y, showText(text, LIMITS.lineLength), codeOf(colour)),
};
