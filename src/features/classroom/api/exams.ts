/** Tests, which the code calls exams. Every time here is by the server's clock. */
import type { PackFiles } from '../../../packs/pack.ts';
import type { Named } from './model.ts';

export const MINUTE_MS = 60_000;

export interface Exam {
  readonly id: string;
  readonly classroomId: string;
  readonly title: string;
  /** Absent for the whole class. */
  readonly learnerIds?: readonly string[];
  /** When it was first opened. */
  readonly openedAt?: number;
  /** When it closes by itself. */
  readonly closesAt?: number;
  /** When the teacher closed it. */
  readonly closedAt?: number;
  /** When the learners' copy of its pack last changed. */
  readonly updatedAt?: number;
  /** By learner. They follow the class's closing time. */
  readonly extraMinutes: Readonly<Record<string, number>>;
}

/** Where learners can find a test's solutions all the same. */
export type Exposure = 'public' | 'given' | 'given-to-other-class';

/** One learner's part in a test, for their teacher. */
export interface Sitting extends Named {
  /** When they were first sent the tasks. */
  readonly beganAt?: number;
  /** How many steps have an answer that counts. */
  readonly answered: number;
  /** The steps with work that came after their closing time. */
  readonly late: readonly { readonly stepId: string; readonly at: number; readonly isCounted: boolean }[];
}

export interface ExamDetails extends Exam {
  /** The id of the pack that it was made from. */
  readonly sourceId: string;
  readonly stepIds: readonly string[];
  readonly exposure?: Exposure;
  readonly sittings: readonly Sitting[];
}

/** All that a learner is told of a test, once it has opened, until they ask for its tasks. */
export interface LearnerExam extends Pick<Exam, 'id' | 'title' | 'updatedAt'> {
  /** Their own, with any extra time. */
  readonly closesAt?: number;
  /** As it was when this was sent. */
  readonly isClosed: boolean;
  readonly hasBegun: boolean;
  /** The steps with work that came too late to count. */
  readonly lateStepIds: readonly string[];
  /** Their sheet for it has been released. */
  readonly hasSheet?: true;
}

export interface OfExam {
  readonly classroomId: string;
  readonly examId: string;
}

export interface LearnerExamCalls {
  /** The pack without its secrets. After closing, only for those who had it before. Refused to a pair. */
  myExam(input: { readonly examId: string }): PackFiles;
}

export interface TeacherExamCalls {
  /** The newest first. */
  classroomExams(input: { readonly classroomId: string }): Exam[];
  /** `learnerFiles` is what `testFilesOf` makes of `files`. */
  makeExam(input: {
    readonly classroomId: string;
    readonly title: string;
    readonly files: PackFiles;
    readonly learnerFiles: PackFiles;
  }): ExamDetails;
  /** Takes a newer copy of its pack, and marks again. Once it has opened, the list of steps stays. */
  updateExam(input: OfExam & { readonly files: PackFiles; readonly learnerFiles: PackFiles }): ExamDetails;
  exam(input: OfExam): ExamDetails;
  changeExam(input: OfExam & Pick<Exam, 'title' | 'learnerIds'>): ExamDetails;
  /** Also opens a closed test again. It does nothing to one that is open. */
  openExam(input: OfExam & { readonly minutes?: number }): ExamDetails;
  /** Puts off the closing time of a test that is open and has one. */
  prolongExam(input: OfExam & { readonly minutes: number }): ExamDetails;
  closeExam(input: OfExam): ExamDetails;
  setExtraTime(input: OfExam & { readonly learnerId: string; readonly minutes: number }): ExamDetails;
  /** Lets the late work that has come so far count, or takes that back. */
  countLateWork(input: OfExam & { readonly learnerId: string; readonly counts: boolean }): ExamDetails;
  eraseExam(input: OfExam): void;
}

/** A test's pack has an id of its own, so that its answers never mix with those to a lesson or to another test. */
export function examPackId(examId: string): string {
  return `test-${examId}`;
}

export function examIdOf(packId: string | undefined): string | undefined {
  return /^test-([0-9a-f]{16})$/.exec(packId ?? '')?.[1];
}

/** The class's closing time or, with a learner, theirs. Nothing while it is not known. */
export function closingTime(exam: Exam, learnerId = ''): number | undefined {
  const end = exam.closedAt ?? exam.closesAt;
  const extra = Object.hasOwn(exam.extraMinutes, learnerId) ? exam.extraMinutes[learnerId] : 0;
  return end === undefined ? undefined : end + (extra ?? 0) * MINUTE_MS;
}

export function sits({ learnerIds }: Exam, learnerId: string): boolean {
  return learnerIds?.includes(learnerId) ?? true;
}

export function isOpenFor(exam: Exam, now: number, learnerId?: string): boolean {
  return exam.openedAt !== undefined && now < (closingTime(exam, learnerId) ?? Infinity);
}

/** In `extra-time` it has closed for the class, and not yet for everyone. */
export type ExamState = 'unopened' | 'open' | 'extra-time' | 'closed';

export function isUnderWay(state: ExamState): boolean {
  return state === 'open' || state === 'extra-time';
}

export function examState(exam: Exam, now: number): ExamState {
  if (exam.openedAt === undefined) return 'unopened';
  if (isOpenFor(exam, now)) return 'open';
  const isAnyoneLeft = Object.keys(exam.extraMinutes).some(
    (id) => sits(exam, id) && isOpenFor(exam, now, id),
  );
  return isAnyoneLeft ? 'extra-time' : 'closed';
}
