import { editorText } from '../../language/words/editor.ts';
import { refusal, UserError } from '../../platform/i18n/user-error.ts';
import type { FormatRequest, Formatted } from '../../language/assist/format.ts';
import { WorkerClient } from '../../platform/workers/worker-client.ts';

const TIME_LIMIT_MS = 10_000;

const client = new WorkerClient<FormatRequest, Formatted>(
  () => new Worker(new URL('./format-worker.ts', import.meta.url), { type: 'module' }),
  TIME_LIMIT_MS,
);

/** Rejects with a `UserError`. */
export async function formatInWorker(draft: FormatRequest): Promise<FormatRequest> {
  const outcome = await client.ask(draft);
  if ('failure' in outcome) {
    throw refusal(outcome.failure === 'slow' ? editorText.formatTooBig : editorText.formatUnavailable);
  }
  if ('refusal' in outcome.reply) throw new UserError(outcome.reply.refusal);
  return outcome.reply;
}
