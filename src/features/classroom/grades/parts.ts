import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { ArrowLeft } from 'lucide';
import { SCALES, type Scale } from '../../../packs/points.ts';
import { fileNameFor } from '../../../platform/files/file-name.ts';
import { download } from '../../../platform/ui/files.ts';
import { icon, valueOf } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import type { GradeRow } from '../api/grades.ts';
import './grading.css';
import { gradeNumber } from './numbers.ts';
import { gradeText } from './words/grades.ts';
import { gradingText } from './words/teacher.ts';

export function backLink(address: string, label: string): unknown {
  return html`<a class="button quiet" href=${address}>${icon(ArrowLeft)}${label}</a>`;
}

export function scaleChoice(scale: Scale, choose: (scale: Scale) => unknown): unknown {
  return html`<label class="row"
    >${t(gradingText.scale)}
    <select class="field" @change=${(event: Event) => choose(Number(valueOf(event)) as Scale)}>
      ${SCALES.map((each) => html`<option value=${each} .selected=${live(each === scale)}>${each}</option>`)}
    </select></label
  >`;
}

/** A grade, or why there is none. */
export function gradeView({ grade, hasWork }: Pick<GradeRow, 'grade' | 'hasWork'>): unknown {
  if (grade !== undefined) return html`<b>${gradeNumber(grade)}</b>`;
  return html`<span class=${hasWork ? 'grade-waiting' : 'muted'}
    >${t(hasWork ? gradeText.waiting : gradeText.noWork)}</span
  >`;
}

export function downloadCsv(nameParts: readonly (string | undefined)[], text: string): void {
  download(fileNameFor(nameParts.filter(Boolean).join(' - '), '.csv'), text, 'text/csv');
}
