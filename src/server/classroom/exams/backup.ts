/** Tests in a backup and in an export. */
import type { Restored } from '../../../features/classroom/api/backup.ts';
import { examState, sits } from '../../../features/classroom/api/exams.ts';
import { CLASSROOM_LIMITS } from '../../../features/classroom/api/limits.ts';
import type { Named } from '../../../features/classroom/api/model.ts';
import { PACK_FILE_EXTENSION, writePackFile } from '../../../packs/pack-file.ts';
import type { Locale } from '../../../platform/i18n/locale.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import { refusal, UserError } from '../../../platform/i18n/user-error.ts';
import { lessonWorkId, type Work } from '../../../platform/storage/work.ts';
import { exportWorkFile, WORK_FILE_EXTENSION } from '../../../platform/transfer/work-file.ts';
import type { LineOf } from '../backup/format.ts';
import { exportText } from '../backup/words.ts';
import type { NamedFile } from '../backup/zipped.ts';
import type { Services } from '../calls/call.ts';
import type { ClassStore } from '../store/class-store.ts';
import type { Learner } from '../store/learners.ts';
import { counted } from './answers.ts';
import { examPackFrom, withPackId } from './exam-packs.ts';
import { examBackupText, examRefusalText } from './words.ts';

/** Each is read at its turn, since one may be erased between two. */
export function* examLines({ exams }: ClassStore, classroomId: string): Generator<LineOf<'exam'>> {
  for (const key of exams.of(classroomId)) {
    const exam = exams.get(key);
    if (!exam) continue;
    const { id, title, openedAt, closesAt, closedAt, updatedAt } = exam;
    yield {
      type: 'exam',
      id,
      title,
      isForAll: exam.learnerIds === undefined,
      openedAt,
      closesAt,
      closedAt,
      updatedAt,
      sourceId: exams.sourceIdOf(exam),
      files: exams.filesOf(exam, 'files'),
      learnerFiles: exams.filesOf(exam, 'learner_files'),
      nextLearnerFiles: exams.nextFilesOf(exam),
    };
  }
}

export function* sittingLines(
  { exams, examAnswers }: ClassStore,
  { id, classroomId }: Learner,
): Generator<LineOf<'exam-seat' | 'exam-answer'>> {
  for (const exam of exams.of(classroomId)) {
    const seat = exams.seatOf(exam, id);
    if (seat) yield { type: 'exam-seat', examId: exam.id, ...seat };
    for (const answer of examAnswers.of(exam, id)) yield { type: 'exam-answer', examId: exam.id, ...answer };
  }
}

/** A test that the class has stays as it is, so a restore never opens a closed one. Only inside a transaction. */
export function restoreExam(
  { store: { exams }, examPacks }: Services,
  saved: LineOf<'exam'>,
  { id: classroomId, counts, notes }: Restored & Named,
): void {
  const { title, sourceId, files, nextLearnerFiles } = saved;
  const key = { classroomId, id: saved.id };
  if (exams.get(key)) return;
  try {
    const count = CLASSROOM_LIMITS.examsPerClassroom;
    if (exams.of(classroomId).length >= count) throw refusal(examRefusalText.tooMany, { count });
    const next = nextLearnerFiles && examPackFrom(key.id, { files, learnerFiles: nextLearnerFiles });
    exams.add(key, title, { ...examPackFrom(key.id, saved), sourceId });
    exams.setNextFiles(key, next?.learnerFiles);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return void notes.push(phrase(examBackupText.refused, { title, problem: error.phrase }));
  }
  examPacks.forget(key);
  exams.change(key, title, saved.isForAll);
  exams.setTimes(key, saved);
  counts.exams++;
  const exam = exams.get(key);
  if (exam && examState(exam, Date.now()) === 'open') notes.push(phrase(examBackupText.isOpen, { title }));
}

/** Adds only what the learner lacks. */
export function restoreSitting(
  { store, examPacks }: Services,
  saved: LineOf<'exam-seat' | 'exam-answer'>,
  classroomId: string,
  learnerId: string,
): void {
  const { exams, examAnswers } = store;
  const exam = exams.get({ classroomId, id: saved.examId });
  if (!exam) return;
  if (saved.type === 'exam-seat') {
    if (!exams.seatOf(exam, learnerId)) exams.changeSeat(exam, learnerId, saved);
    return;
  }
  const hasStep = examPacks.of(exam).steps.some(({ id }) => id === saved.stepId);
  if (!hasStep || examAnswers.get(exam, learnerId, saved.stepId)) return;
  examAnswers.put(exam, learnerId, saved);
  examAnswers.dropMarks(exam, learnerId);
}

/** For each test a folder with its whole pack and the answers that count, which `aprinde class` can mark. */
export async function* examFiles(
  { exams, examAnswers, learners }: ClassStore,
  classroomId: string,
  locale: Locale,
  pathFor: (name: string, extension: string, folder: string) => string,
): AsyncGenerator<NamedFile> {
  for (const exam of exams.of(classroomId)) {
    if (!exams.get(exam)) continue;
    const sourceId = exams.sourceIdOf(exam);
    const packPath = pathFor(exam.title, PACK_FILE_EXTENSION, `${examBackupText.folder[locale]}/`);
    const folder = `${packPath.slice(0, -PACK_FILE_EXTENSION.length)}/`;
    yield { path: packPath, bytes: writePackFile(withPackId(exams.filesOf(exam, 'files'), sourceId)) };
    for (const { id, name } of learners.presentIn(classroomId).filter(({ id }) => sits(exam, id))) {
      const works = examAnswers.of(exam, id).flatMap((answer): Work[] => {
        const { content, at = 0 } = counted(answer) ?? {};
        const work = { id: lessonWorkId(sourceId, answer.stepId), name: answer.stepId, revision: 1 };
        return content ? [{ ...work, content, createdAt: at, updatedAt: at }] : [];
      });
      if (works.length === 0) continue;
      const records = { works, versions: [], progress: [] };
      const bytes = await exportWorkFile({ snapshot: () => Promise.resolve(records) }, name).catch(tooLarge);
      if (bytes) yield { path: pathFor(name, WORK_FILE_EXTENSION, folder), bytes };
      else yield { path: pathFor(name, '.txt', folder), bytes: Buffer.from(exportText.tooMuch[locale]) };
    }
  }
}

function tooLarge(error: unknown): undefined {
  if (!(error instanceof UserError)) throw error;
  return undefined;
}
