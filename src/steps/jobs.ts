import { outcomeOf } from './code/outcome.ts';
import { findGuess, findHoles, grade, proveStep, rightAnswer, testExamples } from './grading.ts';
import { inSandbox } from '../runs/in-sandbox.ts';

/** Ends as soon as the Worker has loaded, so that its start is not counted against the job after it. */
const ready = (): void => undefined;

export const STEP_JOBS = inSandbox({
  grade,
  guess: findGuess,
  outcome: outcomeOf,
  holes: findHoles,
  prove: proveStep,
  rightAnswer,
  examples: testExamples,
  ready,
});

export type StepJobs = typeof STEP_JOBS;
