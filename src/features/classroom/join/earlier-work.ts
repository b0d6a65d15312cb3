/** What was done in this browser outside a class, and might be a learner's own. */
import { DRAFT_PREFIX } from '../../../packs/draft-field.ts';
import type { Locale } from '../../../platform/i18n/locale.ts';
import { plainName } from '../../../platform/plain-text.ts';
import { listPeople } from '../../../platform/storage/people-list.ts';
import {
  erasePerson,
  recallPersonal,
  rememberPersonal,
  type Person,
} from '../../../platform/storage/people.ts';
import { openStore, type Store } from '../../../platform/storage/store.ts';
import { summariseWork, type WorkSummary } from '../../../platform/storage/work-summary.ts';
import { IMPORTED_PACK_PREFIX, type Records } from '../../../platform/storage/work.ts';
import { refusal } from '../../../platform/i18n/user-error.ts';
import { isTeacher } from '../teacher/teacher-person.ts';
import { sendAll } from './local-copy.ts';
import { earlierWorkText } from './words/earlier-work.ts';

export interface EarlierWork extends WorkSummary {
  readonly owner: Person;
  /** Not where there are packs or drafts of packs, which others at the computer may need. */
  readonly canMove: boolean;
}

async function withStore<Result>(id: string, use: (store: Store) => Promise<Result>): Promise<Result> {
  const store = await openStore(id);
  try {
    return await use(store);
  } finally {
    await store.close();
  }
}

/** "Ana" may be "Ana Pop". */
function mightBe(name: string, { members = [] }: Person): boolean {
  const words = plainName(name).split(' ');
  return members.some((member) => words.every((word) => plainName(member.name).split(' ').includes(word)));
}

async function holdsPacks(store: Store): Promise<boolean> {
  const works = await store.listWorks();
  return works.some(({ id }) => id.startsWith(DRAFT_PREFIX) || id.startsWith(IMPORTED_PACK_PREFIX));
}

/** Of whoever has no name, a name like the learner's, or this page. Never a teacher's. */
export async function findEarlierWork(learner: Person, presentId: string): Promise<EarlierWork[]> {
  const found: EarlierWork[] = [];
  for (const owner of listPeople()) {
    if (owner.members || isTeacher(owner.id)) continue;
    if (!(owner.id === presentId || !owner.name || mightBe(owner.name, learner))) continue;
    const summary = await withStore(owner.id, summariseWork);
    if (summary) found.push({ ...summary, owner, canMove: !(await withStore(owner.id, holdsPacks)) });
  }
  return found;
}

/** The answer is kept with the work's owner, since the learner's own copy goes each time that they leave. */
function answerNames({ members = [] }: Person): string[] {
  return members.map(({ learnerId }) => `offered-to.${learnerId}`);
}

export function wasOffered({ owner, changedAt }: EarlierWork, learner: Person): boolean {
  return answerNames(learner).every((name) => recallPersonal(name, owner.id) === String(changedAt));
}

export function noteOffered({ owner, changedAt }: EarlierWork, learner: Person): void {
  for (const name of answerNames(learner)) rememberPersonal(name, String(changedAt), owner.id);
}

/** Copies it. The owner keeps theirs, so a wrong "it is mine" takes nothing from anyone. */
export async function bringAlong({ owner }: EarlierWork, learner: Person): Promise<Records> {
  const records = await withStore(owner.id, (store) => store.snapshot());
  await withStore(learner.id, async (store) => {
    await store.merge(records);
    if (store.failure) throw refusal(earlierWorkText.notCopied);
  });
  return records;
}

/** Copies it, and erases its owner only once the server has all that they have here. */
export async function moveAlong(offer: EarlierWork, learner: Person, locale: Locale): Promise<void> {
  const copied = await bringAlong(offer, learner);
  const { state } = await withStore(learner.id, (store) => sendAll(learner, store, locale));
  // Another tab may have gone on with it, and a store that has failed may not have read all of it.
  const isAllCopied = await withStore(
    offer.owner.id,
    async (store) => JSON.stringify(await store.snapshot()) === JSON.stringify(copied) && !store.failure,
  );
  if (state !== 'saved' || !isAllCopied) throw refusal(earlierWorkText.notMoved);
  await erasePerson(offer.owner.id, true);
}
