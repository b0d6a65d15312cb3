import type { RunJobs } from '../jobs.ts';
import { sandboxRunner } from './sandbox-runner.ts';

/** The debugger and the sequence diagram share a Worker, so that the second to be opened finds it warm. */
export const replayJobs = sandboxRunner<RunJobs>();
