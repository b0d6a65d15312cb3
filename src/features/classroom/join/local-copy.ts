/** A learner's local copy goes only once the server has all of it. */
import type { Locale } from '../../../platform/i18n/locale.ts';
import { findPerson, listPeople } from '../../../platform/storage/people-list.ts';
import {
  erasePerson,
  recallPersonal,
  rememberPersonal,
  type Person,
} from '../../../platform/storage/people.ts';
import { openStore, type Store } from '../../../platform/storage/store.ts';
import { callServer } from '../api/call-server.ts';
import type { SyncStatus } from '../sync/status.ts';
import { startSync } from '../sync/sync.ts';

const PATIENCE_MS = { send: 10_000, signOut: 3000 };
const MAY_HAVE_UNSENT = 'may-have-unsent';

function after(ms: number): Promise<undefined> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Gives `saved` only when the server has just said that it has everything. */
export async function sendAll({ members = [] }: Person, store: Store, locale: Locale): Promise<SyncStatus> {
  const tokens = Object.fromEntries(members.map(({ learnerId, token }) => [learnerId, token]));
  const sync = startSync({ store, tokens, locale: () => locale });
  try {
    const isSettled = await Promise.race([sync.settle(), after(PATIENCE_MS.send)]);
    // A store that has failed may not have read all that is on the disk.
    if (isSettled && !store.failure) return { state: 'saved' };
    return sync.status.state === 'refused' ? sync.status : { state: 'waiting' };
  } finally {
    sync.stop();
  }
}

/** Also ends the sign-ins that no other copy here still needs. */
export async function eraseLocalCopy({ id, members = [] }: Person, wasSent: boolean): Promise<void> {
  await erasePerson(id, wasSent);
  const inUse = listPeople().flatMap((person) => person.members?.map(({ token }) => token) ?? []);
  const ended = members.filter(({ token }) => !inUse.includes(token));
  const signOuts = ended.map(({ token }) => callServer('signOut', {}, { token }));
  await Promise.race([Promise.allSettled(signOuts), after(PATIENCE_MS.signOut)]);
}

/** For a page of this person: should it be closed while the server is away, a later page sends what is left. */
export function noteCopyInUse({ id }: Person): void {
  rememberPersonal(MAY_HAVE_UNSENT, 'yes', id);
}

/** Sends what other learners left behind, and removes the copies of those who said that they were leaving. */
export async function sendLeftWork(presentId: string, locale: Locale): Promise<'done' | 'try-again'> {
  let outcome: 'done' | 'try-again' = 'done';
  for (const person of listPeople()) {
    if (!person.members || person.id === presentId) continue;
    if (!person.isLeaving && !recallPersonal(MAY_HAVE_UNSENT, person.id)) continue;
    const store = await openStore(person.id);
    const { state } = await sendAll(person, store, locale);
    await store.close();
    if (state === 'waiting') outcome = 'try-again';
    if (state !== 'saved') continue;
    rememberPersonal(MAY_HAVE_UNSENT, undefined, person.id);
    // They may have come back meanwhile, in another tab.
    const now = findPerson(person.id);
    if (person.isLeaving && now?.isLeaving && now.departures === person.departures)
      await eraseLocalCopy(now, true);
  }
  return outcome;
}
