import { html, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { BrushCleaning, Redo2, Undo2 } from 'lucide';
import { COLOUR_SIGNS } from '../../../sandbox/colours.ts';
import { isOnScreen, screenFromRows, type Point } from '../../../sandbox/screen.ts';
import {
  ANY_SIGN,
  blankRows,
  paintLine,
  pointsWith,
  sameRows,
  signAt,
  sizeOf,
  type Rows,
} from '../../steps/design/model/painting.ts';
import { painterText } from './words/painter.ts';
import { mapText } from '../../steps/map/words/maps.ts';
import { FREE, WALL } from '../../maps/grid.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { iconButton } from '../../platform/ui/parts.ts';
import '../stage/ap-led-screen.ts';
import { ARROW_STEPS } from '../stage/points.ts';
import { t } from '../../platform/ui/settings.ts';
import { palette, signName } from './palette.ts';
import './painter.css';

const MOST_UNDONE = 100;

function tileName(sign: string): string {
  return t(sign === WALL ? mapText.wall : mapText.free);
}

/** Paints one screen, and sends `change` with its new rows. Rows that come from elsewhere start a new history. */
@customElement('ap-screen-painter')
export class ApScreenPainter extends ApElement {
  @property({ attribute: false }) rows: Rows = blankRows();
  /** Offers a brush for points that do not matter. */
  @property({ attribute: false }) allowsAny = false;
  /** Paints walls and free tiles, and names points by row and column. */
  @property({ type: Boolean }) isMap = false;
  /** Framed, as points to look at. */
  @property({ attribute: false }) marks: readonly Point[] = [];
  @state() private brush = 'R';
  @state() private cursor: Point = { x: 1, y: 1 };
  @state() private showsCursor = false;

  private past: Rows[] = [];
  private future: Rows[] = [];
  private known: Rows = [];
  /** The stroke in hand, which is undone as a whole. */
  private stroke?: { last: Point; isKept: boolean };

  private get brushes(): string[] {
    if (this.isMap) return [WALL, FREE];
    return [...COLOUR_SIGNS, ...(this.allowsAny ? [ANY_SIGN] : [])];
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('isMap') && this.isMap) this.brush = WALL;
    if (!changed.has('rows') || sameRows(this.rows, this.known)) return;
    [this.past, this.future, this.known] = [[], [], this.rows];
    if (!isOnScreen(screenFromRows(this.rows), this.cursor)) this.cursor = { x: 1, y: 1 };
  }

  override render(): unknown {
    const { rows, cursor, showsCursor } = this;
    const { width, height } = sizeOf(rows);
    const endStroke = (): void => (this.stroke = undefined);
    const nameOf = this.isMap ? tileName : signName;
    const colour = nameOf(signAt(rows, cursor));
    const place = this.isMap
      ? t(mapText.tile, { row: height - cursor.y, column: cursor.x - 1, what: colour })
      : t(painterText.place, { ...cursor, colour });
    return html`<div class="painter" @keydown=${this.onShortcut}>
      <div
        class="easel"
        role="application"
        tabindex="0"
        aria-label=${t(this.isMap ? mapText.tab : painterText.easel)}
        aria-description=${t(painterText.keys)}
        @keydown=${this.onKey}
        @focus=${(event: Event) => (this.showsCursor = (event.target as HTMLElement).matches(':focus-visible'))}
        @blur=${() => (this.showsCursor = false)}
        @pointerup=${endStroke}
        @pointercancel=${endStroke}
        @pointerenter=${endStroke}
      >
        <ap-led-screen
          .screen=${screenFromRows(rows)}
          .isMap=${this.isMap}
          .marks=${[...this.marks, ...pointsWith(rows, ANY_SIGN)]}
          .cursor=${showsCursor ? cursor : undefined}
          @point=${this.press}
          @point-drag=${this.drag}
        ></ap-led-screen>
        <span class="for-readers" aria-live="polite">${showsCursor ? place : ''}</span>
      </div>
      ${palette(this.brushes, this.brush, (sign) => (this.brush = sign), nameOf)}
      <div class="painter-tools">
        ${iconButton(Undo2, t(painterText.undo), () => this.travel(this.past, this.future), { disabled: !this.past.length })}
        ${iconButton(Redo2, t(painterText.redo), () => this.travel(this.future, this.past), { disabled: !this.future.length })}
        ${iconButton(BrushCleaning, t(painterText.clear), () => this.repaint(blankRows(width, height)))}
      </div>
      <p class="painter-help muted small">${t(showsCursor ? painterText.keys : painterText.pointer)}</p>
    </div>`;
  }

  /** Changes the picture as one step that can be undone. */
  repaint(rows: Rows): void {
    if (sameRows(rows, this.rows)) return;
    this.past = [...this.past.slice(1 - MOST_UNDONE), this.rows];
    this.future = [];
    this.show(rows);
  }

  private show(rows: Rows): void {
    this.rows = this.known = rows;
    if (!isOnScreen(screenFromRows(rows), this.cursor)) this.cursor = { x: 1, y: 1 };
    this.dispatchEvent(new CustomEvent('change', { detail: rows }));
  }

  private travel(from: Rows[], to: Rows[]): void {
    const rows = from.pop();
    if (!rows) return;
    to.push(this.rows);
    this.stroke = undefined;
    // A button that is about to be disabled would drop the focus, and the shortcuts with it.
    if (from.length === 0) this.querySelector<HTMLElement>('.easel')?.focus({ preventScroll: true });
    this.show(rows);
  }

  private press(event: CustomEvent<Point>): void {
    this.stroke = undefined;
    this.drag(event);
  }

  private drag({ detail: point }: CustomEvent<Point>): void {
    const stroke = (this.stroke ??= { last: point, isKept: false });
    const rows = paintLine(this.rows, stroke.last, point, this.brush);
    this.cursor = stroke.last = point;
    this.showsCursor = false;
    if (sameRows(rows, this.rows)) return;
    if (stroke.isKept) this.show(rows);
    else this.repaint(rows);
    stroke.isKept = true;
  }

  private onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { key } = event;
    const { cursor } = this;
    const move = ARROW_STEPS[key];
    // By the key's place, since a French keyboard types digits only with Shift.
    const brush = this.brushes[Number(/^(?:Digit|Numpad)(\d)$/.exec(move ? '' : event.code)?.[1]) - 1];
    if (move) {
      const next = { x: cursor.x + move.x, y: cursor.y + move.y };
      if (isOnScreen(screenFromRows(this.rows), next)) this.cursor = next;
      if (event.shiftKey) this.repaint(paintLine(this.rows, cursor, this.cursor, this.brush));
    } else if (key === ' ' || key === 'Enter') this.repaint(paintLine(this.rows, cursor, cursor, this.brush));
    else if (key === 'Delete' || key === 'Backspace') this.repaint(paintLine(this.rows, cursor, cursor, '.'));
    else if (brush) this.brush = brush;
    else return;
    event.preventDefault();
    this.showsCursor = true;
  }

  private onShortcut(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) this.travel(this.future, this.past);
    else this.travel(this.past, this.future);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'ap-screen-painter': ApScreenPainter;
  }
}
