import { COLOURS, type Colour } from '../../../sandbox/colours.ts';
import { isOnScreen, type Point, type Screen } from '../../../sandbox/screen.ts';
import { COLOUR_SYMBOLS } from './colour-symbols.ts';
import { LAMP_COLOURS } from './lamps.ts';

const AXIS_COLOUR = '#5f637c';
const POINTER_COLOUR = '#5b4bdb';
/** Lamps smaller than this many pixels are drawn as plain squares, all at once. */
const SMALLEST_ROUND_LAMP = 7;
const AXIS_STEPS = [1, 2, 5, 10, 20, 50, 100];

export interface LedOverlay {
  /** Ringed as the point in hand. */
  readonly pointer?: Point;
  /** Framed as points to look at. */
  readonly marks: readonly Point[];
  readonly hasSymbols: boolean;
  /** Numbered as a matrix is: from 0, and rows from the top. */
  readonly isMap?: boolean;
}

/** Where the lamps lie on a square canvas, in its own pixels. */
export class LedLayout {
  readonly cell: number;
  readonly left: number;
  readonly top: number;
  readonly fontSize: number;

  constructor(
    readonly side: number,
    readonly screen: Screen,
    pixelRatio: number,
    textScale: number,
  ) {
    this.fontSize = Math.max(9 * pixelRatio, textScale * Math.min(13 * pixelRatio, side / 30));
    const axis = this.fontSize * (screen.height < 100 ? 1.9 : 2.5);
    const room = side - axis - this.fontSize * 0.8;
    const cell = room / Math.max(screen.width, screen.height);
    this.cell = cell;
    this.left = axis + (room - cell * screen.width) / 2;
    this.top = side - axis - (room + cell * screen.height) / 2;
  }

  pointAt(px: number, py: number): Point | undefined {
    const point = {
      x: Math.floor((px - this.left) / this.cell) + 1,
      y: this.screen.height - Math.floor((py - this.top) / this.cell),
    };
    return isOnScreen(this.screen, point) ? point : undefined;
  }

  centreOf({ x, y }: Point): { x: number; y: number } {
    return { x: this.left + (x - 0.5) * this.cell, y: this.top + (this.screen.height - y + 0.5) * this.cell };
  }
}

/** Draws screens on one canvas. Each colour's lamp is drawn once and then stamped. */
export class LedPainter {
  private lamps: HTMLCanvasElement[] = [];
  private lampStyle = '';
  private readonly pixels = document.createElement('canvas');

  constructor(private readonly context: CanvasRenderingContext2D) {}

  paint(layout: LedLayout, { pointer, marks, hasSymbols, isMap }: LedOverlay): void {
    this.context.clearRect(0, 0, layout.side, layout.side);
    if (layout.cell < SMALLEST_ROUND_LAMP) this.paintSquares(layout);
    else this.paintLamps(layout, hasSymbols);
    this.paintAxes(layout, pointer, isMap);
    for (const mark of marks) this.frame(layout, mark, LAMP_COLOURS.NEGRU, 0.12);
    if (pointer) this.frame(layout, pointer, POINTER_COLOUR, 0.5);
  }

  private paintLamps(layout: LedLayout, hasSymbols: boolean): void {
    const { cell, left, top, screen } = layout;
    const style = `${cell} ${hasSymbols}`;
    if (style !== this.lampStyle) this.lamps = COLOURS.map((colour) => drawLamp(colour, cell, hasSymbols));
    this.lampStyle = style;
    // Unlit lamps first, so that the glow of the lit ones falls over them.
    for (const lit of [false, true]) {
      screen.points.forEach((code, index) => {
        const lamp = this.lamps[code];
        if (!lamp || code > 0 !== lit) return;
        const x = left + ((index % screen.width) + 0.5) * cell - lamp.width / 2;
        const y = top + (Math.floor(index / screen.width) + 0.5) * cell - lamp.width / 2;
        this.context.drawImage(lamp, Math.round(x), Math.round(y));
      });
    }
  }

  private paintSquares({ cell, left, top, screen: { width, height, points } }: LedLayout): void {
    const image = new ImageData(width, height);
    const words = new Uint32Array(image.data.buffer);
    for (let index = 0; index < points.length; index++) words[index] = PIXEL_WORDS[points[index] ?? 0] ?? 0;
    Object.assign(this.pixels, { width, height }).getContext('2d')?.putImageData(image, 0, 0);
    this.context.imageSmoothingEnabled = cell < 1;
    this.context.drawImage(this.pixels, left, top, width * cell, height * cell);
  }

  private paintAxes(layout: LedLayout, pointer: Point | undefined, isMap = false): void {
    const { context } = this;
    const { cell, left, top, fontSize, screen } = layout;
    const digits = String(Math.max(screen.width, screen.height)).length;
    const step = AXIS_STEPS.find((candidate) => candidate * cell >= fontSize * (0.2 + 0.6 * digits)) ?? 100;
    context.font = `700 ${fontSize}px 'Nunito Variable', sans-serif`;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    for (let number = isMap ? 0 : step; number <= Math.max(screen.width, screen.height); number += step) {
      const point = isMap ? { x: number + 1, y: screen.height - number } : { x: number, y: number };
      const { x, y } = layout.centreOf(point);
      context.fillStyle = point.x === pointer?.x ? POINTER_COLOUR : AXIS_COLOUR;
      if (point.x <= screen.width)
        context.fillText(String(number), x, top + screen.height * cell + fontSize * 0.9);
      context.fillStyle = point.y === pointer?.y ? POINTER_COLOUR : AXIS_COLOUR;
      if (point.y >= 1 && point.y <= screen.height)
        context.fillText(String(number), left - fontSize * (0.3 + 0.3 * digits), y);
    }
  }

  private frame(layout: LedLayout, point: Point, colour: string, roundness: number): void {
    const { context } = this;
    const size = Math.max(layout.cell * 0.96, 7);
    const { x, y } = layout.centreOf(point);
    context.strokeStyle = colour;
    context.lineWidth = Math.max(1.5, size / 14);
    context.beginPath();
    context.roundRect(x - size / 2, y - size / 2, size, size, size * roundness);
    context.stroke();
  }
}

const PIXEL_WORDS = new Uint32Array(
  Uint8Array.from(
    COLOURS.flatMap((colour) => `${LAMP_COLOURS[colour]}ff`.match(/\w\w/g) ?? []),
    (hex) => parseInt(hex, 16),
  ).buffer,
);

function drawLamp(name: Colour, cell: number, hasSymbol: boolean): HTMLCanvasElement {
  const [colour, isLit] = [LAMP_COLOURS[name], name !== 'ALB'];
  const side = Math.ceil(cell * (isLit ? 1.6 : 1));
  const lamp = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const context = lamp.getContext('2d') as CanvasRenderingContext2D;
  const radius = cell * 0.41;
  context.translate(side / 2, side / 2);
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
  if (hasSymbol) {
    const { shape, ink } = COLOUR_SYMBOLS[name];
    context.scale(cell, cell);
    context.fillStyle = ink;
    context.fill(new Path2D(`M0 0${shape}`));
  }
  return lamp;
}
