/** Tasks of which only the newest counts. Each gets a signal, which is aborted once its answer would be stale. */
export class Newest {
  private current?: AbortController;
  private pause?: ReturnType<typeof setTimeout>;

  begin(): AbortSignal {
    this.cancel();
    this.current = new AbortController();
    return this.current.signal;
  }

  /** For a task that should wait until typing pauses. It never starts if a newer one comes first. */
  beginAfter(pauseMs: number, task: (signal: AbortSignal) => Promise<void>): void {
    const signal = this.begin();
    this.pause = setTimeout(() => void task(signal), pauseMs);
  }

  cancel(): void {
    clearTimeout(this.pause);
    this.current?.abort();
  }
}
