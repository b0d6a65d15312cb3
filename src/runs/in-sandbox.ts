import { Sandbox } from '../../sandbox/sandbox.ts';
import type { JobContext, ReportProgress } from '../platform/workers/job-protocol.ts';

type SandboxJob = (sandbox: Sandbox, input: never, report: ReportProgress) => unknown;

type InSandbox<Jobs extends Record<string, SandboxJob>> = {
  [Name in keyof Jobs]: (input: Parameters<Jobs[Name]>[1], context: JobContext) => ReturnType<Jobs[Name]>;
};

/** One for the whole Worker, so that it stays warm from job to job. */
let sandbox: Sandbox | undefined;

/** Makes a table of jobs that run a stranger's code. Their runner's setup is the compiled engine. */
export function inSandbox<Jobs extends Record<string, SandboxJob>>(jobs: Jobs): InSandbox<Jobs> {
  const withSandbox =
    (job: SandboxJob) =>
    (input: never, { setup, report, showLife }: JobContext) => {
      sandbox ??= new Sandbox(setup as WebAssembly.Module, showLife);
      return job(sandbox, input, report);
    };
  return Object.fromEntries(
    Object.entries(jobs).map(([name, job]) => [name, withSandbox(job)]),
  ) as InSandbox<Jobs>;
}
