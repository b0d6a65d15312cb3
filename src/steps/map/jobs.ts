import { inSandbox } from '../../runs/in-sandbox.ts';
import { compareSearches } from './compare-searches.ts';

export const MAP_JOBS = inSandbox({ compare: compareSearches });

export type MapJobs = typeof MAP_JOBS;
