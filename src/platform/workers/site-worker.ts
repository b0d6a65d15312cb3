/** The site's Workers share the parser and the engine, so they share one script. A Worker's name says which it is. */
export type WorkerRole = 'live' | 'jobs';

let scriptUrl: string | undefined;
let jobsHeld = Promise.resolve();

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

/** Workers that start together share the processor, and the one that a person waits for must come first. */
export function holdJobsUntil(release: Promise<void>): void {
  jobsHeld = release;
}

export function whenJobsMayStart(): Promise<void> {
  return jobsHeld;
}
