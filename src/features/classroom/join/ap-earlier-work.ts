import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { currentPerson, type Person } from '../../../platform/storage/people.ts';
import { attempt, showDialog } from '../../../platform/ui/dialog.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { button } from '../../../platform/ui/parts.ts';
import { locale, t } from '../../../platform/ui/settings.ts';
import { formatMoment } from '../../../platform/ui/time.ts';
import { bringAlong, findEarlierWork, moveAlong, noteOffered, type EarlierWork } from './earlier-work.ts';
import { earlierWorkText } from './words/earlier-work.ts';
import './join.css';

/** Asks whether work in this browser is the learner's. Nothing is ticked beforehand. */
@customElement('ap-earlier-work')
export class ApEarlierWork extends ApElement {
  @property({ attribute: false }) learner!: Person;
  @property({ attribute: false }) offers: readonly EarlierWork[] = [];
  @property({ attribute: false }) onDone!: () => unknown;
  @state() private chosen: readonly EarlierWork[] = [];
  @state() private isMoving = false;
  @state() private moved: readonly EarlierWork[] = [];
  @state() private isBusy = false;

  override render(): unknown {
    const label = t(this.chosen.length > 0 ? earlierWorkText.bring : earlierWorkText.without);
    return html`<div class="stack">
      <p>${t(this.learner.members?.[1] ? earlierWorkText.askPair : earlierWorkText.ask)}</p>
      ${this.offers.map((offer) => this.renderOffer(offer))} ${this.renderMove()}
      ${button(label, () => this.finish(), { look: 'primary large', disabled: this.isBusy })}
    </div>`;
  }

  private renderOffer(offer: EarlierWork): unknown {
    const { owner, works, passes, changedAt } = offer;
    const toggle = (): void => {
      this.chosen = this.offers.filter((one) => this.chosen.includes(one) !== (one === offer));
    };
    return html`<label class="card earlier-work">
      <input type="checkbox" ?disabled=${this.moved.includes(offer)} @change=${toggle} />
      <b>${owner.name ? t(earlierWorkText.workOf, { name: owner.name }) : t(earlierWorkText.unnamed)}</b>
      <span class="muted small"
        >${t(earlierWorkText.summary, { works, passes, when: formatMoment(changedAt) })}</span
      >
    </label>`;
  }

  private renderMove(): unknown {
    if (this.chosen.length === 0 || !this.chosen.every(({ canMove }) => canMove)) return nothing;
    const toggle = (): void => {
      this.isMoving = !this.isMoving;
    };
    return html`<label class="earlier-work">
      <input type="checkbox" .checked=${this.isMoving} @change=${toggle} />
      <b>${t(earlierWorkText.move)}</b>
      <span class="muted small">${t(earlierWorkText.moveHelp)}</span>
    </label>`;
  }

  private async finish(): Promise<void> {
    this.isBusy = true;
    await attempt(async () => {
      const isMoving = this.isMoving && this.chosen.every(({ canMove }) => canMove);
      // After a failure, a second try must not open the storage of someone who is gone.
      for (const offer of this.chosen.filter((one) => !this.moved.includes(one))) {
        await (isMoving ? moveAlong(offer, this.learner, locale.value) : bringAlong(offer, this.learner));
        if (isMoving) this.moved = [...this.moved, offer];
      }
      for (const offer of this.offers) noteOffered(offer, this.learner);
      await this.onDone();
    });
    this.isBusy = false;
  }
}

/** For a learner who passed over the offer when they joined. */
export async function showEarlierWork(): Promise<void> {
  const learner = currentPerson();
  const offers = await findEarlierWork(learner, learner.id);
  showDialog(t(earlierWorkText.title), (close) =>
    offers.length > 0
      ? html`<ap-earlier-work .learner=${learner} .offers=${offers} .onDone=${close}></ap-earlier-work>`
      : html`<p>${t(earlierWorkText.none)}</p>`,
  );
}
