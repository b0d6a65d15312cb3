import type { ClassTable } from '../../../steps/class-table/model/table.ts';
import { startWorker } from '../../../platform/workers/start-worker.ts';
import { WorkerClient } from '../../../platform/workers/worker-client.ts';

const TIME_LIMIT_MS = 30_000;

const client = new WorkerClient<string, ClassTable | undefined>(() => startWorker('classes'), TIME_LIMIT_MS);

/** The classes of pseudo-code, read in a Worker so that a long program does not hold up typing. */
export async function readCodeTable(source: string): Promise<ClassTable | 'unreadable' | 'failed'> {
  const outcome = await client.ask(source);
  return 'failure' in outcome ? 'failed' : (outcome.reply ?? 'unreadable');
}
