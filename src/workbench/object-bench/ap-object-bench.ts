import { html, nothing } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import {
  ArrowRightLeft,
  Boxes,
  Dices,
  Eraser,
  FileCode,
  LoaderCircle,
  Maximize2,
  Minimize2,
  Plus,
  Redo2,
  Undo2,
  X,
} from 'lucide';
import {
  objectDiagram,
  type Handle,
  type ObjectDiagram,
} from '../../language/object-bench/object-diagram.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { menu } from '../../platform/ui/menu.ts';
import { button, emptyState, icon, iconButton, loading, notice } from '../../platform/ui/parts.ts';
import { t } from '../../platform/ui/settings.ts';
import { watch } from '../../platform/ui/signal.ts';
import { appText } from '../../platform/ui/words/app.ts';
import type { BenchView } from '../../runs/object-bench/protocol.ts';
import type { ApWorkbench } from '../ap-workbench.ts';
import { problemCard } from '../stage/problem-card.ts';
import './ap-object-actions.ts';
import type { ApObjectActions } from './ap-object-actions.ts';
import './ap-object-steps.ts';
import { diagramView } from './diagram-view.ts';
import type { ObjectBench } from './object-bench.ts';
import { layOutObjects, type Cluster } from './object-layout.ts';
import { showSequence } from './show-sequence.ts';
import { showTrial } from './trial-dialog.ts';
import { objectBenchText as text } from './words.ts';

interface Drawn extends ObjectDiagram {
  readonly view: BenchView;
  readonly picked?: string;
  readonly clusters: readonly Cluster[];
}

/** The object bench: the classes, a diagram of the objects, what can be done with them, and what has been done. */
@customElement('ap-object-bench')
export class ApObjectBench extends ApElement {
  @property({ attribute: false }) bench!: ObjectBench;
  /** The path of the object whose methods are shown. */
  @state() private picked?: string;
  @state() private isWide = false;
  @query('ap-object-actions') private readonly actions!: ApObjectActions;

  private drawn?: Drawn;
  private revealed?: BenchView;
  private wasShown = false;

  constructor() {
    super();
    watch(this, () => this.bench);
    watch(
      this,
      () => this.bench.session,
      () => `${!this.bench.session.debugging}`,
    );
    this.addEventListener('keydown', (event) => this.onKey(event));
  }

  protected override willUpdate(): void {
    const { picked, drawn } = this;
    const { view } = this.bench;
    if (!view || (view === drawn?.view && picked === drawn.picked)) return;
    const diagram = objectDiagram(view.heap, view.before, picked);
    this.drawn = { ...diagram, view, picked, clusters: layOutObjects(diagram.boxes) };
  }

  protected override updated(): void {
    const workbench = this.closest<ApWorkbench>('ap-workbench');
    workbench?.toggleAttribute('data-wide-objects', this.isWide);
    const isShown = !this.bench.session.debugging;
    if (workbench && isShown && !this.wasShown) void this.comeForward(workbench);
    this.wasShown = isShown;
    this.revealNews();
  }

  /** On a narrow window the bench is a tab. The keyboard follows, unless it is at work in the editor. */
  private async comeForward(workbench: ApWorkbench): Promise<void> {
    const isEditing = !!document.activeElement?.closest('ap-code-editor') && this.bench.view !== undefined;
    if (isEditing) return;
    workbench.pane = 'console';
    await workbench.updateComplete;
    this.querySelector<HTMLElement>('.object-bench')?.focus();
  }

  private revealNews(): void {
    const view = this.bench.currentView;
    if (!view || view === this.revealed) return;
    this.revealed = view;
    const frame = this.querySelector('.object-frame') as HTMLElement;
    const news = frame.querySelector('.is-new') ?? frame.querySelector('li.is-changed');
    const [inner, outer] = [news?.getBoundingClientRect(), frame.getBoundingClientRect()];
    if (inner && (inner.top < outer.top || inner.top > outer.bottom - 60))
      frame.scrollTop += inner.top - outer.top - 40;
  }

  override render(): unknown {
    const { bench, drawn } = this;
    const handles = drawn?.handles ?? [];
    return html`<section
      class="object-bench"
      tabindex="-1"
      aria-label=${t(text.title)}
      aria-busy=${bench.isWorking}
    >
      ${this.renderToolbar()} ${this.renderNotices()}
      <div class="object-panes ${bench.problem || bench.errorMessage ? 'is-stale' : ''}">
        ${this.renderClasses()}
        <div class="object-frame" role="region" tabindex="0" aria-label=${t(text.diagram)}>
          ${this.renderDiagram()}
        </div>
        <ap-object-actions
          .bench=${bench}
          .handles=${handles}
          .picked=${handles.find(({ path }) => path === this.picked)}
          @made=${({ detail }: CustomEvent<string>) => {
            this.picked = detail;
          }}
        ></ap-object-actions>
        <ap-object-steps .bench=${bench}></ap-object-steps>
      </div>
    </section>`;
  }

  private renderToolbar(): unknown {
    const { bench, isWide } = this;
    const { session, currentView: view } = bench;
    const disabled = !view?.outcomes.some(({ status }) => status === 'done');
    const tools = [
      ...(bench.view?.usesChance
        ? [{ label: t(text.drawAgain), icon: Dices, act: () => bench.drawAgain() }]
        : []),
      { label: t(text.clear), icon: Eraser, act: () => bench.clear() },
    ];
    return html`<div class="toolbar">
      ${iconButton(Undo2, t(appText.undo), () => bench.undo(), { disabled: !bench.canUndo, repeats: true })}
      ${iconButton(Redo2, t(text.redo), () => bench.redo(), { disabled: !bench.canRedo, repeats: true })}
      <span class="grow">${bench.isWorking ? icon(LoaderCircle, 'spin object-working') : nothing}</span>
      ${button(t(text.sequence), () => view && showSequence(session, view.run), { icon: ArrowRightLeft, disabled, title: t(text.sequenceTitle) })}
      ${button(t(text.trial), () => view && showTrial(session, view), { icon: FileCode, disabled, look: 'optional-label' })}
      ${menu(t(text.tools), tools)}
      ${iconButton(
        isWide ? Minimize2 : Maximize2,
        t(isWide ? text.narrow : text.widen),
        () => {
          this.isWide = !this.isWide;
        },
        { look: 'quiet object-widen' },
      )}
      ${iconButton(X, t(text.close), () => this.close())}
    </div>`;
  }

  private renderNotices(): unknown {
    const { bench } = this;
    const { problem, errorMessage, session } = bench;
    const retry = button(t(text.retry), () => bench.retry());
    return html`<div class="object-notices" role="status">
      ${problem && problemCard(problem, problem.file ? undefined : session)}
      ${errorMessage && notice('error', html`${errorMessage} ${retry}`)}
      ${bench.isStored ? nothing : notice('warning', t(text.notStored))}
    </div>`;
  }

  private renderClasses(): unknown {
    const all = this.bench.view?.outline.classes ?? [];
    if (all.length === 0) return nothing;
    const classes = all.toSorted((a, b) => Number(b.isOwn) - Number(a.isOwn));
    return html`<div class="object-classes object-chips" role="group" aria-label=${t(text.newObject)}>
      <b aria-hidden="true">${t(text.newObject)}</b>
      ${classes.map((each) => button(each.name, () => this.actions.make(each), { icon: Plus, look: `object-chip ${each.isOwn ? 'is-own' : ''}` }))}
    </div>`;
  }

  private renderDiagram(): unknown {
    const { drawn, picked } = this;
    if (!drawn) return this.bench.isWorking ? loading() : nothing;
    if (drawn.boxes.length === 0)
      return emptyState(Boxes, t(drawn.view.outline.classes.length > 0 ? text.empty : text.noClasses));
    const pick = (handle: Handle): void => {
      if (!this.actions.offer(handle)) this.picked = handle.path;
    };
    return [
      diagramView(drawn.clusters, { picked, pick }),
      drawn.isCut ? html`<p class="muted small object-cut">${t(text.isCut)}</p>` : nothing,
    ];
  }

  private close(): void {
    const opener = this.closest('ap-workbench')?.querySelector<HTMLElement>('.opens-objects');
    this.bench.session.leaveObjectBench();
    this.bench.session.revealEditor();
    opener?.focus();
  }

  /** A field with text in it keeps its own undo. */
  private onKey(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const isTyping = event.target instanceof HTMLInputElement && event.target.value !== '';
    if (!(event.ctrlKey || event.metaKey) || isTyping || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) this.bench.redo();
    else this.bench.undo();
  }
}
