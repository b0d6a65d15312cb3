import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import {
  ArrowRightLeft,
  ChevronLeft,
  ChevronRight,
  CircleAlert,
  Download,
  Minus,
  Plus,
  ZoomOut,
} from 'lucide';
import { fileNameFor } from '../../platform/files/file-name.ts';
import { explainError } from '../../platform/ui/dialog.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { download } from '../../platform/ui/files.ts';
import { menu } from '../../platform/ui/menu.ts';
import { NewestAnswer } from '../../platform/ui/newest-answer.ts';
import { button, emptyState, iconButton, loading, notice } from '../../platform/ui/parts.ts';
import { locale, t } from '../../platform/ui/settings.ts';
import { watch } from '../../platform/ui/signal.ts';
import { replayJobs } from '../../runs/browser/replay-jobs.ts';
import type { RecordedRun } from '../../runs/debug/protocol.ts';
import './ap-sequence-rows.ts';
import { Drawing } from './drawing.ts';
import { callLabel } from './labels.ts';
import { toMermaid } from './mermaid.ts';
import type { Position } from './outline.ts';
import './sequence.css';
import { SequenceView } from './view.ts';
import { sequenceText } from './words.ts';

/**
 * The sequence diagram of a run, which it replays for itself whenever `run` is another object. It fills a flex
 * column, and fires `pick` with the `Message` that was clicked.
 */
@customElement('ap-sequence-diagram')
export class ApSequenceDiagram extends ApElement {
  @property({ attribute: false }) run!: RecordedRun;
  /** The moment to mark, if any. */
  @property({ attribute: false }) position?: Position;
  /** More buttons, for the end of its toolbar. */
  @property({ attribute: false }) tools: unknown;

  /** Kept from one run to the next. */
  private chosenDepth?: number;
  /** A text says why there is no diagram. */
  private readonly answer = new NewestAnswer<RecordedRun, SequenceView | string>(
    this,
    () => this.run,
    (run) =>
      replayJobs
        .run('trace', run)
        .then(
          (trace) => (trace ? new SequenceView(trace, this.chosenDepth) : t(sequenceText.noMemory)),
          explainError,
        ),
  );

  constructor() {
    super();
    watch(this, () => this.view);
  }

  private get view(): SequenceView | undefined {
    const { value } = this.answer;
    return typeof value === 'object' && value.messages.length > 0 ? value : undefined;
  }

  override render(): unknown {
    const { view } = this;
    return html`<section aria-label=${t(sequenceText.name)} @click=${this.keepFocus}>
      <div class="sequence-tools">
        <b>${t(sequenceText.name)}</b
        >${view && this.renderDepth(view)}${view && exportMenu(view)}${this.tools}
      </div>
      ${view ? this.renderView(view) : this.renderAbsence()}
    </section>`;
  }

  /** The button that was pressed may have gone, or be disabled now. */
  private async keepFocus({ target }: Event): Promise<void> {
    const pressed = (target as Element).closest('button');
    await this.updateComplete;
    if (pressed && (pressed.disabled || !pressed.isConnected))
      this.querySelector<HTMLElement>('.sequence-message[tabindex="0"]')?.focus({ preventScroll: true });
  }

  private renderAbsence(): unknown {
    const { value } = this.answer;
    if (value === undefined) return loading();
    return typeof value === 'string'
      ? emptyState(CircleAlert, value)
      : emptyState(ArrowRightLeft, t(sequenceText.noCalls));
  }

  private renderView(view: SequenceView): unknown {
    const { isCut, calls } = view.outline.trace;
    return html`${rootLine(view)}
      <ap-sequence-rows .view=${view} .position=${this.position}></ap-sequence-rows>
      ${pager(view)} ${isCut ? notice('info', t(sequenceText.isCut, { count: calls.length })) : nothing}`;
  }

  private renderDepth(view: SequenceView): unknown {
    const { depth, levels } = view;
    const change = (by: number) => (): void => {
      view.setDepth(view.depth + by);
      if (view.root === undefined) this.chosenDepth = view.depth;
    };
    return html`<span class="sequence-stepper" data-repeats>
      ${iconButton(Minus, t(sequenceText.shallower), change(-1), { disabled: depth === 1 })}
      <span role="status">${t(sequenceText.depth, { depth, levels })}</span>
      ${iconButton(Plus, t(sequenceText.deeper), change(1), { disabled: depth === levels })}
    </span>`;
  }
}

function rootLine(view: SequenceView): unknown {
  const { root, outline } = view;
  const call = outline.trace.calls[root ?? -1];
  if (root === undefined || !call) return nothing;
  return html`<div class="sequence-root">
    ${iconButton(ZoomOut, t(sequenceText.toCaller), () => view.showOnly(outline.parentOf(root)))}
    <code>${callLabel(call)}</code>
    ${button(t(sequenceText.wholeRun), () => view.showOnly(undefined), { look: 'quiet' })}
  </div>`;
}

function pager(view: SequenceView): unknown {
  const [page, pages] = [view.pageNumber + 1, view.pageCount];
  if (pages === 1) return nothing;
  const turn = (by: number) => (): void => view.turnTo(view.pageNumber + by);
  return html`<div class="sequence-stepper sequence-pager" data-repeats>
    ${iconButton(ChevronLeft, t(sequenceText.pageBefore), turn(-1), { disabled: page === 1 })}
    <span role="status">${t(sequenceText.page, { page, pages })}</span>
    ${iconButton(ChevronRight, t(sequenceText.pageAfter), turn(1), { disabled: page === pages })}
  </div>`;
}

function exportMenu(view: SequenceView): unknown {
  const formats = [
    { format: 'SVG', ending: '.svg', write: (): string => new Drawing(view.page, locale.value).file() },
    { format: 'Mermaid', ending: '.mmd', write: (): string => toMermaid(view.page, locale.value) },
  ];
  const isPart = view.pageCount > 1;
  const name = t(sequenceText.name) + (isPart ? ` ${view.pageNumber + 1}` : '');
  const items = formats.map(({ format, ending, write }) => ({
    label: t(isPart ? sequenceText.exportPageAs : sequenceText.exportAs, { format }),
    icon: Download,
    act: () => download(fileNameFor(name, ending), write()),
  }));
  return menu(t(sequenceText.exporting), items, Download);
}
