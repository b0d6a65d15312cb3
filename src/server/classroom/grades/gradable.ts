import type { GradableKind } from '../../../features/classroom/api/grades.ts';
import type { GradableAnswer } from '../../../features/classroom/grades/model/graded.ts';
import type { Services } from '../calls/call.ts';
import type { FoundStep } from '../pack-finder.ts';

export type { GradableAnswer };

/** What a grade is given for: an assignment or a test. */
export interface Gradable {
  /** Its grades are kept under this id and its class's, so a restore must not change it. */
  readonly id: string;
  readonly kind: GradableKind;
  readonly title: string;
  /** When it is due, or was opened. It orders the gradebook. */
  readonly at: number;
  /** Those of the class who have it. Absent for the whole class. */
  readonly learnerIds?: readonly string[];
  readonly steps: readonly FoundStep[];
  /** A test that has not yet closed for everyone. Its grades cannot be released. */
  readonly isUnfinished?: boolean;
  /** `stepId` is a `FoundStep`'s id. */
  answerOf(learnerId: string, stepId: string): GradableAnswer;
  /** Starts to mark whatever is `unchecked`. Called when the teacher opens its grades. */
  markAll?(): void;
}

/** All of one kind that a class has. List it in `sources.ts`. */
export type GradableSource = (services: Services, classroomId: string) => Gradable[];
