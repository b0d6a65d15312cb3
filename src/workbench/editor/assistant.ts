import type { editor, IPosition } from 'monaco-editor/editor';
import { locale } from '../../platform/ui/settings.ts';
import type { AssistRequest, Services } from '../../language/assist/assist.ts';
import { startWorker } from '../../platform/workers/start-worker.ts';
import { WorkerClient } from '../../platform/workers/worker-client.ts';

const TIME_LIMIT_MS = 10_000;

const client = new WorkerClient<AssistRequest, unknown>(() => startWorker('assist'), TIME_LIMIT_MS);

/** Reads the program in a Worker, so that typing never waits. Gives nothing when that fails. */
export async function askAssistant<Name extends keyof Services>(
  service: Name,
  model: editor.ITextModel,
  position: IPosition,
): Promise<ReturnType<Services[Name]> | undefined> {
  const offset = model.getOffsetAt(position);
  const outcome = await client.ask({ service, source: model.getValue(), offset, locale: locale.value });
  return 'reply' in outcome && !model.isDisposed()
    ? (outcome.reply as ReturnType<Services[Name]>)
    : undefined;
}
