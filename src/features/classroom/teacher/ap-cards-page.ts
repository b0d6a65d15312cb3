import { html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ArrowLeft, IdCard, Printer } from 'lucide';
import { href, setTitle } from '../../../platform/ui/address.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { button, emptyState, icon } from '../../../platform/ui/parts.ts';
import { qrCode } from '../../../platform/ui/qr-code.ts';
import { t } from '../../../platform/ui/settings.ts';
import { watch } from '../../../platform/ui/signal.ts';
import type { ClassroomDetails, ListedLearner } from '../api/model.ts';
import './cards.css';
import { inHalves } from './classroom-frame.ts';
import { addressChoice, addressForOthers, chosenAddress } from './learners-address.ts';
import { presentLearners } from './open-classroom.ts';
import { secretsButton, secretView } from './secret-view.ts';
import { cardsText } from './words/cards.ts';

/** The cards to print: for the class, or for one learner. */
@customElement('ap-cards-page')
export class ApCardsPage extends ApElement {
  @property({ attribute: false }) classroom!: ClassroomDetails;
  @property({ attribute: false }) addresses: readonly string[] = [];
  @property({ attribute: false }) learnerId?: string;
  @state() private areSecretsShown = false;

  constructor() {
    super();
    watch(this, () => chosenAddress);
  }

  override render(): unknown {
    const { classroom, addresses, learnerId } = this;
    const title = `${t(cardsText.cards)} · ${classroom.name}`;
    const learners = presentLearners(classroom).filter(({ id }) => !learnerId || id === learnerId);
    const back = html`<a class="button" href=${href('classroom', classroom.id)}
      >${icon(ArrowLeft)}${t(cardsText.back)}</a
    >`;
    setTitle(title);
    if (learners.length === 0) return emptyState(IdCard, t(cardsText.none), back);
    const toggleSecrets = (): void => {
      this.areSecretsShown = !this.areSecretsShown;
    };
    const code = qrCode(addressForOthers(addresses, 'enter', classroom.code), t(cardsText.qrCode));
    return html`<div class="page cards-page">
      <div class="stack screen-only">
        <div class="page-head">
          <h1>${title}</h1>
          ${back}${secretsButton(this.areSecretsShown, toggleSecrets)}
          ${button(t(learnerId ? cardsText.printCard : cardsText.printCards), () => print(), { icon: Printer, look: 'primary' })}
        </div>
        <p class="muted">${t(cardsText.help)}</p>
        ${addressChoice(addresses)}
      </div>
      <ul class="plain-list learner-cards" aria-label=${t(cardsText.cards)}>
        ${learners.map((learner) => this.renderCard(learner, code))}
      </ul>
    </div>`;
  }

  private renderCard({ name, secret }: ListedLearner, code: unknown): unknown {
    const { classroom, addresses } = this;
    return html`<li>
      <p class="card-name"><b>${name}</b><span class="muted small">${classroom.name}</span></p>
      <dl>
        <div class="card-address">
          <dt>${t(cardsText.address)}</dt>
          <dd>${addressForOthers(addresses).replace(/\/$/, '')}</dd>
        </div>
        <div>
          <dt>${t(cardsText.code)}</dt>
          <dd class="to-copy">${inHalves(classroom.code)}</dd>
        </div>
        <div>
          <dt>${t(cardsText.secret)}</dt>
          <dd class="screen-only">${secretView(secret, this.areSecretsShown)}</dd>
          <dd class="paper-only">${secretView(secret, true)}</dd>
        </div>
      </dl>
      ${code}
    </li>`;
  }
}
