import { html, nothing } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Handle, ObjectDiagram } from '../../language/object-bench/object-diagram.ts';
import type { ClassOutline, Signature } from '../../language/object-bench/outline.ts';
import { freshName } from '../../language/object-bench/compose.ts';
import { toast } from '../../platform/ui/ap-toasts.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { withCode } from '../../platform/ui/parts.ts';
import { t, tell } from '../../platform/ui/settings.ts';
import { watch } from '../../platform/ui/signal.ts';
import './ap-call-form.ts';
import type { ApCallForm, Call } from './ap-call-form.ts';
import type { ObjectBench } from './object-bench.ts';
import { questionView } from './question-view.ts';
import { objectBenchText as text } from './words.ts';

/**
 * What can be done now: answer a step's question, fill in a call, or choose a method of the picked object.
 * Sends `made`, with the name of a new object.
 */
@customElement('ap-object-actions')
export class ApObjectActions extends ApElement {
  @property({ attribute: false }) bench!: ObjectBench;
  @property({ attribute: false }) handles: ObjectDiagram['handles'] = [];
  @property({ attribute: false }) picked?: Handle;
  @state() private call?: Call;
  @query('ap-call-form') private readonly form?: ApCallForm;

  /** The control that had the focus is about to go, so the first of those that come takes it. */
  private wantsFocus = false;
  private lastMethod?: string;

  constructor() {
    super();
    watch(this, () => this.bench);
  }

  make({ name, parameters }: ClassOutline): void {
    this.call = { callee: name, parameters, name: freshName(name, this.bench.takenNames) };
  }

  /** True when a form took the object as an argument. Otherwise its methods are about to be shown. */
  offer({ path }: Handle): boolean {
    const isTaken = !!this.form && !!this.call?.parameters.length;
    if (isTaken) this.form?.give(path);
    else [this.call, this.wantsFocus, this.lastMethod] = [undefined, true, undefined];
    this.requestUpdate();
    return isTaken;
  }

  override render(): unknown {
    const { bench, call, picked } = this;
    for (const step of bench.steps) {
      const outcome = bench.outcomeOf(step);
      if (outcome?.status !== 'asks') continue;
      return questionView(outcome.question, (answer) => {
        this.wantsFocus = true;
        bench.answer(step, answer);
      });
    }
    if (call)
      return keyed(
        call,
        html`<ap-call-form
          .bench=${bench}
          .call=${call}
          .handles=${this.handles}
          @done=${this.onDone}
        ></ap-call-form>`,
      );
    if (picked) return this.renderMethods(picked);
    return this.handles.length > 0 ? html`<p class="muted">${t(text.pickOne)}</p>` : nothing;
  }

  protected override updated(): void {
    if (!this.wantsFocus || this.bench.isWorking) return;
    // A new object's methods come with the next rendering.
    requestAnimationFrame(() => {
      if (!this.wantsFocus || this.bench.isWorking) return;
      this.wantsFocus = false;
      const focused = document.activeElement;
      if (focused !== document.body && !focused?.closest('ap-object-actions, .object-box')) return;
      const controls = [...this.querySelectorAll<HTMLElement>('button, input')];
      (
        controls.find(({ dataset }) => dataset.method && dataset.method === this.lastMethod) ?? controls[0]
      )?.focus();
    });
  }

  private renderMethods({ path, className }: Handle): unknown {
    const methods = this.bench.view?.outline.classes.find(({ name }) => name === className)?.methods ?? [];
    const owners = [...new Set(methods.map(({ owner }) => owner))];
    const chip = (method: Signature): unknown =>
      html`<button
        type="button"
        class="button object-chip"
        data-method=${method.name}
        ?data-repeats=${method.parameters.length === 0}
        @click=${() => this.choose(path, method)}
      >
        ${method.name}(${method.parameters.map(({ name }) => name).join(', ')})
      </button>`;
    return html`<div
      class="object-methods"
      role="group"
      aria-label=${t(text.methodsOf, { path }).replaceAll('`', '')}
    >
      <h3>${withCode(t(text.methodsOf, { path }))}</h3>
      ${methods.length === 0 ? html`<p class="muted">${t(text.noMethods)}</p>` : nothing}
      ${owners.map(
        (owner) =>
          html`${owner === className ? nothing : html`<p class="muted">${withCode(t(text.inherited, { owner }))}</p>`}
            <div class="object-chips">${methods.filter((method) => method.owner === owner).map(chip)}</div>`,
      )}
    </div>`;
  }

  private choose(path: string, { name, parameters }: Signature): void {
    const callee = `${path}.${name}`;
    this.lastMethod = name;
    if (parameters.length > 0) {
      this.call = { callee, parameters };
      return;
    }
    this.wantsFocus = true;
    const refusal = this.bench.add(`${callee}()`);
    if (refusal) toast(tell(refusal));
  }

  private onDone({ detail: name }: CustomEvent<string | null>): void {
    this.call = undefined;
    this.wantsFocus = true;
    if (name) this.dispatchEvent(new CustomEvent('made', { detail: name }));
  }
}
