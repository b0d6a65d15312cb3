import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Drift, DriftRequest } from '../model/drift.ts';
import { startWorker } from '../../../platform/workers/start-worker.ts';
import { WorkerClient } from '../../../platform/workers/worker-client.ts';

const PAUSE_MS = 300;
const TIME_LIMIT_MS = 10_000;

const client = new WorkerClient<DriftRequest, Drift | undefined>(() => startWorker('drift'), TIME_LIMIT_MS);

/** Compares code with design in a Worker, whenever typing pauses. Code that cannot be read keeps the last result. */
export class DriftWatcher implements ReactiveController {
  latest?: Drift;

  private asked: readonly unknown[] = [];
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly request: () => DriftRequest | undefined,
  ) {
    host.addController(this);
  }

  hostUpdate(): void {
    const request = this.request();
    if (!request) {
      this.latest = undefined;
      return this.hostDisconnected();
    }
    const { variables, functions, keys } = request.design;
    const design = { variables, functions, keys };
    const asked = [JSON.stringify(design), request.source.text];
    if (asked.every((part, index) => part === this.asked[index])) return;
    this.asked = asked;
    clearTimeout(this.timer);
    this.timer = setTimeout(
      () => void this.ask({ design, source: request.source }),
      this.latest ? PAUSE_MS : 0,
    );
  }

  hostDisconnected(): void {
    clearTimeout(this.timer);
    this.asked = [];
  }

  private async ask(request: DriftRequest): Promise<void> {
    const outcome = await client.ask(request);
    if (!('reply' in outcome) || !outcome.reply) return;
    this.latest = outcome.reply;
    this.host.requestUpdate();
  }
}
