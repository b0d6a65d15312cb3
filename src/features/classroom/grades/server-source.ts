import { html } from 'lit';
import { locale, t } from '../../../platform/ui/settings.ts';
import type { CallInput, CallName, CallResult } from '../api/calls.ts';
import { gradesAddress } from '../room/addresses.ts';
import type { LiveRoom } from '../room/live-room.ts';
import { callAsTeacher } from '../teacher/sign-in.ts';
import './ap-grades-frame.ts';
import type { GradeSource } from './grade-source.ts';
import { gradingText } from './words/teacher.ts';

let lastSave: Promise<unknown> = Promise.resolve();

/** So that marks are stored in the order in which they were given, and the next page shows them all. */
export function afterSaves<Name extends CallName>(
  name: Name,
  input: CallInput<Name>,
): Promise<CallResult<Name>> {
  const call = lastSave.then(() => callAsTeacher(name, input));
  if (name === 'setMark') lastSave = call.catch(() => undefined);
  return call;
}

export function gradesFrame(room: LiveRoom): unknown {
  return html`<ap-grades-frame .room=${room}></ap-grades-frame>`;
}

export function serverSource(room: LiveRoom, gradableId: string): GradeSource {
  const subject = { classroomId: room.id, gradableId };
  return {
    address: (...place) => gradesAddress(room.id, gradableId, ...place),
    back: { address: gradesAddress(room.id), label: () => t(gradingText.gradebook) },
    frame: () => gradesFrame(room),
    className: room.state.classroom.name,
    table: () => afterSaves('gradeTable', subject),
    answers: (stepNumber) => afterSaves('stepAnswers', { ...subject, stepNumber, locale: locale.value }),
    sheets: () => afterSaves('gradeSheets', subject),
    setMark: (change) => afterSaves('setMark', { ...subject, ...change }),
    setScale: (scale) => afterSaves('setScale', { classroomId: room.id, scale }),
    setReleased: (isReleased) => afterSaves(isReleased ? 'releaseGrades' : 'withdrawGrades', subject),
  };
}
