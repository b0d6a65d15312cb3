import { html, nothing } from 'lit';
import { ArrowLeft, LibraryBig } from 'lucide';
import { setTitle } from '../../../platform/ui/address.ts';
import { highlight } from '../../../platform/ui/highlight.ts';
import type { Own, Render } from '../../../platform/ui/page.ts';
import { emptyState, icon } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import '../../play/ap-solo-game.ts';
import { SoloGame } from '../../play/solo-game.ts';
import { CallRefusal } from '../api/call-refusal.ts';
import type { GameProgram } from '../api/shelf.ts';
import { shelfAddress } from '../room/addresses.ts';
import type { LiveRoom } from '../room/live-room.ts';
import { callAsTeacher } from '../teacher/sign-in.ts';
import './ap-teacher-shelf-page.ts';
import { approveButton, refuseButton, type Entry } from './decisions.ts';
import { authorsOf, gamePicture, stateView } from './game-view.ts';
import { reviewText } from './words/review.ts';

function backLink(classroomId: string, look = ''): unknown {
  return html`<a class="button ${look}" href=${shelfAddress(classroomId)}
    >${icon(ArrowLeft)}${t(reviewText.back)}</a
  >`;
}

/** The game beside all that approving it would show to others: its title, picture, code and map. */
function reviewView(entry: Entry, { source }: GameProgram, played: SoloGame): unknown {
  const { classroomId, game, version } = entry;
  const { state, title } = version;
  const leave = (): void => {
    location.hash = shelfAddress(classroomId);
  };
  setTitle(title);
  return html`<div class="game-review">
    <ap-solo-game .game=${played} .name=${title} .brand=${backLink(classroomId, 'quiet')}></ap-solo-game>
    <section class="stack review-side" aria-label=${t(reviewText.code)}>
      <div class="row">
        ${gamePicture(version)}
        <div class="grow"><b>${authorsOf(game)}</b>${stateView(version)}</div>
      </div>
      <pre tabindex="0">
${highlight(source.text)}${source.map ? `\n\n${source.map.join('\n')}` : nothing}</pre>
      <p class="muted small">${t(reviewText.whoSees)}</p>
      <div class="row">
        <span class="grow"></span>
        ${state === 'waiting' || state === 'approved' ? refuseButton(entry, leave) : nothing}
        ${state === 'approved' ? nothing : approveButton(entry, leave)}
      </div>
    </section>
  </div>`;
}

async function openReview(own: Own, classroomId: string, gameId: string, versionId: string): Promise<Render> {
  const [games, program] = await Promise.all([
    callAsTeacher('classroomShelf', { classroomId }),
    callAsTeacher('gameVersion', { classroomId, gameId, versionId }).catch((error: unknown) => {
      if (error instanceof CallRefusal && error.code === 'not-found') return undefined;
      throw error;
    }),
  ]);
  const game = games.find(({ id }) => id === gameId);
  const version = game?.versions.find(({ id }) => id === versionId);
  if (!game || !version || !program)
    return () => emptyState(LibraryBig, t(reviewText.gone), backLink(classroomId, 'primary'));
  const played = own(new SoloGame(program.source));
  return () => reviewView({ classroomId, game, version }, program, played);
}

/** A class's shelf for its teacher or, with their ids, one version of one game. */
export async function openTeacherShelf(
  own: Own,
  room: LiveRoom,
  gameId?: string,
  versionId?: string,
): Promise<Render> {
  if (gameId && versionId) return openReview(own, room.id, gameId, versionId);
  const { addresses } = await callAsTeacher('myClassrooms', {});
  return () => html`<ap-teacher-shelf-page .room=${room} .addresses=${addresses}></ap-teacher-shelf-page>`;
}
