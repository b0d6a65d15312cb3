import { html, nothing } from 'lit';
import { until } from 'lit/directives/until.js';
import { Check, Dot, X } from 'lucide';
import { COLOUR_SIGNS } from '../../../../sandbox/colours.ts';
import { explainError } from '../../../platform/ui/dialog.ts';
import { highlight } from '../../../platform/ui/highlight.ts';
import { icon, withCode } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { ledPicture } from '../../../workbench/stage/led-picture.ts';
import { local } from '../../pack-library/pack-library.ts';
import type { AnswerToMark, ShownAnswer } from '../api/grades.ts';
import { pointsNumber } from './numbers.ts';
import './sheet.css';
import { gradeText } from './words/grades.ts';

function isScreen(rows: readonly string[]): boolean {
  const isRow = (row: string): boolean =>
    row.length === rows[0]?.length && [...row].every((sign) => COLOUR_SIGNS.includes(sign));
  return rows[0] !== '' && rows.every(isRow);
}

function body(answer: ShownAnswer): unknown {
  if ('content' in answer)
    return until(import('./drawn-answer.ts').then(({ drawnAnswer }) => drawnAnswer(answer), explainError));
  const { form, text } = answer;
  const rows = text.split('\n');
  if (form === 'screen' && isScreen(rows)) return ledPicture(rows, t(gradeText.answer));
  if (form === 'text') return html`<p class="written-text">${text}</p>`;
  return html`<pre>${highlight(text.trimEnd())}</pre>`;
}

export function answerView(answer: ShownAnswer | undefined): unknown {
  if (!answer) return html`<p class="muted">${t(gradeText.noAnswer)}</p>`;
  return html`<div class="shown-answer">
    ${body(answer)}${'isCut' in answer ? html`<p class="muted small">${t(gradeText.cut)}</p>` : nothing}
  </div>`;
}

function checkLine({ title, points, passed, hidden }: AnswerToMark['checks'][number]): unknown {
  const tried = passed
    ? ([Check, 'is-passed', gradeText.checkPassed] as const)
    : ([X, 'is-failed', gradeText.checkFailed] as const);
  const [shape, look, words] = passed === undefined ? ([Dot, '', gradeText.checkNotTried] as const) : tried;
  return html`<li>
    ${icon(shape, look)}<span class="for-readers">${t(words)}</span>
    <span class="grow"
      >${withCode(local(title))}
      ${hidden ? html`<i class="muted">(${t(gradeText.hidden)})</i>` : nothing}</span
    >
    ${points === undefined ? nothing : html`<span class="muted">${pointsNumber(passed ? points : 0)}/${pointsNumber(points)}</span>`}
  </li>`;
}

export function checksView(checks: AnswerToMark['checks']): unknown {
  return checks.length === 0
    ? nothing
    : html`<ul class="plain-list check-results small">
        ${checks.map(checkLine)}
      </ul>`;
}
