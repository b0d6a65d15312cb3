import type { Changes, NoteReader, TableReader } from '../../../platform/storage/tables.ts';
import type { Store } from '../../../platform/storage/store.ts';
import { packOfWork } from '../../../platform/storage/work.ts';
import { examIdOf } from '../api/exams.ts';
import { Notes } from './notes.ts';

/** One person's copy on the server, and the local store that it follows. */
export interface Account {
  readonly store: Store;
  readonly personId: string;
  /** Set when two share the store. */
  readonly partnerId?: string;
  /** Which works travel. Without it, all that the server takes, and progress too. */
  readonly only?: (workId: string) => boolean;
}

export interface Transaction {
  readonly reader: TableReader & NoteReader;
  readonly changes: Changes;
  readonly notes: Notes;
  readonly partner?: Notes;
}

export function travels({ only, partnerId }: Account, workId: string): boolean {
  // A pair must neither see nor change what one of them wrote in a test.
  if (partnerId !== undefined && examIdOf(packOfWork(workId))) return false;
  return /^(program|lesson|draft|kept)\//.test(workId) && (only?.(workId) ?? true);
}

export function transact<Result>(
  { store, personId, partnerId }: Account,
  job: (transaction: Transaction) => Promise<Result>,
): Promise<Result> {
  return store.write(async (reader, changes) => {
    const notes = new Notes(reader, personId);
    const partner = partnerId === undefined ? undefined : new Notes(reader, partnerId);
    const result = await job({ reader, changes, notes, partner });
    notes.save(changes);
    partner?.save(changes);
    return result;
  });
}
