import { refusal } from '../../../platform/i18n/user-error.ts';
import { plainCode } from '../../../platform/plain-text.ts';
import { changePeopleList, findPerson, listPeople } from '../../../platform/storage/people-list.ts';
import { addPerson, updatePerson, type Member, type Person } from '../../../platform/storage/people.ts';
import { CallRefusal } from '../api/call-refusal.ts';
import { callServer, ServerAway } from '../api/call-server.ts';
import { SECRET_LENGTH } from '../api/limits.ts';
import { lockOf, opensLock } from './lock.ts';
import { secretText } from './words/secret.ts';

/** How long a secret that is right by this browser's memory waits for the server's word. */
const PATIENCE_MS = 4000;

export function nameOf(members: readonly Member[]): string {
  return members.map(({ name }) => name).join(' & ');
}

export function hasMember({ members = [] }: Person, learnerId: string): boolean {
  return members.some((member) => member.learnerId === learnerId);
}

/** A slip of the finger uses up none of the few tries that the server allows. */
function checkLength(secret: string): void {
  if (plainCode(secret).length !== SECRET_LENGTH) throw refusal(secretText.length, { count: SECRET_LENGTH });
}

export async function signIn(code: string, id: string, secret: string): Promise<Member> {
  checkLength(secret);
  const { token, view } = await callServer('signIn', { code, id, secret: plainCode(secret) });
  const { learner, classroom } = view;
  const member = {
    learnerId: learner.id,
    name: learner.name,
    token,
    classroom: { id: classroom.id, name: classroom.name, code: classroom.code },
    lock: lockOf(secret),
  };
  renew(member);
  return member;
}

/** In every copy that the learner has here, alone or in a pair: an old sign-in may have ended with work unsent. */
function renew(member: Member): void {
  changePeopleList(({ people }) => ({
    people: people.map((person) => {
      if (!person.members || !hasMember(person, member.learnerId)) return person;
      const members = person.members.map((old) => (old.learnerId === member.learnerId ? member : old));
      return { ...person, members, name: nameOf(members) };
    }),
  }));
}

/**
 * Rejects unless this is the learner's secret. The server's word counts where it has one, so a secret that was
 * reset opens nothing. Where it has none, because it is away or has lost the learner, the lock decides.
 */
export async function proveSecret(member: Member, secret: string): Promise<void> {
  checkLength(secret);
  const opens = opensLock(member, secret);
  const asking = signIn(member.classroom.code, member.learnerId, secret);
  try {
    await (opens
      ? Promise.race([asking, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))])
      : asking);
  } catch (error) {
    const code = error instanceof CallRefusal ? error.code : undefined;
    if (code === 'forbidden' && opens) throw refusal(secretText.replaced, { name: member.name });
    if (code === 'forbidden' || code === 'slow-down') throw error;
    if (opens) return;
    throw refusal(error instanceof ServerAway ? secretText.wrongWhileAway : secretText.wrong, {
      name: member.name,
    });
  }
}

/** For a sign-in that has ended, where only the server's word is of any use. */
export async function signInAgain({ classroom, learnerId, name }: Member, secret: string): Promise<void> {
  try {
    await signIn(classroom.code, learnerId, secret);
  } catch (error) {
    const isGone = error instanceof CallRefusal && error.code === 'not-found';
    throw isGone ? refusal(secretText.notInClass, { name }) : error;
  }
}

/** The local copy of exactly these learners, in whichever order they came. It is made if there is none. */
export function copyOf(members: readonly Member[]): Person {
  const known = listPeople().find(
    (person) =>
      person.members?.length === members.length &&
      members.every(({ learnerId }) => hasMember(person, learnerId)),
  );
  return known ? welcomeBack(known) : addPerson(nameOf(members), members);
}

/** Their copy no longer waits to be removed. If it has just been, they get a new one. */
export function welcomeBack(person: Person): Person {
  updatePerson(person.id, { isLeaving: undefined });
  return findPerson(person.id) ?? addPerson(person.name, person.members);
}
