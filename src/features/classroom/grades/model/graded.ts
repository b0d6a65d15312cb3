import type { Text } from '../../../../packs/field-types.ts';
import type { Pack, Step } from '../../../../packs/pack.ts';
import type { Scale } from '../../../../packs/points.ts';
import type { Verdict } from '../../../../packs/verdict.ts';
import type { Content } from '../../../../platform/storage/work.ts';
import type { TeacherMarks } from '../../api/grades.ts';
import type { Named } from '../../api/model.ts';
import type { CellState } from '../../marking/hand-in.ts';

/** The answer that counts for one learner at one step. */
export interface GradableAnswer {
  readonly content?: Content;
  /** The whole verdict, with what hidden checks found. */
  readonly verdict?: Verdict;
  /** `unchecked` while `content` has no verdict yet. */
  readonly state: CellState;
  readonly isLate: boolean;
  /** What arrived too late to count. */
  readonly lateContent?: Content;
}

export interface StepToGrade {
  /** `<pack>/<step>` */
  readonly id: string;
  readonly pack: Pack;
  readonly step: Step;
}

/** All that grades are worked out from, on a server or from files. */
export interface Graded {
  readonly title: Text;
  readonly scale: Scale;
  readonly steps: readonly StepToGrade[];
  readonly learners: readonly Named[];
  answerOf(learnerId: string, stepId: string): GradableAnswer;
  marksOf(learnerId: string): TeacherMarks;
}
