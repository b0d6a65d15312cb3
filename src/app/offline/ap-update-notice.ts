import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { X } from 'lucide';
import { appText } from '../../platform/ui/words/app.ts';
import { updateText } from './words/update.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { button, iconButton } from '../../platform/ui/parts.ts';
import { t } from '../../platform/ui/settings.ts';
import { watch } from '../../platform/ui/signal.ts';
import { update } from '../../platform/ui/site-version.ts';
import './update-notice.css';

/** Tells of a new version from a corner: it moves nothing, takes no keys, and never reloads by itself. */
@customElement('ap-update-notice')
export class ApUpdateNotice extends ApElement {
  constructor() {
    super();
    watch(this, () => update);
  }

  override render(): unknown {
    const news = update.value;
    const reload = (): void => (news?.kind === 'ready' ? news.apply() : location.reload());
    return html`<div aria-live="polite">
      ${
        news &&
        html`<div class="card row">
          <p class="grow">${t(updateText[news.kind])}</p>
          ${iconButton(X, t(appText.close), () => {
            update.value = undefined;
          })}
          <div class="row">${button(t(appText.reload), reload)}</div>
        </div>`
      }
    </div>`;
  }
}
