import { html } from 'lit';
import { t } from '../../../platform/ui/settings.ts';
import { secretText } from './words/secret.ts';
import './join.css';

/** Not a password field: a shared browser would offer to save it, and fill it in for the next child. */
export function secretField(name: string, isFirst = true): unknown {
  return html`<label class="labelled"
    >${t(secretText.secretOf, { name })}<input
      class="field from-card"
      inputmode="numeric"
      autocomplete="off"
      spellcheck="false"
      maxlength="30"
      ?autofocus=${isFirst}
  /></label>`;
}
