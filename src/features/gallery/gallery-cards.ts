import { html, type TemplateResult } from 'lit';
import { GALLERY } from './gallery.ts';
import { ledPicture } from '../../workbench/stage/led-picture.ts';
import { href } from '../../platform/ui/address.ts';
import { t } from '../../platform/ui/settings.ts';

export function galleryCards(): TemplateResult {
  return html`<ul class="plain-list cards">
    ${GALLERY.map(
      ({ id, title, description, picture }) =>
        html`<li>
          <a class="card" href=${href('gallery', id)}
            >${ledPicture(picture)}<b>${t(title)}</b><span class="muted small">${t(description)}</span></a
          >
        </li>`,
    )}
  </ul>`;
}
