import { screenFromRows, type Screen } from '../../../../sandbox/screen.ts';
import type { Problem } from '../../../language/problem.ts';
import { noAnswer } from '../../../platform/workers/job-runner.ts';
import { sandboxRunner } from '../../../runs/browser/sandbox-runner.ts';
import type { RunJobs } from '../../../runs/jobs.ts';
import { freshRecording } from '../../../workbench/stage/runner.ts';
import type { WorkSession } from '../../../workbench/work-session.ts';

/** On the run's own clock: long enough for a game's first frames. */
const TRIAL_MS = 1000;

export interface TrialResult {
  readonly error?: Problem;
  /** The error is that of the learner's own last run, and may not come at the start. */
  readonly isFromLastRun?: boolean;
  readonly screen?: Screen;
}

function errorIn(problems: readonly Problem[]): Problem | undefined {
  return problems.find(({ severity }) => severity === 'error');
}

/** Looks for an error in a program that is being shared, by starting it unseen, as it will start for a friend. */
export class TrialRun {
  readonly result: Promise<TrialResult>;
  private readonly jobs = sandboxRunner<RunJobs>();

  constructor(session: WorkSession) {
    const last = session.isRunCurrent ? session.runner.latest : undefined;
    const error = last && errorIn(last.problems);
    this.result = error
      ? Promise.resolve({ error, isFromLastRun: true, screen: last.screen })
      : this.start(session);
  }

  close(): void {
    this.jobs.close();
  }

  private async start({ source }: WorkSession): Promise<TrialResult> {
    const request = { source, recording: freshRecording(), until: TRIAL_MS };
    const report = await this.jobs.run('run', request).catch(noAnswer);
    return report ? { error: errorIn(report.problems), screen: screenFromRows(report.screen) } : {};
  }
}
