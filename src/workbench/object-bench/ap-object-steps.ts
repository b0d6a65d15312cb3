import { html, nothing } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { CornerDownLeft } from 'lucide';
import type { BenchStep } from '../../language/object-bench/steps.ts';
import type { Phrase } from '../../platform/i18n/message.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { icon, withCode } from '../../platform/ui/parts.ts';
import { t, tell } from '../../platform/ui/settings.ts';
import { watch } from '../../platform/ui/signal.ts';
import type { ObjectBench } from './object-bench.ts';
import { stepView } from './steps-view.ts';
import { objectBenchText as text } from './words.ts';

/** The bench's steps, and a field in which one can be typed. */
@customElement('ap-object-steps')
export class ApObjectSteps extends ApElement {
  @property({ attribute: false }) bench!: ObjectBench;
  @state() private refusal?: Phrase;
  @query('.object-step-list') private readonly list!: HTMLElement;
  @query('input') private readonly field!: HTMLInputElement;

  private lastShown?: BenchStep;

  constructor() {
    super();
    watch(this, () => this.bench);
  }

  override render(): unknown {
    const { bench, refusal } = this;
    const remove = (step: BenchStep) => (): void => {
      this.list.focus();
      bench.remove(step);
    };
    return html`<div class="object-step-list" role="log" tabindex="0" aria-label=${t(text.steps)}>
        ${bench.steps.length === 0 ? html`<p class="muted">${t(text.noSteps)}</p>` : nothing}
        <ol class="plain-list">
          ${bench.steps.map((step, index) => stepView(bench, step, index, remove(step)))}
        </ol>
      </div>
      ${refusal && html`<p class="object-refusal" role="alert">${withCode(tell(refusal))}</p>`}
      <form class="object-line-form" @submit=${this.submit}>
        <input
          class="field code grow"
          aria-label=${t(text.typeLine)}
          placeholder=${t(text.typeLine)}
          aria-invalid=${!!refusal}
          autocapitalize="off"
          autocomplete="off"
          spellcheck="false"
          @input=${() => {
            this.refusal = undefined;
          }}
        />
        <button class="button square" aria-label=${t(text.runLine)} title=${t(text.runLine)}>
          ${icon(CornerDownLeft)}
        </button>
      </form>`;
  }

  /** A new step comes into view, and stays there while its outcome arrives. After an edit, the first that fails does. */
  protected override updated(): void {
    const { list, bench } = this;
    const last = bench.steps.at(-1);
    const failed = list.querySelector<HTMLElement>('[data-status="failed"], [data-status="asks"]');
    if (last !== this.lastShown) list.scrollTop = list.scrollHeight;
    else if (failed && !bench.isWorking) list.scrollTop = failed.offsetTop;
    if (!bench.isWorking) this.lastShown = last;
  }

  private submit(event: Event): void {
    event.preventDefault();
    if (this.field.value.trim() === '') return;
    this.refusal = this.bench.add(this.field.value);
    if (!this.refusal) this.field.value = '';
  }
}
