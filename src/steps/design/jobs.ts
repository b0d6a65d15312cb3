import { inSandbox } from '../../runs/in-sandbox.ts';
import { makeSkeleton } from './make-skeleton.ts';
import { findDrift, type DriftRequest } from './model/drift.ts';

export const DESIGN_JOBS = { drift: ({ design, source }: DriftRequest) => findDrift(design, source) };

export type DesignJobs = typeof DESIGN_JOBS;

export const SKELETON_JOBS = inSandbox({ skeleton: makeSkeleton });

export type SkeletonJobs = typeof SKELETON_JOBS;
