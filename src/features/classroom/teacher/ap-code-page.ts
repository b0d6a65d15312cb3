import { html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ArrowLeft } from 'lucide';
import { href, setTitle } from '../../../platform/ui/address.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { icon } from '../../../platform/ui/parts.ts';
import { qrCode } from '../../../platform/ui/qr-code.ts';
import { t } from '../../../platform/ui/settings.ts';
import { watch } from '../../../platform/ui/signal.ts';
import type { Classroom } from '../api/model.ts';
import './cards.css';
import { inHalves } from './classroom-frame.ts';
import { addressChoice, addressForOthers, chosenAddress } from './learners-address.ts';
import { cardsText } from './words/cards.ts';
import { classroomsText } from './words/classrooms.ts';

/** How to enter a class, large enough for the back of the room. */
@customElement('ap-code-page')
export class ApCodePage extends ApElement {
  @property({ attribute: false }) classroom!: Classroom;
  @property({ attribute: false }) addresses: readonly string[] = [];

  constructor() {
    super();
    watch(this, () => chosenAddress);
  }

  override render(): unknown {
    const { classroom, addresses } = this;
    setTitle(classroom.name);
    return html`<div class="page-head">
        <h1>${classroom.name}</h1>
        <a class="button" href=${href('classroom', classroom.id)}>${icon(ArrowLeft)}${t(cardsText.back)}</a>
        <a class="button primary" href=${href('room', classroom.id)}>${t(classroomsText.room)}</a>
      </div>
      <div class="card large-code">
        <dl>
          <dt>${t(cardsText.address)}</dt>
          <dd>${addressForOthers(addresses).replace(/\/$/, '')}</dd>
          <dt>${t(cardsText.code)}</dt>
          <dd class="to-copy">${inHalves(classroom.code)}</dd>
        </dl>
        ${qrCode(addressForOthers(addresses, 'enter', classroom.code), t(cardsText.qrCode))}
      </div>
      ${addressChoice(addresses)}`;
  }
}
