import type { FileCallName } from '../../../features/classroom/api/backup.ts';
import type { CallName } from '../../../features/classroom/api/calls.ts';
import { ASSIGNMENT_CALLS } from '../assignments/calls.ts';
import { BACKUP_CALLS } from '../backup/calls.ts';
import { LEARNER_EXAM_CALLS, TEACHER_EXAM_CALLS } from '../exams/calls.ts';
import { LEARNER_GRADE_CALLS, TEACHER_GRADE_CALLS } from '../grades/calls.ts';
import { LEARNER_SHELF_CALLS, OPEN_SHELF_CALLS, TEACHER_SHELF_CALLS } from '../shelf/calls.ts';
import type { CallDefinition, Callers } from './call.ts';
import { LEARNER_CALLS } from './learner.ts';
import { OWNER_CALLS } from './owner.ts';
import { PERSON_CALLS } from './person.ts';
import { ROOM_CALLS } from './room.ts';
import { ROSTER_CALLS } from './roster.ts';
import { SIGN_IN_CALLS } from './sign-in.ts';

export interface Call extends CallDefinition {
  readonly access: keyof Callers;
}

function openTo<Name extends string>(
  access: keyof Callers,
  group: Record<Name, CallDefinition>,
): Record<Name, Call> {
  const entries = Object.entries<CallDefinition>(group).map(([name, definition]) => [
    name,
    { ...definition, access },
  ]);
  return Object.fromEntries(entries) as Record<Name, Call>;
}

/** Every call, with who may make it. */
export const CALLS: Readonly<Record<CallName, Call>> = {
  ...openTo('anyone', SIGN_IN_CALLS),
  ...openTo('person', PERSON_CALLS),
  ...openTo('learner', LEARNER_CALLS),
  ...openTo('teacher', ROSTER_CALLS),
  ...openTo('teacher', ROOM_CALLS),
  ...openTo('learner', LEARNER_EXAM_CALLS),
  ...openTo('teacher', TEACHER_EXAM_CALLS),
  ...openTo('teacher', ASSIGNMENT_CALLS),
  ...openTo('owner', OWNER_CALLS),
  ...openTo('learner', LEARNER_GRADE_CALLS),
  ...openTo('teacher', TEACHER_GRADE_CALLS),
  ...openTo('anyone', OPEN_SHELF_CALLS),
  ...openTo('learner', LEARNER_SHELF_CALLS),
  ...openTo('teacher', TEACHER_SHELF_CALLS),
};

/** The calls that carry a file in place of JSON. */
export const FILE_CALLS: Readonly<Record<FileCallName, Call>> = openTo('teacher', BACKUP_CALLS);
