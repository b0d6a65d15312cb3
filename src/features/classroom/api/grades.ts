/** Grades for assignments and tests. The overview from files uses the same forms. */
import type { Text } from '../../../packs/field-types.ts';
import type { Scale } from '../../../packs/points.ts';
import type { Locale } from '../../../platform/i18n/locale.ts';
import type { Phrase } from '../../../platform/i18n/message.ts';
import type { Content } from '../../../platform/storage/work.ts';
import type { CellState } from '../marking/hand-in.ts';
import type { Named } from './model.ts';

export type GradableKind = 'assignment' | 'exam';

/** In place of a step's id, for a comment on the whole of a learner's work. */
export const WHOLE_WORK = '';

/** The teacher's own points and comment. No marking changes them. */
export interface TeacherMark {
  /** Absent where the checks' points stand. */
  readonly points?: number;
  readonly comment?: string;
  /** The `version` of the answer that the teacher saw. */
  readonly version?: string;
}

/** One learner's, by step. */
export type TeacherMarks = Readonly<Record<string, TeacherMark>>;

/** With neither points nor a comment, it removes the mark. */
export interface MarkChange extends Pick<TeacherMark, 'points' | 'comment'> {
  readonly stepId: string;
  readonly learners: readonly { readonly id: string; readonly version?: string }[];
}

export interface GradedStep {
  /** `<pack>/<step>` */
  readonly id: string;
  /** Its number in its pack, where that is not its place among the steps to grade. */
  readonly label?: string;
  readonly title: Text;
  readonly worth: number;
}

export interface GradeCell {
  readonly state: CellState;
  /** By the checks. Absent while they have not judged it, and where only a teacher can. */
  readonly earned?: number;
  /** What counts: the teacher's points, or else `earned`. */
  readonly points?: number;
  readonly mark?: TeacherMark;
  /** Changes with the answer, and with what the step is worth. */
  readonly version: string;
  readonly isMarkOutdated: boolean;
  /** The answer that counts was late. */
  readonly isLate: boolean;
  /** Another one arrived too late to count. */
  readonly hasLateWork: boolean;
}

export interface GradeRow extends Named {
  readonly cells: readonly GradeCell[];
  readonly comment?: string;
  /** They have an answer, or points from the teacher. */
  readonly hasWork: boolean;
  /** These two are absent without work, and while any step has no points yet. */
  readonly points?: number;
  readonly grade?: number;
  /** Whether what they were last given is still what this row says. Absent where they have been given nothing. */
  readonly release?: 'current' | 'outdated';
}

export interface GradeTable {
  readonly title: Text;
  readonly scale: Scale;
  readonly worth: number;
  readonly steps: readonly GradedStep[];
  readonly rows: readonly GradeRow[];
  /** A test that has not closed for everyone. */
  readonly isUnfinished?: boolean;
}

/** One assignment or test in the gradebook. */
export interface GradebookColumn {
  readonly id: string;
  readonly kind: GradableKind;
  readonly title: string;
  /** Learners can still work on it in time. */
  readonly isOngoing?: boolean;
  /** By learner, for those who have it. */
  readonly results: Readonly<Record<string, Pick<GradeRow, 'grade' | 'hasWork' | 'release'>>>;
}

export interface Gradebook {
  readonly scale: Scale;
  readonly learners: readonly Named[];
  /** The oldest first. */
  readonly columns: readonly GradebookColumn[];
}

/** An answer in a form that can be read without its pack. */
export type ShownAnswer =
  | { readonly form: 'code' | 'text' | 'screen'; readonly text: string; readonly isCut?: boolean }
  | { readonly form: 'design' | 'table' | 'map'; readonly content: Content };

export interface CheckResult {
  readonly title: Text;
  readonly points?: number;
  /** Absent for one that was not tried. */
  readonly passed?: boolean;
}

/** One learner's answer to one step, for their teacher. */
export interface AnswerToMark extends Named {
  readonly cell: GradeCell;
  /** In any step, so they have no grade. */
  readonly hasNoWork: boolean;
  readonly answer?: ShownAnswer;
  /** What arrived too late to count. */
  readonly lateAnswer?: ShownAnswer;
  readonly checks: readonly (CheckResult & { readonly hidden?: boolean })[];
  readonly failure?: Phrase;
}

/** A whole class's answers to one step. */
export interface StepAnswers {
  readonly title: Text;
  readonly steps: readonly GradedStep[];
  readonly task: string;
  readonly solution?: ShownAnswer;
  /** Each holds answers that are alike, and were marked alike. */
  readonly groups: readonly (readonly AnswerToMark[])[];
}

export interface SheetStep extends Omit<GradedStep, 'id'>, Pick<GradeCell, 'state' | 'points' | 'isLate'> {
  readonly isTeachers: boolean;
  readonly comment?: string;
  readonly answer?: ShownAnswer;
  /** Without the hidden ones. */
  readonly checks: readonly CheckResult[];
  readonly failsHidden: boolean;
}

/** All that a learner is told of one grade, on the screen or on paper. */
export interface GradeSheet
  extends Pick<GradeTable, 'title' | 'scale' | 'worth'>, Pick<GradeRow, 'points' | 'grade' | 'comment'> {
  readonly steps: readonly SheetStep[];
}

export interface LearnerSheet extends Named {
  readonly sheet: GradeSheet;
}

/** A copy that was made at the release, so later marking and later work do not change it. */
export interface ReleasedSheet {
  readonly gradableId: string;
  readonly releasedAt: number;
  readonly sheet: GradeSheet;
}

interface OfClassroom {
  readonly classroomId: string;
}

interface OfGradable extends OfClassroom {
  readonly gradableId: string;
}

export interface TeacherGradeCalls {
  gradebook(input: OfClassroom): Gradebook;
  /** For all of a class's grades. */
  setScale(input: OfClassroom & { readonly scale: Scale }): void;
  gradeTable(input: OfGradable): GradeTable;
  /** Steps are counted from 1. */
  stepAnswers(input: OfGradable & { readonly stepNumber: number; readonly locale: Locale }): StepAnswers;
  gradeSheets(input: OfGradable): LearnerSheet[];
  setMark(input: OfGradable & MarkChange): void;
  /** Passes over the learners who still have a step without points. */
  releaseGrades(input: OfGradable): void;
  withdrawGrades(input: OfGradable): void;
}

export interface LearnerGradeCalls {
  /** The newest first. */
  myGrades(input: Record<string, never>): ReleasedSheet[];
}
