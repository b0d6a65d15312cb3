import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { X } from 'lucide';
import { appText } from './words/app.ts';
import { ApElement } from './element.ts';
import { button, iconButton } from './parts.ts';
import { t } from './settings.ts';
import { Signal, watch } from './signal.ts';

export interface ToastAction {
  readonly label: string;
  readonly act: () => unknown;
}

interface Toast {
  readonly text: string;
  readonly action?: ToastAction;
  /** The page that it belongs to. */
  readonly address: string;
}

const current = new Signal<Toast | undefined>(undefined);
const SHOWN_MS = { plain: 5000, withAction: 20_000 };

// One that is shown just after `go` already has the new address, and stays.
addEventListener('hashchange', () => {
  if (current.value?.address !== location.hash) current.value = undefined;
});

/**
 * A short word at the foot of the page, which goes when the page does. Whatever its action does can also be
 * reached in another way. `until` takes it away sooner.
 */
export function toast(text: string, action?: ToastAction, until?: AbortSignal): void {
  if (until?.aborted) return;
  const shown = { text, action, address: location.hash };
  current.value = shown;
  const hide = (): void => {
    if (current.value === shown) current.value = undefined;
  };
  setTimeout(hide, action ? SHOWN_MS.withAction : SHOWN_MS.plain);
  until?.addEventListener('abort', hide);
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
