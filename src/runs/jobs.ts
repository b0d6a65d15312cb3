import { debug } from './debug/debug-session.ts';
import { film } from './film.ts';
import { inSandbox } from './in-sandbox.ts';
import { runScript } from './run-script.ts';

export const RUN_JOBS = inSandbox({ run: runScript, debug, film });

export type RunJobs = typeof RUN_JOBS;
