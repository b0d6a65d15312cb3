import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { LibraryBig } from 'lucide';
import { href } from '../../../platform/ui/address.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { icon } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { ledPicture } from '../../../workbench/stage/led-picture.ts';
import { approvedVersion } from '../api/shelf.ts';
import { LearnerShelf } from './learner-shelf.ts';
import './shelf.css';
import { shelfText } from './words/shelf.ts';

const SHOWN_PICTURES = 3;

/** On the home page: the way to the shelf, with a glimpse of its newest games. */
@customElement('ap-shelf-link')
export class ApShelfLink extends ApElement {
  @property({ attribute: false }) shelf!: LearnerShelf;
  private readonly listing = LearnerShelf.follow(this, () => this.shelf);

  override render(): unknown {
    const approved = this.listing.value?.games?.flatMap((game) => approvedVersion(game) ?? []);
    const pictures = approved?.flatMap(({ picture }) => (picture ? [picture] : [])) ?? [];
    const count = approved?.length ?? 0;
    const summary = count === 0 ? t(shelfText.none) : t(shelfText.count, { count });
    return html`<a class="card shelf-link" href=${href('shelf')}>
      ${icon(LibraryBig)}
      <span class="grow">
        <b>${t(shelfText.title)}</b>
        <span class="muted small">${approved ? summary : nothing}</span>
      </span>
      ${pictures.slice(0, SHOWN_PICTURES).map((picture) => ledPicture(picture))}
    </a>`;
  }
}
