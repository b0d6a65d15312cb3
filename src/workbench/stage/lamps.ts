import { COLOURS, type Colour } from '../../../sandbox/colours.ts';

export const LAMP_COLOURS: Record<Colour, string> = {
  ALB: '#e9ebf2',
  NEGRU: '#20222c',
  ROSU: '#f0323c',
  VERDE: '#17b34f',
  ALBASTRU: '#2468f2',
  GRI: '#9096a6',
  GALBEN: '#ffc81e',
  TURCOAZ: '#1fd0d0',
  PORTOCALIU: '#ff8614',
  VIOLET: '#9345e6',
  ROZ: '#ff8fcb',
  MARO: '#8b5730',
};

/** Up to 20 × 20. On more lamps, the gaps between them are what the eye sees. */
const MOST_ROUND_LAMPS = 400;

/** Whether a screen is drawn as square pixels that touch, and not as round lamps. */
export function isDense({ width, height }: { width: number; height: number }): boolean {
  return width * height > MOST_ROUND_LAMPS;
}

/** How much wider than high the frame of a screen may be. Lamps have room enough in a square, but pixels are small. */
export function widening(screen: { width: number; height: number }): number {
  return isDense(screen) ? Math.min(Math.max(screen.width / screen.height, 1), 2) : 1;
}

/** Lamps on a black background get a dark panel, since an unlit one would be lost among light gaps. */
export function isMostlyBlack(points: Uint8Array): boolean {
  const black = COLOURS.indexOf('NEGRU');
  return points.filter((code) => code === black).length > 0.7 * points.length;
}

export const DARK_PANEL = '#14151d';
