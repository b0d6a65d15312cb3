import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ArrowDown, ArrowUp, GripVertical, Plus, X, type IconNode } from 'lucide';
import type { Language } from '../../language/source.ts';
import type { Message } from '../../platform/i18n/message.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { highlight } from '../../platform/ui/highlight.ts';
import { icon, iconButton } from '../../platform/ui/parts.ts';
import { t } from '../../platform/ui/settings.ts';
import { watch } from '../../platform/ui/signal.ts';
import type { Debugging } from '../../workbench/debugger/debugging.ts';
import { arrangementOf, linesOf, programOf, type Arrangement, type Piece } from './lines.ts';
import './line-order.css';
import { orderText } from './view-words.ts';

const ARROW_STEPS: Readonly<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };

/** A program, and the lines that are still to go into it. Fires `arrange` with the program's new text. */
@customElement('ap-line-order')
export class ApLineOrder extends ApElement {
  @property({ attribute: false }) source = '';
  @property({ attribute: false }) pieces: readonly Piece[] = [];
  @property({ attribute: false }) language?: Language;
  @property({ attribute: false }) isReadOnly = false;
  @property({ attribute: false }) debugging?: Debugging;
  /** The place of the line that is being dragged. */
  @state() private dragged?: number;
  /** What a screen reader is told of the last move. */
  @state() private news = '';

  constructor() {
    super();
    watch(this, () => this.debugging);
  }

  private get arrangement(): Arrangement {
    return arrangementOf(linesOf(this.source, this.language), this.pieces);
  }

  override render(): unknown {
    const { placed, left } = this.arrangement;
    const shown = programOf(placed, this.language).split('\n');
    return html`<h2>${t(orderText.program)}</h2>
      ${placed.length === 0 && !this.isReadOnly ? html`<p class="order-empty muted">${t(orderText.howTo)}</p>` : nothing}
      <ol
        class="plain-list order-program"
        aria-label=${t(orderText.program)}
        @pointermove=${this.drag}
        @lostpointercapture=${this.drop}
      >
        ${placed.map((line, index) => this.renderPlaced(line.trim(), shown[index] ?? '', index, placed.length))}
      </ol>
      ${left.length > 0 ? this.renderLeft(left) : nothing}
      <p class="for-readers" role="status">${this.news}</p>`;
  }

  private renderPlaced(line: string, shown: string, index: number, count: number): unknown {
    const code = html`<span class="order-number" aria-hidden="true">${index + 1}</span>
      <pre class="grow">${highlight(shown)}</pre>`;
    const current = this.debugging?.moment?.place?.start.line === index + 1 ? 'step' : nothing;
    if (this.isReadOnly) return html`<li aria-current=${current}>${code}</li>`;
    const mover = (shape: IconNode, label: Message, to: number): unknown =>
      iconButton(shape, t(label, { line }), () => this.moveWithFocus(index, to), {
        disabled: to < 0 || to >= count,
      });
    return html`<li
      class=${index === this.dragged ? 'is-dragged' : ''}
      aria-current=${current}
      @keydown=${(event: KeyboardEvent) => this.onKey(event, index)}
    >
      <span class="order-grip" @pointerdown=${(event: PointerEvent) => this.pickUp(event, index)}
        >${icon(GripVertical)}</span
      >
      ${code}${mover(ArrowUp, orderText.moveUp, index - 1)}${mover(ArrowDown, orderText.moveDown, index + 1)}
      ${iconButton(X, t(orderText.takeOut, { line }), () => this.takeOut(index))}
    </li>`;
  }

  private renderLeft(left: readonly string[]): unknown {
    const one = (line: string, index: number): unknown =>
      html`<li>
        <button
          type="button"
          aria-label=${t(orderText.place, { line: line.trim() })}
          ?disabled=${this.isReadOnly}
          @click=${() => this.place(line, index)}
        >
          ${icon(Plus)}<span class="grow">${highlight(line)}</span>
        </button>
      </li>`;
    return html`<h2>${t(orderText.linesLeft)}</h2>
      <ul class="plain-list order-left" aria-label=${t(orderText.linesLeft)}>
        ${left.map(one)}
      </ul>`;
  }

  private get rows(): HTMLElement[] {
    return [...this.querySelectorAll<HTMLElement>('.order-program > li')];
  }

  private get offers(): HTMLElement[] {
    return [...this.querySelectorAll<HTMLElement>('.order-left button')];
  }

  /** Draws at once, so that the focus can be put where the line went. `index` is its new place, if it has one. */
  private arrange(lines: readonly string[], changed: string, index?: number): void {
    const line = changed.trim();
    this.news =
      index === undefined
        ? t(orderText.isOut, { line })
        : t(orderText.isAt, { line, number: index + 1, count: lines.length });
    this.source = programOf(lines, this.language);
    this.dispatchEvent(new CustomEvent('arrange', { detail: this.source }));
    this.performUpdate();
  }

  private place(line: string, offer: number): void {
    const { placed } = this.arrangement;
    this.arrange([...placed, line], line, placed.length);
    // Not on a button that takes the line out again, which one more Enter would press.
    const last = this.rows.at(-1)?.querySelector<HTMLElement>('button:enabled');
    (this.offers[offer] ?? this.offers.at(-1) ?? last)?.focus();
  }

  private takeOut(index: number): void {
    const { placed } = this.arrangement;
    this.arrange(placed.toSpliced(index, 1), placed[index] ?? '');
    const row = this.rows[index] ?? this.rows.at(-1);
    (row?.querySelector<HTMLElement>('button:last-of-type') ?? this.offers[0])?.focus();
  }

  private move(from: number, to: number): boolean {
    const { placed } = this.arrangement;
    const line = placed[from];
    if (line === undefined || to === from || to < 0 || to >= placed.length) return false;
    this.arrange(placed.toSpliced(from, 1).toSpliced(to, 0, line), line, to);
    return true;
  }

  private moveWithFocus(from: number, to: number): void {
    if (!this.move(from, to)) return;
    const [up, down] = this.rows[to]?.querySelectorAll('button') ?? [];
    (to < from ? [up, down] : [down, up]).find((button) => !button?.disabled)?.focus();
  }

  private onKey(event: KeyboardEvent, index: number): void {
    const step = ARROW_STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    this.moveWithFocus(index, index + step);
  }

  private pickUp(event: PointerEvent, index: number): void {
    if (event.button !== 0) return;
    event.preventDefault();
    this.querySelector('.order-program')?.setPointerCapture(event.pointerId);
    this.dragged = index;
  }

  /** The line goes past each other line whose middle the pointer has passed. */
  private drag({ clientY }: PointerEvent): void {
    const { dragged } = this;
    if (dragged === undefined) return;
    const above = this.rows.filter((row, index) => {
      const { top, height } = row.getBoundingClientRect();
      return index !== dragged && top + height / 2 < clientY;
    });
    this.dragged = above.length;
    if (this.move(dragged, above.length)) this.rows[above.length]?.scrollIntoView({ block: 'nearest' });
  }

  private drop({ target, currentTarget }: PointerEvent): void {
    // A finger is first held by the grip that it touched, which loses it to the list.
    if (target === currentTarget) this.dragged = undefined;
  }
}
