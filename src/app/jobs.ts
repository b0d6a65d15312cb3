import type { Sandbox } from '../../sandbox/sandbox.ts';
import { rightPrediction } from '../steps/predict/judge.ts';
import type { Exercise } from '../packs/exercise.ts';
import { grade } from '../packs/grade.ts';
import { findHoles } from '../steps/code/holes.ts';
import { proveStep } from '../packs/prove.ts';
import { compareSearches } from '../steps/map/compare-searches.ts';
import { debug } from '../runs/debug/debug-session.ts';
import { film } from '../runs/film.ts';
import { runScript } from '../runs/run-script.ts';

export type ReportProgress = (share: number) => void;

/** Work that may take long or run a stranger's code, and so is done in a Worker that can be ended. */
export const JOBS = {
  run: runScript,
  compare: compareSearches,
  debug,
  film,
  grade,
  holes: findHoles,
  predict: (sandbox: Sandbox, exercise: Exercise) =>
    rightPrediction({ sandbox, exercise, report: () => undefined, shrinks: false }),
  prove: proveStep,
} satisfies Record<string, (sandbox: Sandbox, input: never, report: ReportProgress) => unknown>;

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[1];
export type JobResult<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
