import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Bug } from 'lucide';
import { debuggerButtonText } from '../words/debugger-buttons.ts';
import { button } from '../../platform/ui/parts.ts';
import { outputText } from '../../language/words/output.ts';
import type { Problem } from '../../language/problem.ts';
import { playerText } from './words/player.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { t } from '../../platform/ui/settings.ts';
import { watch, type Observable } from '../../platform/ui/signal.ts';
import './console.css';
import { problemCard, type ProblemActions } from './problem-card.ts';
import type { Runner } from './runner.ts';

@customElement('ap-console')
export class ApConsole extends ApElement {
  @property({ attribute: false }) runner!: Runner;
  @property({ attribute: false }) actions?: ProblemActions & Observable;
  /** The program has changed since this run. */
  @property({ attribute: false }) isOutdated = false;
  /** A verdict tells the run's error, which is then folded here. */
  @property({ attribute: false }) isErrorTold = false;

  private shown = '';
  private followsEnd = true;
  private scrolledTo = 0;
  /** A box that shrinks would otherwise lose its last lines from view. */
  private readonly resizes = new ResizeObserver(() => {
    const box = this.firstElementChild;
    if (box && this.followsEnd && !this.querySelector('.notice.error')) box.scrollTop = box.scrollHeight;
  });

  constructor() {
    super();
    watch(
      this,
      () => this.runner,
      () => this.runner.progress,
    );
    watch(this, () => this.actions);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizes.disconnect();
  }

  /** A flood brings many updates a frame, and laying its text out once is enough. */
  protected override async scheduleUpdate(): Promise<void> {
    if (this.hasUpdated && !document.hidden) await new Promise(requestAnimationFrame);
    await super.scheduleUpdate();
  }

  override render(): unknown {
    const log = this.runner.run?.log;
    const { problems } = this.runner.latest;
    const isOutdated = this.isOutdated && problems.length > 0;
    const lines = log?.since(0).map(({ text }) => text) ?? [];
    const tail = log?.hidden ? lines.splice(log.headLength) : [];
    return html`<div
      class="console"
      role="log"
      aria-live="off"
      tabindex="0"
      aria-label=${t(playerText.console)}
      @scroll=${this.onScroll}
    >
      ${lines.length + problems.length === 0 ? html`<p class="muted small">${t(playerText.emptyConsole)}</p>` : nothing}
      ${lines.length > 0 ? html`<pre>${lines.join('\n')}</pre>` : nothing}
      ${
        log?.hidden
          ? html`<p class="hidden-lines">${t(outputText.hiddenLines, { count: log.hidden })}</p>
              <pre>${tail.join('\n')}</pre>`
          : nothing
      }
      ${isOutdated ? html`<p class="outdated"><b>${t(playerText.beforeChange)}.</b> ${t(playerText.runAgain)}</p>` : nothing}
      <div class="problems" role="alert">${problems.map((problem) => this.renderProblem(problem))}</div>
      ${this.renderDebugOffer()}
    </div>`;
  }

  protected override updated(): void {
    const { starts, run, latest } = this.runner;
    const shown = `${starts} ${run?.log.total} ${latest.problems.length} ${latest.problems.at(-1)?.severity} ${this.isErrorTold} ${this.isOutdated}`;
    if (shown === this.shown) return;
    this.followsEnd ||= !this.shown.startsWith(`${starts} `);
    this.shown = shown;
    // Scrolling lays the whole page out, and an empty console has nowhere to scroll to.
    if (!run?.log.total && latest.problems.length === 0) return;
    const box = this.firstElementChild as HTMLElement;
    const error = this.querySelector<HTMLElement>('.problems > :is(.error, details)');
    const label = this.querySelector<HTMLElement>('.outdated');
    if (error) box.scrollTop = error.offsetTop - (label?.offsetHeight ?? 0) - 8;
    else if (this.followsEnd) box.scrollTop = box.scrollHeight;
  }

  private renderProblem(problem: Problem): unknown {
    const card = problemCard(problem, this.actions);
    if (!this.isErrorTold || problem.severity !== 'error') return card;
    return html`<details>
      <summary>${t(playerText.toldByCheck)}</summary>
      ${card}
    </details>`;
  }

  /** A program that could not be read has no run to look into. */
  private renderDebugOffer(): unknown {
    const { problems, hasRun } = this.runner.latest;
    const { actions } = this;
    if (!hasRun || this.isOutdated || problems.at(-1)?.severity !== 'error' || !actions?.debug)
      return nothing;
    return button(t(debuggerButtonText.openHere), () => actions.debug?.(), { icon: Bug, look: 'quiet' });
  }

  private onScroll({ target }: Event): void {
    const { scrollTop, scrollHeight, clientHeight } = target as HTMLElement;
    // Only going up leaves the end. By the time a scroll of ours is told of, more lines may have come.
    if (scrollTop + clientHeight > scrollHeight - 30) this.followsEnd = true;
    else if (scrollTop < this.scrolledTo) this.followsEnd = false;
    this.scrolledTo = scrollTop;
  }
}
