/** One assignment across the class, from the room's live marks. */
import { html } from 'lit';
import { t } from '../../../platform/ui/settings.ts';
import { isFor, type ListedAssignment, type Standing } from '../api/assignments.ts';
import type { LiveRoom } from '../room/live-room.ts';
import type { Seat } from '../room/model/room-state.ts';
import { classroomsText } from '../teacher/words/classrooms.ts';
import { pickerText } from '../teacher/words/picker.ts';
import { dueText, standingTag } from './standing-view.ts';
import { standingOf, stepStanding } from './standing.ts';
import { standingText } from './words/standing.ts';
import { assignmentsPageText, solutionRuleText } from './words/teacher.ts';

const COUNTED: readonly Standing[] = ['done', 'late', 'missing', 'unchecked', 'open'];

export interface LearnerRow {
  readonly seat: Seat;
  readonly standing: Standing;
}

export function countedSteps({ steps, goneSteps }: ListedAssignment): string[] {
  return steps.filter((id) => !goneSteps.includes(id));
}

/** None where no step is left to do. */
export function learnerRows(room: LiveRoom, assignment: ListedAssignment): LearnerRow[] {
  const { dueAt } = assignment;
  const steps = countedSteps(assignment);
  return [...room.state.seats.values()]
    .filter(({ id }) => steps.length > 0 && isFor(assignment, id))
    .map((seat) => ({
      seat,
      standing: standingOf(
        steps.map((id) => stepStanding(seat.cells[id], dueAt)),
        room.now > dueAt,
      ),
    }));
}

export function countsView(rows: readonly LearnerRow[]): unknown {
  const tags = COUNTED.flatMap((standing) => {
    const count = rows.filter((row) => row.standing === standing).length;
    const text = t(assignmentsPageText.count, { state: t(standingText[standing]), count });
    return count > 0 ? [standingTag(standing, text)] : [];
  });
  return html`<div class="row">${tags}</div>`;
}

/** Its date, its learners and its help, in one line. */
export function summaryOf(room: LiveRoom, { dueAt, learnerIds, help }: ListedAssignment): string {
  const count = learnerIds?.filter((id) => room.state.seats.has(id)).length;
  return [
    dueText(dueAt, room.now > dueAt),
    count === undefined ? t(pickerText.wholeClass) : t(classroomsText.learnerCount, { count }),
    ...(help.hints ? [] : [t(assignmentsPageText.hintsOff)]),
    t(solutionRuleText[help.solutions]),
  ].join(' · ');
}
