import { html, nothing } from 'lit';
import { Repeat2 } from 'lucide';
import { roomText } from '../words/room.ts';
import { workText } from '../words/work.ts';
import { icon, withCode } from '../../../../platform/ui/parts.ts';
import { locale, t, tell } from '../../../../platform/ui/settings.ts';
import type { LessonSession } from '../../../lesson/lesson-session.ts';
import { aboutTheStep, teachersVerdict } from '../../answer/answer-parts.ts';
import { examIdOf } from '../../api/exams.ts';
import type { RoomCell } from '../../api/model.ts';
import { cellMark } from '../../grid/cell-view.ts';
import { describeCell } from '../../marking/describe.ts';
import { overviewText } from '../../words/overview.ts';
import { REPEATS_FOR_A_SIGN } from '../model/attention.ts';
import { markOf } from '../model/progress.ts';
import { latestVerdictOf } from '../model/room-state.ts';
import type { WatchedWork } from './watched-work.ts';

/** For a verdict that is about another text than the one in the editor: its words, and nothing that points at a line. */
function verdictElsewhere(cell: RoomCell): unknown {
  const { isStale } = cell;
  const verdict = latestVerdictOf(cell);
  const { what, advice } = verdict?.failure ?? {};
  if (!isStale && !verdict) return nothing;
  return html`<div class="verdict stale stack">
    <p>${t(isStale ? workText.notMarkedYet : workText.aboutLatest)}</p>
    ${verdict && isStale ? html`<p>${t(workText.beforeThat)}</p>` : nothing}
    ${verdict?.passed ? html`<p>${t(overviewText.passes)}</p>` : nothing}
    ${what && html`<p>${withCode(tell(what))}</p>`} ${advice && html`<p><b>${withCode(tell(advice))}</b></p>`}
  </div>`;
}

/** The server's verdict on an answer, and what a teacher needs to make sense of it. */
export function verdictSide({ cell, shown }: WatchedWork, lesson: LessonSession): unknown {
  if (examIdOf(lesson.pack.id))
    return [
      html`<p class="muted small">${t(shown.work ? workText.inTest : workText.notBegun)}</p>`,
      aboutTheStep(lesson),
    ];
  const mark = markOf(cell);
  const isRepeating = cell?.state === 'failing' && cell.repeats >= REPEATS_FOR_A_SIGN;
  const elsewhere = cell && shown.work ? verdictElsewhere(cell) : nothing;
  return html`<p class="row">${cellMark(mark)}${describeCell(locale.value, mark)}</p>
    ${isRepeating ? html`<p class="small work-repeats">${icon(Repeat2)} ${t(roomText.repeats, { count: cell.repeats })}</p>` : nothing}
    ${shown.work ? nothing : html`<p class="muted small">${t(workText.notBegun)}</p>`}
    <div role="status">${lesson.verdict ? teachersVerdict(lesson) : elsewhere}</div>
    ${aboutTheStep(lesson)}`;
}
