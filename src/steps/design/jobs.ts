import { findDrift, type DriftRequest } from './model/drift.ts';

export const DESIGN_JOBS = { drift: ({ design, source }: DriftRequest) => findDrift(design, source) };

export type DesignJobs = typeof DESIGN_JOBS;
