import { html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { currentPerson, type Person } from '../../../platform/storage/people.ts';
import { attempt, showDialog } from '../../../platform/ui/dialog.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { button } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { formatMoment } from '../../../platform/ui/time.ts';
import { bringAlong, findEarlierWork, noteOffered, type EarlierWork } from './earlier-work.ts';
import { earlierWorkText } from './words/earlier-work.ts';
import './join.css';

/** Asks whether work in this browser is the learner's. Nothing is ticked beforehand. */
@customElement('ap-earlier-work')
export class ApEarlierWork extends ApElement {
  @property({ attribute: false }) learner!: Person;
  @property({ attribute: false }) offers: readonly EarlierWork[] = [];
  @property({ attribute: false }) onDone!: () => unknown;
  @state() private chosen: readonly EarlierWork[] = [];
  @state() private isBusy = false;

  override render(): unknown {
    const label = t(this.chosen.length > 0 ? earlierWorkText.bring : earlierWorkText.without);
    return html`<div class="stack">
      <p>${t(this.learner.members?.[1] ? earlierWorkText.askPair : earlierWorkText.ask)}</p>
      ${this.offers.map((offer) => this.renderOffer(offer))}
      ${button(label, () => this.finish(), { look: 'primary large', disabled: this.isBusy })}
    </div>`;
  }

  private renderOffer(offer: EarlierWork): unknown {
    const { owner, works, passes, changedAt } = offer;
    const toggle = (): void => {
      this.chosen = this.offers.filter((one) => this.chosen.includes(one) !== (one === offer));
    };
    return html`<label class="card earlier-work">
      <input type="checkbox" @change=${toggle} />
      <b>${owner.name ? t(earlierWorkText.workOf, { name: owner.name }) : t(earlierWorkText.unnamed)}</b>
      <span class="muted small"
        >${t(earlierWorkText.summary, { works, passes, when: formatMoment(changedAt) })}</span
      >
    </label>`;
  }

  private async finish(): Promise<void> {
    this.isBusy = true;
    await attempt(async () => {
      for (const offer of this.chosen) await bringAlong(offer, this.learner);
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
