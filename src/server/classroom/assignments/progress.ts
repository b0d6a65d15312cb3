/** How far learners are in their assignments, as the server finds it. */
import { isFor, type Assignment, type OwnAssignment } from '../../../features/classroom/api/assignments.ts';
import { stepStanding } from '../../../features/classroom/assignments/standing.ts';
import { openedSteps, roomCells } from '../marking/cells.ts';
import type { FoundStep, PackFinder } from '../pack-finder.ts';
import type { ClassStore } from '../store/class-store.ts';
import type { Learner } from '../store/learners.ts';

/** In the assignment's order, without those that the server no longer has. */
export function assignedSteps(packs: PackFinder, { steps, classroomId }: Assignment): FoundStep[] {
  return packs.findSteps(steps, classroomId).sort((a, b) => steps.indexOf(a.id) - steps.indexOf(b.id));
}

export function assignmentsFor(store: ClassStore, { id, classroomId }: Learner): Assignment[] {
  return store.assignments.of(classroomId).filter((assignment) => isFor(assignment, id));
}

/** Nothing for a learner who has none. No other learner is named in them. */
export function ownAssignments(
  store: ClassStore,
  packs: PackFinder,
  learner: Learner,
): OwnAssignment[] | undefined {
  const assignments = assignmentsFor(store, learner);
  if (assignments.length === 0) return undefined;
  const found = packs.findSteps(
    assignments.flatMap(({ steps }) => steps),
    learner.classroomId,
  );
  const known = new Set(found.map(({ id }) => id));
  const opened = [...openedSteps(store.recordsOf(learner.id))].filter((id) => known.has(id));
  const cells = roomCells(store, packs, learner, opened);
  return assignments
    .map(({ id, title, dueAt, help, steps }) => ({
      id,
      title,
      dueAt,
      help,
      isPastDue: Date.now() > dueAt,
      steps: steps
        .filter((step) => known.has(step))
        .map((step) => ({
          id: step,
          standing: stepStanding(cells[step], dueAt),
        })),
    }))
    .filter(({ steps }) => steps.length > 0);
}
