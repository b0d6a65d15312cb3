import {
  closingTime,
  isOpenFor,
  sits,
  type Exam,
  type ExamDetails,
  type LearnerExam,
  type Sitting,
} from '../../../features/classroom/api/exams.ts';
import { untouchedTest } from '../../../steps/exercise.ts';
import type { Services } from '../calls/call.ts';
import type { ClassStore } from '../store/class-store.ts';
import type { Learner } from '../store/learners.ts';
import { counted, uncounted } from './answers.ts';
import { exposureOf } from './exposure.ts';

/** Nothing before it opens. Someone who missed it never gets its tasks, and so can sit it another day. */
export function examForLearner(store: ClassStore, exam: Exam, learnerId: string): LearnerExam | undefined {
  const hasBegun = store.exams.seatOf(exam, learnerId)?.beganAt !== undefined;
  const isClosed = !isOpenFor(exam, Date.now(), learnerId);
  if (!sits(exam, learnerId) || (isClosed && !hasBegun)) return undefined;
  const late = store.examAnswers.withLateWork(exam, learnerId).filter(uncounted);
  const { id, title, updatedAt } = exam;
  const closesAt = closingTime(exam, learnerId);
  const lateStepIds = late.map(({ stepId }) => stepId);
  const hasSheet = store.grades.hasSheet(learnerId, id) || undefined;
  return { id, title, updatedAt, closesAt, isClosed, hasBegun, lateStepIds, hasSheet };
}

/** The newest first. */
export function examsOfLearner(store: ClassStore, { id, classroomId }: Learner): LearnerExam[] {
  return store.exams
    .of(classroomId)
    .flatMap((exam) => examForLearner(store, exam, id) ?? [])
    .reverse();
}

export function examDetails(services: Services, exam: Exam): ExamDetails {
  const { store, examPacks } = services;
  const pack = examPacks.of(exam);
  const isUntouched = untouchedTest(pack);
  const sittingOf = ({ id, name }: Learner): Sitting => {
    const answers = new Map(store.examAnswers.of(exam, id).map((answer) => [answer.stepId, answer]));
    const answered = pack.steps.filter((step) => {
      const content = counted(answers.get(step.id))?.content;
      return content && !isUntouched(step, content);
    });
    const late = pack.steps.flatMap(({ id: stepId }) => {
      const answer = answers.get(stepId);
      return answer?.late ? [{ stepId, at: answer.late.at, isCounted: !uncounted(answer) }] : [];
    });
    return { id, name, beganAt: store.exams.seatOf(exam, id)?.beganAt, answered: answered.length, late };
  };
  return {
    ...exam,
    sourceId: store.exams.sourceIdOf(exam),
    stepIds: pack.steps.map(({ id }) => id),
    exposure: exposureOf(services, exam),
    sittings: store.learners
      .presentIn(exam.classroomId)
      .filter(({ id }) => sits(exam, id))
      .map(sittingOf),
  };
}
