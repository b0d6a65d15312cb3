/** Assignments in a backup and in an export. */
import { isFor } from '../../../features/classroom/api/assignments.ts';
import type { Restored } from '../../../features/classroom/api/backup.ts';
import { CLASSROOM_LIMITS } from '../../../features/classroom/api/limits.ts';
import type { Named } from '../../../features/classroom/api/model.ts';
import {
  finishedAt,
  isFinished,
  standingOf,
  stepStanding,
} from '../../../features/classroom/assignments/standing.ts';
import { assignmentText, standingText } from '../../../features/classroom/assignments/words/standing.ts';
import { csvMoment } from '../../../features/classroom/marking/class-csv.ts';
import { columnText } from '../../../features/classroom/words/overview.ts';
import { writeCsv } from '../../../platform/files/csv.ts';
import type { Locale } from '../../../platform/i18n/locale.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import type { LineOf } from '../backup/format.ts';
import type { Services } from '../calls/call.ts';
import { roomCells } from '../marking/cells.ts';
import type { ClassStore } from '../store/class-store.ts';
import { assignedSteps } from './progress.ts';
import { assignmentRefusalText } from './words.ts';

export function assignmentLines({ assignments }: ClassStore, classroomId: string): LineOf<'assignment'>[] {
  return assignments.of(classroomId).map(({ id, title, steps, learnerIds, dueAt, help }) => ({
    type: 'assignment',
    id,
    title,
    steps: [...steps],
    learnerIds: learnerIds && [...learnerIds],
    dueAt,
    help,
  }));
}

/** One that the class has stays as it is. `saved` names its learners by the ids that they have here. */
export function restoreAssignment(
  { assignments }: ClassStore,
  saved: LineOf<'assignment'>,
  { id: classroomId, counts, notes }: Restored & Named,
): void {
  const here = assignments.of(classroomId);
  if (here.some(({ id }) => id === saved.id)) return;
  if (here.length >= CLASSROOM_LIMITS.assignmentsPerClassroom)
    return void notes.push(phrase(assignmentRefusalText.noRoom, { title: saved.title }));
  assignments.put({ ...saved, classroomId });
  counts.assignments++;
}

/** A row for each assignment and each of its learners. Nothing for a class with no assignments. */
export function assignmentsCsv(
  { store, packs }: Services,
  classroomId: string,
  locale: Locale,
): string | undefined {
  const assignments = store.assignments.of(classroomId);
  if (assignments.length === 0) return undefined;
  const assigned = assignments.flatMap(({ steps }) => steps);
  const learners = store.learners
    .presentIn(classroomId)
    .map((learner) => ({ ...learner, cells: roomCells(store, packs, learner, assigned) }));
  const rows = assignments.flatMap((assignment) => {
    const { title, dueAt } = assignment;
    const steps = assignedSteps(packs, assignment);
    return learners
      .filter(({ id }) => steps.length > 0 && isFor(assignment, id))
      .map(({ name, cells }) => {
        const standings = steps.map(({ id }) => stepStanding(cells[id], dueAt));
        const standing = standingOf(standings, Date.now() > dueAt);
        const last = Math.max(...steps.map(({ id }) => finishedAt(cells[id]) ?? 0));
        const finished = isFinished(standing) && last > 0 ? csvMoment(last) : '';
        const done = standings.filter(isFinished).length;
        return [title, csvMoment(dueAt), name, standingText[standing][locale], done, steps.length, finished];
      });
  });
  const { assignment, date, standing, stepsDone, steps, finishedAt: finished } = assignmentText;
  const head = [assignment, date, columnText.learner, standing, stepsDone, steps, finished];
  return writeCsv([head.map((column) => column[locale]), ...rows], locale);
}
