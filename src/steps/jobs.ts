import { grade } from '../packs/grade.ts';
import { proveStep } from '../packs/prove.ts';
import { inSandbox } from '../runs/in-sandbox.ts';
import { findHoles } from './code/holes.ts';
import { rightPrediction } from './predict/judge.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import type { Exercise } from '../packs/exercise.ts';

export const STEP_JOBS = inSandbox({
  grade,
  holes: findHoles,
  predict: (sandbox: Sandbox, exercise: Exercise) =>
    rightPrediction({ sandbox, exercise, report: () => undefined, shrinks: false }),
  prove: proveStep,
});

export type StepJobs = typeof STEP_JOBS;
