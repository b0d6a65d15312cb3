/** Begins and ends this tab's visit. Each loads the page anew, so nothing in memory passes to the next person. */
import { refusal } from '../i18n/user-error.ts';
import { isNewer, PEOPLE_KEY, readPeopleList } from '../storage/people-list.ts';
import { beginVisit, endVisit, prolongVisit, visitorId, type Farewell } from '../storage/people-visit.ts';
import { currentPerson, NOBODY, personAtLoad, type Person } from '../storage/people.ts';
import { peopleListText } from '../storage/words/people-list.ts';
import { renameAddress } from './address.ts';
import { t } from './settings.ts';
import { Signal } from './signal.ts';
import { storeReady } from './stored.ts';
import { appText } from './words/app.ts';

/** Counts the changes of the list of people, in this tab and in others. */
export const peopleChanges = new Signal(0);

/** Set when another tab ended this visit, and this tab holds work that a reload would lose. */
export const interruption = new Signal<'left' | 'removed' | undefined>(undefined);

/** The person was only picked from the list, and their work needs a sign-in. None of it may leave the browser. */
export const isLocked = new Signal(false);

let isReloading = false;

export function personLabel({ name }: Pick<Person, 'name'>): string {
  return name || t(appText.guest);
}

/** With no address, the one that is showing stays. */
export async function switchTo(person: Person, address?: readonly string[]): Promise<void> {
  if (!beginVisit(person)) throw refusal(peopleListText.notKept);
  await reload(address);
}

/** The next page asks who is working. `finish` is the last thing done for the person who goes. */
export async function closeVisit(
  kind: Farewell['kind'],
  address?: readonly string[],
  finish?: () => unknown,
): Promise<void> {
  const person = currentPerson();
  isReloading = true;
  try {
    await finish?.();
  } finally {
    isReloading = false;
  }
  const isUntrue = (kind === 'kept' || kind === 'unsent') && (await storeReady).failure;
  endVisit({ kind: isUntrue ? 'unsaved' : kind, id: person.id, name: personLabel(person) });
  await reload(address);
}

async function reload(address?: readonly string[]): Promise<void> {
  isReloading = true;
  // Writes that are under way come first.
  await (await storeReady).close();
  if (address) renameAddress(...address);
  location.reload();
}

async function followOtherTabs(): Promise<void> {
  peopleChanges.value++;
  const store = await storeReady;
  const { id, departures } = personAtLoad();
  const list = readPeopleList();
  if (isReloading || id === NOBODY.id || isNewer(list)) return;
  const person = list.people.find((listed) => listed.id === id);
  if (person && person.departures === departures) return;
  const isWorkKept = person ?? list.erased.some((erased) => erased.id === id && erased.wasSent);
  if (isWorkKept && !store.failure) await closeVisit('elsewhere');
  else interruption.value = isWorkKept ? 'left' : 'removed';
}

export function watchVisit(): void {
  addEventListener('storage', ({ key }) => {
    if (key === PEOPLE_KEY) void followOtherTabs();
  });
  addEventListener('pagehide', prolongVisit);
  document.addEventListener('visibilitychange', () => {
    prolongVisit();
    if (!document.hidden) void followOtherTabs();
  });
  // Back can bring out a page that the browser had put by, from the visit of someone else.
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted && (visitorId() ?? NOBODY.id) !== personAtLoad().id) location.reload();
  });
}
