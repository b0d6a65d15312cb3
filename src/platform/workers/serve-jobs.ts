import { Sandbox } from '../../../sandbox/sandbox.ts';
import { UserError } from '../i18n/user-error.ts';
import type { JobReply, JobRequest } from './job-protocol.ts';
import { JOBS, type ReportProgress } from '../../app/jobs.ts';

const SIGN_OF_LIFE_MS = 100;

type AnyJob = (sandbox: Sandbox, input: unknown, report: ReportProgress) => unknown;

/** The inside of a job Worker: gives the function that takes its messages. */
export function serveJobs(reply: (reply: JobReply) => void): (request: JobRequest) => Promise<void> {
  let sandbox: Sandbox | undefined;
  let progress: number | undefined;
  let lastSign = 0;
  const working = (): void => {
    if (performance.now() - lastSign < SIGN_OF_LIFE_MS) return;
    lastSign = performance.now();
    reply({ type: 'working', progress });
  };
  return async ({ wasm, name, input }) => {
    sandbox ??= new Sandbox(wasm, working);
    progress = undefined;
    lastSign = 0;
    working();
    try {
      const result = await (JOBS[name] as AnyJob)(sandbox, input, (share) => (progress = share));
      reply({ type: 'done', result });
    } catch (error) {
      if (error instanceof UserError) reply({ type: 'refused', phrase: error.phrase });
      else reply({ type: 'failed', message: String((error as Error).stack ?? error) });
    }
  };
}
