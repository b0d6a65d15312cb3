import { finishedAt } from '../../../features/classroom/assignments/standing.ts';
import type { Services } from '../calls/call.ts';
import type { GradableAnswer, GradableSource } from '../grades/gradable.ts';
import { roomCells } from '../marking/cells.ts';
import { storedAnswer } from '../marking/step-marking.ts';
import type { FoundStep } from '../pack-finder.ts';
import { assignedSteps } from './progress.ts';

/** Late work counts, and is shown as late: what it is worth is for the teacher to say. */
function answerOf(
  { store, packs }: Services,
  learner: { readonly id: string; readonly classroomId: string },
  found: FoundStep | undefined,
  dueAt: number,
): GradableAnswer {
  const cell = found && roomCells(store, packs, learner, [found.id])[found.id];
  if (!cell || (cell.state === 'not-started' && !cell.isStale))
    return { state: 'not-started', isLate: false };
  const { content, earlier } = storedAnswer(
    found,
    store.recordsOf(learner.id),
    store.people.localeOf(learner.id),
  );
  const isLate = (finishedAt(cell) ?? cell.answeredAt ?? 0) > dueAt;
  if (cell.isStale) return { content, state: 'unchecked', isLate };
  const judged = cell.earlier === undefined ? content : earlier[cell.earlier]?.content;
  return { content: judged, verdict: cell.verdict, state: cell.state, isLate };
}

export const gradableAssignments: GradableSource = (services, classroomId) =>
  services.store.assignments.of(classroomId).map((assignment) => {
    const { id, title, dueAt, learnerIds } = assignment;
    const steps = assignedSteps(services.packs, assignment);
    return {
      id,
      kind: 'assignment',
      title,
      at: dueAt,
      learnerIds,
      steps,
      answerOf: (learnerId, stepId) =>
        answerOf(
          services,
          { id: learnerId, classroomId },
          steps.find((step) => step.id === stepId),
          dueAt,
        ),
      markAll: () => services.marker.markClassroom(classroomId),
    };
  });
