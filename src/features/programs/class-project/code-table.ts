import type { ClassTable } from '../../../steps/class-table/model/table.ts';
import type { ClassTableJobs } from '../../../steps/class-table/jobs.ts';
import { isLoadFailure } from '../../../platform/load-error.ts';
import { backgroundRunner } from '../../../platform/workers/background-runner.ts';
import { noAnswer } from '../../../platform/workers/job-runner.ts';

const TIME_LIMIT_MS = 30_000;

const jobs = backgroundRunner<ClassTableJobs>(TIME_LIMIT_MS);

/** The classes of pseudo-code, read in a Worker so that a long program does not hold up typing. */
export async function readCodeTable(
  source: string,
): Promise<ClassTable | 'unreadable' | 'didNotLoad' | 'ourFault'> {
  try {
    return (await jobs.run('tableOfCode', source)) ?? 'unreadable';
  } catch (error) {
    noAnswer(error);
    return isLoadFailure(error) ? 'didNotLoad' : 'ourFault';
  }
}
