import type { ReactiveControllerHost } from 'lit';
import type { Drift, DriftRequest } from '../model/drift.ts';
import type { DesignJobs } from '../jobs.ts';
import { backgroundRunner } from '../../../platform/workers/background-runner.ts';
import { noAnswer } from '../../../platform/workers/job-runner.ts';
import { NewestAnswer } from '../../../platform/ui/newest-answer.ts';

const PAUSE_MS = 300;
const TIME_LIMIT_MS = 10_000;

const jobs = backgroundRunner<DesignJobs>(TIME_LIMIT_MS);

/** Painted screens have no bearing on drift, and are not worth sending. */
function withoutScreens({ design: { variables, functions, keys }, source }: DriftRequest): DriftRequest {
  return { design: { variables, functions, keys }, source };
}

/** Compares code with design in a Worker, whenever typing pauses. Code that cannot be read keeps the last result. */
export class DriftWatcher {
  private readonly answer: NewestAnswer<DriftRequest | undefined, Drift | undefined>;

  constructor(
    host: ReactiveControllerHost,
    private readonly request: () => DriftRequest | undefined,
  ) {
    const question = (): DriftRequest | undefined => {
      const whole = request();
      return whole && withoutScreens(whole);
    };
    this.answer = new NewestAnswer(
      host,
      question,
      async (asked) => asked && ((await jobs.run('drift', asked).catch(noAnswer)) ?? this.answer.value),
      { keyOf: (asked) => JSON.stringify([asked?.design, asked?.source.text]), pauseMs: PAUSE_MS },
    );
  }

  get latest(): Drift | undefined {
    return this.request() && this.answer.value;
  }
}
