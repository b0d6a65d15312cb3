import { html } from 'lit';
import { FileQuestion } from 'lucide';
import { workText } from '../words/work.ts';
import { refusal } from '../../../../platform/i18n/user-error.ts';
import { renameAddress } from '../../../../platform/ui/address.ts';
import type { Own, Render } from '../../../../platform/ui/page.ts';
import { emptyState } from '../../../../platform/ui/parts.ts';
import { t } from '../../../../platform/ui/settings.ts';
import { callAsTeacher } from '../../teacher/sign-in.ts';
import { roomAddress, workAddress } from '../addresses.ts';
import type { LiveRoom } from '../live-room.ts';
import { likeliestWork } from '../model/progress.ts';
import './ap-learner-programs.ts';
import './ap-learner-work-page.ts';
import { WatchedWork } from './watched-work.ts';
import { openCopy } from './work-copy.ts';

/** Without `asked`, it opens the work that the learner has open. */
export async function openWork(own: Own, room: LiveRoom, learnerId: string, asked: string): Promise<Render> {
  const seat = room.state.seats.get(learnerId);
  if (!seat) throw refusal(workText.noLearner);
  const nothingToSee = (): unknown =>
    emptyState(
      FileQuestion,
      t(workText.noWork, { name: seat.name }),
      html`<ap-learner-programs .classroomId=${room.id} .learnerId=${learnerId}></ap-learner-programs>
        <a class="button primary" href=${roomAddress(room.id, room.view)}>${t(workText.back)}</a>`,
    );
  const workId = asked || likeliestWork(seat, room.pack);
  if (!workId) return nothingToSee;
  const fetched = await callAsTeacher('learnerWork', { learnerId, workId });
  const copy = await openCopy(own, room, workId, fetched);
  if (!copy) return nothingToSee;
  const watched = own(new WatchedWork(room, seat, workId, fetched, copy));
  await watched.present();
  room.visited = workAddress(room.id, learnerId, workId);
  // A reload, or Back from the projector, must find this same work, wherever the learner has gone since.
  if (location.hash === workAddress(room.id, learnerId))
    renameAddress('room', room.id, 'work', learnerId, workId);
  return () => html`<ap-learner-work-page .watched=${watched}></ap-learner-work-page>`;
}
