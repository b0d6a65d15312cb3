import type { IncomingMessage } from 'node:http';
import { CallRefusal } from '../../features/classroom/api/call-refusal.ts';
import { phrase } from '../../platform/i18n/message.ts';
import { notFound, type Callers } from './calls/call.ts';
import { sha256 } from './secrets.ts';
import type { ClassStore } from './store/class-store.ts';
import type { SignedIn } from './store/people.ts';
import { apiRefusalText } from './words/refusals.ts';

/** Who sent a request. Throws unless they may make a call that is open to `access`. */
export function callerOf(
  store: ClassStore,
  request: IncomingMessage,
  access: keyof Callers,
): SignedIn | undefined {
  if (access === 'anyone') return undefined;
  const token = /^Bearer (\w+)$/.exec(request.headers.authorization ?? '')?.[1];
  const caller = token === undefined ? undefined : store.people.holderOf(sha256(token));
  if (!caller) throw new CallRefusal('signed-out', phrase(apiRefusalText.signedOut));
  const isOwner = caller.role === 'teacher' && caller.isOwner;
  const isAllowed = access === 'person' || access === caller.role || (access === 'owner' && isOwner);
  if (!isAllowed) throw new CallRefusal('forbidden', phrase(apiRefusalText.forbidden));
  return caller;
}

/**
 * Any input that names a class or a learner must name one of the caller's own, so no call can forget to check.
 * Another teacher's is refused just as one that does not exist.
 */
export function requireOwnSubjects(store: ClassStore, caller: SignedIn | undefined, input: unknown): void {
  const { classroomId, learnerId } = input as { classroomId?: string; learnerId?: string };
  const classroomIds = [
    ...(classroomId === undefined ? [] : [classroomId]),
    ...(learnerId === undefined ? [] : [store.learners.get(learnerId)?.classroomId ?? '']),
  ];
  if (classroomIds.some((id) => !store.classrooms.belongsTo(id, caller?.id ?? ''))) throw notFound();
}
