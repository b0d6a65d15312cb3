import { FIRST_PERSON_ID } from './people-list.ts';

/** Under which names the browser keeps what is one person's. */
export interface PersonPlaces {
  readonly database: string;
  readonly channel: string;
  /** These two are prefixes of keys in localStorage. */
  readonly journal: string;
  readonly values: string;
}

export function placesOf(personId: string): PersonPlaces {
  const own = `aprinde.v1.person.${personId}`;
  const values = `${own}.value.`;
  return personId === FIRST_PERSON_ID
    ? { database: 'aprinde', channel: 'aprinde.v1.store', journal: 'aprinde.v1.journal.', values }
    : { database: own, channel: `${own}.store`, journal: `${own}.journal.`, values };
}
