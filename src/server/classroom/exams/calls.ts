import { z } from 'zod';
import { CallRefusal } from '../../../features/classroom/api/call-refusal.ts';
import {
  examState,
  isOpenFor,
  MINUTE_MS,
  type Exam,
  type ExamDetails,
  type LearnerExamCalls,
  type OfExam,
  type TeacherExamCalls,
} from '../../../features/classroom/api/exams.ts';
import { CLASSROOM_LIMITS } from '../../../features/classroom/api/limits.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import { refusal } from '../../../platform/i18n/user-error.ts';
import { randomId } from '../../../platform/storage/work.ts';
import { learnerWith, notFound, type CallDefinition, type CallTable } from '../calls/call.ts';
import { id, name, ofClassroom } from '../calls/fields.ts';
import type { ClassStore } from '../store/class-store.ts';
import type { SignedInTeacher } from '../store/people.ts';
import { countLateWork, takeNoLongerLate } from './answers.ts';
import { examPackFrom } from './exam-packs.ts';
import { examId, minutesFrom, packFiles } from './fields.ts';
import { giveWaitingUpdate, updatePack } from './update.ts';
import { examDetails, examForLearner } from './views.ts';
import { examRefusalText } from './words.ts';

const ofExam = ofClassroom.extend({ examId });
const ofSitting = ofExam.extend({ learnerId: id });

function examWith(store: ClassStore, { classroomId, examId }: OfExam): Exam {
  const exam = store.exams.get({ classroomId, id: examId });
  if (!exam) throw notFound();
  return exam;
}

function requireInClass(store: ClassStore, { classroomId }: Exam, learnerId: string): void {
  if (learnerWith(store, learnerId).classroomId !== classroomId) throw notFound();
}

/** Makes the change, tells the class's pages, and gives the test as it then is. */
function examChange<Input extends OfExam>(
  input: z.ZodType<Input>,
  change: (store: ClassStore, exam: Exam, input: Input) => void,
): CallDefinition<Input, ExamDetails, SignedInTeacher> {
  return {
    input,
    run(given, context) {
      const { store, live, examMarker } = context;
      const exam = store.database.transaction(() => {
        change(store, examWith(store, given), given);
        giveWaitingUpdate(store, examWith(store, given));
        const changed = examWith(store, given);
        takeNoLongerLate(store, changed);
        return changed;
      });
      live.room(exam.classroomId).rosterChanged();
      examMarker.markAll(exam);
      return examDetails(context, exam);
    },
  };
}

export const LEARNER_EXAM_CALLS: CallTable<LearnerExamCalls, 'learner'> = {
  myExam: {
    input: z.object({ examId }),
    run(input, { store, live, caller }) {
      const exam = store.exams.get({ classroomId: caller.classroomId, id: input.examId });
      const seen = exam && examForLearner(store, exam, caller.id);
      if (!seen) throw new CallRefusal('not-found', phrase(examRefusalText.notOpen));
      if (live.isInPair(caller)) throw new CallRefusal('forbidden', phrase(examRefusalText.inPair));
      if (!seen.hasBegun) {
        store.exams.changeSeat(exam, caller.id, { beganAt: Date.now() });
        live.room(caller.classroomId).learnerChanged(caller.id);
      }
      return store.exams.filesOf(exam, 'learner_files');
    },
  },
};

export const TEACHER_EXAM_CALLS: CallTable<TeacherExamCalls, 'teacher'> = {
  classroomExams: {
    input: ofClassroom,
    run: ({ classroomId }, { store }) => store.exams.of(classroomId).reverse(),
  },

  makeExam: {
    input: ofClassroom.extend({ title: name, files: packFiles, learnerFiles: packFiles }),
    isLarge: true,
    run(input, context) {
      const { store } = context;
      const { classroomId, title } = input;
      const count = CLASSROOM_LIMITS.examsPerClassroom;
      if (store.exams.of(classroomId).length >= count) throw refusal(examRefusalText.tooMany, { count });
      const key = { classroomId, id: randomId() };
      const pack = examPackFrom(key.id, input);
      store.database.transaction(() => store.exams.add(key, title, pack));
      return examDetails(context, examWith(store, { classroomId, examId: key.id }));
    },
  },

  updateExam: {
    input: ofExam.extend({ files: packFiles, learnerFiles: packFiles }),
    isLarge: true,
    run(input, context) {
      updatePack(context, examWith(context.store, input), examPackFrom(input.examId, input));
      const exam = examWith(context.store, input);
      context.live.room(exam.classroomId).rosterChanged();
      context.examMarker.markAll(exam);
      return examDetails(context, exam);
    },
  },

  exam: {
    input: ofExam,
    run(input, context) {
      const exam = examWith(context.store, input);
      context.examMarker.markAll(exam);
      return examDetails(context, exam);
    },
  },

  changeExam: examChange(
    ofExam.extend({
      title: name,
      learnerIds: z.array(id).max(CLASSROOM_LIMITS.learnersPerClassroom).optional(),
    }),
    (store, exam, { title, learnerIds }) => {
      store.exams.change(exam, title, learnerIds === undefined);
      for (const learnerId of exam.learnerIds ?? [])
        store.exams.changeSeat(exam, learnerId, { isChosen: false });
      for (const learnerId of learnerIds ?? []) {
        requireInClass(store, exam, learnerId);
        store.exams.changeSeat(exam, learnerId, { isChosen: true });
      }
    },
  ),

  openExam: examChange(ofExam.extend({ minutes: minutesFrom(1).optional() }), (store, exam, { minutes }) => {
    const now = Date.now();
    if (isOpenFor(exam, now)) return;
    store.exams.setTimes(exam, {
      openedAt: exam.openedAt ?? now,
      closesAt: minutes && now + minutes * MINUTE_MS,
      updatedAt: exam.updatedAt,
    });
  }),

  prolongExam: examChange(ofExam.extend({ minutes: minutesFrom(1) }), (store, exam, { minutes }) => {
    const { closesAt } = exam;
    if (closesAt === undefined || !isOpenFor(exam, Date.now())) throw refusal(examRefusalText.hasClosed);
    store.exams.setTimes(exam, { ...exam, closesAt: closesAt + minutes * MINUTE_MS });
  }),

  closeExam: examChange(ofExam, (store, exam) => {
    const now = Date.now();
    if (examState(exam, now) === 'open') store.exams.setTimes(exam, { ...exam, closedAt: now });
  }),

  setExtraTime: examChange(ofSitting.extend({ minutes: minutesFrom(0) }), (store, exam, input) => {
    requireInClass(store, exam, input.learnerId);
    store.exams.changeSeat(exam, input.learnerId, { extraMinutes: input.minutes });
  }),

  countLateWork: examChange(ofSitting.extend({ counts: z.boolean() }), (store, exam, input) => {
    requireInClass(store, exam, input.learnerId);
    countLateWork(store, exam, input.learnerId, input.counts);
  }),

  eraseExam: {
    input: ofExam,
    run(input, { store, live }) {
      const exam = examWith(store, input);
      store.database.transaction(() => {
        store.grades.forget(exam.classroomId, exam.id);
        store.exams.remove(exam);
      });
      live.room(input.classroomId).rosterChanged();
    },
  },
};
