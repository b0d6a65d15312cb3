import { Worker } from 'node:worker_threads';
import { JobRunner } from '../platform/workers/job-runner.ts';
import { loadWasm } from './wasm.ts';

/** The build puts the Worker's script beside the command's. */
const WORKER_SCRIPT = './job-worker.js';

/** Lends a job runner for some work, and ends its Worker afterwards. */
export async function withJobs<T>(work: (jobs: JobRunner) => Promise<T>): Promise<T> {
  const jobs = new JobRunner((onReply, onCrash) => {
    const worker = new Worker(new URL(WORKER_SCRIPT, import.meta.url))
      .on('message', onReply)
      .on('error', onCrash);
    return { post: (request) => worker.postMessage(request), terminate: () => void worker.terminate() };
  }, loadWasm);
  try {
    return await work(jobs);
  } finally {
    jobs.close();
  }
}
