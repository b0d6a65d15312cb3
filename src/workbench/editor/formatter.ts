import { editorText } from '../../language/words/editor.ts';
import { refusal, UserError } from '../../platform/i18n/user-error.ts';
import type { FormatRequest } from '../../language/assist/format.ts';
import { isLoadFailure } from '../../platform/load-error.ts';
import { appText } from '../../platform/ui/words/app.ts';
import { backgroundRunner } from '../../platform/workers/background-runner.ts';
import { noAnswer, StuckError } from '../../platform/workers/job-runner.ts';
import type { FormatJobs } from './format-worker.ts';

const TIME_LIMIT_MS = 10_000;

const jobs = backgroundRunner<FormatJobs>(
  TIME_LIMIT_MS,
  () => new Worker(new URL('./format-worker.ts', import.meta.url), { type: 'module' }),
);

/** Rejects with a `UserError`. */
export async function formatInWorker(draft: FormatRequest): Promise<FormatRequest> {
  const formatted = await jobs.run('format', draft).catch((error: unknown) => {
    noAnswer(error);
    if (error instanceof StuckError) throw refusal(editorText.formatTooBig);
    throw refusal(isLoadFailure(error) ? editorText.formatUnavailable : appText.ourFault);
  });
  if ('refusal' in formatted) throw new UserError(formatted.refusal);
  return formatted;
}
