import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Download, GraduationCap } from 'lucide';
import { setTitle } from '../../../platform/ui/address.ts';
import { attempt } from '../../../platform/ui/dialog.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { button, emptyState } from '../../../platform/ui/parts.ts';
import { locale, t } from '../../../platform/ui/settings.ts';
import { watch } from '../../../platform/ui/signal.ts';
import type { Gradebook, GradebookColumn } from '../api/grades.ts';
import type { Named } from '../api/model.ts';
import { gradesAddress } from '../room/addresses.ts';
import type { LiveRoom } from '../room/live-room.ts';
import { callAsTeacher } from '../teacher/sign-in.ts';
import { columnText } from '../words/overview.ts';
import { gradebookCsv } from './model/csv.ts';
import { learnerAverage } from './model/table.ts';
import { gradeNumber } from './numbers.ts';
import { downloadCsv, gradeView, scaleChoice } from './parts.ts';
import type { Refreshed } from './refreshed.ts';
import { gradesFrame } from './server-source.ts';
import { gradeText } from './words/grades.ts';
import { gradingText, releaseText } from './words/teacher.ts';

function releaseWords({ results }: GradebookColumn): string {
  const all = Object.values(results);
  if (!all.some(({ release }) => release)) return t(releaseText.notReleased);
  const hasNews = all.some(
    ({ release, grade }) => release === 'outdated' || (!release && grade !== undefined),
  );
  return t(hasNews ? releaseText.partly : releaseText.released);
}

function rowView(columns: readonly GradebookColumn[], { id, name }: Named): unknown {
  const results = columns.map((column) => column.results[id]);
  return html`<tr>
    <th scope="row">${name}</th>
    ${results.map((result) => html`<td>${result && gradeView(result)}</td>`)}
    <td>${gradeNumber(learnerAverage(columns, id))}</td>
  </tr>`;
}

/** A class's learners by its assignments and tests. */
@customElement('ap-gradebook-page')
export class ApGradebookPage extends ApElement {
  @property({ attribute: false }) room!: LiveRoom;
  @property({ attribute: false }) gradebook!: Refreshed<Gradebook>;

  constructor() {
    super();
    watch(this, () => this.gradebook);
  }

  override render(): unknown {
    const { room, gradebook } = this;
    const { scale, columns } = gradebook.value;
    setTitle(t(gradingText.gradebook));
    return html`${gradesFrame(room)}
      <div class="page grades-page">
        <div class="row">
          <h2 class="grades-title">${t(gradingText.gradebook)}</h2>
          ${scaleChoice(scale, (chosen) => gradebook.after(() => callAsTeacher('setScale', { classroomId: room.id, scale: chosen })))}
          ${columns.length === 0 ? nothing : button(t(gradingText.exportGradebook), () => this.export(), { icon: Download, look: 'primary' })}
        </div>
        ${columns.length === 0 ? emptyState(GraduationCap, t(gradingText.nothingToGrade)) : this.renderTable(gradebook.value)}
        ${columns.some(({ isOngoing }) => isOngoing) ? html`<p class="muted small">${t(gradingText.notAveraged)}</p>` : nothing}
      </div>`;
  }

  private renderTable({ learners, columns }: Gradebook): unknown {
    const head = (column: GradebookColumn): unknown =>
      html`<th scope="col" class="gradable-head">
        <a href=${gradesAddress(this.room.id, column.id)}>${column.title}</a>
        <small
          >${t(gradingText[column.kind])}${column.isOngoing ? ` ${t(gradingText.ongoing)}` : ''},
          ${releaseWords(column)}</small
        >
      </th>`;
    return html`<div class="card grade-table">
      <table aria-label=${t(gradingText.gradebook)}>
        <thead>
          <tr>
            <th scope="col">${t(columnText.learner)}</th>
            ${columns.map(head)}
            <th scope="col">${t(gradeText.average)}</th>
          </tr>
        </thead>
        <tbody>
          ${learners.map((learner) => rowView(columns, learner))}
        </tbody>
      </table>
    </div>`;
  }

  private export(): Promise<void> {
    const { id: classroomId, name } = this.room.state.classroom;
    return attempt(async () => {
      const gradebook = await callAsTeacher('gradebook', { classroomId });
      downloadCsv([t(gradingText.gradebook), name], gradebookCsv(gradebook, locale.value));
    });
  }
}
