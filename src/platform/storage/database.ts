import { IndexedTables } from './indexed-tables.ts';
import { MemoryTables } from './memory-tables.ts';
import { readPeopleList } from './people-list.ts';
import { placesOf } from './people-places.ts';
import type { Job, NoteReader, TableReader } from './tables.ts';

/** Why work is no longer saved. `outdated`: a newer version of the app has taken over the database. */
export type StorageFailure = 'unavailable' | 'full' | 'failed' | 'outdated';

type Read<T> = (reader: TableReader & NoteReader) => Promise<T>;

interface ReadBatch {
  readonly reads: Read<unknown>[];
  readonly results: Promise<unknown[]>;
}

/** Runs jobs one after another: in IndexedDB, and after a failure on a copy of it in memory. */
export class Database {
  readonly ready: Promise<unknown>;
  failure: StorageFailure | undefined;
  private disk: IndexedTables | undefined;
  private readonly memory = new MemoryTables();
  private queue: Promise<unknown>;
  /** The reads at the end of the queue, until they begin. */
  private openBatch: ReadBatch | undefined;

  constructor(
    private readonly onFailure: () => void,
    /** With none, it lives in memory. */
    private readonly personId: string | undefined,
  ) {
    this.ready = personId
      ? this.connect().catch((error: unknown) => this.fallBackToMemory(failureFrom(error, 'unavailable')))
      : Promise.resolve();
    this.queue = this.ready;
  }

  /** Reads in a row share a transaction: a page asks for dozens, and each would wait for the one before. */
  async read<T>(read: Read<T>): Promise<T> {
    this.openBatch ??= this.enqueueBatch();
    const { reads, results } = this.openBatch;
    const index = reads.push(read) - 1;
    return (await results)[index] as T;
  }

  write<T>(job: Job<T>): Promise<T> {
    return this.enqueue(() => this.run('readwrite', job));
  }

  close(): Promise<void> {
    return this.enqueue(() => this.disk?.close());
  }

  private enqueueBatch(): ReadBatch {
    const reads: Read<unknown>[] = [];
    const results = this.enqueue(() => {
      if (this.openBatch?.reads === reads) this.openBatch = undefined;
      return this.run('readonly', (reader) => Promise.all(reads.map((read) => read(reader))));
    });
    return { reads, results };
  }

  private enqueue<T>(task: () => T | Promise<T>): Promise<T> {
    // A later read must see what this task does.
    this.openBatch = undefined;
    const result = this.queue.then(task);
    this.queue = result.catch(() => undefined);
    return result;
  }

  private async connect(): Promise<IndexedTables> {
    const { personId } = this;
    // Opening would make the database anew, where nobody could find it.
    if (!personId || readPeopleList().erased.some(({ id }) => id === personId))
      throw new Error('The person was erased');
    const disk = await IndexedTables.open(placesOf(personId).database, (deleting) => {
      void this.enqueue(() => (deleting ? this.letGo(disk) : this.fallBackToMemory('outdated')));
    });
    this.disk?.close();
    this.disk = disk;
    return disk;
  }

  /** If the person is being erased in another tab, this one can still give their work as a file. */
  private async letGo(disk: IndexedTables): Promise<void> {
    await this.memory.copyFrom(disk).catch(() => undefined);
    disk.close();
  }

  private async run<T>(mode: 'readonly' | 'readwrite', job: Job<T>): Promise<T> {
    if (this.disk) {
      try {
        // Browsers drop the connection of a tab that sleeps or whose data is cleared. A new one works.
        return await this.disk.run(mode, job).catch(async () => (await this.connect()).run(mode, job));
      } catch (error) {
        await this.fallBackToMemory(failureFrom(error, 'failed'));
      }
    }
    return this.memory.run(mode, job);
  }

  private async fallBackToMemory(failure: StorageFailure): Promise<void> {
    if (this.failure) return;
    if (this.disk) {
      // What cannot be read either is still on disk for the next visit.
      await this.memory.copyFrom(this.disk).catch(() => undefined);
      this.disk.close();
      this.disk = undefined;
    }
    this.failure = failure;
    this.onFailure();
  }
}

function failureFrom(error: unknown, otherwise: StorageFailure): StorageFailure {
  const name = (error as { name?: unknown } | null)?.name;
  if (name === 'QuotaExceededError') return 'full';
  return name === 'VersionError' ? 'outdated' : otherwise;
}
