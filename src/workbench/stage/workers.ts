import wasmUrl from '@jitl/quickjs-wasmfile-release-sync/wasm?url';
import { JobRunner } from '../../platform/workers/job-runner.ts';
import { WorkerPool } from '../../runs/live/worker-pool.ts';
import { checkVersion } from '../../platform/ui/site-version.ts';
import { fetchWorkerScript, startWorker } from '../../platform/workers/start-worker.ts';
import { spawner } from '../../platform/workers/spawner.ts';

/** Remembers a success, and tries again after a failure: the network may be back. */
function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loaded: Promise<T> | undefined;
  return () =>
    (loaded ??= load().catch((error: unknown) => {
      loaded = undefined;
      void checkVersion();
      throw error;
    }));
}

/** Compiled once, here, and handed to every Worker. Not streamed, since some hosts give wasm a wrong type. */
const loadWasm = once(async () => WebAssembly.compile(await (await fetch(wasmUrl)).arrayBuffer()));

export const livePool = once(async () => {
  const create = (): Worker => startWorker('live');
  const [wasm] = await Promise.all([loadWasm(), fetchWorkerScript()]);
  const pool = new WorkerPool(spawner(create, checkVersion), wasm, crossOriginIsolated);
  pool.refill();
  return pool;
});

export function newJobRunner(): JobRunner {
  return new JobRunner(
    spawner(() => startWorker('jobs'), checkVersion),
    loadWasm,
  );
}
