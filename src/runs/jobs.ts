import { debug } from './debug/debug-session.ts';
import { traceRun } from './debug/trace-run.ts';
import { recordFrames } from './record-frames.ts';
import { inSandbox } from './in-sandbox.ts';
import { replayBench } from './object-bench/replay.ts';
import { runScript } from './run-script.ts';

export const RUN_JOBS = inSandbox({ run: runScript, debug, trace: traceRun, recordFrames, replayBench });

export type RunJobs = typeof RUN_JOBS;
