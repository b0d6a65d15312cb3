import { html } from 'lit';
import { workText } from '../words/work.ts';
import { refusal } from '../../../../platform/i18n/user-error.ts';
import type { Own, Render } from '../../../../platform/ui/page.ts';
import { unpackRecording } from '../../../../runs/packed-recording.ts';
import { callAsTeacher } from '../../teacher/sign-in.ts';
import type { LiveRoom } from '../live-room.ts';
import { hasEditor, openCopy } from '../work/work-copy.ts';
import './ap-projector-page.ts';
import { nameBlanker, recordingWithout, withEachText } from './without-names.ts';

export async function openProjector(
  own: Own,
  room: LiveRoom,
  learnerId: string,
  version: string,
  workId: string,
): Promise<Render> {
  const { seats } = room.state;
  const seat = seats.get(learnerId);
  if (!seat || !workId) throw refusal(workText.nothingToShow);
  const { work, run, project } = await callAsTeacher('learnerWork', { learnerId, workId });
  const blank = nameBlanker([seat.name, seats.get(seat.partnerId ?? '')?.name ?? '']);
  const source = version === 'run' && run ? run.text : (work?.content.source ?? '');
  const copy = await openCopy(own, room, workId, {
    work: work && { ...work, content: withEachText({ ...work.content, source }, blank) },
    project: project && withEachText(project, blank),
  });
  if (!copy) throw refusal(workText.nothingToShow);
  const { session } = copy;
  // The screen is as the learner left it, and the game goes on from there.
  if (hasEditor(copy) && run?.text === source)
    session.debugger.playOn(
      session.source,
      recordingWithout(unpackRecording(run.recording), blank),
      run.turn,
    );
  else session.run();
  return () => html`<ap-projector-page .room=${room} .copy=${copy}></ap-projector-page>`;
}
