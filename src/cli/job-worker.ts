import { parentPort } from 'node:worker_threads';
import type { JobRequest } from '../platform/workers/job-protocol.ts';
import { serveJobs } from '../platform/workers/serve-jobs.ts';

const serve = serveJobs((reply) => parentPort?.postMessage(reply));
parentPort?.on('message', (request: JobRequest) => void serve(request));
