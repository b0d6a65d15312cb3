import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { LibraryBig, Play } from 'lucide';
import { setTitle } from '../../../platform/ui/address.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { NewestAnswer } from '../../../platform/ui/newest-answer.ts';
import { emptyState, icon } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { watch } from '../../../platform/ui/signal.ts';
import { formatMoment } from '../../../platform/ui/time.ts';
import { approvedVersion, GAME_PATH, type ShelfGame } from '../api/shelf.ts';
import { shelfAddress } from '../room/addresses.ts';
import { roomNotices } from '../room/directions-view.ts';
import type { LiveRoom } from '../room/live-room.ts';
import { classroomFrame } from '../teacher/classroom-frame.ts';
import { addressForOthers } from '../teacher/learners-address.ts';
import { callAsTeacher } from '../teacher/sign-in.ts';
import { refuseButton, type Entry } from './decisions.ts';
import { authorsOf, gameCard, gamePicture, linkButton, stateView } from './game-view.ts';
import { listingOf, listingView } from './listing.ts';
import { reviewText } from './words/review.ts';
import { shelfText } from './words/shelf.ts';

function addressOf({ classroomId, game, version }: Entry): string {
  return shelfAddress(classroomId, game.id, version.id);
}

function entryRow(entry: Entry, index: number): unknown {
  const { game, version } = entry;
  const isWaiting = version.state === 'waiting';
  return html`<li class="card game-row">
    ${gamePicture(version)}
    <div class="grow">
      <b>${version.title}</b>
      <p class="muted small">${authorsOf(game)} · ${formatMoment(version.sentAt)}</p>
      ${isWaiting ? nothing : stateView(version)}
      ${isWaiting && approvedVersion(game) ? html`<p class="small">${t(reviewText.isNewer)}</p>` : nothing}
    </div>
    <a class="button ${isWaiting && index === 0 ? 'primary' : ''}" href=${addressOf(entry)}
      >${icon(Play)}${t(reviewText.review)}<span class="for-readers">: ${version.title}</span></a
    >
  </li>`;
}

function rows(entries: readonly Entry[]): unknown {
  return html`<ul class="plain-list stack">
    ${repeat(entries, ({ version }) => version.id, entryRow)}
  </ul>`;
}

function section(
  title: string,
  entries: readonly Entry[],
  view: (entries: readonly Entry[]) => unknown,
): unknown {
  if (entries.length === 0) return nothing;
  return html`<section class="stack" aria-label=${title}>
    <h2>${title}</h2>
    ${view(entries)}
  </section>`;
}

/** What waits for the teacher, what is on the shelf, and what was refused. */
@customElement('ap-teacher-shelf-page')
export class ApTeacherShelfPage extends ApElement {
  @property({ attribute: false }) room!: LiveRoom;
  @property({ attribute: false }) addresses: readonly string[] = [];
  @state() private tries = 0;
  private readonly listing = new NewestAnswer(
    this,
    () => this.room.state.shelfRevision + this.tries,
    () => listingOf(callAsTeacher('classroomShelf', { classroomId: this.room.id })),
  );
  private readonly refresh = (): void => void this.tries++;

  constructor() {
    super();
    // The room has news five times a second, and little of it is shown here.
    watch(
      this,
      () => this.room,
      () => JSON.stringify([this.room.state.shelfRevision, this.room.state.directions, this.room.isLive]),
    );
  }

  override render(): unknown {
    const { room } = this;
    setTitle(t(shelfText.title));
    return html`${classroomFrame(room.state.classroom, 'shelf')} ${roomNotices(room)}
      <div class="page classroom-page">
        ${listingView(this.listing.value, this.refresh, (games) => this.renderGames(games))}
      </div>`;
  }

  private renderGames(games: readonly ShelfGame[]): unknown {
    if (games.length === 0) return emptyState(LibraryBig, t(reviewText.empty));
    const classroomId = this.room.id;
    const entries = games.flatMap((game) => game.versions.map((version) => ({ classroomId, game, version })));
    const inState = (...states: string[]): Entry[] =>
      entries.filter(({ version }) => states.includes(version.state));
    const waiting = inState('waiting').sort((first, second) => first.version.sentAt - second.version.sentAt);
    return [
      section(t(reviewText.waiting), waiting, rows),
      section(t(reviewText.onShelf), inState('approved'), (approved) => this.renderCards(approved)),
      section(t(reviewText.refused), inState('declined', 'taken-down'), rows),
    ];
  }

  private renderCards(entries: readonly Entry[]): unknown {
    const card = (entry: Entry): unknown => {
      const { game, version } = entry;
      const link = linkButton(version, addressForOthers(this.addresses, GAME_PATH, game.id));
      return gameCard(game, version, addressOf(entry), [link, refuseButton(entry, this.refresh)]);
    };
    return html`<ul class="plain-list cards">
      ${repeat(entries, ({ version }) => version.id, card)}
    </ul>`;
  }
}
