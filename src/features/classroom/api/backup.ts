import { MEGABYTE } from '../../../platform/files/limits.ts';
import type { Locale } from '../../../platform/i18n/locale.ts';
import type { Phrase } from '../../../platform/i18n/message.ts';
import type { Named } from './model.ts';

/** The most that a backup may hold, zipped or not. */
export const BACKUP_BYTES = 4096 * MEGABYTE;

/** A teacher's calls that are answered with a file. */
export interface DownloadInputs {
  downloadBackup: Record<string, never>;
  exportClassroom: { readonly classroomId: string; readonly locale: Locale };
}

/** The last two have a backup as their body, and give a `BackupPreview` and a `RestoreReport`. */
export type FileCallName = keyof DownloadInputs | 'previewBackup' | 'restoreBackup';

/** The header of `restoreBackup` that holds a `RestoreChoice` as JSON. Without it, everything is restored. */
export const RESTORE_CHOICE_HEADER = 'aprinde-restore';

export interface RestoreChoice {
  /** Their places among the backup's classes, from 0. */
  readonly classrooms: readonly number[];
  readonly drafts: boolean;
}

export interface PreviewedClassroom {
  /** Its present name, if the teacher has it. */
  readonly name: string;
  readonly isNew: boolean;
  /** The names of those whom a restore would add. */
  readonly learners: string[];
}

export interface BackupPreview {
  readonly madeAt: number;
  /** In the backup's order. */
  readonly classrooms: readonly PreviewedClassroom[];
  readonly hasDrafts: boolean;
}

export const RESTORED_KINDS = [
  'works',
  'versions',
  'progress',
  'runs',
  'exams',
  'comments',
  'assignments',
  'marks',
  'teacherMarks',
  'sheets',
  'games',
] as const;

/** How many records of each kind were added or brought forward. */
export type RestoredCounts = Record<(typeof RESTORED_KINDS)[number], number>;

export interface Restored {
  readonly counts: RestoredCounts;
  /** What differs from the backup, or could not be brought back. */
  readonly notes: Phrase[];
}

export interface RestoredClassroom extends Named, Restored {
  readonly isNew: boolean;
  /** The names of those whom the class did not have. */
  readonly learners: string[];
  /** The titles of those that it was given. */
  readonly packs: Phrase[];
}

export interface RestoreReport {
  readonly madeAt: number;
  readonly classrooms: readonly RestoredClassroom[];
  readonly drafts: Restored;
  /** Why some classes were left out. */
  readonly notes: readonly Phrase[];
}
