import { html, nothing } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { styleMap } from 'lit/directives/style-map.js';
import { CircleAlert, Hourglass, Keyboard, MousePointerClick } from 'lucide';
import { identityOf, wantsLine, type Question } from '../../../sandbox/driver.ts';
import { isOnScreen, type Point, type Screen } from '../../../sandbox/screen.ts';
import { widening } from './lamps.ts';
import { screenReaderText } from './words/access.ts';
import { failureText } from '../../platform/ui/failure-text.ts';
import { playerText, touchText } from './words/player.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { noteGameFrame } from '../../platform/ui/game-motion.ts';
import { icon } from '../../platform/ui/parts.ts';
import { isTouchScreen, t } from '../../platform/ui/settings.ts';
import { Signal, watch } from '../../platform/ui/signal.ts';
import './ap-led-screen.ts';
import { cardOfChoice, choicesOfCards } from './card-choices.ts';
import { cardColour, cardRows } from './card-rows.ts';
import { moveAmongChoices } from './choice-focus.ts';
import { HeldInput } from './held-input.ts';
import { keptList } from './kept-list.ts';
import { keyPad } from './key-pad.ts';
import { digitOfStroke, keyOfStroke, sourceOfStroke, withStandIn } from './keyboard.ts';
import { lineField } from './line-field.ts';
import { ARROW_STEPS, movedCursor, pointWords } from './points.ts';
import type { Runner } from './runner.ts';
import { ScreenNews } from './screen-news.ts';
import { ScreenSharing } from './screen-sharing.ts';
import { loadSpeaker } from './sound/load-speaker.ts';
import './stage.css';

// A browser tells of a gamepad once, at its first press.
const hasGamepad = new Signal(false);
addEventListener('gamepadconnected', () => {
  hasGamepad.value = true;
});

/** What a stage is made of, for a page that arranges it in its own way. */
export interface StageParts {
  readonly screen: unknown;
  readonly cards: unknown;
  readonly caption: unknown;
  /** The question, less the buttons of those choices that the page offers in another way. */
  readonly questionWithout: (choices?: ReadonlySet<number>) => unknown;
  /** The choices that can be picked now. */
  readonly offered: readonly string[];
  readonly pick: (choice: number) => void;
  readonly sharing: ScreenSharing;
  readonly status: unknown;
  readonly kept: unknown;
  /** For the page's own touch keys. */
  readonly input: HeldInput;
}

/** A running program as its player meets it: screen, caption, question and keys. Sends `leave` on Esc. */
@customElement('ap-stage')
export class ApStage extends ApElement {
  @property({ attribute: false }) runner!: Runner;
  /** Shown until the program has drawn anything. */
  @property({ attribute: false }) poster?: Screen;
  /** Takes the place of the usual arrangement, with its touch keys and speaker. The screen is then bare. */
  @property({ attribute: false }) arrange?: (parts: StageParts) => unknown;
  @state() private hasKeys = false;
  /** The point that the keyboard is exploring. */
  @state() private cursor?: Point;
  @query('.game') private readonly game!: HTMLElement;
  @query('.typed-line input') private readonly field!: HTMLInputElement | null;

  private readonly input = new HeldInput(this, () => this.runner);
  private followsGamepads = false;
  /** Before the update under way: whether there was a field for a typed line, and whether it had the focus. */
  private hadField = false;
  private wasTyping = false;
  private readonly news = new ScreenNews();
  private readonly sharing = new ScreenSharing(() => this.requestUpdate());
  private seenStart = 0;
  /** Who had the keyboard before this run took it, for as long as the run has shown no use for it. */
  private lender?: Element | null;

  constructor() {
    super();
    watch(this, () => this.runner);
    watch(this, () => hasGamepad);
    this.addEventListener('keydown', (event) => this.onKeyAtChoice(event));
  }

  private get screen(): Screen {
    const { latest, status } = this.runner;
    return (status === 'idle' || status === 'starting') && this.poster ? this.poster : latest.screen;
  }

  /** Also a game that has ended: its player may still be pressing them. */
  private get wantsArrows(): boolean {
    const { latest, status } = this.runner;
    return status === 'starting' || latest.listensToKeys || latest.keys.length > 0;
  }

  /** A game of cards has no use for an empty screen. */
  private get isUnlit(): boolean {
    const { cards, listensToClicks } = this.runner.latest;
    return cards.length > 0 && !listensToClicks && !this.screen.points.some(Boolean);
  }

  private get takesGamepad(): boolean {
    const { latest, isRunning } = this.runner;
    return this.isConnected && this.hasKeys && isRunning && latest.listensToKeys && !latest.question;
  }

  protected override willUpdate(): void {
    this.hadField = this.hasUpdated && !!this.field;
    this.wasTyping = this.hadField && !!this.field?.form?.contains(document.activeElement);
    const isStale =
      this.runner.starts !== this.seenStart || (this.cursor && !isOnScreen(this.screen, this.cursor));
    if (isStale || !this.hasKeys) this.cursor = undefined;
    this.sharing.follow(this.runner.latest, this.runner.starts);
    if (this.runner.latest.sound) void loadSpeaker();
    this.classList.toggle('with-cards', this.runner.latest.cards.length > 0);
  }

  override render(): unknown {
    const { runner, input, sharing } = this;
    const { latest, isRunning, status } = runner;
    const question = isRunning ? latest.question : undefined;
    const offered = sharing.isLocked ? [] : (question?.choices ?? []);
    const pick = (choice: number): void => this.answer(choice);
    const parts: StageParts = {
      screen: this.renderScreen(),
      cards: cardRows(latest.cards, { choices: choicesOfCards(latest.cards, offered), pick }),
      caption: html`<p class="caption" aria-live="polite">${latest.caption}</p>`,
      questionWithout: (choices) => (question ? this.renderQuestion(question, choices) : nothing),
      offered,
      pick,
      sharing,
      status: html`<p class="stage-status ${status}" role="status">${this.renderStatus()}</p>`,
      kept: keptList(runner, () => this.clearKept()),
      input,
    };
    if (this.arrange) return this.arrange(parts);
    const showsKeys = isRunning && latest.listensToKeys && !latest.question;
    return html`${parts.screen} ${parts.cards}
      <div class="stage-words">
        ${parts.caption} ${parts.questionWithout()} ${showsKeys ? keyPad(latest.keys, input) : nothing}
        <div class="stage-foot">
          ${latest.sound ? html`<ap-speaker .runner=${runner}></ap-speaker>` : nothing} ${parts.status}
        </div>
        ${parts.kept}
      </div>`;
  }

  private renderScreen(): unknown {
    const { latest, isRunning, status } = this.runner;
    const { screen, cursor, isUnlit } = this;
    const freeArrows = isRunning && latest.listensToClicks ? 'arrowsPress' : 'arrowsExplore';
    const explorerKeys = this.wantsArrows ? 'shiftExplores' : freeArrows;
    const explorerHint = t(screenReaderText[explorerKeys]);
    return html`<div
        class="game ${isRunning && latest.listensToClicks ? 'clickable' : ''} ${isUnlit ? 'unlit' : ''}"
        style=${styleMap({ '--widening': widening(screen) })}
        tabindex="0"
        role="application"
        aria-label=${t(playerText.game)}
        aria-description=${explorerHint}
        @keydown=${this.onKey}
        @keyup=${this.onKeyUp}
        @focus=${() => {
          this.hasKeys = true;
        }}
        @blur=${() => {
          this.hasKeys = false;
          this.input.releaseAll();
        }}
      >
        <ap-led-screen
          .screen=${screen}
          .cursor=${cursor}
          .isBare=${!!this.arrange}
          @point=${({ detail }: CustomEvent<Point>) => this.press(detail)}
        ></ap-led-screen>
        ${status === 'starting' || isUnlit ? nothing : html`<span class="explorer-hint" aria-hidden="true">${explorerHint}</span>`}
      </div>
      <span class="for-readers explored-point" aria-live="polite"
        >${cursor && pointWords(screen, cursor)}</span
      >
      ${this.news.element}`;
  }

  protected override updated(): void {
    const { starts, takesKeys, latest, isRunning } = this.runner;
    if (takesKeys && starts !== this.seenStart) {
      if (document.activeElement !== this.game) this.lender = document.activeElement;
      this.game.focus({ preventScroll: true });
    }
    this.moveFocusWithField(starts !== this.seenStart);
    if (hasGamepad.value && this.takesGamepad) void this.followGamepads();
    this.seenStart = starts;
    if (this.runner.run) this.news.follow(latest.screen);
    if (latest.listensToKeys || latest.question) this.lender = undefined;
    if (isRunning && this.hasKeys) noteGameFrame();
    if (isRunning) return;
    if (this.lender instanceof HTMLElement && document.activeElement === this.game) this.lender.focus();
    this.lender = undefined;
  }

  /** The field takes the keyboard from the game, and gives it back. */
  private moveFocusWithField(isNewRun: boolean): void {
    const { field, game } = this;
    if (!field && this.wasTyping) game.focus({ preventScroll: true });
    if (field && (!this.hadField || isNewRun) && document.activeElement === game) field.focus();
  }

  private async followGamepads(): Promise<void> {
    if (this.followsGamepads) return;
    this.followsGamepads = true;
    const { followGamepads } = await import('./gamepads.ts');
    await followGamepads(this.input, () => (this.takesGamepad ? this.runner.latest.keys : undefined));
    this.followsGamepads = false;
  }

  private clearKept(): void {
    this.runner.clearKept();
    this.game.focus({ preventScroll: true });
  }

  private renderQuestion(question: Question, without?: ReadonlySet<number>): unknown {
    const { text, choices } = question;
    if (wantsLine(question)) return lineField(text, (line) => this.runner.act({ kind: 'line', text: line }));
    return html`<div class="question" role="group" aria-label=${text}>
      <p aria-live="polite">${text}</p>
      <div
        class="choices ${without?.size === choices.length ? 'is-empty' : ''}"
        data-repeats=${identityOf(question)}
      >
        ${choices.map((label, choice) => (without?.has(choice) ? nothing : this.renderChoice(label, choice)))}
      </div>
    </div>`;
  }

  private renderChoice(label: string, choice: number): unknown {
    const card = cardOfChoice(label, this.runner.latest.cards);
    return html`<button
      type="button"
      class="button ${card ? 'about-card' : ''}"
      style=${card ? cardColour(card) : nothing}
      data-choice=${choice}
      ?disabled=${this.sharing.isLocked}
      @click=${() => this.answer(choice)}
    >
      <kbd>${choice + 1}</kbd> ${label}
    </button>`;
  }

  private renderStatus(): unknown {
    const { status, latest, failure } = this.runner;
    if (status === 'failed') return [icon(CircleAlert), t(failureText(failure))];
    if (status === 'busy') {
      const { busyLine: line, stuckVariable: name } = latest;
      if (line && name) return [icon(Hourglass), t(playerText.stuckLoop, { line, name })];
      return [icon(Hourglass), line ? t(playerText.busyLoop, { line }) : t(playerText.busy)];
    }
    if (status !== 'running')
      return t(playerText[latest.problems.at(-1)?.severity === 'error' ? 'endedInError' : status]);
    if (latest.question && wantsLine(latest.question)) return [icon(Keyboard), t(playerText.wantsLine)];
    const words = isTouchScreen() ? touchText : playerText;
    if (latest.listensToKeys || latest.question) {
      return this.hasKeys
        ? [icon(Keyboard), t(words.hasKeys)]
        : [icon(MousePointerClick), t(words.wantsKeys)];
    }
    return latest.listensToClicks ? [icon(MousePointerClick), t(words.wantsClicks)] : t(playerText.running);
  }

  private answer(choice: number): void {
    // The next question may have come and not be drawn yet.
    this.sharing.follow(this.runner.latest, this.runner.starts);
    if (this.sharing.isLocked) this.sharing.prolong();
    else this.runner.act({ kind: 'answer', choice });
    this.game.focus({ preventScroll: true });
  }

  private onKey(event: KeyboardEvent): void {
    if (event.key === 'Escape') {
      if (this.dispatchEvent(new Event('leave', { cancelable: true }))) this.game.blur();
      return;
    }
    const key = keyOfStroke(event);
    if (!key) return;
    // The letter then lands in the field.
    if (this.field && !event.repeat && key !== 'enter') return this.field.focus();
    // Also after the end: a player who is still pressing arrows must not scroll the page.
    event.preventDefault();
    const { question, keys } = this.runner.latest;
    if (question && this.isUnlit && moveAmongChoices(this, event.key)) return;
    if (this.explore(event) && event.shiftKey) return;
    if (!question) return this.input.press(sourceOfStroke(event), withStandIn(key, keys));
    this.answerByDigit(event);
  }

  private onKeyAtChoice(event: KeyboardEvent): void {
    const isAtChoice = event.target instanceof Element && event.target.matches('[data-choice]');
    if (!isAtChoice || !keyOfStroke(event)) return;
    if (moveAmongChoices(this, event.key)) event.preventDefault();
    else this.answerByDigit(event);
  }

  private answerByDigit(event: KeyboardEvent): void {
    const choice = digitOfStroke(event) - 1;
    if (!event.repeat && choice in (this.runner.latest.question?.choices ?? [])) this.answer(choice);
  }

  private onKeyUp(event: KeyboardEvent): void {
    // A Mac tells of no key that goes up while Command is down.
    if (event.key === 'Meta') this.input.releaseAll();
    else this.input.release(sourceOfStroke(event));
  }

  /** Arrows move over the points and Enter presses one: with Shift, where the program has a use for keys. */
  private explore({ key, shiftKey }: KeyboardEvent): boolean {
    if (this.wantsArrows && !shiftKey) return false;
    const step = ARROW_STEPS[key];
    if (step) this.cursor = movedCursor(this.screen, this.cursor, step);
    else if (this.cursor && (key === 'Enter' || key === ' ')) this.press(this.cursor);
    else return false;
    return true;
  }

  private press({ x, y }: Point): void {
    if (!this.runner.latest.question) this.runner.act({ kind: 'click', x, y });
  }
}
