import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { lessonWorkId } from '../../../platform/storage/work.ts';
import { t } from '../../../platform/ui/settings.ts';
import { formatMoment } from '../../../platform/ui/time.ts';
import {
  closingTime,
  examPackId,
  examState,
  isOpenFor,
  type ExamDetails,
  type Sitting,
} from '../api/exams.ts';
import { workAddress } from '../room/addresses.ts';
import type { LiveRoom } from '../room/live-room.ts';
import { isHere, partnerOf } from '../room/model/room-state.ts';
import { byName } from '../teacher/open-classroom.ts';
import { minutesLeft } from './time-left.ts';
import { examText } from './words/teacher.ts';

export interface SittingActions {
  setExtraTime(learnerId: string, field: HTMLInputElement): unknown;
  countLateWork(learnerId: string, counts: boolean): unknown;
}

function answersOf(room: LiveRoom, exam: ExamDetails, { id, beganAt, answered }: Sitting): string {
  if (exam.openedAt === undefined) return '';
  if (beganAt !== undefined || answered > 0)
    return t(examText.answered, { answered, steps: exam.stepIds.length });
  return t(isOpenFor(exam, room.now, id) ? examText.notBegun : examText.missed);
}

/** What keeps a learner from sitting it, and how long their own time still runs. */
function remarksOn(room: LiveRoom, exam: ExamDetails, id: string): unknown {
  const isOpen = isOpenFor(exam, room.now, id);
  if (!isOpen && examState(exam, room.now) !== 'unopened') return nothing;
  const seat = room.state.seats.get(id);
  const end = isOpen && exam.extraMinutes[id] ? closingTime(exam, id) : undefined;
  return [
    seat && partnerOf(room.state, seat) ? html`<p class="remark">${t(examText.inPair)}</p>` : nothing,
    isOpen && !isHere(seat) ? html`<p class="remark">${t(examText.away)}</p>` : nothing,
    end === undefined ? nothing : html`<p>${minutesLeft(end - room.now)}</p>`,
  ];
}

function lateWorkOf(exam: ExamDetails, { id, name, late }: Sitting, actions: SittingActions): unknown {
  if (late.length === 0) return nothing;
  const counts = late.every(({ isCounted }) => isCounted);
  return html`${late.map(({ stepId, at }) => {
      const address = workAddress(exam.classroomId, id, lessonWorkId(examPackId(exam.id), stepId));
      const values = { number: exam.stepIds.indexOf(stepId) + 1, moment: formatMoment(at) };
      return html`<p><a href=${address}>${t(examText.late, values)}</a></p>`;
    })}
    <label class="tick"
      ><input
        type="checkbox"
        .checked=${live(counts)}
        @change=${() => actions.countLateWork(id, !counts)}
      />${t(examText.lateCounts)}<span class="for-readers">: ${name}</span></label
    >`;
}

export function sittingsView(room: LiveRoom, exam: ExamDetails, actions: SittingActions): unknown {
  if (exam.sittings.length === 0) return html`<p class="muted">${t(examText.nobody)}</p>`;
  const row = (sitting: Sitting): unknown => {
    const { id, name } = sitting;
    return html`<tr>
      <th scope="row">${name}</th>
      <td>
        <input
          class="field"
          inputmode="numeric"
          autocomplete="off"
          maxlength="3"
          placeholder="0"
          aria-label=${t(examText.extraFor, { name })}
          value=${exam.extraMinutes[id] ?? ''}
          .value=${String(exam.extraMinutes[id] ?? '')}
          @change=${(event: Event) => actions.setExtraTime(id, event.target as HTMLInputElement)}
        />
      </td>
      <td>${answersOf(room, exam, sitting)}</td>
      <td class="small">${remarksOn(room, exam, id)}${lateWorkOf(exam, sitting, actions)}</td>
    </tr>`;
  };
  const { learner, extra, answers, remarks } = examText;
  return html`<div class="card exam-sittings">
    <table>
      <thead>
        <tr>
          ${[learner, extra, answers, remarks].map((heading) => html`<th scope="col">${t(heading)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${repeat(byName(exam.sittings), ({ id }) => id, row)}
      </tbody>
    </table>
  </div>`;
}
