import { getPriority, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import type { JobRequest } from '../platform/workers/job-protocol.ts';
import { serveJobs } from '../platform/workers/serve-jobs.ts';
import { RUN_JOBS } from '../runs/jobs.ts';
import { STEP_JOBS } from '../steps/jobs.ts';
import type { WorkerSettings } from './jobs.ts';

/** Leaves a Worker a quarter of a core that it must share. */
const BACKGROUND_NICENESS = 5;

// Only Linux gives each thread its own priority: elsewhere, this would slow the whole server.
if ((workerData as WorkerSettings | undefined)?.isBackground && process.platform === 'linux')
  setPriority(Math.max(getPriority(), BACKGROUND_NICENESS));

const serve = serveJobs([RUN_JOBS, STEP_JOBS], (reply) => parentPort?.postMessage(reply));
parentPort?.on('message', (request: JobRequest) => void serve(request));
