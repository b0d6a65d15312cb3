import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { X } from 'lucide';
import { appText } from './words/app.ts';
import { ApElement } from './element.ts';
import { button, iconButton } from './parts.ts';
import { t } from './settings.ts';
import { Signal, watch } from './signal.ts';

interface Toast {
  readonly text: string;
  readonly action?: { readonly label: string; readonly act: () => unknown };
}

const current = new Signal<Toast | undefined>(undefined);
const SHOWN_MS = { plain: 5000, withAction: 20_000 };

/** A short word at the foot of the page. Whatever its action does can also be reached in another way. */
export function toast(text: string, action?: Toast['action']): void {
  const shown = { text, action };
  current.value = shown;
  const hide = (): void => {
    if (current.value === shown) current.value = undefined;
  };
  setTimeout(hide, action ? SHOWN_MS.withAction : SHOWN_MS.plain);
}

@customElement('ap-toasts')
export class ApToasts extends ApElement {
  constructor() {
    super();
    watch(this, () => current);
  }

  override render(): unknown {
    const shown = current.value;
    const hide = (): void => {
      current.value = undefined;
    };
    const act = (): void => {
      hide();
      shown?.action?.act();
    };
    return html`<div role="status">
      ${
        shown &&
        html`<div class="toast card">
          <span class="grow">${shown.text}</span>
          ${shown.action && button(shown.action.label, act)} ${iconButton(X, t(appText.close), hide)}
        </div>`
      }
    </div>`;
  }
}
