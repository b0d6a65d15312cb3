import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { LibraryBig, Send } from 'lucide';
import { fullAddress } from '../../../platform/ui/address.ts';
import { explainError } from '../../../platform/ui/dialog.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { button, icon, notice } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import type { ShareOffer } from '../../programs/share/additions.ts';
import { approvedVersion, GAME_PATH, type GameProgram, type ShelfGame } from '../api/shelf.ts';
import { wallRows } from '../learner/wall-screen.ts';
import { shortLinkView } from './game-view.ts';
import { LearnerShelf } from './learner-shelf.ts';
import { ownVersions } from './own-game.ts';
import { shelfText } from './words/shelf.ts';

/** In the dialog for sharing: sends this work for the shelf, and says where it stands. */
@customElement('ap-shelf-offer')
export class ApShelfOffer extends ApElement {
  @property({ attribute: false }) shelf!: LearnerShelf;
  @property({ attribute: false }) offer!: ShareOffer;
  @state() private isSending = false;
  @state() private sent?: { readonly id: string; readonly title: string };
  @state() private problem?: string;
  private readonly listing = LearnerShelf.follow(this, () => this.shelf);

  private get game(): ShelfGame | undefined {
    return this.listing.value?.games?.find((game) => this.shelf.isFrom(game, this.offer.session.autosave.id));
  }

  protected override updated(): void {
    const title = this.game?.versions.at(-1)?.title;
    if (title) this.offer.suggestTitle(title);
  }

  override render(): unknown {
    const { game } = this;
    const { source } = this.offer;
    const isApproved = !!game && !!approvedVersion(game);
    const outcome = this.renderOutcome();
    const send =
      source &&
      button(t(game ? shelfText.sendNewer : shelfText.send), () => this.send(source), {
        icon: Send,
        look: outcome ? '' : 'primary',
      });
    const unapprovedHelp = game ? shelfText.againHelp : shelfText.sendHelp;
    const help = isApproved ? shelfText.newerHelp : unapprovedHelp;
    return html`<h3>${icon(LibraryBig)} ${t(shelfText.title)}</h3>
      <div role="status" aria-busy=${this.isSending}>${game && ownVersions(this.shelf, game)}</div>
      <div class="row">
        ${outcome ?? html`<p class="grow">${t(source ? help : shelfText.twoLanguages)}</p>`} ${send}
      </div>
      ${this.problem ? html`<div role="alert">${notice('error', this.problem)}</div>` : nothing}
      ${isApproved ? shortLinkView(fullAddress(GAME_PATH, game.id), { isMain: false }) : nothing}`;
  }

  /** Undefined unless what the dialog shows, title and all, is what was sent. */
  private renderOutcome(): unknown {
    if (this.sent?.title !== this.offer.title) return undefined;
    const sent = this.game?.versions.find(({ id }) => id === this.sent?.id);
    const text =
      sent?.state === 'approved' ? shelfText.isOnShelf : sent?.state === 'waiting' && shelfText.sent;
    return text ? html`<div class="grow" role="alert">${notice('success', t(text))}</div>` : undefined;
  }

  private async send(source: GameProgram['source']): Promise<void> {
    if (this.isSending) return;
    const { session, title, trial } = this.offer;
    this.isSending = true;
    this.sent = undefined;
    this.problem = undefined;
    try {
      // A game that was played shows more of itself than one that has just started.
      const screen = session.isRunCurrent ? session.runner.latest.screen : (await trial.result).screen;
      const picture = screen?.points.some(Boolean) ? wallRows(screen) : undefined;
      const id = await this.shelf.send({ workId: session.autosave.id, title, source, picture });
      this.sent = { id, title };
    } catch (error) {
      this.problem = explainError(error);
    }
    this.isSending = false;
  }
}
