/** Which answer counts. Each is sorted as it arrives, so closing needs no timer, and a restart changes nothing. */
import { examIdOf, isOpenFor, sits, type Exam } from '../../../features/classroom/api/exams.ts';
import type { Locale } from '../../../platform/i18n/locale.ts';
import { lessonWorkId, packOfWork, sameContent, type Work } from '../../../platform/storage/work.ts';
import { untouchedTest } from '../../../steps/exercise.ts';
import type { Services } from '../calls/call.ts';
import type { ClassStore } from '../store/class-store.ts';
import type { Arrival, ExamAnswer } from '../store/exam-answers.ts';
import type { SignedInLearner } from '../store/people.ts';

export function counted(answer: ExamAnswer | undefined): Arrival | undefined {
  return answer?.accepted ?? answer?.onTime;
}

/** Late work that does not count. */
export function uncounted({ late, accepted }: ExamAnswer): Arrival | undefined {
  return late && accepted && sameContent(late.content, accepted.content) ? undefined : late;
}

/** Takes the answers to tests from works that a sync has just stored. Gives true when one of them was late. */
export function takeAnswers(
  { store, examPacks }: Services,
  { id: learnerId, classroomId }: SignedInLearner,
  works: readonly Work[],
  locale: Locale,
): boolean {
  const at = Date.now();
  let hasLate = false;
  for (const { id: workId, content } of works) {
    const id = examIdOf(packOfWork(workId));
    const exam = id === undefined ? undefined : store.exams.get({ classroomId, id });
    if (exam?.openedAt === undefined) continue;
    // Someone who was unticked by mistake goes on typing meanwhile.
    if (!sits(exam, learnerId) && store.exams.seatOf(exam, learnerId)?.beganAt === undefined) continue;
    const pack = examPacks.of(exam);
    const step = pack.steps.find((each) => lessonWorkId(pack.id, each.id) === workId);
    if (!step) continue;
    const arrival = { content, at, locale };
    if (isOpenFor(exam, at, learnerId)) {
      store.examAnswers.put(exam, learnerId, { stepId: step.id, onTime: arrival });
      store.examAnswers.dropMarks(exam, learnerId);
      continue;
    }
    const before = store.examAnswers.get(exam, learnerId, step.id) ?? { stepId: step.id };
    const isNothingNew = before.onTime
      ? sameContent(before.onTime.content, content)
      : untouchedTest(pack)(step, content);
    if (isNothingNew && !before.late) continue;
    const late = isNothingNew && !before.accepted ? undefined : arrival;
    store.examAnswers.put(exam, learnerId, { ...before, late });
    hasLate = true;
  }
  return hasLate;
}

/** After closing times have moved: late work that now lies before a learner's is on time. */
export function takeNoLongerLate({ learners, examAnswers }: ClassStore, exam: Exam): void {
  for (const { id } of learners.of(exam.classroomId)) {
    for (const { stepId, late } of examAnswers.withLateWork(exam, id)) {
      if (!late || !isOpenFor(exam, late.at, id)) continue;
      examAnswers.put(exam, id, { stepId, onTime: late });
      examAnswers.dropMarks(exam, id);
    }
  }
}

export function countLateWork(
  { examAnswers }: ClassStore,
  exam: Exam,
  learnerId: string,
  counts: boolean,
): void {
  for (const answer of examAnswers.withLateWork(exam, learnerId)) {
    examAnswers.put(exam, learnerId, { ...answer, accepted: counts ? answer.late : undefined });
    examAnswers.dropMarks(exam, learnerId);
  }
}
