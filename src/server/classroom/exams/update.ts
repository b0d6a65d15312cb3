import { examState, isUnderWay, type Exam } from '../../../features/classroom/api/exams.ts';
import type { Pack } from '../../../packs/pack.ts';
import { refusal } from '../../../platform/i18n/user-error.ts';
import { readPackOrRefuse } from '../../../steps/read-pack.ts';
import type { Services } from '../calls/call.ts';
import type { ExamPack } from '../store/exams.ts';
import { examRefusalText } from './words.ts';

function stepsOf({ steps }: Pack): string {
  return steps.map(({ id, kind }) => `${id} ${kind}`).join();
}

/** Gives a test a newer copy of its pack. The learners' copy changes with it, so that their examples are always those of the checks. */
export function updatePack({ store, examPacks }: Services, exam: Exam, pack: ExamPack): void {
  const { database, exams, examAnswers } = store;
  const state = examState(exam, Date.now());
  if (isUnderWay(state)) throw refusal(examRefusalText.underWay);
  if (pack.sourceId !== exams.sourceIdOf(exam)) throw refusal(examRefusalText.otherPack);
  if (state === 'closed' && stepsOf(readPackOrRefuse(pack.learnerFiles)) !== stepsOf(examPacks.of(exam)))
    throw refusal(examRefusalText.otherSteps);
  database.transaction(() => {
    exams.setFiles(exam, 'files', pack.files);
    exams.setFiles(exam, 'learner_files', pack.learnerFiles);
    exams.setTimes(exam, { ...exam, updatedAt: Date.now() });
    examAnswers.dropAllMarks(exam);
  });
  examPacks.forget(exam);
}
