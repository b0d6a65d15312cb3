/** A visit is one person's stay in one tab. It outlasts a reload, and no more. */
import { isNewer, listPeople, readPeopleList, type Person } from './people-list.ts';
import { keysFrom, readItem, writeItem } from './web-storage.ts';

const VISIT_KEY = 'aprinde.v1.visit';

/** A browser that reopens its tabs the next morning gives them their sessionStorage back. */
const LONGEST_ABSENCE_MS = 10 * 60_000;

/** How the last visit in this tab ended, for the page that asks who is next. */
export interface Farewell {
  readonly kind: 'kept' | 'unsaved' | 'sent' | 'unsent' | 'removed' | 'elsewhere';
  readonly id: string;
  readonly name: string;
}

interface Visit {
  /** Absent between two visits. */
  readonly personId?: string;
  readonly departures?: number;
  readonly seenAt?: number;
  /** No page has been loaded for this visit yet. */
  readonly isNew?: boolean;
  readonly farewell?: Farewell;
}

function readVisit(): Visit | undefined {
  try {
    return (JSON.parse(readItem('sessionStorage', VISIT_KEY) ?? 'null') as Visit | null) ?? undefined;
  } catch {
    return undefined;
  }
}

function writeVisit(visit: Visit): boolean {
  return writeItem('sessionStorage', VISIT_KEY, JSON.stringify(visit));
}

/** Whether a new visit must ask who it is. */
export function isShared(people = listPeople()): boolean {
  return people.length !== 1 || people[0]?.members !== undefined;
}

/** For a page that is loading: whose it is, or nothing when it must ask. */
export function resumeVisit(): Person | undefined {
  const list = readPeopleList();
  if (isNewer(list)) return undefined;
  const visit = readVisit();
  const isRecent = Date.now() - (visit?.seenAt ?? 0) < LONGEST_ABSENCE_MS;
  const returning = list.people.find(
    ({ id, departures }) => isRecent && id === visit?.personId && departures === visit.departures,
  );
  const person = returning ?? (visit?.farewell || isShared(list.people) ? undefined : list.people[0]);
  // Done here, since the page that went may have written more as it closed.
  if (visit && (visit.isNew || visit.personId !== person?.id)) {
    for (const key of keysFrom('sessionStorage', 'aprinde.')) writeItem('sessionStorage', key);
  }
  writeVisit(
    person
      ? { personId: person.id, departures: person.departures, seenAt: Date.now() }
      : { farewell: visit?.farewell },
  );
  return person;
}

/** Holds from the next load of the page. Says whether the tab could note it. */
export function beginVisit({ id, departures }: Person): boolean {
  return writeVisit({ personId: id, departures, seenAt: Date.now(), isNew: id !== visitorId() });
}

export function endVisit(farewell: Farewell): void {
  writeVisit({ farewell, isNew: true });
}

/** For a page that may be about to go. */
export function prolongVisit(): void {
  const visit = readVisit();
  if (visit?.personId) writeVisit({ ...visit, seenAt: Date.now() });
}

export function visitorId(): string | undefined {
  return readVisit()?.personId;
}

export function lastFarewell(): Farewell | undefined {
  return readVisit()?.farewell;
}
