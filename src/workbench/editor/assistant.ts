import { locale } from '../../platform/ui/settings.ts';
import type { Services } from '../../language/assist/assist.ts';
import type { LanguageJobs } from '../../language/jobs.ts';
import { backgroundRunner } from '../../platform/workers/background-runner.ts';
import { noAnswer } from '../../platform/workers/job-runner.ts';

const TIME_LIMIT_MS = 10_000;

const jobs = backgroundRunner<LanguageJobs>(TIME_LIMIT_MS);

/** Reads the program in a Worker, so that typing never waits. Gives nothing when that fails. */
export async function askAssistant<Name extends keyof Services>(
  service: Name,
  source: string,
  offset: number,
): Promise<ReturnType<Services[Name]> | undefined> {
  const answer = await jobs.run('assist', { service, source, offset, locale: locale.value }).catch(noAnswer);
  return answer as ReturnType<Services[Name]> | undefined;
}
