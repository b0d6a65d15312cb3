import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { styleMap } from 'lit/directives/style-map.js';
import { Maximize, Minimize, Repeat } from 'lucide';
import { debuggerButtonText } from './words/debugger-buttons.ts';
import { playerText } from './stage/words/player.ts';
import { workbenchText } from './words/workbench.ts';
import { ApElement } from '../platform/ui/element.ts';
import { button, iconButton } from '../platform/ui/parts.ts';
import { tabs } from '../platform/ui/tabs.ts';
import './stage/ap-console.ts';
import './stage/ap-stage.ts';
import { t } from '../platform/ui/settings.ts';
import { watch } from '../platform/ui/signal.ts';
import { shownWork, workAdditions } from './additions.ts';
import { ColumnWidths } from './column-widths.ts';
import type { WorkSession } from './work-session.ts';
import './workbench.css';
import './large-play.css';

type Pane = 'side' | 'work' | 'console';

/**
 * Three resizable columns: what to read, what to work on, and the screen with its console. On a narrow window
 * they become tabs under the screen. Fires `reveal` when the editor must come into view, for a page that may have hidden it.
 */
@customElement('ap-workbench')
export class ApWorkbench extends ApElement {
  @property({ attribute: false }) session!: WorkSession;
  @property({ attribute: false }) side: unknown;
  @property({ attribute: false }) work: unknown;
  /** Takes the place of the running program's screen. */
  @property({ attribute: false }) stage: unknown;
  /** Stands above the console, where the columns are side by side. */
  @property({ attribute: false }) aside: unknown;
  /** Stands beside the tabs of a narrow window, while the work and its toolbar are out of sight. */
  @property({ attribute: false }) action: unknown;
  @property() sideLabel = '';
  /** Gives `stage` a tab of its own on a narrow window. */
  @property() stageLabel = '';
  @state() pane: Pane = 'work';

  @state() private isLarge = false;

  private stopRevealing?: () => void;
  private readonly widths = new ColumnWidths(this);
  private readonly onShortcut = (event: KeyboardEvent): void => {
    const isRun = event.key === 'Enter' && (event.ctrlKey || event.metaKey);
    if (!isRun || event.defaultPrevented || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    this.session.runOrStop();
  };

  private readonly onFullscreen = (): void => {
    if (document.fullscreenElement === null) this.isLarge = false;
  };

  constructor() {
    super();
    watch(this, () => this.session);
    watch(
      this,
      () => this.session.runner,
      () => this.session.runner.progress,
    );
    watch(this, () => workAdditions);
    watch(
      this,
      () => this.session.debugging,
      () => `${this.session.debugging?.showsSequence}`,
    );
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // Whichever page this is, it must fill the window.
    this.parentElement?.classList.add('holds-workbench');
    addEventListener('keydown', this.onShortcut);
    document.addEventListener('fullscreenchange', this.onFullscreen);
    this.stopRevealing = this.session.onReveal(() => this.revealEditor());
    shownWork.value = this.session;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('keydown', this.onShortcut);
    document.removeEventListener('fullscreenchange', this.onFullscreen);
    this.setLarge(false);
    this.stopRevealing?.();
    if (shownWork.value === this.session) shownWork.value = undefined;
  }

  override render(): unknown {
    const { session, widths } = this;
    const { debugging } = session;
    const bench = debugging ? undefined : session.objectBench;
    const additions = workAdditions.value;
    const news = session.runner.latest.problems.length + (session.runner.run?.log.total ?? 0);
    const newsCount = news ? ` (${news})` : '';
    const output = bench ? t(workbenchText.objects) : t(playerText.console) + newsCount;
    const panes = [
      { id: 'side', label: this.sideLabel },
      { id: 'work', label: t(workbenchText.work) },
      { id: 'console', label: debugging ? t(debuggerButtonText.state) : output },
    ] as const;
    const stageTab = this.stageLabel ? [{ id: 'console', label: this.stageLabel } as const] : [];
    const shown = this.stage === undefined ? panes : [...panes.slice(0, 2), ...stageTab];
    const states = classMap({
      [`showing-${this.pane}`]: true,
      'without-run': this.stage !== undefined,
      'is-large': this.isLarge,
      'is-debugging': !!debugging,
      'with-sequence': !!debugging?.showsSequence,
      'with-objects': !!bench,
      'with-news': news > 0,
      'with-problems': session.runner.latest.problems.length > 0,
      'with-aside': !!this.aside && !debugging,
    });
    return html`<div class="workbench ${states}" style=${styleMap(widths.style)}>
      <div class="pane-tabs card">
        ${tabs<Pane>(shown, this.pane, (pane) => {
          this.pane = pane;
        })}${additions?.control(session)}
        ${this.action ? html`<div class="tab-action">${this.action}</div>` : nothing}
      </div>
      <section class="pane side card" aria-label=${this.sideLabel}>
        ${this.side}${additions?.control(session)}
      </section>
      ${debugging?.showsSequence ? html`<ap-debug-sequence class="pane card" .debugging=${debugging}></ap-debug-sequence>` : nothing}
      ${widths.divider('side')}
      <section class="pane work card" aria-label=${t(workbenchText.work)}>
        ${this.work}${additions?.notes(session)}${session.debugger.canReplayGame && !debugging ? this.renderReplayOffer() : nothing}${debugging && html`<ap-debug-controls .debugging=${debugging} @leave=${this.leaveDebugger}></ap-debug-controls>`}
      </section>
      ${widths.divider('screen')}
      <div class="pane screen card">
        ${this.stage ?? nothing}${debugging && html`<ap-debug-screen .debugging=${debugging} @asked=${() => this.setLarge(false)}></ap-debug-screen>`}
        <ap-stage
          ?hidden=${this.stage !== undefined || !!debugging}
          .runner=${session.runner}
          @leave=${this.leaveGame}
        ></ap-stage>
        ${this.stage === undefined ? this.renderSizeButton() : nothing}
      </div>
      <div class="pane output card" ?hidden=${this.stage !== undefined}>
        ${debugging ? html`<ap-debug-state .debugging=${debugging} .planned=${session.variableMeanings}></ap-debug-state>` : html`${this.aside}<ap-console .runner=${session.runner} .actions=${session} .isOutdated=${session.isRunOutdated} .isErrorTold=${session.isErrorTold}></ap-console>`}
      </div>
      ${session.objectBench && html`<ap-object-bench class="pane card" ?hidden=${!bench} .bench=${session.objectBench}></ap-object-bench>`}
    </div>`;
  }

  private renderReplayOffer(): unknown {
    return button(t(debuggerButtonText.replayGame), () => this.session.debugger.replayGame(), {
      icon: Repeat,
      look: 'quiet replay-offer',
    });
  }

  private renderSizeButton(): unknown {
    const { isLarge } = this;
    const label = t(isLarge ? playerText.shrink : playerText.enlarge);
    return iconButton(isLarge ? Minimize : Maximize, label, () => this.setLarge(!this.isLarge), {
      look: 'quiet enlarge',
    });
  }

  private revealEditor(): void {
    this.dispatchEvent(new Event('reveal'));
    this.pane = 'work';
    this.setLarge(false);
    this.performUpdate();
  }

  /** Where the browser will not give the whole screen, the whole window will do. */
  private setLarge(isLarge: boolean): void {
    this.isLarge = isLarge;
    if (!isLarge) return void (document.fullscreenElement && document.exitFullscreen());
    document.documentElement.requestFullscreen?.().catch(() => undefined);
    this.querySelector<HTMLElement>('.game')?.focus();
  }

  private leaveDebugger(): void {
    this.session.debugger.leave();
    this.session.editor?.focus();
  }

  private leaveGame(event: Event): void {
    if (!this.session.editor) return;
    event.preventDefault();
    this.session.revealEditor();
    this.session.editor.focus();
  }
}
