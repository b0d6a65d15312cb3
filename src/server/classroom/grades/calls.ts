import { z } from 'zod';
import type { LearnerGradeCalls, TeacherGradeCalls } from '../../../features/classroom/api/grades.ts';
import { CLASSROOM_LIMITS } from '../../../features/classroom/api/limits.ts';
import { gradeSheets } from '../../../features/classroom/grades/model/sheet.ts';
import { stepAnswers } from '../../../features/classroom/grades/model/step-answers.ts';
import { LOCALES } from '../../../platform/i18n/locale.ts';
import type { CallTable } from '../calls/call.ts';
import { id, nothing, ofClassroom } from '../calls/fields.ts';
import { scale, stepId, version } from './fields.ts';
import { gradebookOf, Grading } from './grading.ts';

const ofGradable = ofClassroom.extend({ gradableId: id });

export const TEACHER_GRADE_CALLS: CallTable<TeacherGradeCalls, 'teacher'> = {
  gradebook: { input: ofClassroom, run: ({ classroomId }, context) => gradebookOf(context, classroomId) },

  setScale: {
    input: ofClassroom.extend({ scale }),
    run: (input, { store }) => store.grades.setScale(input.classroomId, input.scale),
  },

  gradeTable: { input: ofGradable, run: (input, context) => Grading.of(context, input).table() },

  stepAnswers: {
    input: ofGradable.extend({ stepNumber: z.int(), locale: z.enum(LOCALES) }),
    run: (input, context) => stepAnswers(Grading.of(context, input), input.stepNumber, input.locale),
  },

  gradeSheets: { input: ofGradable, run: (input, context) => gradeSheets(Grading.of(context, input)) },

  setMark: {
    input: ofGradable.extend({
      stepId,
      learners: z
        .array(z.object({ id, version: version.optional() }))
        .max(CLASSROOM_LIMITS.learnersPerClassroom),
      points: z.number().optional(),
      comment: z.string().optional(),
    }),
    run: (input, context) => Grading.of(context, input).setMark(input),
  },

  releaseGrades: {
    input: ofGradable,
    run(input, context) {
      Grading.of(context, input).release();
      context.live.room(input.classroomId).rosterChanged();
    },
  },

  withdrawGrades: {
    input: ofGradable,
    run({ classroomId, gradableId }, { store, live }) {
      store.grades.withdraw(classroomId, gradableId);
      live.room(classroomId).rosterChanged();
    },
  },
};

export const LEARNER_GRADE_CALLS: CallTable<LearnerGradeCalls, 'learner'> = {
  myGrades: { input: nothing, run: (_input, { store, caller }) => store.grades.sheetsOf(caller.id) },
};
