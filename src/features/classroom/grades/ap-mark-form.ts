import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { toast } from '../../../platform/ui/ap-toasts.ts';
import { explainError } from '../../../platform/ui/dialog.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { notice, valueOf } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { watch } from '../../../platform/ui/signal.ts';
import type { MarkDraft } from './model/mark-draft.ts';
import { pointsNumber } from './numbers.ts';
import { gradeText } from './words/grades.ts';
import { handText } from './words/teacher.ts';

const ARROWS: Readonly<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };

/** The teacher's points and comment, saved when a field is left. Its `move` event asks for the next form, or the one before. */
@customElement('ap-mark-form')
export class ApMarkForm extends ApElement {
  @property({ attribute: false }) draft!: MarkDraft;
  /** Whose mark it is. */
  @property() names = '';
  /** The points that stand while the field is blank. */
  @property({ attribute: false }) earned?: number;
  /** Given, the form has only a comment, under this label. */
  @property() commentLabel?: string;
  private listening?: AbortController;

  constructor() {
    super();
    watch(this, () => this.draft);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.listening = new AbortController();
    const { signal } = this.listening;
    // Back leaves the page without leaving the field.
    addEventListener('hashchange', () => this.leave(), { signal });
    addEventListener('beforeunload', (event) => this.draft.isUnsaved && event.preventDefault(), { signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.listening?.abort();
  }

  override focus(): void {
    const field = this.querySelector<HTMLInputElement | HTMLTextAreaElement>('.field');
    field?.focus({ preventScroll: true });
    if (field instanceof HTMLInputElement) field.select();
  }

  override render(): unknown {
    const { draft, commentLabel } = this;
    const points = html`<label class="labelled mark-points"
      >${t(handText.outOf, { worth: pointsNumber(draft.worth) })}
      <input
        class="field"
        inputmode="decimal"
        enterkeyhint="next"
        autocomplete="off"
        placeholder=${pointsNumber(this.earned)}
        aria-invalid=${draft.status === 'wrong'}
        .value=${live(draft.points)}
        @input=${(event: Event) => draft.edit({ points: valueOf(event) })}
    /></label>`;
    return html`<div class="stack" @keydown=${this.onKey} @change=${() => this.save()}>
      ${draft.isOutdated ? notice('warning', t(handText.outdated)) : nothing}
      <div class="mark-fields">
        ${commentLabel === undefined ? points : nothing}
        <label class="labelled grow"
          >${commentLabel ?? t(gradeText.comment)}
          <textarea
            class="field"
            rows="2"
            .value=${live(draft.comment)}
            @input=${(event: Event) => draft.edit({ comment: valueOf(event) })}
          ></textarea>
        </label>
      </div>
      <p class="small mark-status ${draft.status ?? ''}" role="status">${this.statusWords()}</p>
    </div>`;
  }

  private statusWords(): string {
    const { status, error } = this.draft;
    if (status === 'wrong' || status === 'failed')
      return t(handText.notSaved, { problem: explainError(error) });
    return status ? t(handText[status]) : '';
  }

  private onKey(event: KeyboardEvent): void {
    const { key, shiftKey, target, isComposing } = event;
    const isEnter = key === 'Enter' && !shiftKey && !isComposing;
    const arrow = target instanceof HTMLInputElement ? ARROWS[key] : undefined;
    const way = isEnter ? 1 : arrow;
    if (!way) return;
    event.preventDefault();
    if (this.save(isEnter)) this.dispatchEvent(new CustomEvent('move', { detail: way, bubbles: true }));
  }

  /** By the time that a save fails, the teacher is at another answer. */
  private save(isConfirmed = false): boolean {
    const { draft } = this;
    const before = draft.settled;
    const isMark = draft.save(isConfirmed);
    if (draft.settled !== before) void draft.settled.then(() => draft.status === 'failed' && this.tellLoss());
    return isMark;
  }

  private leave(): void {
    if (!this.save()) this.tellLoss();
  }

  private tellLoss(): void {
    toast(t(handText.lost, { names: this.names, problem: explainError(this.draft.error) }));
  }
}

/** Hands the focus from the form that asked to its neighbour. Gives that one, if there is any. */
export function moveOn(page: Element, { target, detail }: CustomEvent<number>): ApMarkForm | undefined {
  const forms = [...page.querySelectorAll<ApMarkForm>('ap-mark-form')];
  const next = forms[forms.indexOf(target as ApMarkForm) + detail];
  if (next) showForm(next);
  return next;
}

/** With the answer that it is about. */
export function showForm(form: ApMarkForm): void {
  form.closest('li')?.scrollIntoView({ block: 'nearest' });
  form.scrollIntoView({ block: 'nearest' });
  form.focus();
}
