import type { SpawnWorker, WorkerHandle } from '../../platform/workers/job-protocol.ts';
import type { LiveRequest, LiveUpdate } from './protocol.ts';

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

  /** `sharesMemory`: whether the page is isolated, and so can reach a blocked Worker. */
  constructor(
    private readonly spawn: SpawnWorker<LiveRequest, LiveUpdate>,
    private readonly wasm: WebAssembly.Module,
    readonly sharesMemory: boolean,
  ) {}

  /** Nothing reaches the listener after `terminate`. */
  take(listener: Listener): WorkerHandle<LiveRequest> {
    const spare = this.spares.shift() ?? this.prepare();
    spare.listener = listener;
    return {
      post: (request) => spare.handle.post(request),
      terminate: () => {
        spare.listener = undefined;
        spare.handle.terminate();
      },
    };
  }

  /** Without shared memory a game loop takes a Worker for each key, and two keys can come close together. */
  refill(): void {
    while (this.spares.length < (this.sharesMemory ? 1 : 2)) this.spares.push(this.prepare());
  }

  /** A Worker that starts up takes the processor from a page that has a frame to draw. */
  refillSoon(): void {
    this.refilling ??= setTimeout(() => {
      this.refilling = undefined;
      this.refill();
    }, REFILL_AFTER_MS);
  }

  private prepare(): Spare {
    const onCrash = (error: Error): void => {
      this.spares = this.spares.filter((other) => other !== spare);
      spare.listener?.(error);
    };
    const spare: Spare = { handle: this.spawn((update) => spare.listener?.(update), onCrash) };
    spare.handle.post({ type: 'prepare', wasm: this.wasm });
    return spare;
  }
}
