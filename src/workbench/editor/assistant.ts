import type { editor, IPosition } from 'monaco-editor/editor';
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
  model: editor.ITextModel,
  position: IPosition,
): Promise<ReturnType<Services[Name]> | undefined> {
  const offset = model.getOffsetAt(position);
  const request = { service, source: model.getValue(), offset, locale: locale.value };
  const answer = await jobs.run('assist', request).catch(noAnswer);
  return model.isDisposed() ? undefined : (answer as ReturnType<Services[Name]> | undefined);
}
