/** What was done in this browser outside a class, and might be a learner's own. */
import { plainName } from '../../../platform/plain-text.ts';
import { listPeople } from '../../../platform/storage/people-list.ts';
import { recallPersonal, rememberPersonal, type Person } from '../../../platform/storage/people.ts';
import { openStore, type Store } from '../../../platform/storage/store.ts';
import { summariseWork, type WorkSummary } from '../../../platform/storage/work-summary.ts';
import { refusal } from '../../../platform/i18n/user-error.ts';
import { earlierWorkText } from './words/earlier-work.ts';

export interface EarlierWork extends WorkSummary {
  readonly owner: Person;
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

/** Of whoever has no name, a name like the learner's, or this page. */
export async function findEarlierWork(learner: Person, presentId: string): Promise<EarlierWork[]> {
  const found: EarlierWork[] = [];
  for (const owner of listPeople()) {
    if (owner.members || !(owner.id === presentId || !owner.name || mightBe(owner.name, learner))) continue;
    const summary = await withStore(owner.id, summariseWork);
    if (summary) found.push({ ...summary, owner });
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
export async function bringAlong({ owner }: EarlierWork, learner: Person): Promise<void> {
  const records = await withStore(owner.id, (store) => store.snapshot());
  await withStore(learner.id, async (store) => {
    await store.merge(records);
    if (store.failure) throw refusal(earlierWorkText.notCopied);
  });
}
