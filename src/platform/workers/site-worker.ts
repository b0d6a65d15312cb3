/** The site's Workers share the parser and the engine, so they share one script. A Worker's name says which it is. */
export type WorkerRole = 'live' | 'jobs';

let scriptUrl: string | undefined;

/** Called at start-up by the app, which alone knows every job. */
export function useWorkerScript(url: string): void {
  scriptUrl = url;
}

export function workerScriptUrl(): string {
  if (scriptUrl === undefined) throw new Error('The app has not named its Worker script.');
  return scriptUrl;
}

export function startWorker(role: WorkerRole): Worker {
  return new Worker(workerScriptUrl(), { type: 'module', name: role });
}

/** Brings the script into the cache while the engine is on its way. A failure is left for the Worker to meet. */
export async function fetchWorkerScript(): Promise<void> {
  await fetch(workerScriptUrl())
    .then((response) => response.blob())
    .catch(() => undefined);
}
