import { html, nothing } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { ANY_SIGN, COLOURS } from '../../../sandbox/colours.ts';
import { blankScreen, indexOfPoint, isOnScreen, type Point, type Screen } from '../../../sandbox/screen.ts';
import { playerText } from './words/player.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { colourSymbols, t, textScale, textSize } from '../../platform/ui/settings.ts';
import { watch } from '../../platform/ui/signal.ts';
import { ARROW_STEPS, cellWords, movedCursor, pointWords } from './points.ts';
import { LedLayout, LedPainter } from './led-painter.ts';
import './led-screen.css';

/** Sends `point` when a lamp is pressed, and `point-drag` for each lamp that the pressed pointer then enters. */
@customElement('ap-led-screen')
export class ApLedScreen extends ApElement {
  @property({ attribute: false }) screen: Screen = blankScreen();
  @property({ attribute: false }) marks: readonly Point[] = [];
  /** The point that the keyboard is on. */
  @property({ attribute: false }) cursor?: Point;
  @property() label?: string;
  /** Lets the keyboard move over the points, and press one. */
  @property({ type: Boolean }) explorable = false;
  /** Names its points by row and column. */
  @property({ type: Boolean }) isMap = false;
  @property({ type: Boolean }) isPainted = false;
  @property({ type: Boolean }) isPicture = false;
  /** For playing: in the screen's own proportions, with no axes, and no word on the point under the mouse. */
  @property({ type: Boolean }) isBare = false;
  @state() private hovered?: Point;
  @query('canvas') private readonly canvas!: HTMLCanvasElement;

  private painter?: LedPainter;
  private readonly repaint = (): void => {
    this.painter = undefined;
    this.requestUpdate();
  };
  private readonly resizing = new ResizeObserver(([entry]) => entry && this.resize(entry.contentRect));

  constructor() {
    super();
    watch(this, () => colourSymbols);
    watch(this, () => textSize);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.resizing.observe(this);
    document.fonts.addEventListener('loadingdone', this.repaint);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizing.disconnect();
    document.fonts.removeEventListener('loadingdone', this.repaint);
  }

  private get pointer(): Point | undefined {
    const point = this.cursor ?? (this.isBare ? undefined : this.hovered);
    return point && isOnScreen(this.screen, point) ? point : undefined;
  }

  private get layout(): LedLayout {
    return new LedLayout(this.canvas, this.screen, devicePixelRatio, textScale(), this.isBare);
  }

  override render(): unknown {
    const { pointer, screen } = this;
    this.classList.toggle('with-coordinates', !!pointer);
    const label = this.label ?? t(playerText.screen, { width: screen.width, height: screen.height });
    return html`<canvas
        role=${this.explorable ? 'application' : 'img'}
        tabindex=${this.explorable ? 0 : nothing}
        @keydown=${this.explore}
        @blur=${() => {
          this.cursor = undefined;
        }}
        aria-label=${label}
        width="0"
        height="0"
        @pointerdown=${this.press}
        @pointermove=${this.move}
        @pointerleave=${() => {
          this.hovered = undefined;
        }}
      ></canvas>
      ${this.explorable ? html`<span class="for-readers" aria-live="polite">${this.cursor && pointWords(screen, this.cursor, this.isMap)}</span>` : nothing}
      ${pointer && html`<span class="coordinates" aria-hidden="true">${this.isMap ? cellWords(screen, pointer) : `x ${pointer.x} · y ${pointer.y} · ${COLOURS[screen.points[indexOfPoint(screen, pointer)] ?? 0] ?? ANY_SIGN}`}</span>`}`;
  }

  protected override updated(): void {
    if (this.canvas.width === 0) return;
    this.painter ??= new LedPainter(this.canvas.getContext('2d') as CanvasRenderingContext2D);
    this.painter.paint(this.layout, {
      pointer: this.pointer,
      marks: this.marks,
      isMap: this.isMap,
      isPainted: this.isPainted,
      isPicture: this.isPicture,
      hasSymbols: colourSymbols.value === 'on',
    });
  }

  /** Where a lamp's centre lies in the window. */
  positionOf(point: Point): { x: number; y: number } {
    const box = this.canvas.getBoundingClientRect();
    const { x, y } = this.layout.centreOf(point);
    return {
      x: box.left + (x * box.width) / this.canvas.width,
      y: box.top + (y * box.width) / this.canvas.width,
    };
  }

  private resize({ width, height }: DOMRectReadOnly): void {
    this.canvas.width = Math.round(width * devicePixelRatio);
    this.canvas.height = Math.round(height * devicePixelRatio);
    this.painter = undefined;
    this.updated();
  }

  private pointOf({ offsetX, offsetY }: PointerEvent): Point | undefined {
    const scale = this.canvas.width / this.canvas.clientWidth;
    return this.layout.pointAt(offsetX * scale, offsetY * scale);
  }

  private explore(event: KeyboardEvent): void {
    const step = ARROW_STEPS[event.key];
    const { cursor } = this;
    if (!step && event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (cursor && !step) this.dispatchEvent(new CustomEvent('point', { detail: cursor }));
    else this.cursor = movedCursor(this.screen, cursor, step);
  }

  private press(event: PointerEvent): void {
    const point = this.pointOf(event);
    this.hovered = point;
    if (point && event.button === 0) this.dispatchEvent(new CustomEvent('point', { detail: point }));
  }

  private move(event: PointerEvent): void {
    const point = this.pointOf(event);
    if (point?.x === this.hovered?.x && point?.y === this.hovered?.y) return;
    this.hovered = point;
    if (point && event.buttons === 1) this.dispatchEvent(new CustomEvent('point-drag', { detail: point }));
  }
}
