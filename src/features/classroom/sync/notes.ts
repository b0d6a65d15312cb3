/** What a browser knows of each person's copy on the server. It is stored with the records, in the same transactions. */
import { checksum } from '../../../platform/files/checksum.ts';
import { fingerprint } from '../../../platform/storage/edit.ts';
import type { Changes, NoteReader } from '../../../platform/storage/tables.ts';
import type { Progress, Work } from '../../../platform/storage/work.ts';

export interface AccountNote {
  cursor?: string;
  /** Counts the replies that were taken in, so that a tab can tell when another has overtaken it. */
  replies: number;
  /** All of the person's records have come at least once. */
  hasArrived: boolean;
}

export interface WorkSummary extends Pick<Work, 'name' | 'removedAt'> {
  readonly fingerprint: string;
}

export interface WorkNote {
  /** What the server had when the two copies last agreed. */
  server?: WorkSummary;
  /** The fingerprints of the texts that were sent since, with no reply. */
  unconfirmed: string[];
  /** The server's text has changed as well, and comes back when ours is sent. */
  isBehind?: boolean;
  /** The versions that the server has. */
  versionIds: string[];
  /** In a pair: this member's own copy, which need not be the one that is shown. */
  own?: Work;
  /** In a pair: `own` must become a version before anything replaces it. */
  mustKeepOwn?: boolean;
  /** In a pair: the fingerprint of the partner's text, which is shown and is not for this member. */
  borrowed?: string;
  borrowedVersionIds: string[];
}

export interface ProgressNote {
  /** The checksum of the local record when it had nothing new for the server. */
  settled?: string;
  /** When the server's copy last passed. */
  ownPassAt?: number;
  /** In a pair: what came from the partner, and is not for this member. */
  borrowed: { passAt?: number; hintsShown?: number; solutionSeen?: boolean };
}

/** The ids of works of which one text was set aside, until the person has been told. */
export const CONFLICTS_NOTE = 'sync/conflicts';

/** One person's notes during one transaction. Change them in place, and `save` writes those that differ. */
export class Notes {
  private readonly opened = new Map<string, { note: object; stored: string }>();

  constructor(
    private readonly reader: NoteReader,
    readonly personId: string,
  ) {}

  account(): Promise<AccountNote> {
    return this.open<AccountNote>('account', { replies: 0, hasArrived: false });
  }

  work(id: string): Promise<WorkNote> {
    return this.open<WorkNote>(`work/${id}`, { unconfirmed: [], versionIds: [], borrowedVersionIds: [] });
  }

  progress(id: string): Promise<ProgressNote> {
    return this.open<ProgressNote>(`progress/${id}`, { borrowed: {} });
  }

  save(changes: Changes): void {
    for (const [key, { note, stored }] of this.opened)
      if (JSON.stringify(note) !== stored) changes.notes.set(key, note);
  }

  private async open<Note extends object>(name: string, blank: Note): Promise<Note> {
    const key = `sync/${this.personId}/${name}`;
    const known = this.opened.get(key);
    if (known) return known.note as Note;
    const note = (await this.reader.note<Note>(key)) ?? blank;
    this.opened.set(key, { note, stored: JSON.stringify(note) });
    return note;
  }
}

export function summaryOf({ content, name, removedAt }: Work): WorkSummary {
  return { fingerprint: fingerprint(content), name, removedAt };
}

export function isSameSummary(first: WorkSummary, second: WorkSummary | undefined): boolean {
  return (
    first.fingerprint === second?.fingerprint &&
    first.name === second.name &&
    first.removedAt === second.removedAt
  );
}

export function isUnsent(work: WorkSummary, note: WorkNote): boolean {
  if (note.unconfirmed.length > 0 || note.isBehind) return true;
  return work.fingerprint !== note.borrowed && !isSameSummary(work, note.server);
}

export function progressChecksum(step: Progress): string {
  return checksum(JSON.stringify(step));
}
