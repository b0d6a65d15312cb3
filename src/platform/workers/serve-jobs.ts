import type { BusyLine } from '../../../sandbox/loop-state.ts';
import { OutOfTimeError } from '../../../sandbox/pace-watch.ts';
import { UserError } from '../i18n/user-error.ts';
import type { JobReply, JobRequest, JobTable } from './job-protocol.ts';

const SIGN_OF_LIFE_MS = 100;

function joined(tables: readonly JobTable[]): Map<string, JobTable[string]> {
  const jobs = new Map<string, JobTable[string]>();
  for (const [name, job] of tables.flatMap((table) => Object.entries(table))) {
    if (jobs.has(name)) throw new Error(`Two tables have a job "${name}".`);
    jobs.set(name, job);
  }
  return jobs;
}

/** The inside of a job Worker: gives the function that takes its messages. */
export function serveJobs(
  tables: readonly JobTable[],
  reply: (reply: JobReply) => void,
): (request: JobRequest) => Promise<void> {
  const jobs = joined(tables);
  let progress: number | undefined;
  let lastSign = -Infinity;
  const report = (share: number): void => {
    progress = share;
  };
  const showLife = (busyLine?: BusyLine): void => {
    if (performance.now() - lastSign < SIGN_OF_LIFE_MS) return;
    lastSign = performance.now();
    reply({ type: 'working', progress, busyLine });
  };
  return async ({ name, input, setup }) => {
    progress = undefined;
    lastSign = -Infinity;
    showLife();
    try {
      const job = jobs.get(name);
      if (!job) throw new Error(`This Worker has no job "${name}".`);
      reply({ type: 'done', result: await job(input as never, { setup, report, showLife }) });
    } catch (error) {
      if (error instanceof UserError) reply({ type: 'refused', phrase: error.phrase });
      else if (error instanceof OutOfTimeError) reply({ type: 'out-of-time' });
      else reply({ type: 'failed', message: String((error as Error).stack ?? error) });
    }
  };
}

/** Makes the browser Worker that calls this a job Worker. */
export function serveJobsToPage(tables: readonly JobTable[]): void {
  const serve = serveJobs(tables, (reply) => postMessage(reply));
  onmessage = ({ data }: MessageEvent<JobRequest>) => void serve(data);
}
