import { findHoles, grade, proveStep, rightAnswer } from './grading.ts';
import { inSandbox } from '../runs/in-sandbox.ts';

export const STEP_JOBS = inSandbox({ grade, holes: findHoles, prove: proveStep, rightAnswer });

export type StepJobs = typeof STEP_JOBS;
