import { deleteDB } from 'idb';
import { STORAGE_LIMITS } from './limits.ts';
import { changePeopleList, findPerson, FIRST_PERSON_ID, FIRST_PERSON_NAME_KEY } from './people-list.ts';
import { readPeopleList, type Member, type Person } from './people-list.ts';
import { placesOf } from './people-places.ts';
import { isShared, resumeVisit } from './people-visit.ts';
import { keysFrom, readItem, writeItem } from './web-storage.ts';
import { randomId } from './work.ts';

export type { Member, Person };

/** Stands in while the page asks who is working. Nothing of theirs is stored. */
export const NOBODY: Person = { id: 'nobody', name: '' };

const ERASURES_REMEMBERED = 20;

let loadedFor: Person | undefined;
let lastKnown: Person | undefined;

/** The person as they were when the page loaded. Another person means another load of the page. */
export function personAtLoad(): Person {
  loadedFor ??= resumeVisit() ?? NOBODY;
  return loadedFor;
}

/** Whose page this is, with their name and tokens as they are now. */
export function currentPerson(): Person {
  lastKnown = findPerson(personAtLoad().id) ?? lastKnown ?? personAtLoad();
  return lastKnown;
}

/** A small value that is one person's, and is erased with them. */
export function recallPersonal(name: string, personId = personAtLoad().id): string | null {
  return readItem('localStorage', placesOf(personId).values + name);
}

/** Says whether it was stored. With no value, it is forgotten. */
export function rememberPersonal(
  name: string,
  value: string | undefined,
  personId = personAtLoad().id,
): boolean {
  return !!findPerson(personId) && writeItem('localStorage', placesOf(personId).values + name, value);
}

export function addPerson(name: string, members?: readonly Member[]): Person {
  const person = { id: randomId(), name, members };
  changePeopleList(({ people }) => ({ people: [...people, person] }));
  return person;
}

export function updatePerson(id: string, patch: Partial<Omit<Person, 'id'>>): void {
  changePeopleList(({ people }) => ({
    people: people.map((person) => (person.id === id ? { ...person, ...patch } : person)),
  }));
}

export function renamePerson(id: string, name: string): void {
  updatePerson(id, { name: name.slice(0, STORAGE_LIMITS.nameLength) });
  rememberPersonal('learner', undefined, id);
}

/** Ends their visit in every tab. Their work stays. */
export function noteDeparture(id: string, patch: Pick<Person, 'isLeaving'> = {}): void {
  updatePerson(id, { ...patch, departures: (findPerson(id)?.departures ?? 0) + 1 });
}

/** The name that goes into a person's work files. */
export function learnerName(person = currentPerson()): string {
  return recallPersonal('learner', person.id) ?? person.name;
}

/** Where others know a person by a name, signing a file in another way does not change it. */
export function rememberLearnerName(name: string): void {
  const person = currentPerson();
  if (person.name && isShared()) return void rememberPersonal('learner', name);
  try {
    renamePerson(person.id, name);
  } catch {
    // A browser that stores nothing must still give the file.
  }
}

/** With all that is theirs. The last person to go leaves a new one with no name. */
export async function erasePerson(id: string, wasSent = false): Promise<void> {
  changePeopleList(({ people, erased }) => {
    const others = people.filter((person) => person.id !== id);
    return {
      people: others.length > 0 ? others : [{ id: randomId(), name: '' }],
      erased: [...erased, { id, wasSent }].slice(-ERASURES_REMEMBERED),
    };
  });
  await eraseStorage(id);
}

/** For a tab that was closed in the middle of one. */
export async function finishErasures(): Promise<void> {
  for (const { id } of readPeopleList().erased) await eraseStorage(id);
}

async function eraseStorage(id: string): Promise<void> {
  const { database, handIns, journal, values } = placesOf(id);
  const keys = [journal, values].flatMap((prefix) => keysFrom('localStorage', prefix));
  if (id === FIRST_PERSON_ID) keys.push(FIRST_PERSON_NAME_KEY);
  for (const key of keys) writeItem('localStorage', key);
  // Another tab may hold the database for a while. The browser deletes it when that tab lets go.
  for (const name of [database, handIns])
    await new Promise((resolve) => void deleteDB(name, { blocked: resolve }).then(resolve, resolve));
}
