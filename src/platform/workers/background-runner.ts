import type { JobTable } from './job-protocol.ts';
import { JobRunner } from './job-runner.ts';
import { startWorker, whenJobsMayStart } from './site-worker.ts';
import { spawner } from './spawner.ts';

/** For our own code that reads or draws what is being typed, and must not hold up the typing. It needs no engine. */
export function backgroundRunner<Jobs extends JobTable>(
  timeLimitMs: number,
  createWorker = (): Worker => startWorker('jobs'),
): JobRunner<Jobs> {
  return new JobRunner(spawner(createWorker), {
    loadSetup: whenJobsMayStart,
    timeLimitMs,
    failsTogether: true,
  });
}
