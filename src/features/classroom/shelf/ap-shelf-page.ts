import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { LibraryBig, Pencil } from 'lucide';
import { fullAddress, href, setTitle } from '../../../platform/ui/address.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { emptyState, icon } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { Stored } from '../../../platform/ui/stored.ts';
import { approvedVersion, GAME_PATH, type ShelfGame } from '../api/shelf.ts';
import { authorsOf, gameCard, gamePicture, linkButton } from './game-view.ts';
import { LearnerShelf } from './learner-shelf.ts';
import { listingView } from './listing.ts';
import { ownVersions } from './own-game.ts';
import { shelfText } from './words/shelf.ts';

/** The class's games, and the state of the learner's own. */
@customElement('ap-shelf-page')
export class ApShelfPage extends ApElement {
  @property({ attribute: false }) shelf!: LearnerShelf;
  private readonly listing = LearnerShelf.follow(this, () => this.shelf);
  private readonly works = new Stored(this, (store) => store.listWorks());

  override render(): unknown {
    setTitle(t(shelfText.title));
    return html`<div class="page">
      <h1>${t(shelfText.title)}</h1>
      ${listingView(
        this.listing.value,
        () => this.shelf.refresh(),
        (games) => [this.renderApproved(games), this.renderOwn(games.filter(({ workId }) => workId))],
      )}
    </div>`;
  }

  private renderApproved(games: readonly ShelfGame[]): unknown {
    const cards = games.flatMap((game) => {
      const version = approvedVersion(game);
      if (!version) return [];
      const link = linkButton(version, fullAddress(GAME_PATH, game.id));
      return [gameCard(game, version, href(GAME_PATH, game.id), link)];
    });
    if (cards.length === 0) return emptyState(LibraryBig, `${t(shelfText.none)} ${t(shelfText.howTo)}`);
    return html`<p class="muted">${t(shelfText.howTo)}</p>
      <ul class="plain-list cards">
        ${cards}
      </ul>`;
  }

  private renderOwn(games: readonly ShelfGame[]): unknown {
    if (games.length === 0) return nothing;
    return html`<section class="stack" aria-label=${t(shelfText.own)}>
      <h2>${t(shelfText.own)}</h2>
      <ul class="plain-list stack">
        ${games.map((game) => this.renderOwnGame(game))}
      </ul>
    </section>`;
  }

  private renderOwnGame(game: ShelfGame): unknown {
    const newest = game.versions.at(-1);
    const work = this.works.value?.find(({ id }) => id === game.workId);
    if (!newest) return nothing;
    return html`<li class="card game-row">
      ${gamePicture(newest)}
      <div class="grow">
        <p><b>${newest.title}</b> <span class="muted small">${authorsOf(game)}</span></p>
        ${ownVersions(this.shelf, game)}
      </div>
      ${work ? html`<a class="button" href=${href(work.id)}>${icon(Pencil)}${t(shelfText.edit)}</a>` : nothing}
    </li>`;
  }
}
