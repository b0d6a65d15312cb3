/** Finds what the server lacks, and fills a request with it. */
import { MEGABYTE } from '../../../platform/files/limits.ts';
import type { Written } from '../../../platform/storage/store.ts';
import type { Progress, Version, Work } from '../../../platform/storage/work.ts';
import { CLASSROOM_LIMITS } from '../api/limits.ts';
import type { SentWork } from '../api/sync.ts';
import { transact, travels, type Account, type Transaction } from './account.ts';
import { isUnsent, progressChecksum, summaryOf, type AccountNote, type WorkNote } from './notes.ts';
import { answerTo, hasPassedTogether, ownProgress, ownTextToKeep } from './pair.ts';

/** A request stops growing here, well under the server's limit. */
const REQUEST_CHARACTERS = MEGABYTE;

/** The least that can be sent, or refused, by itself. */
export interface Item {
  readonly key: string;
  /** The work that it belongs to. */
  readonly owner?: Pick<Work, 'id' | 'name' | 'removedAt'>;
  /** In characters of JSON. */
  readonly size: number;
  readonly work?: SentWork;
  readonly version?: Version;
  /** With the checksum of the local record that it was made from. */
  readonly progress?: { readonly step: Progress; readonly checksum: string };
}

export interface Batch {
  readonly account: AccountNote;
  readonly items: readonly Item[];
  /** Unsent, and left out because the server has refused them. */
  readonly heldBack: readonly Item[];
  /** Whatever may have more to send than `items` holds, `heldBack` aside. */
  readonly rest: Written;
}

export interface BatchLimits {
  readonly mostItems: number;
  readonly isHeldBack: (item: Item) => boolean;
}

class Collector {
  readonly items: Item[] = [];
  readonly heldBack: Item[] = [];
  /** Something was found that did not fit. */
  isFull = false;
  private size = 0;

  constructor(
    private readonly transaction: Transaction,
    private readonly limits: BatchLimits,
  ) {}

  async addWork(id: string): Promise<void> {
    const { reader, notes, partner } = this.transaction;
    const work = await reader.work(id);
    if (!work) return;
    const note = await notes.work(id);
    const history = await reader.versionsOf(id);
    const summary = summaryOf(work);
    const owner = { id, name: work.name, removedAt: work.removedAt };
    let kept: Version | undefined;
    if (isUnsent(summary, note)) {
      kept = partner && ownTextToKeep(work, note, history, notes.personId);
      const sent = { work, base: note.server?.fingerprint, unconfirmed: note.unconfirmed };
      if (!this.add({ key: id, owner, work: sent, version: kept })) return;
      markAsSent(note, summary.fingerprint);
      if (kept && !history.includes(kept)) {
        this.transaction.changes.versions.push(kept);
        (await partner?.work(id))?.borrowedVersionIds.push(kept.id);
      }
    } else if (summary.fingerprint === note.borrowed) return;

    const done = new Set([...note.versionIds, ...note.borrowedVersionIds, kept?.id]);
    for (const version of history)
      if (!done.has(version.id)) this.add({ key: `${id} ${version.id}`, owner, version });
  }

  async addProgress(id: string): Promise<void> {
    const { reader, notes, partner } = this.transaction;
    const step = await reader.progressOf(id);
    if (!step) return;
    const note = await notes.progress(id);
    const checksum = progressChecksum(step);
    if (checksum === note.settled) return;
    this.add({
      key: `progress ${id}`,
      progress: { step: partner ? ownProgress(step, note) : step, checksum },
    });
  }

  private add(parts: Omit<Item, 'size'>): boolean {
    if (this.isFull) return false;
    const item = { ...parts, size: JSON.stringify(parts).length };
    if (this.limits.isHeldBack(item)) {
      this.heldBack.push(item);
      return false;
    }
    const { length } = this.items;
    this.isFull =
      length > 0 && (length >= this.limits.mostItems || this.size + item.size > REQUEST_CHARACTERS);
    if (this.isFull) return false;
    this.items.push(item);
    this.size += item.size;
    return true;
  }
}

/** Noted before the request leaves, since the page may not live to see the reply. */
function markAsSent(note: WorkNote, fingerprint: string): void {
  const all = [...note.unconfirmed.filter((other) => other !== fingerprint), fingerprint];
  // After an outage the server has the one that was on its way when it began, or one of the last.
  if (all.length > CLASSROOM_LIMITS.unconfirmedTexts) all.splice(CLASSROOM_LIMITS.unconfirmedTexts / 2, 1);
  note.unconfirmed = all;
  note.borrowed = undefined;
}

/** The partner's answers that this member has just passed with. They are no longer borrowed. */
async function claimPassed(
  { reader, notes }: Transaction,
  progressIds: readonly string[],
): Promise<string[]> {
  const claimed: string[] = [];
  for (const id of progressIds) {
    const [work, step] = [await reader.work(answerTo(id)), await reader.progressOf(id)];
    if (!work || !step || !hasPassedTogether(work, step, await notes.progress(id))) continue;
    (await notes.work(work.id)).borrowed = undefined;
    claimed.push(work.id);
  }
  return claimed;
}

export function everythingIn({ store }: Account): Promise<Written> {
  return store.write(async (reader) => ({
    workIds: (await reader.works()).map(({ id }) => id),
    progressIds: (await reader.progress()).map(({ id }) => id),
  }));
}

/** Looks only at `changed`: reading a term's work at each keystroke would be too slow. */
export function nextBatch(account: Account, changed: Written, limits: BatchLimits): Promise<Batch> {
  return transact(account, async (transaction) => {
    const progressIds = account.only ? [] : changed.progressIds;
    const claimed = transaction.partner ? await claimPassed(transaction, progressIds) : [];
    const workIds = [...new Set([...changed.workIds, ...claimed])].filter((id) => travels(account, id));
    const collector = new Collector(transaction, limits);
    const rest = { workIds: [] as string[], progressIds: [] as string[] };
    for (const id of workIds) {
      if (!collector.isFull) await collector.addWork(id);
      if (collector.isFull) rest.workIds.push(id);
    }
    for (const id of progressIds) {
      if (!collector.isFull) await collector.addProgress(id);
      if (collector.isFull) rest.progressIds.push(id);
    }
    const { items, heldBack } = collector;
    return { account: await transaction.notes.account(), items, heldBack, rest };
  });
}

/** What to look at again for the sake of these items. */
export function sourcesOf(items: readonly Item[]): Written {
  return {
    workIds: items.flatMap(({ owner }) => owner?.id ?? []),
    progressIds: items.flatMap(({ progress }) => progress?.step.id ?? []),
  };
}
