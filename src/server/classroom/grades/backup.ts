/** Grades in a backup and in an export. */
import type { RestoredCounts } from '../../../features/classroom/api/backup.ts';
import { gradebookCsv, gradeTableCsv } from '../../../features/classroom/grades/model/csv.ts';
import { gradingText } from '../../../features/classroom/grades/words/teacher.ts';
import type { Locale } from '../../../platform/i18n/locale.ts';
import type { LineOf } from '../backup/format.ts';
import type { NamedFile } from '../backup/zipped.ts';
import type { Services } from '../calls/call.ts';
import type { ClassStore } from '../store/class-store.ts';
import { gradebookOf, Grading } from './grading.ts';

export type GradeLine = LineOf<'teacher-mark' | 'sheet'>;

export function* gradeLines({ grades }: ClassStore, learnerId: string): Generator<GradeLine> {
  for (const mark of grades.storedMarks(learnerId)) yield { type: 'teacher-mark', ...mark };
  for (const sheet of grades.sheetsOf(learnerId).reverse()) yield { type: 'sheet', ...sheet };
}

/** What is there stays, so a restore never undoes later marking. */
export function restoreGradeLine(
  { grades }: ClassStore,
  learnerId: string,
  line: GradeLine,
  counts: RestoredCounts,
): void {
  const { gradableId } = line;
  if (line.type === 'sheet') {
    if (grades.sheetText(learnerId, gradableId) !== undefined) return;
    grades.release(learnerId, line);
    counts.sheets++;
  } else {
    if (Object.hasOwn(grades.marksOf(learnerId, gradableId), line.stepId)) return;
    grades.setMark(learnerId, gradableId, line.stepId, line.mark);
    counts.teacherMarks++;
  }
}

/** The gradebook, and a folder with the points and comments of each assignment and test. */
export function gradeFiles(
  services: Services,
  classroomId: string,
  locale: Locale,
  pathFor: (name: string, extension: string, folder: string) => string,
): NamedFile[] {
  const name = gradingText.gradebook[locale];
  const files = Grading.allOf(services, classroomId).map((grading) => ({
    path: pathFor(grading.title, '.csv', `${name}/`),
    bytes: Buffer.from(gradeTableCsv(grading.table(), locale)),
  }));
  if (files.length === 0) return [];
  const bytes = Buffer.from(gradebookCsv(gradebookOf(services, classroomId), locale));
  return [{ path: pathFor(name, '.csv', ''), bytes }, ...files];
}
