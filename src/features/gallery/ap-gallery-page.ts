import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { appText } from '../../platform/ui/words/app.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { setTitle } from '../../platform/ui/address.ts';
import { t } from '../../platform/ui/settings.ts';
import { galleryCards } from './gallery-cards.ts';

@customElement('ap-gallery-page')
export class ApGalleryPage extends ApElement {
  override render(): unknown {
    setTitle(t(appText.gallery));
    return html`<div class="page">
      <div>
        <h1>${t(appText.gallery)}</h1>
        <p class="muted">${t(appText.galleryLead)}</p>
      </div>
      ${galleryCards()}
    </div>`;
  }
}
