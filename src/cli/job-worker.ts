import { parentPort } from 'node:worker_threads';
import type { JobRequest } from '../platform/workers/job-protocol.ts';
import { serveJobs } from '../platform/workers/serve-jobs.ts';
import { RUN_JOBS } from '../runs/jobs.ts';
import { STEP_JOBS } from '../steps/jobs.ts';

const serve = serveJobs([RUN_JOBS, STEP_JOBS], (reply) => parentPort?.postMessage(reply));
parentPort?.on('message', (request: JobRequest) => void serve(request));
