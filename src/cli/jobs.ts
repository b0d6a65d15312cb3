import { Worker } from 'node:worker_threads';
import { JobRunner } from '../platform/workers/job-runner.ts';
import { loadWasm } from './wasm.ts';
import type { RunJobs } from '../runs/jobs.ts';
import type { StepJobs } from '../steps/jobs.ts';

export type CommandRunner = JobRunner<RunJobs & StepJobs>;

/** The build puts the Worker's script beside the command's. */
const WORKER_SCRIPT = './job-worker.js';

/** A server's Workers live for weeks, and each would hold 48 MB for short-lived objects. The engine's memory is apart. */
const BACKGROUND_LIMITS = { maxYoungGenerationSizeMb: 6 };

export interface WorkerSettings {
  /** It gives way to the thread that started it. */
  readonly isBackground?: boolean;
}

export function newRunner(workerData: WorkerSettings = {}): CommandRunner {
  return new JobRunner(
    (onReply, onCrash) => {
      const resourceLimits = workerData.isBackground ? BACKGROUND_LIMITS : undefined;
      const worker = new Worker(new URL(WORKER_SCRIPT, import.meta.url), { workerData, resourceLimits })
        .on('message', onReply)
        .on('error', onCrash);
      return { post: (request) => worker.postMessage(request), terminate: () => void worker.terminate() };
    },
    { loadSetup: loadWasm },
  );
}

/** Lends a job runner for some work, and ends its Worker afterwards. */
export async function withJobs<T>(work: (jobs: CommandRunner) => Promise<T>): Promise<T> {
  const jobs = newRunner();
  try {
    return await work(jobs);
  } finally {
    jobs.close();
  }
}
