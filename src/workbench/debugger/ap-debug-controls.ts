import { html, nothing, svg } from 'lit';
import { customElement } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import {
  ArrowDownToDot,
  ArrowRightLeft,
  ArrowUpFromDot,
  ChevronFirst,
  ChevronLast,
  FastForward,
  Gamepad2,
  Pause,
  RedoDot,
  Rewind,
  Snail,
  StepBack,
  X,
} from 'lucide';
import { debuggerText } from '../words/debugger.ts';
import type { Timeline } from '../../runs/debug/protocol.ts';
import { attempt } from '../../platform/ui/dialog.ts';
import { button, iconButton, valueOf } from '../../platform/ui/parts.ts';
import { t } from '../../platform/ui/settings.ts';
import { DebugElement, inputName } from './debug-element.ts';
import { soundMarks, soundName } from './sound-marks.ts';

const MOST_LABELS = 36;
/** As a share of the track. Keys that are pressed together would be written over one another. */
const LEAST_LABEL_GAP = 0.02;
const SPEEDS = [debuggerText.slow, debuggerText.medium, debuggerText.fast];

/** The timeline and the stepping buttons. Sends `leave` when the debugger should close. */
@customElement('ap-debug-controls')
export class ApDebugControls extends DebugElement {
  private dragged?: number;

  protected override firstUpdated(): void {
    this.querySelector('input')?.focus();
  }

  override render(): unknown {
    const { debugging } = this;
    if (debugging.hasFailed) return this.renderFailure();
    const { timeline, step, isAtEnd, isPlaying, isWorking } = debugging;
    const steps = timeline?.steps ?? 0;
    if (!isWorking) this.dragged = undefined;
    const position = isAtEnd ? debuggerText.atEnd : debuggerText.stepOf;
    const sound = isAtEnd ? undefined : timeline?.sounds.find((mark) => mark.step === step);
    const where = timeline
      ? t(position, { step: step + 1, steps }) + (sound ? ` · ${soundName(sound)}` : '')
      : t(debuggerText.replaying);
    const seek = (event: Event): void => {
      this.dragged = Number(valueOf(event));
      debugging.seek(this.dragged);
    };
    return html`<section aria-label=${t(debuggerText.name)} aria-busy=${isWorking} @keydown=${this.onKey}>
      <div class="row">
        <b>${t(debuggerText.name)}</b><span class="grow muted small">${where}</span>
        ${button(t(debuggerText.sequence), () => this.toggleSequence(), { icon: ArrowRightLeft, look: 'optional-label', pressed: debugging.showsSequence, title: t(debuggerText.sequenceHelp) })}
        ${button(t(debuggerText.playOn), () => debugging.playOn(), { icon: Gamepad2, disabled: !timeline })}
        ${this.renderLeave()}
      </div>
      <div class="timeline" data-repeats>
        ${iconButton(ChevronFirst, t(debuggerText.inputBefore), () => debugging.goToInput(-1))}
        <div class="track">
          ${timeline ? guard([timeline.steps, t(debuggerText.name)], () => marksOf(timeline)) : nothing}
          <input
            type="range"
            min="0"
            max=${steps}
            aria-label=${t(debuggerText.timeline)}
            aria-valuetext=${where}
            @input=${seek}
          />
          ${timeline?.sounds.length ? guard([timeline, t(debuggerText.name)], () => soundMarks(timeline, (to) => debugging.seek(to))) : nothing}
        </div>
        ${iconButton(ChevronLast, t(debuggerText.inputAfter), () => debugging.goToInput(1))}
      </div>
      <div class="row steps" data-repeats>
        ${iconButton(Rewind, t(debuggerText.backward), () => debugging.continue('backward'), { look: '' })}
        ${button(t(debuggerText.back), () => debugging.stepBy(-1), { icon: StepBack })}
        ${button(t(debuggerText.into), () => debugging.stepBy(1), { icon: ArrowDownToDot, title: t(debuggerText.intoHelp) })}
        ${iconButton(RedoDot, t(debuggerText.over), () => debugging.stepCall('over'), { look: '' })}
        ${iconButton(ArrowUpFromDot, t(debuggerText.out), () => debugging.stepCall('out'), { look: '' })}
        ${iconButton(FastForward, t(debuggerText.forward), () => debugging.continue('forward'), { look: '' })}
        <span class="slow-motion">
          ${iconButton(isPlaying ? Pause : Snail, t(debuggerText.slowMotion), () => debugging.toggleSlowMotion(), { look: '', pressed: isPlaying })}
          <select
            class="field small"
            aria-label=${t(debuggerText.speed)}
            @change=${(event: Event) => debugging.setSpeed(Number(valueOf(event)))}
          >
            ${SPEEDS.map((name, speed) => html`<option value=${speed} ?selected=${speed === debugging.speed}>${t(name)}</option>`)}
          </select></span
        >
      </div>
    </section>`;
  }

  /** Set after `max`, and not while the thumb is ahead of the replies. */
  protected override updated(): void {
    const slider = this.querySelector('input');
    if (slider) slider.value = String(this.dragged ?? this.debugging.step);
    // The slider had the focus, and has gone.
    else if (document.activeElement === document.body) this.querySelector('button')?.focus();
  }

  private toggleSequence(): Promise<void> {
    const { debugging } = this;
    const isShown = !debugging.showsSequence;
    return attempt(async () => {
      await import('./ap-debug-sequence.ts');
      debugging.showSequence(isShown);
    });
  }

  private renderFailure(): unknown {
    const why = this.debugging.syntaxError ? debuggerText.cannotStart : debuggerText.notReplayed;
    return html`<section aria-label=${t(debuggerText.name)} @keydown=${this.onKey}>
      <div class="row">
        <b>${t(debuggerText.name)}</b><span class="grow small">${t(why)}</span>${this.renderLeave()}
      </div>
    </section>`;
  }

  private renderLeave(): unknown {
    return iconButton(X, t(debuggerText.leave), () => this.dispatchEvent(new Event('leave')));
  }

  private onKey({ key }: KeyboardEvent): void {
    if (key === 'Escape') this.dispatchEvent(new Event('leave'));
  }
}

function marksOf({ marks, steps }: Timeline): unknown {
  const shown = marks.filter((_, index) => index % Math.ceil(marks.length / 500) === 0);
  const labelled: number[] = [];
  for (const [index, { step }] of (marks.length <= MOST_LABELS ? marks : []).entries()) {
    const last = marks[labelled.at(-1) ?? -1];
    if (!last || step - last.step >= LEAST_LABEL_GAP * steps) labelled.push(index);
  }
  return html`<svg aria-hidden="true">
    ${shown.map(({ step, input }, index) => {
      const x = `${(100 * step) / Math.max(1, steps)}%`;
      const label = input.kind === 'key' ? (ARROWS[input.key] ?? inputName(input).slice(0, 1)) : '•';
      return svg`<line class="mark" x1=${x} x2=${x} y1="14" y2="24" />${labelled.includes(index) ? svg`<text x=${x} y="11">${label}</text>` : nothing}`;
    })}
  </svg>`;
}

const ARROWS: Partial<Record<string, string>> = {
  sus: '↑',
  jos: '↓',
  stanga: '←',
  dreapta: '→',
  spatiu: '␣',
  enter: '↵',
};
