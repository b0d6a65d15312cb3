import { html } from 'lit';
import { Eye, EyeOff } from 'lucide';
import { button } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { inHalves } from './classroom-frame.ts';
import { cardsText } from './words/cards.ts';

/** The page may be on the projector, so a secret is dots until it is asked for. */
export function secretView(secret: string, isShown: boolean): unknown {
  if (isShown) return html`<span class="to-copy">${inHalves(secret)}</span>`;
  return html`<span class="to-copy" role="img" aria-label=${t(cardsText.hidden)}
    >${inHalves('•'.repeat(secret.length))}</span
  >`;
}

export function secretsButton(areShown: boolean, toggle: () => unknown): unknown {
  return button(t(areShown ? cardsText.hideSecrets : cardsText.showSecrets), toggle, {
    icon: areShown ? EyeOff : Eye,
  });
}
