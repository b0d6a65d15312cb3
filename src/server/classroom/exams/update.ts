import { examState, isUnderWay, type Exam } from '../../../features/classroom/api/exams.ts';
import type { Pack, PackFiles } from '../../../packs/pack.ts';
import { refusal } from '../../../platform/i18n/user-error.ts';
import { readPackOrRefuse } from '../../../steps/read-pack.ts';
import type { Services } from '../calls/call.ts';
import type { ClassStore } from '../store/class-store.ts';
import type { ExamPack } from '../store/exams.ts';
import { examRefusalText } from './words.ts';

function stepsOf({ steps }: Pack): string {
  return steps.map(({ id, kind }) => `${id} ${kind}`).join();
}

function giveToLearners({ exams }: ClassStore, exam: Exam, files: PackFiles): void {
  exams.setFiles(exam, 'learner_files', files);
  exams.setNextFiles(exam, undefined);
  exams.setTimes(exam, { ...exam, updatedAt: Date.now() });
}

/** Whoever can answer must have the examples that go with the checks. Only inside a transaction. */
export function giveWaitingUpdate(store: ClassStore, exam: Exam): void {
  const files = isUnderWay(examState(exam, Date.now())) && store.exams.nextFilesOf(exam);
  if (files) giveToLearners(store, exam, files);
}

/** Gives a test a newer copy of its pack. While it stays closed, learners keep the tasks that they answered. */
export function updatePack({ store, examPacks }: Services, exam: Exam, pack: ExamPack): void {
  const { database, exams, examAnswers } = store;
  const state = examState(exam, Date.now());
  if (isUnderWay(state)) throw refusal(examRefusalText.underWay);
  if (pack.sourceId !== exams.sourceIdOf(exam)) throw refusal(examRefusalText.otherPack);
  if (state === 'closed' && stepsOf(readPackOrRefuse(pack.learnerFiles)) !== stepsOf(examPacks.of(exam)))
    throw refusal(examRefusalText.otherSteps);
  database.transaction(() => {
    exams.setFiles(exam, 'files', pack.files);
    if (state === 'closed') exams.setNextFiles(exam, pack.learnerFiles);
    else giveToLearners(store, exam, pack.learnerFiles);
    examAnswers.dropAllMarks(exam);
  });
  examPacks.forget(exam);
}
