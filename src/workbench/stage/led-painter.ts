import { COLOURS } from '../../../sandbox/colours.ts';
import { isOnScreen, type Point, type Screen } from '../../../sandbox/screen.ts';
import { DARK_PANEL, isDense, isMostlyBlack, LAMP_COLOURS } from './lamps.ts';
import { putPixels, TRANSPARENT } from './pixels.ts';
import { drawLamp, drawLampWithSymbol, drawSymbol, type DrawStamp } from './stamps.ts';

const AXIS_COLOUR = '#5f637c';
const GRID_COLOUR = '#9096a655';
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
  /** In the painter, where each point must be easy to aim at. */
  readonly isPainted?: boolean;
  /** A picture for the code, which may have transparent points. */
  readonly isPicture?: boolean;
}

/** The room round a bare screen, in points. Lamps need it for their glow, and pixels reach the edge. */
function bareMargin(screen: Screen): number {
  return isDense(screen) ? 0 : 0.3;
}

/** The width of a bare screen over its height. */
export function bareProportions(screen: Screen): number {
  const margins = 2 * bareMargin(screen);
  return (screen.width + margins) / (screen.height + margins);
}

/** Where the lamps lie on a canvas, in its own pixels. A bare screen has no axes. */
export class LedLayout {
  readonly cell: number;
  readonly left: number;
  readonly top: number;
  readonly fontSize: number;

  constructor(
    { width, height }: { readonly width: number; readonly height: number },
    readonly screen: Screen,
    pixelRatio: number,
    textScale: number,
    readonly isBare = false,
  ) {
    this.fontSize = Math.max(9 * pixelRatio, textScale * Math.min(13 * pixelRatio, width / 30));
    if (isBare) {
      this.cell = width / (screen.width + 2 * bareMargin(screen));
      this.left = this.cell * bareMargin(screen);
      this.top = this.left;
      return;
    }
    const axis = this.fontSize * (screen.height < 100 ? 1.9 : 2.5);
    const margins = axis + this.fontSize * 0.8;
    const [across, up] = [width - margins, height - margins];
    const cell = Math.min(across / screen.width, up / screen.height);
    this.cell = cell;
    this.left = axis + (across - cell * screen.width) / 2;
    this.top = height - axis - (up + cell * screen.height) / 2;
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

/** Draws screens on one canvas, until its size or the fonts change. Small ones are round lamps, and dense ones square pixels. */
export class LedPainter {
  private stamps?: { draw: DrawStamp; cell: number; canvases: Map<number, ReturnType<DrawStamp>> };
  /** Where the last screen lay, if it was only pixels. */
  private lastPlace?: string;
  private readonly pixels = document.createElement('canvas');

  constructor(private readonly context: CanvasRenderingContext2D) {}

  paint(layout: LedLayout, overlay: LedOverlay): void {
    const { screen, cell, left, top, fontSize } = layout;
    const { pointer, marks, hasSymbols, isMap, isPainted, isPicture } = overlay;
    const hasOverlay = !!pointer || marks.length > 0 || hasSymbols || isMap || isPainted || isPicture;
    const place =
      isDense(screen) && !hasOverlay
        ? [screen.width, screen.height, cell, left, top, fontSize, layout.isBare].join()
        : undefined;
    // A game's next frame covers the last one exactly, and its axes stay.
    if (place && place === this.lastPlace) this.paintPixels(layout);
    else this.paintWhole(layout, overlay);
    this.lastPlace = place;
  }

  private paintWhole(
    layout: LedLayout,
    { pointer, marks, hasSymbols, isMap, isPainted, isPicture }: LedOverlay,
  ): void {
    const { screen, cell } = layout;
    const hasRoom = cell >= SMALLEST_ROUND_LAMP;
    const { canvas } = this.context;
    this.context.clearRect(0, 0, canvas.width, canvas.height);
    if (isPicture) this.paintTransparent(layout);
    if (hasRoom && !isPicture && !isDense(screen)) {
      if (!isPainted && isMostlyBlack(screen.points)) this.paintDarkPanel(layout);
      this.stamp(layout, hasSymbols ? drawLampWithSymbol : drawLamp);
    } else {
      this.paintPixels(layout);
      if (hasRoom && (isPainted || isMap)) this.paintGrid(layout);
      if (hasRoom && hasSymbols) this.stamp(layout, drawSymbol);
    }
    if (!layout.isBare) this.paintAxes(layout, pointer, isMap);
    for (const mark of marks) this.frame(layout, mark, LAMP_COLOURS.NEGRU, 0.12);
    if (pointer) this.frame(layout, pointer, POINTER_COLOUR, 0.5);
  }

  /** Puts its colour's stamp on each point. */
  private stamp({ cell, left, top, screen }: LedLayout, draw: DrawStamp): void {
    if (this.stamps?.draw !== draw || this.stamps.cell !== cell)
      this.stamps = { draw, cell, canvases: new Map() };
    const { canvases } = this.stamps;
    // A glow is slow to draw, and most screens have few colours.
    for (const [code, colour] of COLOURS.entries())
      if (!canvases.has(code) && screen.points.includes(code)) canvases.set(code, draw(colour, cell));
    // Unlit lamps first, so that the glow of the lit ones falls over them.
    for (const lit of [false, true]) {
      screen.points.forEach((code, index) => {
        const stamp = canvases.get(code);
        if (!stamp || code > 0 !== lit) return;
        const x = left + ((index % screen.width) + 0.5) * cell - stamp.width / 2;
        const y = top + (Math.floor(index / screen.width) + 0.5) * cell - stamp.width / 2;
        this.context.drawImage(stamp, Math.round(x), Math.round(y));
      });
    }
  }

  private paintPixels({ cell, left, top, screen }: LedLayout): void {
    const [x, y] = [Math.round(left), Math.round(top)];
    const [width, height] = [Math.round(screen.width * cell), Math.round(screen.height * cell)];
    this.context.imageSmoothingEnabled = cell < 1;
    this.context.drawImage(putPixels(this.pixels, screen), x, y, width, height);
  }

  private paintDarkPanel({ cell, left, top, screen }: LedLayout): void {
    this.context.fillStyle = DARK_PANEL;
    this.context.beginPath();
    this.context.roundRect(left, top, screen.width * cell, screen.height * cell, cell / 2);
    this.context.fill();
  }

  private paintGrid({ cell, left, top, screen: { width, height } }: LedLayout): void {
    const { context } = this;
    context.fillStyle = GRID_COLOUR;
    for (let x = 0; x <= width; x++) context.fillRect(Math.round(left + x * cell), top, 1, height * cell);
    for (let y = 0; y <= height; y++) context.fillRect(left, Math.round(top + y * cell), width * cell, 1);
  }

  /** Chequered, as in any program for painting. */
  private paintTransparent({ cell, left, top, screen: { width, points } }: LedLayout): void {
    const half = cell / 2;
    this.context.fillStyle = GRID_COLOUR;
    for (let at = points.indexOf(TRANSPARENT); at >= 0; at = points.indexOf(TRANSPARENT, at + 1)) {
      const [x, y] = [left + (at % width) * cell, top + Math.floor(at / width) * cell];
      this.context.fillRect(x, y, half, half);
      this.context.fillRect(x + half, y + half, half, half);
    }
  }

  private paintAxes(layout: LedLayout, pointer: Point | undefined, isMap = false): void {
    const { context } = this;
    const { cell, left, top, fontSize, screen } = layout;
    const digits = String(Math.max(screen.width, screen.height)).length;
    // Up to 10, no two numbers of two digits are neighbours, so they need less room between them.
    const gap = Math.max(screen.width, screen.height) > 10 ? 0.6 : 0.2;
    const step = AXIS_STEPS.find((candidate) => candidate * cell >= fontSize * (gap + 0.6 * digits)) ?? 100;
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
