import { CLASSROOM_LIMITS } from '../../../features/classroom/api/limits.ts';
import type { Directions, HelpRequest, LearnerView } from '../../../features/classroom/api/model.ts';
import { examsOfLearner } from '../exams/views.ts';
import { ownAssignments } from '../assignments/progress.ts';
import type { PackFinder } from '../pack-finder.ts';
import type { ClassStore } from '../store/class-store.ts';
import type { Learner } from '../store/learners.ts';

export function openHelp({ help }: Learner): HelpRequest | undefined {
  return help && Date.now() - help.since < CLASSROOM_LIMITS.helpMs ? help : undefined;
}

export function learnerView(
  store: ClassStore,
  packs: PackFinder,
  learner: Learner,
  directions: Directions,
): LearnerView {
  const { id, name, classroomId } = learner;
  return {
    ...directions,
    learner: { id, name },
    classroom: store.classrooms.get(classroomId) as LearnerView['classroom'],
    packs: store.givenPacks.of(classroomId),
    exams: examsOfLearner(store, learner),
    assignments: ownAssignments(store, packs, learner),
    releasedGrades: store.grades.releasedTo(id),
    comments: store.comments.of(id),
    help: openHelp(learner),
  };
}
