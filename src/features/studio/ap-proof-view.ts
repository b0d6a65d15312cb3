import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { lessonText } from '../lesson/words/lesson.ts';
import { provingText } from './words/proof.ts';
import type { Step } from '../../packs/pack.ts';
import { uncheckedText } from '../../packs/words/unchecked.ts';
import { local } from '../pack-library/pack-library.ts';
import { attempt } from '../../platform/ui/dialog.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { button, notice } from '../../platform/ui/parts.ts';
import { t } from '../../platform/ui/settings.ts';
import { watch } from '../../platform/ui/signal.ts';
import { guessNotice } from './cases/guess-notice.ts';
import type { Draft } from './draft.ts';
import { faultList } from './fault-list.ts';
import { giveDraft } from './give-draft.ts';
import { holeCards } from './hole-card.ts';
import { section } from '../../steps/kit/forms/lists.ts';
import { Proof } from './proof.ts';

function uncheckedNotice({ id, title }: Step): unknown {
  return notice('warning', t(uncheckedText.step, { step: local(title) || id }));
}

/** Proves a draft when it is opened, and again after each change. */
@customElement('ap-proof-view')
export class ApProofView extends ApElement {
  @property({ attribute: false }) draft!: Draft;

  constructor() {
    super();
    watch(this, () => this.draft);
    watch(this, () => this.proof);
  }

  private get proof(): Proof {
    return Proof.of(this.draft);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.proof.stop();
  }

  protected override willUpdate(): void {
    if (this.isConnected && (!this.hasUpdated || this.proof.files !== this.draft.files)) this.prove();
  }

  protected override updated(): void {
    const { proof } = this;
    if (!proof.isForGivingOut || proof.phase === 'faults') return;
    if (proof.phase === 'stopped') return this.prove();
    proof.isForGivingOut = false;
    if (!proof.isClear) return;
    giveDraft(this.draft, proof.pack?.steps.filter((step) => proof.guessOf(step) !== undefined).length);
  }

  override render(): unknown {
    const { draft, proof } = this;
    const { faults, phase, pack } = proof;
    const cards = pack?.steps.flatMap((step) => holeCards(draft, pack, step, proof.holesOf(step))) ?? [];
    const guesses =
      pack?.steps.flatMap((step) => {
        const guess = proof.guessOf(step);
        return guess === undefined ? [] : [guessNotice(draft, step.id, guess)];
      }) ?? [];
    const isJudged = phase === 'holes' || phase === 'done';
    const isSound = isJudged && proof.isClear;
    const mayRetry =
      phase === 'stopped' || (phase === 'done' && proof.unproved.length + proof.unsearched.length > 0);
    const hasNoHoles =
      phase === 'done' && isSound && cards.length + guesses.length === 0 && proof.unsearched.length === 0;
    const toMend =
      faults.length > 0 ? html`<p><b>${t(provingText.toMend, { count: faults.length })}</b></p>` : nothing;
    const sound =
      guesses.length > 0
        ? html`<p><b>${t(provingText.guessable, { count: guesses.length })}</b></p>`
        : notice('success', t(provingText.sound));
    const verdict = isSound ? sound : toMend;
    const holes = [
      phase === 'holes' ? this.renderProgress(t(provingText.searching)) : nothing,
      html`<div role="status">
        ${hasNoHoles ? notice('success', t(provingText.noHoles)) : proof.unsearched.map(uncheckedNotice)}
      </div>`,
      html`<ul class="plain-list stack">
        ${cards}
      </ul>`,
    ];
    return html`<div class="stack studio-main">
      ${section(t(provingText.title), t(provingText.help), [
        phase === 'faults' ? this.renderProgress(t(provingText.proving)) : nothing,
        html`<div role="status">${verdict}${proof.unproved.map(uncheckedNotice)}</div>`,
        faults.length > 0 ? faultList(draft, faults) : nothing,
        guesses,
        isJudged && !isSound && proof.isReadable
          ? html`<div>${button(t(provingText.anyway), () => giveDraft(draft))}</div>`
          : nothing,
        mayRetry ? html`<div>${button(t(provingText.again), () => this.prove())}</div>` : nothing,
      ])}
      ${(isSound && guesses.length === 0) || proof.unsearched.length > 0 || phase === 'holes' || cards.length > 0 ? section(t(provingText.holes), t(provingText.holesHelp), holes) : nothing}
    </div>`;
  }

  private renderProgress(label: string): unknown {
    return html`<div class="row">
      <span>${label}</span><progress class="grow" aria-label=${label} value=${this.proof.share}></progress>
      ${button(t(lessonText.cancel), () => this.proof.stop(), { look: 'quiet' })}
    </div>`;
  }

  private prove(): void {
    void attempt(() => this.proof.run(this.draft.files));
  }
}
