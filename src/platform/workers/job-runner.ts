import { patienceMs } from '../../../sandbox/work-meter.ts';
import { UserError } from '../i18n/user-error.ts';
import type { JobReply, JobRequest, SpawnWorker, WorkerHandle } from './job-protocol.ts';
import type { JobInput, JobName, JobResult, ReportProgress } from '../../app/jobs.ts';

/** The Worker fell silent inside a built-in function that the engine cannot interrupt, and was ended. */
export class StuckError extends Error {}

export class CancelledError extends Error {}

export interface JobOptions {
  readonly onProgress?: ReportProgress;
  readonly signal?: AbortSignal;
}

const WATCH_MS = 500;
/** Silence shorter than this is never suspect, so the computer's speed need not be measured. */
const SUSPECT_AFTER_MS = 5000;

/** Does jobs one at a time in one Worker, and replaces the Worker when a job is cancelled or stuck. */
export class JobRunner {
  private worker?: WorkerHandle<JobRequest>;
  private hear?: (reply: JobReply | Error) => void;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly spawn: SpawnWorker<JobRequest, JobReply>,
    private readonly loadWasm: () => Promise<WebAssembly.Module>,
  ) {}

  run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    options: JobOptions = {},
  ): Promise<JobResult<Name>> {
    const result = this.queue.then(async () =>
      this.perform({ wasm: await this.loadWasm(), name, input }, options),
    );
    this.queue = result.catch(() => undefined);
    return result as Promise<JobResult<Name>>;
  }

  close(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  private perform(request: JobRequest, { onProgress, signal }: JobOptions): Promise<unknown> {
    if (signal?.aborted) return Promise.reject(new CancelledError());
    return new Promise((resolve, reject) => {
      // Counting beats, not reading the clock, forgives a computer that went to sleep. It starts at the first reply.
      let silentMs = -Infinity;
      let patience: number | undefined;
      const watch = setInterval(() => {
        silentMs += WATCH_MS;
        if (silentMs > SUSPECT_AFTER_MS && silentMs > (patience ??= patienceMs())) hear(new StuckError());
      }, WATCH_MS);
      const cancel = (): void => hear(new CancelledError());
      const hear = (reply: JobReply | Error): void => {
        if (!(reply instanceof Error) && reply.type === 'working') {
          silentMs = 0;
          if (reply.progress !== undefined) onProgress?.(reply.progress);
          return;
        }
        clearInterval(watch);
        signal?.removeEventListener('abort', cancel);
        this.hear = undefined;
        if (reply instanceof Error) {
          this.close();
          reject(reply);
        } else if (reply.type === 'done') resolve(reply.result);
        else reject(reply.type === 'refused' ? new UserError(reply.phrase) : new Error(reply.message));
      };
      this.hear = hear;
      signal?.addEventListener('abort', cancel);
      this.currentWorker().post(request);
    });
  }

  private currentWorker(): WorkerHandle<JobRequest> {
    if (this.worker) return this.worker;
    const relay = (reply: JobReply | Error): void => {
      if (this.worker === worker) this.hear?.(reply);
    };
    const worker = this.spawn(relay, relay);
    return (this.worker = worker);
  }
}
