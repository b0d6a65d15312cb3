import { html, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { BrushCleaning, Redo2, Undo2 } from 'lucide';
import { ANY_SIGN, COLOUR_SIGNS } from '../../../sandbox/colours.ts';
import { isOnScreen, screenFromRows, type Point } from '../../../sandbox/screen.ts';
import {
  blankRows,
  paintLine,
  pointsWith,
  sameRows,
  signAt,
  sizeOf,
  type Rows,
} from '../../packs/painting.ts';
import { painterText } from './words/painter.ts';
import { FREE, WALL } from '../../maps/grid.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { iconButton } from '../../platform/ui/parts.ts';
import '../stage/ap-led-screen.ts';
import { screenOfPicture } from '../stage/pixels.ts';
import { ARROW_STEPS } from '../stage/points.ts';
import { isTouchScreen, t } from '../../platform/ui/settings.ts';
import { palette, shortcutOf, signName } from './palette.ts';
import { UndoStack } from '../../platform/undo-stack.ts';
import './painter.css';

function tileName(sign: string): string {
  return t(sign === WALL ? painterText.wall : painterText.free);
}

function pictureSignName(sign: string): string {
  return sign === ANY_SIGN ? t(painterText.transparent) : signName(sign);
}

/** Paints one screen, and sends `change` with its new rows. Rows that come from elsewhere start a new history. */
@customElement('ap-screen-painter')
export class ApScreenPainter extends ApElement {
  @property({ attribute: false }) rows: Rows = blankRows();
  /** Offers a brush for points that do not matter. */
  @property({ attribute: false }) allowsAny = false;
  /** Paints a picture for the code, whose empty points are transparent. */
  @property({ type: Boolean }) isPicture = false;
  /** Paints walls and free tiles, and names points by row and column. */
  @property({ type: Boolean }) isMap = false;
  /** Framed, as points to look at. */
  @property({ attribute: false }) marks: readonly Point[] = [];
  @state() private brush = 'R';
  @state() private cursor: Point = { x: 1, y: 1 };
  @state() private showsCursor = false;

  private history = new UndoStack<Rows>([]);
  /** Where the stroke in hand has got to. A stroke is undone as a whole. */
  private strokeEnd?: Point;
  /** The picture as a finger found it. The finger may turn out to be scrolling. */
  private beforeTouch?: Rows;

  private get brushes(): string[] {
    if (this.isMap) return [WALL, FREE];
    return [...COLOUR_SIGNS, ...(this.allowsAny || this.isPicture ? [ANY_SIGN] : [])];
  }

  private get emptySign(): string {
    return this.isPicture ? ANY_SIGN : '.';
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('isMap') && this.isMap) this.brush = WALL;
    if (changed.has('rows')) this.followOutsideRows();
  }

  private followOutsideRows(): void {
    if (sameRows(this.rows, this.history.value)) return;
    this.history = new UndoStack(this.rows);
    if (!isOnScreen(screenFromRows(this.rows), this.cursor)) this.cursor = { x: 1, y: 1 };
  }

  override render(): unknown {
    const { rows, cursor, showsCursor, isPicture } = this;
    const { width, height } = sizeOf(rows);
    const colourName = isPicture ? pictureSignName : signName;
    const nameOf = this.isMap ? tileName : colourName;
    const mouseHelp = isPicture ? painterText.picturePointer : painterText.pointer;
    const pointerHelp = isTouchScreen() ? painterText.touch : mouseHelp;
    const colour = nameOf(signAt(rows, cursor));
    const place = this.isMap
      ? t(painterText.tile, { row: height - cursor.y, column: cursor.x - 1, what: colour })
      : t(painterText.place, { ...cursor, colour });
    return html`<div class="painter ${isPicture ? 'for-picture' : ''}" @keydown=${this.onShortcut}>
      <div
        class="easel"
        role="application"
        tabindex="0"
        aria-label=${t(this.isMap ? painterText.map : painterText.easel)}
        aria-description=${t(painterText.keys)}
        @keydown=${this.onKey}
        @focus=${(event: Event) => {
          this.showsCursor = (event.target as HTMLElement).matches(':focus-visible');
        }}
        @blur=${() => {
          this.showsCursor = false;
        }}
        @pointerdown=${{ handleEvent: (event: PointerEvent) => this.notePointer(event), capture: true }}
        @pointerup=${this.lift}
        @pointercancel=${this.dropStroke}
        @pointerenter=${this.endStroke}
      >
        <ap-led-screen
          .screen=${isPicture ? screenOfPicture(rows) : screenFromRows(rows)}
          isPainted
          .isPicture=${isPicture}
          .isMap=${this.isMap}
          .marks=${isPicture ? [] : [...this.marks, ...pointsWith(rows, ANY_SIGN)]}
          .cursor=${showsCursor ? cursor : undefined}
          @point=${this.press}
          @point-drag=${this.drag}
        ></ap-led-screen>
        <span class="for-readers" aria-live="polite">${showsCursor ? place : ''}</span>
      </div>
      ${palette(
        this.brushes,
        this.brush,
        (sign) => {
          this.brush = sign;
        },
        nameOf,
      )}
      <div class="painter-tools">
        ${iconButton(Undo2, t(painterText.undo), () => this.travel('undo'), { disabled: !this.history.canUndo, repeats: true })}
        ${iconButton(Redo2, t(painterText.redo), () => this.travel('redo'), { disabled: !this.history.canRedo, repeats: true })}
        ${iconButton(BrushCleaning, t(painterText.clear), () => this.repaint(blankRows(width, height, this.emptySign)))}
      </div>
      <p class="painter-help muted small">${t(showsCursor ? painterText.keys : pointerHelp)}</p>
    </div>`;
  }

  /** Changes the picture as a step that can be undone. */
  repaint(rows: Rows, group?: string): void {
    if (sameRows(rows, this.rows)) return;
    this.followOutsideRows();
    this.history.change(rows, group);
    this.show();
  }

  private show(): void {
    const rows = this.history.value;
    this.rows = rows;
    if (!isOnScreen(screenFromRows(rows), this.cursor)) this.cursor = { x: 1, y: 1 };
    this.dispatchEvent(new CustomEvent('change', { detail: rows }));
  }

  private travel(direction: 'undo' | 'redo'): void {
    const { history } = this;
    if (!history[direction]()) return;
    this.endStroke();
    // A button that is about to be disabled would drop the focus, and the shortcuts with it.
    const canGoOn = direction === 'undo' ? history.canUndo : history.canRedo;
    if (!canGoOn) this.querySelector<HTMLElement>('.easel')?.focus({ preventScroll: true });
    this.show();
  }

  private endStroke(): void {
    this.strokeEnd = undefined;
    this.history.endGroup();
  }

  private press(event: CustomEvent<Point>): void {
    this.endStroke();
    if (this.beforeTouch) this.strokeEnd = event.detail;
    else this.drag(event);
  }

  private notePointer({ pointerType }: PointerEvent): void {
    this.beforeTouch = pointerType === 'touch' ? this.rows : undefined;
  }

  private lift(): void {
    const { strokeEnd: point } = this;
    if (this.beforeTouch && point) this.repaint(paintLine(this.rows, point, point, this.brush), 'stroke');
    this.beforeTouch = undefined;
    this.endStroke();
  }

  /** The browser has taken the finger for scrolling. */
  private dropStroke(): void {
    const { beforeTouch } = this;
    this.beforeTouch = undefined;
    this.endStroke();
    if (beforeTouch && !sameRows(beforeTouch, this.rows) && this.history.undo()) this.show();
  }

  private drag({ detail: point }: CustomEvent<Point>): void {
    const isScrolling = this.rows === this.beforeTouch && point.x === this.strokeEnd?.x;
    if (isScrolling) return;
    const rows = paintLine(this.rows, this.strokeEnd ?? point, point, this.brush);
    this.cursor = point;
    this.strokeEnd = point;
    this.showsCursor = false;
    this.repaint(rows, 'stroke');
  }

  private onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { key } = event;
    const { cursor } = this;
    const move = ARROW_STEPS[key];
    // By the key's place, since a French keyboard types digits only with Shift.
    const shortcut = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1] ?? key.toUpperCase();
    const brush = this.brushes.find((sign, index) => shortcutOf(sign, index) === shortcut);
    if (move) {
      const next = { x: cursor.x + move.x, y: cursor.y + move.y };
      if (isOnScreen(screenFromRows(this.rows), next)) this.cursor = next;
      if (event.shiftKey) this.repaint(paintLine(this.rows, cursor, this.cursor, this.brush));
    } else if (key === ' ' || key === 'Enter') this.repaint(paintLine(this.rows, cursor, cursor, this.brush));
    else if (key === 'Delete' || key === 'Backspace')
      this.repaint(paintLine(this.rows, cursor, cursor, this.emptySign));
    else if (brush) this.brush = brush;
    else return;
    event.preventDefault();
    this.showsCursor = true;
  }

  private onShortcut(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) this.travel('redo');
    else this.travel('undo');
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'ap-screen-painter': ApScreenPainter;
  }
}
