import { examState, type Exam } from '../../../features/classroom/api/exams.ts';
import type { Services } from '../calls/call.ts';
import type { Gradable, GradableAnswer, GradableSource } from '../grades/gradable.ts';
import { counted, uncounted } from './answers.ts';
import { foundSteps } from './exam-packs.ts';

function gradableOf({ store, examPacks, examMarker }: Services, exam: Exam, at: number): Gradable {
  const answerOf = (learnerId: string, foundId: string): GradableAnswer => {
    const stepId = foundId.slice(foundId.indexOf('/') + 1);
    const answer = store.examAnswers.get(exam, learnerId, stepId);
    const content = counted(answer)?.content;
    const mark = content && store.examAnswers.markOf(exam, learnerId, stepId);
    return {
      content,
      verdict: mark?.verdict,
      state: mark?.state ?? (content ? 'unchecked' : 'not-started'),
      isLate: answer?.late !== undefined,
      lateContent: answer && uncounted(answer)?.content,
    };
  };
  return {
    id: exam.id,
    kind: 'exam',
    title: exam.title,
    at,
    learnerIds: exam.learnerIds,
    get steps() {
      return foundSteps(examPacks.of(exam));
    },
    isUnfinished: examState(exam, Date.now()) !== 'closed',
    answerOf,
    markAll: () => examMarker.markAll(exam),
  };
}

/** A test has no grades before it has opened. */
export const examGradables: GradableSource = (services, classroomId) =>
  services.store.exams
    .of(classroomId)
    .flatMap((exam) => (exam.openedAt === undefined ? [] : [gradableOf(services, exam, exam.openedAt)]));
