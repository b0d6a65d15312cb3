import type { BusyLine } from '../../../sandbox/loop-state.ts';
import { scaledTimeLimitMs } from '../../../sandbox/pace-watch.ts';
import { UserError } from '../i18n/user-error.ts';
import { InternalError } from './internal-error.ts';
import type {
  JobReply,
  JobRequest,
  JobTable,
  ReportProgress,
  SpawnWorker,
  WorkerHandle,
} from './job-protocol.ts';

/** The clock ended the job: its Worker fell silent, or ran out of time. That is no verdict on what it was running. */
export class StuckError extends Error {}

export class CancelledError extends Error {}

/** Catches the failure of a job that the page can do without. A fault of ours still reaches the console. */
export function noAnswer(error: unknown): undefined {
  if (error instanceof InternalError) reportError(error);
}

export interface RunnerOptions {
  /** Gives what every job finds in its context, such as the compiled engine. */
  readonly loadSetup?: () => Promise<unknown>;
  /** How long a job may be silent, not counting the Worker's loading. Without it, that depends on the computer's speed. */
  readonly timeLimitMs?: number;
  /** The jobs that wait behind one that is stuck or crashes fail with it: for questions about the same text. */
  readonly failsTogether?: boolean;
}

export interface JobOptions {
  readonly onProgress?: ReportProgress;
  /** Hears, again and again, which loop has kept a program busy for a second, if any. */
  readonly onBusy?: (busyLine: BusyLine | undefined) => void;
  readonly signal?: AbortSignal;
}

const WATCH_MS = 500;
/** Silence shorter than this is never suspect, so the computer's speed need not be measured. */
const SUSPECT_AFTER_MS = 5000;

/** Does jobs one at a time in one Worker, which starts when first needed. A job that is cancelled, stuck or crashes ends it. */
export class JobRunner<Jobs extends JobTable> {
  private worker?: WorkerHandle<JobRequest>;
  private onReply?: (reply: JobReply | Error) => void;
  private queue: Promise<unknown> = Promise.resolve();
  /** Aborted to fail the jobs that have not started. */
  private waiting = new AbortController();

  constructor(
    private readonly spawn: SpawnWorker<JobRequest, JobReply>,
    private readonly options: RunnerOptions = {},
  ) {}

  run<Name extends keyof Jobs & string>(
    name: Name,
    input: Parameters<Jobs[Name]>[0],
    options: JobOptions = {},
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    const { signal: dropped } = this.waiting;
    const result = this.queue.then(async () => {
      const setup = await this.options.loadSetup?.();
      dropped.throwIfAborted();
      return this.perform({ name, input, setup }, options);
    });
    this.queue = result.catch(() => undefined);
    return result as Promise<Awaited<ReturnType<Jobs[Name]>>>;
  }

  /** Cancels every job and ends the Worker. A later job starts a new one. */
  close(): void {
    this.dropWaiting(new CancelledError());
    this.endWorker(new CancelledError());
  }

  private perform(request: JobRequest, { onProgress, onBusy, signal }: JobOptions): Promise<unknown> {
    if (signal?.aborted) return Promise.reject(new CancelledError());
    return new Promise((resolve, reject) => {
      this.currentWorker().post(request);
      const watch = watchSilence(this.options.timeLimitMs, () => this.fail(new StuckError()));
      const cancel = (): void => this.endWorker(new CancelledError());
      signal?.addEventListener('abort', cancel);
      this.onReply = (reply) => {
        if (!(reply instanceof Error) && reply.type === 'working') {
          watch.restart();
          if (reply.progress !== undefined) onProgress?.(reply.progress);
          onBusy?.(reply.busyLine);
          return;
        }
        if (!(reply instanceof Error) && reply.type === 'out-of-time') return this.fail(new StuckError());
        watch.stop();
        signal?.removeEventListener('abort', cancel);
        this.onReply = undefined;
        if (reply instanceof Error) reject(reply);
        else if (reply.type === 'done') resolve(reply.result);
        else if (reply.type === 'refused') reject(new UserError(reply.phrase));
        else reject(new InternalError(reply.message));
      };
    });
  }

  private currentWorker(): WorkerHandle<JobRequest> {
    if (this.worker) return this.worker;
    const worker = this.spawn(
      (reply) => this.worker === worker && this.onReply?.(reply),
      (error) => this.worker === worker && this.fail(error),
    );
    this.worker = worker;
    return worker;
  }

  private fail(error: Error): void {
    if (this.options.failsTogether) this.dropWaiting(error);
    this.endWorker(error);
  }

  private dropWaiting(error: Error): void {
    this.waiting.abort(error);
    this.waiting = new AbortController();
  }

  /** The job in hand, if there is one, fails with `error`. */
  private endWorker(error: Error): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.onReply?.(error);
  }
}

/**
 * Starts at the first `restart`, so that a slow network is not blamed on the job. Counting beats, not reading the
 * clock, forgives a computer that went to sleep.
 */
function watchSilence(limitMs: number | undefined, onTooLong: () => void): { restart(): void; stop(): void } {
  let silentMs = -Infinity;
  const beats = setInterval(() => {
    silentMs += WATCH_MS;
    if (silentMs > SUSPECT_AFTER_MS) limitMs ??= scaledTimeLimitMs();
    if (limitMs !== undefined && silentMs >= limitMs) onTooLong();
  }, WATCH_MS);
  return {
    restart: () => {
      silentMs = 0;
    },
    stop: () => clearInterval(beats),
  };
}
