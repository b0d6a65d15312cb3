import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ClipboardPen } from 'lucide';
import type { Render } from '../../../platform/ui/page.ts';
import { emptyState } from '../../../platform/ui/parts.ts';
import { t, tell } from '../../../platform/ui/settings.ts';
import { CallRefusal } from '../api/call-refusal.ts';
import type { LiveRoom } from '../room/live-room.ts';
import { tabAddress } from '../teacher/class-tabs.ts';
import { callAsTeacher } from '../teacher/sign-in.ts';
import './ap-exam-list-page.ts';
import './ap-teacher-exam-page.ts';
import './exams.css';
import { examTabText } from './words/tab.ts';

/** A class's tests for its teacher or, with its id, one of them. */
export async function openTeacherExams(room: LiveRoom, examId?: string): Promise<Render> {
  const classroomId = room.id;
  if (examId === undefined) {
    const exams = await callAsTeacher('classroomExams', { classroomId });
    return () => html`<ap-exam-list-page .room=${room} .exams=${exams}></ap-exam-list-page>`;
  }
  try {
    const exam = await callAsTeacher('exam', { classroomId, examId });
    // The element keeps its test up to date, and a change of language must not hand it this one again.
    return () =>
      html`<ap-teacher-exam-page .room=${room} .exam=${guard([], () => exam)}></ap-teacher-exam-page>`;
  } catch (error) {
    if (!(error instanceof CallRefusal && error.code === 'not-found')) throw error;
    const back = (): unknown =>
      html`<a class="button primary" href=${tabAddress(classroomId, 'tests')}>${t(examTabText.tests)}</a>`;
    return () => emptyState(ClipboardPen, tell(error.phrase), back());
  }
}
