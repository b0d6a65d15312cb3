import { html, nothing } from 'lit';
import { CalendarClock, Plus } from 'lucide';
import { emptyState, icon } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import type { ListedAssignment } from '../api/assignments.ts';
import type { LiveRoom } from '../room/live-room.ts';
import { tabAddress } from '../teacher/class-tabs.ts';
import { countsView, learnerRows, summaryOf } from './class-progress.ts';
import { assignmentText } from './words/standing.ts';
import { assignmentsPageText } from './words/teacher.ts';

function section(room: LiveRoom, title: string, assignments: readonly ListedAssignment[]): unknown {
  if (assignments.length === 0) return nothing;
  const card = (assignment: ListedAssignment): unknown =>
    html`<li>
      <a class="card assignment-row" href=${tabAddress(room.id, 'assignments', assignment.id)}>
        <div class="grow">
          <b>${assignment.title}</b>
          <p class="muted small">${summaryOf(room, assignment)}</p>
        </div>
        ${countsView(learnerRows(room, assignment))}
      </a>
    </li>`;
  return html`<section class="stack" aria-label=${title}>
    <h3>${title}</h3>
    <ul class="plain-list stack">
      ${assignments.map(card)}
    </ul>
  </section>`;
}

export function listView(room: LiveRoom, all: readonly ListedAssignment[]): unknown {
  const make = html`<a class="button primary" href=${tabAddress(room.id, 'assignments', 'new')}
    >${icon(Plus)}${t(assignmentsPageText.make)}</a
  >`;
  if (all.length === 0) return emptyState(CalendarClock, t(assignmentsPageText.none), make);
  const past = all.filter(({ dueAt }) => room.now > dueAt).reverse();
  return html`<div class="row section-head">
      <h2>${t(assignmentText.assignments)}</h2>
      ${make}
    </div>
    ${section(
      room,
      t(assignmentsPageText.current),
      all.filter((one) => !past.includes(one)),
    )}
    ${section(room, t(assignmentsPageText.past), past)}`;
}
