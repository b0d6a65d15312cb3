import { html, nothing } from 'lit';
import { href, isLocalAddress } from '../../../platform/ui/address.ts';
import { notice, valueOf, withCode } from '../../../platform/ui/parts.ts';
import { setting, t } from '../../../platform/ui/settings.ts';
import { cardsText } from './words/cards.ts';

export const chosenAddress = setting<string>('learners-address', (stored) => stored ?? '');

function ownAddress(): string {
  return new URL('.', location.href).href;
}

/** An address at which this page was reached from afar is known to work, so it comes first. */
function reachable(serverAddresses: readonly string[]): string[] {
  return [...new Set([...(isLocalAddress() ? [] : [ownAddress()]), ...serverAddresses])];
}

/** The site's address for other computers, with a place in it if one is named. */
export function addressForOthers(serverAddresses: readonly string[], ...place: string[]): string {
  const all = reachable(serverAddresses);
  const site = all.find((address) => address === chosenAddress.value) ?? all[0] ?? ownAddress();
  return place.length > 0 ? site + href(...place) : site;
}

export function aloneNotice(serverAddresses: readonly string[]): unknown {
  if (reachable(serverAddresses).length > 0) return nothing;
  return notice('warning', html`<b>${t(cardsText.alone)}</b> ${withCode(t(cardsText.openUp))}`);
}

export function addressChoice(serverAddresses: readonly string[]): unknown {
  const all = reachable(serverAddresses);
  if (all.length < 2) return aloneNotice(serverAddresses);
  const choose = (event: Event): void => {
    chosenAddress.value = valueOf(event);
  };
  const chosen = addressForOthers(serverAddresses);
  return html`<div class="row">
    <label class="row"
      ><b>${t(cardsText.learnersAddress)}</b>
      <select class="field" @change=${choose}>
        ${all.map((address) => html`<option ?selected=${address === chosen}>${address}</option>`)}
      </select></label
    ><span class="muted small">${t(cardsText.addressHelp)}</span>
  </div>`;
}
