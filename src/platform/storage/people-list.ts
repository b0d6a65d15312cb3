/** The people who keep work in this browser. Nothing is cached: another tab may change the list at any time. */
import { refusal } from '../i18n/user-error.ts';
import { STORAGE_LIMITS } from './limits.ts';
import { readItem, writeItem } from './web-storage.ts';
import { peopleListText } from './words/people-list.ts';

/** A learner of a class, as this browser knows them. */
export interface Member {
  readonly learnerId: string;
  readonly name: string;
  readonly token: string;
  readonly classroom: { readonly id: string; readonly name: string; readonly code: string };
  /** Lets the secret be checked while the server is away. */
  readonly lock?: { readonly salt: string; readonly hash: string };
}

export interface Person {
  readonly id: string;
  /** Empty for someone who has never been asked. */
  readonly name: string;
  /** One for a learner of a class, two for a pair. */
  readonly members?: readonly Member[];
  /** How often they have left. A tab that opened at a lower count is no longer theirs. */
  readonly departures?: number;
  /** They left before the server had everything. Their copy goes once it has. */
  readonly isLeaving?: boolean;
}

export interface ErasedPerson {
  readonly id: string;
  /** Whether a class's server had all of their work. */
  readonly wasSent: boolean;
}

export interface PeopleList {
  readonly version: number;
  readonly people: readonly Person[];
  /** The latest few, so that an erasure that was cut short can be finished. */
  readonly erased: readonly ErasedPerson[];
}

export const PEOPLE_KEY = 'aprinde.v1.people';
const PEOPLE_VERSION = 1;

/** Owns what release 1 stored. */
export const FIRST_PERSON_ID = 'first';
export const FIRST_PERSON_NAME_KEY = 'aprinde.v1.setting.learner';

/** A list of a newer version reads as empty, and `isNewer` tells it. */
export function readPeopleList(): PeopleList {
  const stored = readItem('localStorage', PEOPLE_KEY);
  const list = stored === null ? undefined : parseList(stored);
  const first = { id: FIRST_PERSON_ID, name: readItem('localStorage', FIRST_PERSON_NAME_KEY) ?? '' };
  return list ?? { version: PEOPLE_VERSION, people: [first], erased: [] };
}

export function isNewer({ version }: PeopleList): boolean {
  return version > PEOPLE_VERSION;
}

export function changePeopleList(change: (list: PeopleList) => Partial<PeopleList>): void {
  const before = readPeopleList();
  if (isNewer(before)) throw refusal(peopleListText.newer);
  const list = { ...before, ...change(before) };
  if (list.people.length > STORAGE_LIMITS.people)
    throw refusal(peopleListText.tooMany, { count: STORAGE_LIMITS.people });
  if (!writeItem('localStorage', PEOPLE_KEY, JSON.stringify(list))) throw refusal(peopleListText.notKept);
}

export function listPeople(): readonly Person[] {
  return readPeopleList().people;
}

export function findPerson(id: string | undefined): Person | undefined {
  return listPeople().find((person) => person.id === id);
}

function parseList(text: string): PeopleList | undefined {
  try {
    const list = JSON.parse(text) as PeopleList;
    if (isNewer(list)) return { version: list.version, people: [], erased: [] };
    return { ...list, people: list.people.filter(isPerson), erased: [...list.erased] };
  } catch {
    return undefined;
  }
}

function isPerson(person: Partial<Person> | null): boolean {
  return typeof person?.id === 'string' && typeof person.name === 'string';
}
