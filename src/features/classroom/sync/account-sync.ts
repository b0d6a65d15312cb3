import type { Written } from '../../../platform/storage/store.ts';
import { CallRefusal } from '../api/call-refusal.ts';
import { ServerAway } from '../api/call-server.ts';
import type { RefusalCode } from '../api/calls.ts';
import type { SyncReply, SyncRequest } from '../api/sync.ts';
import type { Account } from './account.ts';
import { forgetServer, takeReply } from './incoming.ts';
import { everythingIn, nextBatch, sourcesOf, type Batch, type Item } from './outgoing.ts';
import { RefusedItems } from './refused-items.ts';
import type { SyncStatus } from './status.ts';

export type SendRequest = (request: Omit<SyncRequest, 'now' | 'locale'>) => Promise<SyncReply>;

const TIMES_MS = {
  /** From the first unsent change, and not from the last, so that steady typing is sent too. */
  gather: 250,
  /** The tab that made a change sends it. Others wait, and send it only if that one has not. */
  otherTab: 1500,
  firstRetry: 1000,
  lastRetry: 15_000,
  /** A request that takes longer is shown as waiting. */
  patience: 3000,
  /** Finds changes where no live link tells of them, and offers refused items again. */
  poll: 30_000,
};
/** Large works are sent less often, which keeps a person under the server's limit on uploads. */
const CHARACTERS_PER_MS = 500;
const ABOUT_ITEMS: readonly RefusalCode[] = ['too-large', 'quota', 'invalid'];

/** Keeps one account and the local store alike, with one request at a time. */
export class AccountSync {
  /** All of the account's records have come at least once, on this visit or an earlier one. */
  hasArrived = false;
  private readonly workIds = new Set<string>();
  private readonly progressIds = new Set<string>();
  private readonly refused = new RefusedItems();
  private readonly poll = setInterval(() => this.tryAgain(), TIMES_MS.poll);
  private looksAtAll = true;
  private wantsNews = true;
  private isLooking = false;
  private hasUnsent = false;
  private failure?: ServerAway | CallRefusal;
  private retryMs = TIMES_MS.firstRetry;
  private pauseMs = TIMES_MS.gather;
  private cursor?: string;
  private announcedCursor?: string;
  private next?: { readonly timer: ReturnType<typeof setTimeout>; readonly delayMs: number };
  private running?: Promise<void>;
  private giveUpSlowRequest?: () => void;
  private isStopped = false;

  constructor(
    readonly account: Account,
    private readonly send: SendRequest,
    private readonly onChange: (isAfterReply: boolean) => void,
  ) {
    void this.run();
  }

  get status(): SyncStatus {
    const { failure } = this;
    const mayHaveUnsent = this.hasUnsent || this.isLooking || this.hasChanges || !this.hasArrived;
    if (failure instanceof CallRefusal && failure.code !== 'slow-down' && (mayHaveUnsent || this.isShutOut))
      return {
        state: 'refused',
        code: failure.code,
        phrase: failure.phrase,
        personId: this.account.personId,
      };
    if (this.refused.status) return this.refused.status;
    if (!mayHaveUnsent) return { state: 'saved' };
    return { state: failure || this.giveUpSlowRequest ? 'waiting' : 'sending' };
  }

  noteWrite(written: Written, by: 'this-tab' | 'other-tab'): void {
    this.lookAt(written);
    if (!this.hasChanges) return;
    // After a failure, the retry that is waiting takes the change along.
    const delayMs = this.failure ? this.retryMs : this.pauseMs;
    this.runIn(by === 'this-tab' ? delayMs : Math.max(delayMs, TIMES_MS.otherTab));
    this.onChange(false);
  }

  /** The server says that the account has changed, perhaps by the request that is under way. */
  noteCursor(cursor: string): void {
    this.announcedCursor = cursor;
    if (this.hasNews) void this.run();
  }

  /** Asks for news now, as when the server is back. */
  refresh(): Promise<void> {
    this.giveUpSlowRequest?.();
    this.wantsNews = true;
    return this.runAfresh();
  }

  /** True only when the server has just answered, and has everything. */
  async settle(): Promise<boolean> {
    this.looksAtAll = true;
    this.refused.tryAgain();
    this.wantsNews = true;
    do await this.runAfresh();
    while (!this.failure && !this.isStopped && this.hasChanges);
    return !this.failure && !this.isStopped && this.status.state === 'saved';
  }

  /** Sends what is known to have changed, with no pause. */
  async flush(): Promise<boolean> {
    await this.runAfresh();
    return !this.failure;
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.next?.timer);
    clearInterval(this.poll);
  }

  private get hasChanges(): boolean {
    return this.looksAtAll || this.workIds.size + this.progressIds.size > 0;
  }

  private get isShutOut(): boolean {
    return this.failure instanceof CallRefusal && this.failure.code === 'signed-out';
  }

  private lookAt({ workIds, progressIds }: Written): void {
    for (const id of workIds) this.workIds.add(id);
    for (const id of progressIds) this.progressIds.add(id);
  }

  private offerRefusedAgain(): void {
    this.refused.tryAgain();
    this.lookAt(sourcesOf(this.refused.items));
  }

  private tryAgain(): void {
    this.offerRefusedAgain();
    this.wantsNews = true;
    this.runIn(0);
  }

  private runIn(delayMs: number): void {
    if (this.isStopped || this.isShutOut || (this.next && this.next.delayMs <= delayMs)) return;
    clearTimeout(this.next?.timer);
    const start = (): void => {
      this.next = undefined;
      void this.run();
    };
    this.next = { timer: setTimeout(start, delayMs), delayMs };
  }

  /** A run that is under way may have looked at the store before the caller's change. */
  private async runAfresh(): Promise<void> {
    await this.running;
    await this.run();
  }

  private run(): Promise<void> {
    this.running ??= this.exchangeAll().finally(() => {
      this.running = undefined;
      if (this.failure) {
        this.runIn(this.retryMs);
        this.retryMs = Math.min(TIMES_MS.lastRetry, 2 * this.retryMs);
      } else if (this.hasChanges || this.hasNews) this.runIn(this.pauseMs);
    });
    return this.running;
  }

  private get hasNews(): boolean {
    return this.wantsNews || (this.announcedCursor !== undefined && this.announcedCursor !== this.cursor);
  }

  private async exchangeAll(): Promise<void> {
    while (!this.isStopped && (await this.exchange()));
  }

  /** One request, if there is a reason for it. Says whether another must follow at once. */
  private async exchange(): Promise<boolean> {
    const batch = await this.collect();
    const { items } = batch;
    if (this.isStopped || (items.length === 0 && !this.hasNews && !this.failure)) return false;
    this.wantsNews = false;
    this.announcedCursor = undefined;
    let isAnswered = false;
    try {
      const reply = await this.request(batch);
      if (this.isStopped) return false;
      this.failure = undefined;
      this.retryMs = TIMES_MS.firstRetry;
      isAnswered = true;
      return await this.take(batch, reply);
    } catch (error) {
      if (!(error instanceof CallRefusal || error instanceof ServerAway)) throw error;
      this.lookAt(sourcesOf(items));
      this.wantsNews = true;
      const isAboutItems =
        error instanceof CallRefusal && ABOUT_ITEMS.includes(error.code) && items.length > 0;
      this.failure = isAboutItems ? undefined : error;
      if (isAboutItems) this.refused.blame(items, error);
      return isAboutItems;
    } finally {
      this.hasUnsent = false;
      this.onChange(isAnswered);
    }
  }

  private async collect(): Promise<Batch> {
    const { account, refused, looksAtAll } = this;
    const known = { workIds: [...this.workIds], progressIds: [...this.progressIds] };
    this.isLooking = this.hasChanges;
    this.looksAtAll = false;
    this.workIds.clear();
    this.progressIds.clear();
    const changed = looksAtAll ? await everythingIn(account) : known;
    const batch = await nextBatch(account, changed, {
      mostItems: refused.mostItems,
      isHeldBack: (item) => refused.isHeldBack(item),
    });
    const isAmong = ({ workIds, progressIds }: Written, { owner, progress }: Item): boolean =>
      owner ? workIds.includes(owner.id) : progressIds.includes(progress?.step.id ?? '');
    refused.review((item) => isAmong(changed, item) && !isAmong(batch.rest, item), batch);
    this.lookAt(batch.rest);
    this.cursor = batch.account.cursor;
    this.hasArrived = batch.account.hasArrived;
    this.hasUnsent = batch.items.length > 0;
    this.isLooking = false;
    this.onChange(false);
    return batch;
  }

  private request({ account: { cursor }, items }: Batch): Promise<SyncReply> {
    const size = items.reduce((sum, item) => sum + item.size, 0);
    this.pauseMs = Math.max(TIMES_MS.gather, size / CHARACTERS_PER_MS);
    let timer: ReturnType<typeof setTimeout>;
    return new Promise<SyncReply>((resolve, reject) => {
      timer = setTimeout(() => {
        this.giveUpSlowRequest = () => reject(new ServerAway());
        this.onChange(false);
      }, TIMES_MS.patience);
      this.send({
        cursor,
        works: items.flatMap(({ work }) => work ?? []),
        versions: items.flatMap(({ version }) => version ?? []),
        progress: items.flatMap(({ progress }) => progress?.step ?? []),
      }).then(resolve, reject);
    }).finally(() => {
      clearTimeout(timer);
      this.giveUpSlowRequest = undefined;
    });
  }

  private async take(batch: Batch, reply: SyncReply): Promise<boolean> {
    const { account, refused } = this;
    const { items, rest } = batch;
    if ('startOver' in reply) {
      await forgetServer(account);
      this.looksAtAll = true;
      this.wantsNews = true;
      return true;
    }
    if (!(await takeReply(account, batch, reply))) {
      this.lookAt(sourcesOf(items));
      this.wantsNews = true;
      return true;
    }
    refused.accept(items);
    // Deleting a program makes room.
    if (items.some(({ work }) => work?.work.removedAt !== undefined)) this.offerRefusedAgain();
    this.cursor = reply.cursor;
    this.hasArrived ||= !reply.hasMore;
    this.wantsNews ||= reply.hasMore;
    return reply.hasMore || rest.workIds.length + rest.progressIds.length > 0;
  }
}
