import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { GraduationCap, Pencil, Trash2 } from 'lucide';
import { packOfProgress, progressId } from '../../../platform/storage/work.ts';
import { button, icon, notice } from '../../../platform/ui/parts.ts';
import { locale, t } from '../../../platform/ui/settings.ts';
import { formatMoment } from '../../../platform/ui/time.ts';
import type { ListedAssignment } from '../api/assignments.ts';
import { stepNames } from '../marking/describe.ts';
import { workAddress } from '../room/addresses.ts';
import type { LiveRoom } from '../room/live-room.ts';
import { ask } from '../teacher/ask-dialog.ts';
import { tabAddress } from '../teacher/class-tabs.ts';
import { callAsTeacher } from '../teacher/sign-in.ts';
import { cellText, columnText, overviewText } from '../words/overview.ts';
import { countedSteps, countsView, learnerRows, summaryOf, type LearnerRow } from './class-progress.ts';
import { standingTag } from './standing-view.ts';
import { finishedAt, isFinished, stepStanding } from './standing.ts';
import { assignmentText, standingText } from './words/standing.ts';
import { assignmentsPageText } from './words/teacher.ts';

interface Column {
  readonly id: string;
  /** The step's id, until its pack has come. */
  readonly title: string;
}

function columnOf(room: LiveRoom, id: string): Column {
  const pack = room.packs.get(packOfProgress(id));
  const index = pack?.steps.findIndex((one) => progressId(pack.id, one.id) === id) ?? -1;
  return { id, title: (pack && stepNames(locale.value, pack)[index]) ?? id };
}

function rowView(
  { classroomId, dueAt }: ListedAssignment,
  columns: readonly Column[],
  { seat, standing }: LearnerRow,
): unknown {
  const cells = columns.map(({ id }) => seat.cells[id]);
  const last = Math.max(...cells.map((cell) => finishedAt(cell) ?? 0));
  const count = cells.reduce((sum, cell) => sum + (cell?.hints ?? 0), 0);
  const help = [
    ...(count > 0 ? [t(cellText.hints, { count })] : []),
    ...(cells.some((cell) => cell?.solutionSeen) ? [t(cellText.solutionSeen)] : []),
  ];
  const cellView = ({ id, title }: Column): unknown => {
    const step = stepStanding(seat.cells[id], dueAt);
    const state = t(standingText[step]);
    if (step === 'not-started')
      return html`<td>${standingTag(step, html`<span class="for-readers">${state}</span>`)}</td>`;
    const label = t(overviewText.cell, { name: seat.name, step: title, state });
    const address = workAddress(classroomId, seat.id, `lesson/${id}`);
    return html`<td>
      <a class="standing-link" href=${address} aria-label=${label} title=${label}
        >${standingTag(step, nothing)}</a
      >
    </td>`;
  };
  return html`<tr>
    <th scope="row">${seat.name}</th>
    <td class="is-text">${standingTag(standing)}</td>
    ${columns.map(cellView)}
    <td class="is-text">${isFinished(standing) && last > 0 ? formatMoment(last) : nothing}</td>
    <td class="is-text">${help.join(', ')}</td>
  </tr>`;
}

function tableView(room: LiveRoom, assignment: ListedAssignment, rows: readonly LearnerRow[]): unknown {
  const columns = countedSteps(assignment).map((id) => columnOf(room, id));
  const titles = JSON.stringify(columns);
  // The room has news five times a second, nearly all of it screens.
  const guarded = (row: LearnerRow): unknown =>
    guard([row.seat.cells, row.seat.name, row.standing, assignment, titles, locale.value], () =>
      rowView(assignment, columns, row),
    );
  return html`<div class="card assignment-sheet" role="region" tabindex="0" aria-label=${assignment.title}>
      <table>
        <thead>
          <tr>
            <th scope="col">${t(columnText.learner)}</th>
            <th scope="col" class="is-text">${t(assignmentText.standing)}</th>
            ${columns.map(({ title }) => html`<th scope="col">${title}</th>`)}
            <th scope="col" class="is-text">${t(assignmentText.finishedAt)}</th>
            <th scope="col" class="is-text">${t(assignmentsPageText.helpUsed)}</th>
          </tr>
        </thead>
        <tbody>
          ${repeat(rows, ({ seat }) => seat.id, guarded)}
        </tbody>
      </table>
    </div>
    <div class="stack">
      <div class="row">
        ${(['done', 'late', 'begun', 'unchecked', 'not-started'] as const).map((step) => standingTag(step))}
      </div>
      <p class="muted small">${t(assignmentsPageText.howTimed)}</p>
    </div>`;
}

function askToRemove({ id: assignmentId, classroomId, title }: ListedAssignment): void {
  const warning = t(assignmentsPageText.removeWarning, { title });
  ask({ title: t(assignmentsPageText.remove), warning, isDangerous: true }, async () => {
    await callAsTeacher('removeAssignment', { classroomId, assignmentId });
    location.replace(tabAddress(classroomId, 'assignments'));
  });
}

/** Who has done it, who was late and who is missing, step by step. */
export function assignmentView(room: LiveRoom, assignment: ListedAssignment): unknown {
  const { id, title, goneSteps } = assignment;
  const rows = learnerRows(room, assignment);
  const isForNobody = rows.length === 0 && countedSteps(assignment).length > 0;
  return html`<div class="stack">
      <div class="row section-head">
        <h2>${title}</h2>
        <a class="button" href=${tabAddress(room.id, 'grades', id)}
          >${icon(GraduationCap)}${t(assignmentsPageText.grades)}</a
        >
        <a class="button" href=${tabAddress(room.id, 'assignments', id, 'change')}
          >${icon(Pencil)}${t(assignmentsPageText.change)}</a
        >
        ${button(t(assignmentsPageText.remove), () => askToRemove(assignment), { icon: Trash2, look: 'quiet' })}
      </div>
      <p class="muted">${summaryOf(room, assignment)}</p>
      ${goneSteps.length > 0 ? notice('warning', t(assignmentsPageText.goneSteps, { steps: goneSteps.join(', ') })) : nothing}
      ${isForNobody ? notice('info', t(assignmentsPageText.nobody)) : countsView(rows)}
    </div>
    ${rows.length > 0 ? tableView(room, assignment, rows) : nothing}`;
}
