import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { argumentCode, isFreeName, isName } from '../../language/object-bench/compose.ts';
import type { ObjectDiagram } from '../../language/object-bench/object-diagram.ts';
import type { Signature } from '../../language/object-bench/outline.ts';
import { BENCH_LIMITS } from '../../language/object-bench/steps.ts';
import { phrase, type Phrase } from '../../platform/i18n/message.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { highlight } from '../../platform/ui/highlight.ts';
import { button, valueOf, withCode } from '../../platform/ui/parts.ts';
import { t, tell } from '../../platform/ui/settings.ts';
import type { ObjectBench } from './object-bench.ts';
import { objectBenchText as text } from './words.ts';

const MOST_OFFERED = 6;

/** A call that is being filled in: of a class, with the name that its object is offered, or of a method. */
export interface Call {
  readonly callee: string;
  readonly parameters: Signature['parameters'];
  readonly name?: string;
}

/** Asks for a call's arguments, and adds the call to the bench. Sends `done`, with the new object's name if any. */
@customElement('ap-call-form')
export class ApCallForm extends ApElement {
  @property({ attribute: false }) bench!: ObjectBench;
  @property({ attribute: false }) call!: Call;
  @property({ attribute: false }) handles: ObjectDiagram['handles'] = [];
  @state() private name?: string;
  @state() private typed: readonly string[] = [];
  @state() private refusal?: Phrase;
  /** The parameter whose field had the focus last. */
  @state() private current = 0;

  /** Gives an object to the parameter at hand, or adds it to the elements of one that takes several. */
  give(path: string): void {
    const { current, call } = this;
    const brackets = { '[': '[]', '{': '{}' }[call.parameters[current]?.type?.[0] ?? ''];
    const inside = /^[[{](.*)[\]}]$/.exec(this.typed[current]?.trim() ?? '')?.[1]?.trim();
    this.type(current, brackets ? `${brackets[0]}${inside ? `${inside}, ` : ''}${path}${brackets[1]}` : path);
    this.field(brackets ? current : Math.min(current + 1, call.parameters.length - 1))?.focus();
  }

  override render(): unknown {
    const { call, refusal } = this;
    const isMaking = call.name !== undefined;
    return html`<form class="object-form" @submit=${this.submit} @keydown=${this.onKey}>
      <p class="object-preview">${highlight(this.line)}</p>
      <div class="object-fields">
        ${isMaking ? this.renderName() : nothing}
        ${call.parameters.map((parameter, index) => this.renderParameter(parameter, index))}
      </div>
      ${refusal && html`<p class="object-refusal" role="alert">${withCode(tell(refusal))}</p>`}
      <div class="row">
        <button class="button primary">${t(isMaking ? text.make : text.call)}</button>
        ${button(t(text.cancel), () => this.finish(), { look: 'quiet' })}
      </div>
    </form>`;
  }

  protected override firstUpdated(): void {
    const field = this.field(0) ?? this.querySelector('input');
    field?.focus();
    field?.select();
  }

  private get objectName(): string | undefined {
    return (this.name ?? this.call.name)?.trim().normalize('NFC');
  }

  private get line(): string {
    const { call, objectName } = this;
    const known = this.bench.takenNames;
    const values = call.parameters.map(
      ({ type }, at) => argumentCode(this.typed[at] ?? '', type, known) || '…',
    );
    return `${objectName === undefined ? '' : `${objectName} = `}${call.callee}(${values.join(', ')})`;
  }

  private renderName(): unknown {
    const rename = (event: Event): void => {
      this.name = valueOf(event);
      this.refusal = undefined;
    };
    return html`<label>
      <span>${t(text.objectName)}</span>
      <input
        class="field code"
        maxlength="30"
        autocapitalize="off"
        autocomplete="off"
        spellcheck="false"
        .value=${live(this.name ?? this.call.name ?? '')}
        @input=${rename}
      />
    </label>`;
  }

  private renderParameter({ name, type }: Signature['parameters'][number], index: number): unknown {
    const offered = index === this.current ? this.fitting(type) : [];
    const chips = offered.map(({ path, label }) =>
      button(path, () => this.give(path), { look: 'object-chip', title: label }),
    );
    return html`<label>
        <span class="object-parameter">${name}</span>
        <input
          class="field code"
          data-parameter=${index}
          maxlength=${BENCH_LIMITS.stepLength}
          placeholder=${type ?? nothing}
          autocapitalize="off"
          autocomplete="off"
          spellcheck="false"
          .value=${live(this.typed[index] ?? '')}
          @focus=${() => {
            this.current = index;
          }}
          @input=${(event: Event) => this.type(index, valueOf(event))}
        />
      </label>
      ${chips.length > 0 ? html`<div class="object-chips" role="group" aria-label=${t(text.offered)}>${chips}</div>` : nothing}`;
  }

  /** With no type to go by, the objects that have a name. */
  private fitting(type: string | undefined): ObjectDiagram['handles'] {
    const wanted = type?.match(/[\p{L}\p{N}_]+/gu);
    const classes = this.bench.view?.outline.classes ?? [];
    const fits = (className: string): boolean =>
      !!classes.find(({ name }) => name === className)?.lineage.some((name) => wanted?.includes(name));
    return this.handles
      .filter(({ path, className }) => (wanted ? fits(className) : isName(path)))
      .slice(0, MOST_OFFERED);
  }

  private field(index: number): HTMLInputElement | null {
    return this.querySelector(`[data-parameter="${index}"]`);
  }

  private type(index: number, value: string): void {
    this.typed = this.call.parameters.map((_, at) => (at === index ? value : (this.typed[at] ?? '')));
    this.refusal = undefined;
  }

  private submit(event: Event): void {
    event.preventDefault();
    const { objectName: name, bench, call } = this;
    const empty = call.parameters.findIndex((_, at) => !this.typed[at]?.trim());
    this.field(empty)?.focus();
    if (empty >= 0) this.refusal = phrase(text.noValue, { name: call.parameters[empty]?.name ?? '' });
    else if (name !== undefined && !isFreeName(name, bench.takenNames))
      this.refusal = isName(name) ? phrase(text.nameTaken, { name }) : phrase(text.notAName);
    else this.refusal = bench.add(this.line);
    if (!this.refusal) this.finish(name);
  }

  private onKey({ key }: KeyboardEvent): void {
    if (key === 'Escape') this.finish();
  }

  private finish(name?: string): void {
    this.dispatchEvent(new CustomEvent('done', { detail: name }));
  }
}
