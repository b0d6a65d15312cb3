/** Assignments: steps that a teacher sets, with a date. Every time here is by the server's clock. */

export const SOLUTION_RULES = ['always', 'after-pass', 'after-due', 'never'] as const;

export type SolutionRule = (typeof SOLUTION_RULES)[number];

export interface Help {
  readonly hints: boolean;
  readonly solutions: SolutionRule;
}

export interface Assignment {
  readonly id: string;
  readonly classroomId: string;
  readonly title: string;
  /** As `<pack>/<step>`, in the order in which learners are led through them. */
  readonly steps: readonly string[];
  /** Absent for the whole class, with whoever joins it before the date. */
  readonly learnerIds?: readonly string[];
  /** The last instant that is on time. */
  readonly dueAt: number;
  readonly help: Help;
}

export interface ListedAssignment extends Assignment {
  /** Those of its steps that a newer version of their pack has dropped. They count for nobody. */
  readonly goneSteps: readonly string[];
}

/** `unchecked`: the server has an answer, and no verdict on it. */
export type StepStanding = 'done' | 'late' | 'unchecked' | 'begun' | 'not-started';

/** `open` is unfinished before the date, and `missing` after it. */
export type Standing = 'done' | 'late' | 'missing' | 'unchecked' | 'open';

export interface OwnStep {
  readonly id: string;
  readonly standing: StepStanding;
}

/** An assignment as one of its learners is told of it. */
export interface OwnAssignment extends Pick<Assignment, 'id' | 'title' | 'dueAt' | 'help'> {
  readonly steps: readonly OwnStep[];
  readonly isPastDue: boolean;
}

export interface AssignmentCalls {
  /** The earliest date first. */
  classroomAssignments(input: { readonly classroomId: string }): ListedAssignment[];
  /** Makes it, or replaces the one with its id. So sending it twice does no harm. */
  saveAssignment(input: Assignment): void;
  removeAssignment(input: { readonly classroomId: string; readonly assignmentId: string }): void;
}

export function isFor({ learnerIds }: Pick<Assignment, 'learnerIds'>, learnerId: string): boolean {
  return learnerIds?.includes(learnerId) ?? true;
}
