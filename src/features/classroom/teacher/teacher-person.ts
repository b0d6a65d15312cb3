import { recallPersonal } from '../../../platform/storage/people.ts';

/** Names the personal value that says which teacher a person of this browser is. */
export const TEACHER_VALUE = 'teacher';

/** A teacher is a person of their own in each browser, so that their drafts mix with nobody's work. */
export function isTeacher(personId?: string): boolean {
  return recallPersonal(TEACHER_VALUE, personId) !== null;
}
