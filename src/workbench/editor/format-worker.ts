import '../../platform/polyfills.ts';
import { formatProgram } from '../../language/assist/format.ts';
import { serveJobsToPage } from '../../platform/workers/serve-jobs.ts';

const FORMAT_JOBS = { format: formatProgram };

export type FormatJobs = typeof FORMAT_JOBS;

serveJobsToPage([FORMAT_JOBS]);
