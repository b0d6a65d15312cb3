/** Lets a feature follow a lesson and add to it, without the lesson knowing that feature. */
import { Signal } from '../../platform/ui/signal.ts';
import type { LessonSession } from './lesson-session.ts';

export const shownLesson = new Signal<LessonSession | undefined>(undefined);

/** Stands under the verdict. */
export const verdictAddition = new Signal<((lesson: LessonSession) => unknown) | undefined>(undefined);

/** What a teacher's assignment changes in a step. */
export interface AssignedStep {
  readonly hidesHints: boolean;
  readonly hidesSolution: boolean;
  /** Says why, where their buttons would be. */
  readonly helpNote: unknown;
  readonly heading?: unknown;
  /** After a pass, in place of the link to the pack's next step. */
  readonly wayOn?: unknown;
}

export const assignedStep = new Signal<((lesson: LessonSession) => AssignedStep | undefined) | undefined>(
  undefined,
);
