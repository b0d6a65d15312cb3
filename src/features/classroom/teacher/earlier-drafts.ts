/** The drafts that were written in this browser by someone who was not signed in. */
import { DRAFT_PREFIX } from '../../../packs/draft-field.ts';
import { listPeople } from '../../../platform/storage/people-list.ts';
import { recallPersonal, rememberPersonal } from '../../../platform/storage/people.ts';
import { openStore } from '../../../platform/storage/store.ts';
import type { Version, Work } from '../../../platform/storage/work.ts';
import { storeReady } from '../../../platform/ui/stored.ts';
import { isTeacher } from './teacher-person.ts';

export interface EarlierDraft {
  readonly work: Work;
  readonly versions: readonly Version[];
}

const DECLINED_VALUE = 'declined-drafts';

function declined(): string[] {
  return recallPersonal(DECLINED_VALUE)?.split(' ') ?? [];
}

async function draftsOf(personId: string): Promise<EarlierDraft[]> {
  const store = await openStore(personId);
  const works = (await store.listWorks()).filter(({ id }) => id.startsWith(DRAFT_PREFIX));
  const drafts = await Promise.all(
    works.map(async (work) => ({ work, versions: await store.listVersions(work.id) })),
  );
  await store.close();
  return drafts;
}

/** A colleague's and a class's learners' are never offered. */
export async function findEarlierDrafts(): Promise<EarlierDraft[]> {
  const store = await storeReady;
  const others = listPeople().filter(({ id, members }) => !members && !isTeacher(id));
  const found = (await Promise.all(others.map(({ id }) => draftsOf(id)))).flat();
  const own = [...(await store.listWorks()), ...(await store.listRemoved())];
  const settled = [...own.map(({ id }) => id), ...declined()];
  return found.filter(({ work }) => !settled.includes(work.id));
}

export async function bringDraft({ work, versions }: EarlierDraft): Promise<void> {
  await (await storeReady).merge({ works: [work], versions, progress: [] });
}

export function declineDraft({ work }: EarlierDraft): void {
  rememberPersonal(DECLINED_VALUE, [...declined(), work.id].join(' '));
}
