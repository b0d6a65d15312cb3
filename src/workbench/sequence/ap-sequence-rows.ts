import { html, nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { styleMap } from 'lit/directives/style-map.js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { ChevronDown, ChevronRight, ZoomIn } from 'lucide';
import type { ObjectName } from '../../language/trace/object-names.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { icon } from '../../platform/ui/parts.ts';
import { locale, t } from '../../platform/ui/settings.ts';
import { watch } from '../../platform/ui/signal.ts';
import { Drawing, HEAD_HEIGHT, ROW_HEIGHT } from './drawing.ts';
import { endsOf, messageLabel, objectLabel } from './labels.ts';
import type { Message, Position } from './outline.ts';
import type { Page } from './page.ts';
import type { SequenceView } from './view.ts';
import { sequenceText } from './words.ts';

/** The least of a label that is brought into view. */
const LABEL_ROOM = 160;

function shortCount(count: number): string {
  return count < 1000 ? String(count) : `${Math.floor(count / 1000)}k`;
}

/** The drawing of one page, with a button over each message. Fires `pick`, which bubbles, with the `Message`. */
@customElement('ap-sequence-rows')
export class ApSequenceRows extends ApElement {
  @property({ attribute: false }) view!: SequenceView;
  @property({ attribute: false }) position?: Position;
  /** The one row that Tab stops at. */
  @state() private activeRow = 0;
  private drawn?: { readonly page: Page; readonly language: string; readonly drawing: Drawing };
  /** The event to bring into view after the next drawing. */
  private anchor?: number;
  private shownPage?: Page;

  constructor() {
    super();
    watch(this, () => this.view);
  }

  private get drawing(): Drawing {
    const { page } = this.view;
    if (this.drawn?.page !== page || this.drawn.language !== locale.value)
      this.drawn = { page, language: locale.value, drawing: new Drawing(page, locale.value) };
    return this.drawn.drawing;
  }

  private get currentRow(): number {
    return this.position ? this.view.rowAt(this.position) : -1;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (this.position && (changed.has('position') || changed.has('view'))) this.view.follow(this.position);
  }

  override render(): unknown {
    const { drawing, currentRow } = this;
    const { messages } = this.view.page;
    const activeRow = Math.min(this.activeRow, messages.length - 1);
    const sizes = styleMap({ '--row': `${ROW_HEIGHT}px`, '--drawing': `${drawing.width}px` });
    return html`<div class="sequence-sheet" style=${sizes}>
      <div class="sequence-head" aria-hidden="true">
        ${guard([drawing], () => unsafeHTML(drawing.head()))}
      </div>
      <div class="sequence-body">
        <div aria-hidden="true">${guard([drawing], () => unsafeHTML(drawing.body()))}</div>
        <ol class="plain-list" aria-label=${t(sequenceText.messages)}>
          ${messages.map((message, row) => {
            const [isCurrent, isActive] = [row === currentRow, row === activeRow];
            return guard([drawing, isCurrent, isActive], () =>
              this.renderRow(message, row, isCurrent, isActive),
            );
          })}
        </ol>
      </div>
    </div>`;
  }

  protected override updated(changed: PropertyValues<this>): void {
    const { page } = this.view;
    const hasMoved = changed.has('position') || changed.has('view');
    const isNewPage = page !== this.shownPage;
    const { anchor, currentRow } = this;
    [this.shownPage, this.anchor] = [page, undefined];
    if (anchor !== undefined) this.focusRow(page.messages.findIndex(({ event }) => event === anchor));
    else if ((hasMoved || isNewPage) && currentRow >= 0) this.reveal(currentRow);
    else if (changed.has('view') && changed.get('view')) this.reveal(page.messages.length - 1);
    else if (isNewPage) this.scrollTo(0, 0);
  }

  private renderRow(message: Message, row: number, isCurrent: boolean, isActive: boolean): unknown {
    const { objects } = this.view.page;
    const [sender, receiver] = endsOf(message).map((index) =>
      objectLabel(objects.get(index) as ObjectName, locale.value),
    ) as [string, string];
    const values = { sender, receiver, name: message.call.name, label: messageLabel(message, locale.value) };
    const words = t(sequenceText[message.kind], values);
    const tabIndex = isActive ? 0 : -1;
    return html`<li
      class=${isCurrent ? 'is-current' : ''}
      @keydown=${(event: KeyboardEvent) => this.onKey(event, message, row)}
      @focusin=${() => {
        this.activeRow = row;
      }}
    >
      <span class="sequence-gutter">
        ${message.kind === 'call' && message.inner > 0 ? this.renderFolding(message, tabIndex) : nothing}
      </span>
      <button
        type="button"
        class="sequence-message"
        tabindex=${tabIndex}
        title=${words}
        aria-label=${words}
        aria-current=${isCurrent ? 'step' : nothing}
        @click=${() => this.dispatchEvent(new CustomEvent('pick', { detail: message, bubbles: true }))}
      ></button>
    </li>`;
  }

  private renderFolding(message: Message, tabIndex: number): unknown {
    const { inner: count, isFolded, index, call } = message;
    const inner = t(sequenceText.inner, { count, name: call.name });
    const only = t(sequenceText.showOnly, { name: call.name });
    const showOnly = (): void => {
      this.anchor = message.event;
      this.view.showOnly(index);
    };
    return html`<button
        type="button"
        class="sequence-fold"
        data-repeats
        tabindex=${tabIndex}
        title=${inner}
        aria-label=${inner}
        aria-expanded=${!isFolded}
        @click=${() => this.setUnfolded(message, isFolded)}
      >
        ${icon(isFolded ? ChevronRight : ChevronDown)}${isFolded ? shortCount(count) : ''}
      </button>
      <button type="button" tabindex=${tabIndex} title=${only} aria-label=${only} @click=${showOnly}>
        ${icon(ZoomIn)}
      </button>`;
  }

  private setUnfolded(message: Message, isUnfolded: boolean): void {
    if (message.inner === 0) return;
    this.anchor = message.call.start.event;
    this.view.setUnfolded(message, isUnfolded);
  }

  private onKey(event: KeyboardEvent, message: Message, row: number): void {
    const last = this.view.page.messages.length - 1;
    const next = { ArrowDown: Math.min(row + 1, last), ArrowUp: Math.max(row - 1, 0), Home: 0, End: last }[
      event.key
    ];
    const unfolds = { ArrowRight: true, ArrowLeft: false }[event.key];
    if (event.altKey || (next ?? unfolds) === undefined) return;
    event.preventDefault();
    if (next === undefined) this.setUnfolded(message, !!unfolds);
    else this.focusRow(next);
  }

  private focusRow(row: number): void {
    if (row < 0) return;
    this.querySelectorAll<HTMLElement>('.sequence-message')[row]?.focus({ preventScroll: true });
    this.reveal(row);
  }

  /** Scrolls only if the row, or the start of its label, is out of view. */
  private reveal(row: number): void {
    const [top, left] = [row * ROW_HEIGHT, this.drawing.labelStart(row)];
    const height = this.clientHeight - HEAD_HEIGHT;
    const width = this.clientWidth - (this.querySelector('.sequence-gutter')?.clientWidth ?? 0);
    if (top < this.scrollTop || top + ROW_HEIGHT > this.scrollTop + height) this.scrollTop = top - height / 2;
    if (left < this.scrollLeft || left + LABEL_ROOM > this.scrollLeft + width)
      this.scrollLeft = left - width / 4;
  }
}
