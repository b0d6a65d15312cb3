import type { Progress, Version, Work } from './work.ts';

export interface TableReader {
  work(id: string): Promise<Work | undefined>;
  works(): Promise<Work[]>;
  versionsOf(workId: string): Promise<Version[]>;
  progressOf(id: string): Promise<Progress | undefined>;
  progress(): Promise<Progress[]>;
}

/** A _note_ is what this browser knows about its records, such as which of them a server has. It is never exported. */
export interface NoteReader {
  note<Value>(key: string): Promise<Value | undefined>;
  noteKeys(): Promise<string[]>;
}

/** What a job wants written. All of it is written once the job ends, or none. */
export class Changes {
  readonly works: Work[] = [];
  readonly versions: Version[] = [];
  readonly droppedVersions: Version[] = [];
  readonly progress: Progress[] = [];

  readonly notes = new Map<string, unknown>();

  /** Of records. Notes do not count. */
  get isEmpty(): boolean {
    return [this.works, this.versions, this.droppedVersions, this.progress].every((list) => !list.length);
  }
}

/**
 * One transaction. A job may await only its reader, because IndexedDB ends a transaction that is left idle,
 * and it is run again if the first attempt cannot be written.
 */
export type Job<T> = (reader: TableReader & NoteReader, changes: Changes) => Promise<T>;

export interface Tables {
  run<T>(mode: 'readonly' | 'readwrite', job: Job<T>): Promise<T>;
}
