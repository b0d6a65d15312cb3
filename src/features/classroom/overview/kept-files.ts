import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { placesOf } from '../../../platform/storage/people-places.ts';
import { personAtLoad } from '../../../platform/storage/people.ts';
import { TRANSFER_LIMITS } from '../../../platform/transfer/limits.ts';
import { bytesOf } from '../../../platform/ui/files.ts';

const VERSION = 1;

interface Schema extends DBSchema {
  files: { key: number; value: { readonly name: string; readonly blob: Blob } };
}

let queue: Promise<unknown> = Promise.resolve();

/** One job at a time, so that emptying comes after whatever was being added. */
function withDatabase<T>(job: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const result = queue.then(async () => {
    const database = await openDB<Schema>(placesOf(personAtLoad().id).handIns, VERSION, {
      upgrade: (fresh) => fresh.createObjectStore('files', { autoIncrement: true }),
    });
    return job(database).finally(() => database.close());
  });
  queue = result.catch(() => undefined);
  return result;
}

/** The handed-in files that this person has put into the overview, in the order in which they came. */
export function keptFiles(): Promise<File[]> {
  return withDatabase(async (database) =>
    (await database.getAll('files')).map(({ name, blob }) => new File([blob], name)),
  );
}

/** Copies them, since the originals may be on a memory stick. */
export function keepFiles(files: readonly File[]): Promise<void> {
  return withDatabase(async (database) => {
    for (const file of files) {
      // One that cannot be read keeps its place, because an answer's address counts the files.
      const bytes = await bytesOf(file, TRANSFER_LIMITS.workFileBytes).catch(() => []);
      await database.add('files', { name: file.name, blob: new Blob([new Uint8Array(bytes)]) });
    }
  });
}

export function forgetFiles(): Promise<void> {
  return withDatabase((database) => database.clear('files'));
}
