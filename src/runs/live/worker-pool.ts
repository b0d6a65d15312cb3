import type { SpawnWorker, WorkerHandle } from '../../platform/workers/job-protocol.ts';
import type { LiveReply, LiveRequest, LiveUpdate } from './protocol.ts';

export type Listener = (news: LiveUpdate | Error) => void;

interface Spare {
  readonly handle: WorkerHandle<LiveRequest>;
  listener?: Listener;
}

const REFILL_AFTER_MS = 60;

/** Keeps warm Workers ready. Each run gets its own and ends it, so no run can spoil the next. */
export class WorkerPool {
  private spares: Spare[] = [];
  private refilling?: ReturnType<typeof setTimeout>;
  private markStarted?: () => void;
  /** Settles when the first Worker is warm, or has failed. */
  readonly started = new Promise<void>((resolve) => {
    this.markStarted = resolve;
  });

  /**
   * A Worker loads its script while `wasm` is on its way.
   * `sharesMemory`: whether the page is isolated, and so can reach a blocked Worker.
   */
  constructor(
    private readonly spawn: SpawnWorker<LiveRequest, LiveReply>,
    private readonly wasm: Promise<WebAssembly.Module>,
    readonly sharesMemory: boolean,
  ) {}

  /** Nothing reaches the listener after `terminate`. */
  take(listener: Listener): WorkerHandle<LiveRequest> {
    const spare = this.spares.shift() ?? this.prepare();
    spare.listener = listener;
    return {
      post: (request) => void this.wasm.then(() => spare.handle.post(request)),
      terminate: () => {
        spare.listener = undefined;
        spare.handle.terminate();
      },
    };
  }

  /** Starts one Worker, which has the processor to itself until it is warm. */
  start(): void {
    this.spares.push(this.prepare());
    void Promise.all([this.wasm, this.started]).then(
      () => this.refillSoon(),
      () => undefined,
    );
  }

  /** A Worker that starts up takes the processor from a page that has a frame to draw. */
  refillSoon(): void {
    this.refilling ??= setTimeout(() => {
      this.refilling = undefined;
      this.refill();
    }, REFILL_AFTER_MS);
  }

  /** Without shared memory a game loop takes a Worker for each key, and two keys can come close together. */
  private refill(): void {
    while (this.spares.length < (this.sharesMemory ? 1 : 2)) this.spares.push(this.prepare());
  }

  private prepare(): Spare {
    const onReply = (reply: LiveReply): void =>
      reply === 'prepared' ? this.markStarted?.() : spare.listener?.(reply);
    const onCrash = (error: Error): void => {
      this.markStarted?.();
      this.spares = this.spares.filter((other) => other !== spare);
      spare.listener?.(error);
    };
    const spare: Spare = { handle: this.spawn(onReply, onCrash) };
    this.wasm.then(
      (wasm) => spare.handle.post({ type: 'prepare', wasm }),
      () => spare.handle.terminate(),
    );
    return spare;
  }
}
