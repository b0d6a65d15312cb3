import { z } from 'zod';
import type { AssignmentCalls } from '../../../features/classroom/api/assignments.ts';
import { CLASSROOM_LIMITS } from '../../../features/classroom/api/limits.ts';
import { refusal } from '../../../platform/i18n/user-error.ts';
import { packOfProgress } from '../../../platform/storage/work.ts';
import { notFound, type CallTable, type Services } from '../calls/call.ts';
import { id, ofClassroom } from '../calls/fields.ts';
import type { PackFinder } from '../pack-finder.ts';
import type { ClassStore } from '../store/class-store.ts';
import { assignmentFields } from './fields.ts';
import { assignmentRefusalText } from './words.ts';

function unknownSteps(packs: PackFinder, classroomId: string, steps: readonly string[]): string[] {
  const known = new Set(packs.findSteps(steps, classroomId).map((found) => found.id));
  return steps.filter((step) => !known.has(step));
}

/** Withdrawing a teacher's own pack takes its steps from the server, and would leave an assignment unmarked. */
export function requireUnassigned({ store, packs }: Services, classroomId: string, packId: string): void {
  const remaining = packs.find(packId)?.cover.stepIds.map((step) => `${packId}/${step}`) ?? [];
  const isLost = (step: string): boolean => packOfProgress(step) === packId && !remaining.includes(step);
  const user = store.assignments
    .of(classroomId)
    .find(({ steps }) => packs.findSteps(steps.filter(isLost), classroomId).length > 0);
  if (user) throw refusal(assignmentRefusalText.packInUse, { title: user.title });
}

/** Whoever joins after an assignment's date was never asked for it, so it becomes one for those who were there. */
export function closeToNewcomers(
  store: ClassStore,
  classroomId: string,
  earlierIds: readonly string[],
): void {
  if (earlierIds.length === 0 || store.learners.of(classroomId).length === earlierIds.length) return;
  for (const assignment of store.assignments.of(classroomId))
    if (!assignment.learnerIds && Date.now() > assignment.dueAt)
      store.assignments.put({ ...assignment, learnerIds: earlierIds });
}

export const ASSIGNMENT_CALLS: CallTable<AssignmentCalls, 'teacher'> = {
  classroomAssignments: {
    input: ofClassroom,
    run: ({ classroomId }, { store, packs }) =>
      store.assignments.of(classroomId).map((assignment) => ({
        ...assignment,
        goneSteps: unknownSteps(packs, classroomId, assignment.steps),
      })),
  },

  saveAssignment: {
    input: z.object({ classroomId: id, ...assignmentFields }),
    run(assignment, { store, packs, live }) {
      const { classroomId, steps, learnerIds } = assignment;
      const count = CLASSROOM_LIMITS.assignmentsPerClassroom;
      const others = store.assignments.of(classroomId).filter((other) => other.id !== assignment.id);
      if (others.length >= count) throw refusal(assignmentRefusalText.tooMany, { count });
      const [unknown] = unknownSteps(packs, classroomId, steps);
      if (unknown) throw refusal(assignmentRefusalText.noSuchStep, { id: unknown });
      if (learnerIds?.length === 0) throw refusal(assignmentRefusalText.nobody);
      if (learnerIds?.some((learner) => store.learners.get(learner)?.classroomId !== classroomId))
        throw notFound();
      store.assignments.put(assignment);
      live.room(classroomId).rosterChanged();
    },
  },

  removeAssignment: {
    input: ofClassroom.extend({ assignmentId: id }),
    run({ classroomId, assignmentId }, { store, live }) {
      store.database.transaction(() => {
        store.grades.forget(classroomId, assignmentId);
        store.assignments.remove(classroomId, assignmentId);
      });
      live.room(classroomId).rosterChanged();
    },
  },
};
