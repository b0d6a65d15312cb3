/** Lets a feature follow a lesson and add to it, without the lesson knowing that feature. */
import { Signal } from '../../platform/ui/signal.ts';
import type { LessonSession } from './lesson-session.ts';

export const shownLesson = new Signal<LessonSession | undefined>(undefined);

/** Stands under the verdict. */
export const verdictAddition = new Signal<((lesson: LessonSession) => unknown) | undefined>(undefined);
