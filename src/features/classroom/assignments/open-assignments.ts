import { html } from 'lit';
import { CalendarX } from 'lucide';
import type { Render } from '../../../platform/ui/page.ts';
import { emptyState } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import type { LiveRoom } from '../room/live-room.ts';
import { tabAddress } from '../teacher/class-tabs.ts';
import { callAsTeacher } from '../teacher/sign-in.ts';
import './ap-assignment-form.ts';
import './ap-assignments-page.ts';
import { assignmentView } from './assignment-view.ts';
import { listView } from './list-view.ts';
import { assignmentsPageText } from './words/teacher.ts';

/** The list, or with `new` its form. An id leads to that assignment, and with `change` to its form. */
export async function openAssignments(room: LiveRoom, id?: string, part?: string): Promise<Render> {
  const all = await callAsTeacher('classroomAssignments', { classroomId: room.id });
  const assignment = all.find((one) => one.id === id);
  const view = (): unknown => {
    if (id === undefined) return listView(room, all);
    if (id === 'new' || (assignment && part === 'change'))
      return html`<ap-assignment-form .room=${room} .assignment=${assignment}></ap-assignment-form>`;
    if (assignment) return assignmentView(room, assignment);
    const back = html`<a class="button primary" href=${tabAddress(room.id, 'assignments')}
      >${t(assignmentsPageText.all)}</a
    >`;
    return emptyState(CalendarX, t(assignmentsPageText.gone), back);
  };
  return () => html`<ap-assignments-page .room=${room} .view=${view}></ap-assignments-page>`;
}
