import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Keyboard, Maximize, Minimize } from 'lucide';
import { ApElement } from '../../platform/ui/element.ts';
import { iconButton } from '../../platform/ui/parts.ts';
import { t } from '../../platform/ui/settings.ts';
import { watch } from '../../platform/ui/signal.ts';
import '../../workbench/stage/ap-console.ts';
import '../../workbench/stage/ap-stage.ts';
import type { StageParts } from '../../workbench/stage/ap-stage.ts';
import type { Runner } from '../../workbench/stage/runner.ts';
import { playerText } from '../../workbench/stage/words/player.ts';
import { PlayLayout } from './play-layout.ts';
import { playText } from './words/play.ts';
import './player.css';

/** A game with the window to itself, under one bar. Whoever shows it starts and ends the run. */
@customElement('ap-player')
export class ApPlayer extends ApElement {
  @property({ attribute: false }) runner!: Runner;
  @property() name = '';
  /** Before the name. */
  @property({ attribute: false }) brand: unknown;
  /** Buttons for the game itself, such as Restart. */
  @property({ attribute: false }) controls: unknown;
  /** Buttons that lead away from it. On a phone they get a row of their own. */
  @property({ attribute: false }) ways: unknown;
  /** Between the bar and the game. */
  @property({ attribute: false }) news: unknown;
  /** Takes the place of the console, for a run that is not played in this runner. */
  @property({ attribute: false }) output: unknown;

  @state() private showsAllKeys = false;

  private layout?: PlayLayout;
  private readonly redraw = (): void => this.requestUpdate();
  /** A phone's keyboard takes half the window, and must not push the game's last words out of sight. */
  private readonly showLastLine = (): void => {
    const lines = this.querySelector('.console');
    if (lines && this.runner.latest.question) lines.scrollTop = lines.scrollHeight;
  };

  constructor() {
    super();
    watch(
      this,
      () => this.runner,
      () => `${this.runner.starts} ${this.hasOutput} ${!!this.runner.latest.sound} ${this.usesKeys}`,
    );
    this.addEventListener('click', (event) => this.giveKeysBack(event));
  }

  private get hasOutput(): boolean {
    const { run, latest } = this.runner;
    return !!run?.log.total || latest.problems.some(({ severity }) => severity === 'error');
  }

  private get usesKeys(): boolean {
    const { keys, listensToKeys } = this.runner.latest;
    return listensToKeys || keys.length > 0;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    document.body.classList.add('is-playing');
    document.addEventListener('fullscreenchange', this.redraw);
    addEventListener('resize', this.showLastLine);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener('fullscreenchange', this.redraw);
    removeEventListener('resize', this.showLastLine);
    // After a rematch another player takes this one's place.
    queueMicrotask(() => {
      if (document.querySelector('ap-player')) return;
      document.body.classList.remove('is-playing');
      if (document.fullscreenElement) void document.exitFullscreen();
    });
  }

  override render(): unknown {
    const { runner } = this;
    const printed = this.hasOutput ? html`<ap-console .runner=${runner}></ap-console>` : this.output;
    const arrange = (parts: StageParts): unknown =>
      this.layoutOfRun().arrange(parts, printed, this.showsAllKeys);
    return html`<div class="play-bar">
        ${this.brand}
        <h1 title=${this.name}>${this.name}</h1>
        ${runner.latest.sound ? html`<ap-speaker .runner=${runner}></ap-speaker>` : nothing}
        ${document.fullscreenEnabled ? this.renderSizeButton() : nothing} ${this.controls}
        <div class="play-ways">${this.usesKeys ? this.renderKeysButton() : nothing}${this.ways}</div>
      </div>
      ${this.news}
      <ap-stage .runner=${runner} .arrange=${arrange}></ap-stage>`;
  }

  private layoutOfRun(): PlayLayout {
    const { runner } = this;
    if (this.layout?.runner !== runner || this.layout.starts !== runner.starts)
      this.layout = new PlayLayout(runner);
    return this.layout;
  }

  private renderKeysButton(): unknown {
    const toggle = (): void => {
      this.showsAllKeys = !this.showsAllKeys;
      this.focusGame();
    };
    return iconButton(Keyboard, t(playText.allKeys), toggle, {
      look: 'quiet play-keys',
      pressed: this.showsAllKeys,
    });
  }

  private renderSizeButton(): unknown {
    const isFull = !!document.fullscreenElement;
    const toggle = (): void => {
      const change = isFull ? document.exitFullscreen() : document.documentElement.requestFullscreen();
      change.catch(console.error);
      this.focusGame();
    };
    return iconButton(
      isFull ? Minimize : Maximize,
      t(isFull ? playerText.shrink : playerText.enlarge),
      toggle,
      {
        look: 'quiet play-size',
      },
    );
  }

  /** A click beside the screen must not leave the game deaf. */
  private giveKeysBack(event: MouseEvent): void {
    const isOnControl = event
      .composedPath()
      .some((part) => part instanceof Element && part.matches('a, button, input, summary'));
    if (!isOnControl && getSelection()?.isCollapsed) this.focusGame();
  }

  focusGame(): void {
    this.querySelector<HTMLElement>('.game')?.focus({ preventScroll: true });
  }
}
