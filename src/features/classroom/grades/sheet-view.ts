import { html, nothing } from 'lit';
import { MessageSquareText } from 'lucide';
import { icon, withCode } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { local } from '../../pack-library/pack-library.ts';
import type { GradeSheet, SheetStep } from '../api/grades.ts';
import { answerView, checksView } from './answer-view.ts';
import { labelOf } from './model/step-label.ts';
import { gradeNumber, pointsNumber } from './numbers.ts';
import { gradeText } from './words/grades.ts';

function commentView(comment: string | undefined): unknown {
  if (!comment) return nothing;
  return html`<div class="notice sheet-comment">
    ${icon(MessageSquareText)}<span class="for-readers">${t(gradeText.comment)}</span>
    <p class="grow written-text">${withCode(comment)}</p>
  </div>`;
}

function stepView(step: SheetStep, index: number): unknown {
  const { title, points, worth } = step;
  const remarks = [
    step.isLate && gradeText.late,
    step.isTeachers && gradeText.byTeacher,
    points === undefined && gradeText.waiting,
  ];
  return html`<li class="stack">
    <div class="row">
      <h3 class="grow">${labelOf(step, index)}. ${withCode(local(title))}</h3>
      <span class="muted small">${remarks.flatMap((remark) => (remark ? t(remark) : [])).join(', ')}</span>
      <b>${pointsNumber(points) || '…'} / ${pointsNumber(worth)}</b>
    </div>
    ${answerView(step.answer)} ${checksView(step.checks)}
    ${step.failsHidden ? html`<p class="muted small">${t(gradeText.failsHidden)}</p>` : nothing}
    ${commentView(step.comment)}
  </li>`;
}

/** The same on the learner's page and on paper. */
export function sheetView(sheet: GradeSheet, heading: unknown, subheading: unknown): unknown {
  const { grade, scale, points, worth } = sheet;
  const result = html`<p class="sheet-grade">
      <span class="for-readers">${t(gradeText.grade)} </span><b>${gradeNumber(grade)}</b> / ${scale}
    </p>
    <p class="muted small">
      ${t(gradeText.pointsOf, { points: pointsNumber(points), worth: pointsNumber(worth) })}
    </p>
    ${scale === 10 ? html`<p class="muted small">${t(gradeText.onePointGiven)}</p>` : nothing}`;
  return html`<article class="card stack grade-sheet">
    <div class="row sheet-head">
      <div class="grow">
        <h2>${heading}</h2>
        <p class="muted">${subheading}</p>
      </div>
      <div class="sheet-result">${grade === undefined ? html`<b>${t(gradeText.noGrade)}</b>` : result}</div>
    </div>
    ${commentView(sheet.comment)}
    <ol class="plain-list sheet-steps">
      ${sheet.steps.map(stepView)}
    </ol>
  </article>`;
}
