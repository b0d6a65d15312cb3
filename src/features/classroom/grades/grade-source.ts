import type { Scale } from '../../../packs/points.ts';
import type { GradeTable, LearnerSheet, MarkChange, StepAnswers } from '../api/grades.ts';

/** Where the pages get one piece of work's grades, and keep the teacher's marks: a class server, or this browser. */
export interface GradeSource {
  address(...place: readonly (string | number)[]): string;
  /** The page from which these grades are reached. */
  readonly back: { readonly address: string; readonly label: () => string };
  /** What stands above each page. */
  frame(): unknown;
  /** The class's name, for sheets and files. */
  readonly className?: string;
  table(): Promise<GradeTable>;
  answers(stepNumber: number): Promise<StepAnswers>;
  sheets(): Promise<LearnerSheet[]>;
  setMark(change: MarkChange): Promise<void>;
  setScale(scale: Scale): Promise<void>;
  /** Absent where learners can only be given paper. */
  setReleased?(isReleased: boolean): Promise<void>;
}
