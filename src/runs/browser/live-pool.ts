import { WorkerPool } from '../live/worker-pool.ts';
import { checkVersion } from '../../platform/ui/site-version.ts';
import { holdJobsUntil, startWorker } from '../../platform/workers/site-worker.ts';
import { spawner } from '../../platform/workers/spawner.ts';
import { loadOnce, loadWasm } from './engine.ts';

export const livePool = loadOnce(async () => {
  const create = (): Worker => startWorker('live');
  const wasm = loadWasm();
  const pool = new WorkerPool(spawner(create, checkVersion), wasm, crossOriginIsolated);
  pool.start();
  await wasm;
  holdJobsUntil(pool.started);
  return pool;
});
