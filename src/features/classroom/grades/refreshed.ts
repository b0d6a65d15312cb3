import { Newest } from '../../../platform/newest.ts';
import { attempt } from '../../../platform/ui/dialog.ts';
import { Signal } from '../../../platform/ui/signal.ts';

const PAUSE_MS = { first: 500, longest: 15_000 };

/** What a page shows. It is fetched again after a change and, ever more seldom, for as long as the page is open. */
export class Refreshed<Value> extends Signal<Value> {
  private readonly newest = new Newest();
  private isClosed = false;

  private constructor(
    first: Value,
    private readonly fetch: () => Promise<Value>,
  ) {
    super(first);
    this.fetchAfter(PAUSE_MS.first);
  }

  static async open<Value>(fetch: () => Promise<Value>): Promise<Refreshed<Value>> {
    return new Refreshed(await fetch(), fetch);
  }

  /** Does what the user asked for and shows its result, or says why it could not be done. */
  async after(change: () => Promise<unknown>): Promise<void> {
    const signal = this.newest.begin();
    await attempt(async () => {
      await change();
      const value = await this.fetch();
      if (!signal.aborted) this.value = value;
    });
    this.notify();
    if (!signal.aborted) this.fetchAfter(PAUSE_MS.longest);
  }

  close(): void {
    this.isClosed = true;
    this.newest.cancel();
  }

  private fetchAfter(ms: number): void {
    if (this.isClosed) return;
    this.newest.beginAfter(ms, async (signal) => {
      // The page's frame says when the server is away.
      const value = await this.fetch().catch(() => this.value);
      if (signal.aborted) return;
      this.value = value;
      this.fetchAfter(Math.min(1.5 * ms, PAUSE_MS.longest));
    });
  }
}
