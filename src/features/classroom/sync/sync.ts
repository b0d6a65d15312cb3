import type { Locale } from '../../../platform/i18n/locale.ts';
import { fingerprint } from '../../../platform/storage/edit.ts';
import type { Store } from '../../../platform/storage/store.ts';
import { Observable } from '../../../platform/ui/signal.ts';
import { callServer } from '../api/call-server.ts';
import type { LiveLink } from '../api/live-link.ts';
import type { SyncReply, SyncRequest } from '../api/sync.ts';
import { AccountSync } from './account-sync.ts';
import { CONFLICTS_NOTE, Notes } from './notes.ts';
import { worstOf, type SyncStatus } from './status.ts';

export interface SyncOptions {
  readonly store: Store;
  /** By the id of the learner or teacher. A pair has two. */
  readonly tokens: Readonly<Record<string, string>>;
  /** The language in which answers are marked. */
  readonly locale: () => Locale;
  /** Limits which works travel, and leaves out progress. */
  readonly only?: (workId: string) => boolean;
  /** With it, a change from another computer comes at once. Without it, within half a minute. */
  readonly link?: LiveLink;
  readonly call?: (request: SyncRequest, token: string) => Promise<SyncReply>;
}

/** Keeps a local store and the server alike. Subscribers hear when `status`, `hasArrived` or `conflicts` changes. */
export class Sync extends Observable {
  /** The works of which one text was set aside as a version, until `dismissConflict`. */
  conflicts: readonly string[] = [];
  private readonly accounts: AccountSync[];
  private readonly cleanUps: (() => void)[] = [];
  private told = '';

  constructor(private readonly options: SyncOptions) {
    super();
    const { store, tokens, locale, only, link } = options;
    const { call = (request, token) => callServer('sync', request, { token }) } = options;
    this.accounts = Object.entries(tokens).map(
      ([personId, token]) =>
        new AccountSync(
          { store, personId, only, partnerId: Object.keys(tokens).find((id) => id !== personId) },
          (request) => call({ ...request, now: Date.now(), locale: locale() }, token),
          (isAfterReply) => (isAfterReply ? void this.readConflicts() : this.tell()),
        ),
    );
    this.cleanUps.push(
      store.onWrite((...news) => this.accounts.forEach((account) => account.noteWrite(...news))),
    );
    if (link) this.follow(link);
    void this.readConflicts();
  }

  get status(): SyncStatus {
    return worstOf(this.accounts.map(({ status }) => status));
  }

  /** All that the server held has come at least once, on this visit or an earlier one. */
  get hasArrived(): boolean {
    return this.accounts.every(({ hasArrived }) => hasArrived);
  }

  /** Sends and fetches all there is. True only when the server has just answered, and has everything. */
  async settle(): Promise<boolean> {
    const { store } = this.options;
    await store.recover();
    // One account's reply may give the other more to look at.
    for (;;) {
      const outcomes = await Promise.all(this.accounts.map((account) => account.settle()));
      await this.readConflicts();
      if (outcomes.includes(false)) return false;
      if (this.status.state !== 'sending') return this.status.state === 'saved';
    }
  }

  /** Sends what has changed, with no pause. False when the server did not answer. */
  async flush(): Promise<boolean> {
    return !(await Promise.all(this.accounts.map((account) => account.flush()))).includes(false);
  }

  /** The ids of those for whom a work is their own. In a pair, one may only be looking at the other's. */
  ownersOf(workId: string): Promise<string[]> {
    return this.options.store.write(async (reader) => {
      const work = await reader.work(workId);
      const owners: string[] = [];
      for (const personId of Object.keys(this.options.tokens)) {
        const { borrowed } = await new Notes(reader, personId).work(workId);
        if (!work || borrowed !== fingerprint(work.content)) owners.push(personId);
      }
      return owners;
    });
  }

  async dismissConflict(workId: string): Promise<void> {
    await this.options.store.write(async (reader, changes) => {
      const untold = (await reader.note<string[]>(CONFLICTS_NOTE)) ?? [];
      changes.notes.set(
        CONFLICTS_NOTE,
        untold.filter((id) => id !== workId),
      );
    });
    await this.readConflicts();
  }

  stop(): void {
    for (const cleanUp of this.cleanUps) cleanUp();
    for (const account of this.accounts) account.stop();
  }

  private follow(link: LiveLink): void {
    this.cleanUps.push(
      // Also when the link ends for good: the reply then says why.
      link.subscribe(() => this.accounts.forEach((account) => void account.refresh())),
      link.onMessage((message) => {
        if (message.type !== 'records') return;
        this.accounts
          .find(({ account }) => account.personId === message.personId)
          ?.noteCursor(message.cursor);
      }),
    );
  }

  private async readConflicts(): Promise<void> {
    this.conflicts = (await this.options.store.getNote<string[]>(CONFLICTS_NOTE)) ?? [];
    this.tell();
  }

  private tell(): void {
    const state = JSON.stringify([this.status, this.hasArrived, this.conflicts]);
    if (state === this.told) return;
    this.told = state;
    this.notify();
  }
}

export function startSync(options: SyncOptions): Sync {
  return new Sync(options);
}
