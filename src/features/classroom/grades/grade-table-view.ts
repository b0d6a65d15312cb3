import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import {
  Clock,
  ClockAlert,
  Hourglass,
  MessageSquareText,
  PenLine,
  TriangleAlert,
  type IconNode,
} from 'lucide';
import type { Message } from '../../../platform/i18n/message.ts';
import { icon } from '../../../platform/ui/parts.ts';
import { locale, t } from '../../../platform/ui/settings.ts';
import type { GradeCell, GradeRow, GradeTable } from '../api/grades.ts';
import { plainTitle } from '../marking/describe.ts';
import { cellText, columnText, overviewText } from '../words/overview.ts';
import type { GradeSource } from './grade-source.ts';
import { labelOf } from './model/step-label.ts';
import { averageOf } from './model/table.ts';
import { gradeNumber, pointsNumber } from './numbers.ts';
import { gradeView } from './parts.ts';
import { gradeText } from './words/grades.ts';
import { gradingText, releaseText } from './words/teacher.ts';

const SIGNS: readonly (readonly [IconNode, Message, (cell: GradeCell) => boolean])[] = [
  [PenLine, gradingText.waits, ({ points, state }) => points === undefined && state === 'by-teacher'],
  [Hourglass, cellText.unchecked, ({ points, state }) => points === undefined && state === 'unchecked'],
  [MessageSquareText, gradingText.commented, ({ mark }) => mark?.comment !== undefined],
  [Clock, gradeText.late, ({ isLate }) => isLate],
  [ClockAlert, gradeText.lateWork, ({ hasLateWork }) => hasLateWork],
  [TriangleAlert, gradingText.outdated, ({ isMarkOutdated }) => isMarkOutdated],
];

function cellView(cell: GradeCell, name: string, step: string, address: string): unknown {
  const isOwn = cell.mark?.points !== undefined;
  const isBlank = cell.state === 'not-started' && !isOwn;
  const signs = SIGNS.filter(([, , applies]) => applies(cell));
  const words = [
    isBlank ? t(cellText['not-started']) : pointsNumber(cell.points),
    isOwn && t(gradingText.own),
    ...signs.map(([, meaning]) => t(meaning)),
  ];
  const label = t(overviewText.cell, { name, step, state: words.filter(Boolean).join(', ') });
  return html`<td>
    <a
      class="points-cell ${isOwn ? 'is-own' : ''}"
      href=${address}
      tabindex="-1"
      title=${label}
      aria-label=${label}
      >${isBlank ? '–' : pointsNumber(cell.points)}<span class="cell-signs"
        >${signs.map(([shape]) => icon(shape))}</span
      ></a
    >
  </td>`;
}

/** Only the signs that the table has. */
export function gradeLegend({ rows }: GradeTable): unknown {
  const cells = rows.flatMap((row) => row.cells);
  const own = html`<li class="row">
    <span class="points-cell is-own" aria-hidden="true">1</span>${t(gradingText.own)}
  </li>`;
  return html`<ul class="plain-list row grade-legend muted small">
    ${cells.some(({ mark }) => mark?.points !== undefined) ? own : nothing}
    ${SIGNS.filter(([, , applies]) => cells.some(applies)).map(([shape, meaning]) => html`<li>${icon(shape)} ${t(meaning)}</li>`)}
  </ul>`;
}

/** Learners by steps. Tab passes over the cells, since a step's number leads to the same answers. */
export function gradeTableView({ steps, rows, worth, scale }: GradeTable, source: GradeSource): unknown {
  const names = steps.map(
    (step, index) => `${labelOf(step, index)}. ${plainTitle(locale.value, step.title)}`,
  );
  const showsRelease = rows.some(({ release }) => release);
  const stepHead = (name: string, index: number): unknown =>
    html`<th scope="col">
      <a
        href=${source.address('step', index + 1)}
        title=${name}
        aria-label=${t(gradingText.markStep, { step: name })}
        >${labelOf(steps[index] ?? {}, index)}</a
      >
      <small>/${pointsNumber(steps[index]?.worth)}</small>
    </th>`;
  const rowView = (row: GradeRow): unknown =>
    html`<tr>
      <th scope="row">
        <a href=${source.address('sheets', row.id)} title=${t(gradingText.sheetOf, { name: row.name })}
          >${row.name}</a
        >
      </th>
      <td>${gradeView(row)}</td>
      <td>${pointsNumber(row.points)}</td>
      ${row.cells.map((cell, index) => cellView(cell, row.name, names[index] ?? '', source.address('step', index + 1, row.id)))}
      ${showsRelease ? html`<td class=${row.release === 'outdated' ? 'grade-waiting' : 'muted'}>${t(releaseText[row.release ?? 'nothing'])}</td>` : nothing}
    </tr>`;
  const working = rows.filter(({ hasWork }) => hasWork);
  return html`<div class="card grade-table">
    <table aria-label=${t(gradingText.grades)}>
      <thead>
        <tr>
          <th scope="col">${t(columnText.learner)}</th>
          <th scope="col">${t(gradeText.grade)}<small>/${scale}</small></th>
          <th scope="col">${t(gradeText.points)}<small>/${pointsNumber(worth)}</small></th>
          ${names.map(stepHead)}
          ${showsRelease ? html`<th scope="col">${t(releaseText.column)}</th>` : nothing}
        </tr>
      </thead>
      <tbody>
        ${repeat(rows, ({ id }) => id, rowView)}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">${t(gradeText.average)}</th>
          <td>${gradeNumber(averageOf(rows.map(({ grade }) => grade)))}</td>
          <td>${pointsNumber(averageOf(rows.map(({ points }) => points)))}</td>
          ${steps.map((_, index) => html`<td>${pointsNumber(averageOf(working.map(({ cells }) => cells[index]?.points)))}</td>`)}
          ${showsRelease ? html`<td></td>` : nothing}
        </tr>
      </tfoot>
    </table>
  </div>`;
}
