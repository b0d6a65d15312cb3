import { FIRST_PERSON_ID } from './people-list.ts';

/** Under which names the browser keeps what is one person's. */
export interface PersonPlaces {
  readonly database: string;
  /** A second database, for the files in a teacher's overview of a class. */
  readonly handIns: string;
  readonly channel: string;
  /** These two are prefixes of keys in localStorage. */
  readonly journal: string;
  readonly values: string;
}

export function placesOf(personId: string): PersonPlaces {
  const own = `aprinde.v1.person.${personId}`;
  const values = `${own}.value.`;
  const handIns = `${own}.hand-ins`;
  return personId === FIRST_PERSON_ID
    ? { database: 'aprinde', channel: 'aprinde.v1.store', journal: 'aprinde.v1.journal.', values, handIns }
    : { database: own, channel: `${own}.store`, journal: `${own}.journal.`, values, handIns };
}
