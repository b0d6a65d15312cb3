import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { Changes, type Job, type NoteReader, type TableReader, type Tables } from './tables.ts';
import type { Progress, Version, Work } from './work.ts';

export const DATABASE_VERSION = 2;

/** Some browsers never answer a request to open, and the page must start all the same. */
const OPEN_TIMEOUT_MS = 10_000;

interface Schema extends DBSchema {
  works: { key: string; value: Work };
  versions: { key: [workId: string, id: string]; value: Version };
  progress: { key: string; value: Progress };
  notes: { key: string; value: unknown };
}

export class IndexedTables implements Tables {
  private constructor(private readonly connection: IDBPDatabase<Schema>) {}

  /** `onUpgradeWanted` is called when another tab waits for this connection to close. */
  static open(name: string, onUpgradeWanted: (deleting: boolean) => void): Promise<IndexedTables> {
    return new Promise((resolve, reject) => {
      const opening = openDB<Schema>(name, DATABASE_VERSION, {
        upgrade(database, oldVersion) {
          if (oldVersion < 2) database.createObjectStore('notes');
          if (oldVersion > 0) return;
          database.createObjectStore('works', { keyPath: 'id' });
          database.createObjectStore('versions', { keyPath: ['workId', 'id'] });
          database.createObjectStore('progress', { keyPath: 'id' });
        },
        blocking: (_current, wanted) => onUpgradeWanted(wanted === null),
      });
      const timer = setTimeout(() => {
        reject(new Error('IndexedDB did not open'));
        opening.then((late) => late.close(), reject);
      }, OPEN_TIMEOUT_MS);
      void opening
        .then((connection) => resolve(new IndexedTables(connection)), reject)
        .finally(() => clearTimeout(timer));
    });
  }

  async run<T>(mode: 'readonly' | 'readwrite', job: Job<T>): Promise<T> {
    const transaction = this.connection.transaction(
      ['works', 'versions', 'progress', 'notes'],
      mode as 'readwrite',
    );
    const works = transaction.objectStore('works');
    const versions = transaction.objectStore('versions');
    const progress = transaction.objectStore('progress');
    const notes = transaction.objectStore('notes');
    const reader: TableReader & NoteReader = {
      work: (id) => works.get(id),
      works: () => works.getAll(),
      // An array sorts after every string, so this range holds all of a work's version ids.
      versionsOf: (workId) => versions.getAll(IDBKeyRange.bound([workId], [workId, []])),
      progressOf: (id) => progress.get(id),
      progress: () => progress.getAll(),
      note: <Value>(key: string) => notes.get(key) as Promise<Value | undefined>,
      noteKeys: () => notes.getAllKeys(),
    };
    const perform = async (): Promise<T> => {
      const changes = new Changes();
      const result = await job(reader, changes);
      for (const work of changes.works) await works.put(work);
      for (const version of changes.versions) await versions.put(version);
      for (const { workId, id } of changes.droppedVersions) await versions.delete([workId, id]);
      for (const step of changes.progress) await progress.put(step);
      for (const [key, note] of changes.notes) await notes.put(note, key);
      return result;
    };
    try {
      const [result] = await Promise.all([perform(), transaction.done]);
      return result;
    } catch (error) {
      const cause = transaction.error ?? error;
      abandon(transaction);
      throw cause;
    }
  }

  close(): void {
    this.connection.close();
  }
}

function abandon(transaction: { abort(): void }): void {
  try {
    transaction.abort();
  } catch {
    // The browser has already undone it.
  }
}
