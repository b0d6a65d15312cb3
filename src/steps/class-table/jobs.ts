import { tableOfCode } from './model/from-code.ts';

export const CLASS_TABLE_JOBS = { tableOfCode: (source: string) => tableOfCode(source) };

export type ClassTableJobs = typeof CLASS_TABLE_JOBS;
