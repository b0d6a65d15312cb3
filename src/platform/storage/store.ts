import { Database, type StorageFailure } from './database.ts';
import { applyEdit, fingerprint, type Edit } from './edit.ts';
import { addVersions, isSafeIn, newestFirst } from './history.ts';
import { Journal } from './journal.ts';
import { shortName } from './limits.ts';
import { mergeRecords, type MergeReport } from './merge.ts';
import { joinStarts, laterPass } from './merge-progress.ts';
import { FIRST_PERSON_ID } from './people-list.ts';
import { placesOf } from './people-places.ts';
import type { Job } from './tables.ts';
import { changedAt, IMPORTED_PACK_PREFIX, isKeptValuesId, isProgramId } from './work.ts';
import { newProgramId, portable, randomId, sameContent, timeAfter } from './work.ts';
import type { Content, Progress, Records, Version, VersionReason, Work } from './work.ts';

export type { StorageFailure };

/** The works, with their versions, and the steps that one write has changed. */
export interface Written {
  readonly workIds: readonly string[];
  readonly progressIds: readonly string[];
}

type WriteListener = (written: Written, by: 'this-tab' | 'other-tab') => void;

/** Never rejects: without storage the store lives in memory, and `failure` says so. */
export async function openStore(personId = FIRST_PERSON_ID): Promise<Store> {
  const store = new Store(personId);
  await store.recover();
  return store;
}

/** For trying things out. It lives in memory, and touches neither the database, the journal nor other tabs. */
export function scratchStore(): Store {
  return new Store(undefined);
}

/** All of one person's work. No method rejects because storage failed. */
export class Store {
  readonly isLasting: boolean;
  readonly journal: Journal | undefined;
  private readonly listeners = new Set<() => void>();
  private readonly writeListeners = new Set<WriteListener>();
  private readonly database: Database;
  private channel: BroadcastChannel | undefined;

  constructor(readonly personId: string | undefined) {
    this.isLasting = personId !== undefined;
    this.database = new Database(() => this.notify(), personId);
    if (personId === undefined) return;
    const places = placesOf(personId);
    this.journal = new Journal(places.journal);
    this.channel = openChannel(places.channel, (written) => this.announce(written, 'other-tab'));
  }

  /** Once set it lasts until the page is loaded again, and changes stay in memory. */
  get failure(): StorageFailure | undefined {
    return this.database.failure;
  }

  /** Hears of changes in this tab and in others, and of `failure`. Returns the function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Like `subscribe`, for whoever must know what has changed. */
  onWrite(listener: WriteListener): () => void {
    this.writeListeners.add(listener);
    return () => this.writeListeners.delete(listener);
  }

  /** Most recently changed first. */
  async listPrograms(): Promise<Work[]> {
    return (await this.listWorks()).filter(({ id }) => isProgramId(id));
  }

  /** Programs and lesson answers, most recently changed first. */
  async listWorks(): Promise<Work[]> {
    const works = await this.database.read((reader) => reader.works());
    return works.filter(isListed).sort((first, second) => changedAt(second) - changedAt(first));
  }

  /** Most recently removed first. */
  async listRemoved(): Promise<Work[]> {
    const works = await this.database.read((reader) => reader.works());
    return works
      .filter((work) => !isPresent(work))
      .sort((first, second) => (second.removedAt ?? 0) - (first.removedAt ?? 0));
  }

  /** Also finds a removed work, which has `removedAt`. */
  getWork(id: string): Promise<Work | undefined> {
    return this.database.read((reader) => reader.work(id));
  }

  createProgram(name: string, content: Content): Promise<Work> {
    const now = Date.now();
    const id = newProgramId();
    const work = { id, name: shortName(name), content, createdAt: now, updatedAt: now, revision: 1 };
    return this.write((_reader, changes) => {
      changes.works.push(work);
      return Promise.resolve(work);
    });
  }

  /** Makes a program with the same content and no history. Gives nothing when there is no such work. */
  async duplicate(id: string, name: string): Promise<Work | undefined> {
    const original = await this.getWork(id);
    return original && this.createProgram(name, original.content);
  }

  rename(id: string, name: string): Promise<void> {
    return this.update(id, (work) => ({
      ...work,
      name: shortName(name),
      renamedAt: timeAfter(work.renamedAt),
    }));
  }

  /** Takes a work off the lists. It keeps its versions, and `restore` brings it back. */
  remove(id: string): Promise<void> {
    const removedAt = Date.now();
    return this.update(id, (work) => ({ ...work, removedAt }));
  }

  restore(id: string): Promise<void> {
    return this.update(id, (work) => {
      const restored = { ...work };
      delete restored.removedAt;
      return restored;
    });
  }

  /** Newest first. */
  async listVersions(workId: string): Promise<Version[]> {
    return newestFirst(await this.database.read((reader) => reader.versionsOf(workId)));
  }

  keepVersion(workId: string, content: Content, reason: VersionReason): Promise<void> {
    const version = { id: randomId(), reason, content };
    return this.write((reader, changes) => addVersions(reader, changes, workId, [version]));
  }

  /** Most recently visited first. */
  async listProgress(): Promise<Progress[]> {
    const steps = await this.database.read((reader) => reader.progress());
    return steps.sort((first, second) => second.visitedAt - first.visitedAt);
  }

  getProgress(id: string): Promise<Progress | undefined> {
    return this.database.read((reader) => reader.progressOf(id));
  }

  /** A step with no progress yet starts as visited now. A `pass` and `starts` are merged with those that it has. */
  updateProgress(id: string, patch: Partial<Omit<Progress, 'id'>>): Promise<Progress> {
    return this.write(async (reader, changes) => {
      const before = await reader.progressOf(id);
      const passedAt = patch.passedAt ?? before?.passedAt;
      const pass = laterPass(before?.pass, patch.pass);
      const starts = joinStarts(before?.starts, patch.starts);
      const step = {
        id,
        visitedAt: patch.visitedAt ?? before?.visitedAt ?? Date.now(),
        ...(passedAt !== undefined && { passedAt }),
        ...(pass && { pass }),
        ...(starts && { starts }),
        hintsShown: patch.hintsShown ?? before?.hintsShown ?? 0,
        solutionSeen: patch.solutionSeen ?? before?.solutionSeen ?? false,
      };
      changes.progress.push(step);
      return step;
    });
  }

  /** Everything but removed works and imported packs, as it stands at one moment. */
  snapshot(): Promise<Records> {
    return this.database.read(async (reader) => {
      const works = (await reader.works()).filter(
        (work) => isListed(work) && !work.id.startsWith(IMPORTED_PACK_PREFIX),
      );
      const histories = await Promise.all(works.map(({ id }) => reader.versionsOf(id)));
      return { works, versions: histories.flat(), progress: await reader.progress() };
    });
  }

  merge(records: Records): Promise<MergeReport> {
    return this.write((reader, changes) => mergeRecords(reader, changes, records, Date.now()));
  }

  /** Overrules a merge. The text that goes stays as a version, and loses when it is merged again. */
  chooseContent(id: string, content: Content): Promise<void> {
    return this.write(async (reader, changes) => {
      const work = await reader.work(id);
      if (!work || sameContent(work.content, content)) return;
      if (!isSafeIn(await reader.versionsOf(id), work.content)) {
        await addVersions(reader, changes, id, [{ id: randomId(), reason: 'import', content: work.content }]);
      }
      const updatedAt = timeAfter(work.updatedAt);
      changes.works.push({ ...portable(work), content, updatedAt, revision: work.revision + 1 });
    });
  }

  /** For `Autosave`. The edit stays in the journal unless it has reached the disk. */
  async save(edit: Edit, origin: 'editor' | 'journal' = 'editor'): Promise<{ conflict: boolean }> {
    const outcome = await this.write((reader, changes) => applyEdit(reader, changes, edit, origin));
    if (!this.failure) this.journal?.forget(edit);
    return outcome;
  }

  /** For `openStore`. Saves what closed or killed tabs left in the journal. */
  async recover(): Promise<void> {
    await this.database.ready;
    const edits = this.journal?.edits() ?? [];
    for (const [index, edit] of edits.entries()) {
      await this.save(edit, 'journal');
      // Without a database the journal is all there is, and it would grow by one note at each visit.
      const saved = fingerprint(edit.content);
      const continued = edits
        .slice(index + 1)
        .some((next) => next.workId === edit.workId && next.base === saved);
      if (continued && edit.replaced.length === 0) this.journal?.forget(edit);
    }
  }

  getNote<Value>(key: string): Promise<Value | undefined> {
    return this.database.read((reader) => reader.note<Value>(key));
  }

  setNote(key: string, note: unknown): Promise<void> {
    return this.write((_reader, changes) => Promise.resolve(void changes.notes.set(key, note)));
  }

  /** One transaction, for whoever must change records and notes together. */
  async write<T>(job: Job<T>): Promise<T> {
    const { result, changes } = await this.database.write(async (reader, changes) => ({
      result: await job(reader, changes),
      changes,
    }));
    if (!changes.isEmpty) {
      const written = {
        workIds: [...changes.works.map(({ id }) => id), ...changes.versions.map(({ workId }) => workId)],
        progressIds: changes.progress.map(({ id }) => id),
      };
      this.channel?.postMessage(written);
      this.announce(written, 'this-tab');
    }
    return result;
  }

  async close(): Promise<void> {
    await this.database.close();
    this.channel?.close();
    this.channel = undefined;
  }

  private update(id: string, change: (work: Work) => Work): Promise<void> {
    return this.write(async (reader, changes) => {
      const work = await reader.work(id);
      if (work) changes.works.push(change(work));
    });
  }

  private announce(...news: Parameters<WriteListener>): void {
    for (const listener of this.writeListeners) queueMicrotask(() => listener(...news));
    this.notify();
  }

  private notify(): void {
    // Each in a microtask of its own, so that a listener that throws cannot stop a save.
    for (const listener of this.listeners) queueMicrotask(listener);
  }
}

function isPresent(work: Work): boolean {
  return work.removedAt === undefined;
}

function isListed(work: Work): boolean {
  return isPresent(work) && !isKeptValuesId(work.id);
}

function openChannel(name: string, onMessage: (written: Written) => void): BroadcastChannel | undefined {
  try {
    const channel = new BroadcastChannel(name);
    // A tab of release 1 says only that something has changed.
    channel.onmessage = ({ data: { workIds = [], progressIds = [] } }: MessageEvent<Partial<Written>>) =>
      onMessage({ workIds, progressIds });
    return channel;
  } catch {
    // Tabs that cannot hear each other still find each other's texts when they save.
    return undefined;
  }
}
