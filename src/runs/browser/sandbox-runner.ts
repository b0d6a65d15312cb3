import { checkVersion } from '../../platform/ui/site-version.ts';
import type { JobTable } from '../../platform/workers/job-protocol.ts';
import { JobRunner } from '../../platform/workers/job-runner.ts';
import { startWorker, whenJobsMayStart } from '../../platform/workers/site-worker.ts';
import { spawner } from '../../platform/workers/spawner.ts';
import { loadWasm } from './engine.ts';

/** A runner, with a Worker of its own, for tables made by `inSandbox`. */
export function sandboxRunner<Jobs extends JobTable>(): JobRunner<Jobs> {
  return new JobRunner(
    spawner(() => startWorker('jobs'), checkVersion),
    { loadSetup: () => loadWasm().finally(whenJobsMayStart) },
  );
}
