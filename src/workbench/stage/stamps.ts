import type { Colour } from '../../../sandbox/colours.ts';
import { COLOUR_SYMBOLS } from './colour-symbols.ts';
import { LAMP_COLOURS } from './lamps.ts';

/** Draws once what is then copied to each point of a colour. `cell` is a point's width in pixels. */
export type DrawStamp = (colour: Colour, cell: number) => HTMLCanvasElement | undefined;

/** Its origin is its centre. */
function blankStamp(width: number): CanvasRenderingContext2D {
  const side = Math.ceil(width);
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.translate(side / 2, side / 2);
  return context;
}

function lamp(name: Colour, cell: number): CanvasRenderingContext2D {
  const [colour, isLit] = [LAMP_COLOURS[name], name !== 'ALB'];
  const context = blankStamp(cell * (isLit ? 1.6 : 1));
  const radius = cell * 0.41;
  context.arc(0, 0, radius, 0, 2 * Math.PI);
  context.fillStyle = colour;
  context.shadowColor = isLit ? `${colour}90` : 'transparent';
  context.shadowBlur = cell * 0.3;
  context.fill();
  const shine = context.createRadialGradient(-radius * 0.3, -radius * 0.4, 0, 0, 0, radius);
  shine.addColorStop(0, isLit ? '#ffffff66' : '#ffffff80');
  shine.addColorStop(0.7, '#ffffff00');
  context.shadowColor = 'transparent';
  context.fillStyle = shine;
  context.fill();
  return context;
}

function withSymbol(context: CanvasRenderingContext2D, colour: Colour, cell: number): HTMLCanvasElement {
  const { shape, ink } = COLOUR_SYMBOLS[colour];
  context.scale(cell, cell);
  context.fillStyle = ink;
  context.fill(new Path2D(`M0 0${shape}`));
  return context.canvas;
}

export const drawLamp: DrawStamp = (colour, cell) => lamp(colour, cell).canvas;

export const drawLampWithSymbol: DrawStamp = (colour, cell) => withSymbol(lamp(colour, cell), colour, cell);

/** For a pixel. Black is plain in any light, and a dot on each point of a black background would hide the game. */
export const drawSymbol: DrawStamp = (colour, cell) =>
  colour === 'ALB' || colour === 'NEGRU' ? undefined : withSymbol(blankStamp(cell), colour, cell);
