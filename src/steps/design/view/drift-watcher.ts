import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Drift, DriftRequest } from '../model/drift.ts';
import type { DesignJobs } from '../jobs.ts';
import { backgroundRunner } from '../../../platform/workers/background-runner.ts';
import { noAnswer } from '../../../platform/workers/job-runner.ts';

const PAUSE_MS = 300;
const TIME_LIMIT_MS = 10_000;

const jobs = backgroundRunner<DesignJobs>(TIME_LIMIT_MS);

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
    const drift = await jobs.run('drift', request).catch(noAnswer);
    if (!drift) return;
    this.latest = drift;
    this.host.requestUpdate();
  }
}
