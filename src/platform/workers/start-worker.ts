import type { Role } from '../../app/worker.ts';
import workerUrl from '../../app/worker.ts?worker&url';

export { workerUrl };

export function startWorker(role: Role): Worker {
  return new Worker(workerUrl, { type: 'module', name: role });
}

/** Brings the script into the cache while the engine is on its way. A failure is left for the Worker to meet. */
export async function fetchWorkerScript(): Promise<void> {
  await fetch(workerUrl)
    .then((response) => response.blob())
    .catch(() => undefined);
}
