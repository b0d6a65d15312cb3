import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { WorkerClient } from '../../../src/platform/workers/worker-client.ts';

const LIMIT = 1000;

class FakeWorker {
  onmessage?: (event: { data: unknown }) => void;
  onerror?: () => void;
  readonly questions: { id: number }[] = [];
  readonly terminate = vi.fn();

  postMessage(question: { id: number }) {
    this.questions.push(question);
  }

  becomeReady() {
    this.onmessage?.({ data: 'ready' });
  }

  answer(reply: string) {
    this.onmessage?.({ data: { id: this.questions.shift()?.id, reply } });
  }
}

function setUp() {
  const workers: FakeWorker[] = [];
  const client = new WorkerClient<string, string>(() => {
    workers.push(new FakeWorker());
    return workers.at(-1) as unknown as Worker;
  }, LIMIT);
  return { client, workers };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('neither slow loading nor standing idle counts against the limit', async () => {
  const { client, workers } = setUp();
  const outcomes = Promise.all([client.ask('a'), client.ask('b')]);
  vi.advanceTimersByTime(10 * LIMIT);
  workers[0].becomeReady();
  workers[0].answer('A');
  workers[0].answer('B');
  vi.advanceTimersByTime(10 * LIMIT);
  expect(await outcomes).toEqual([{ reply: 'A' }, { reply: 'B' }]);
  expect(workers[0].terminate).not.toHaveBeenCalled();
});

test.each([
  ['slow', () => vi.advanceTimersByTime(LIMIT)],
  ['broken', (worker: FakeWorker) => worker.onerror?.()],
])('a %s Worker is ended, and the next question gets a new one', async (failure, fail) => {
  const { client, workers } = setUp();
  const first = client.ask('a');
  workers[0].becomeReady();
  fail(workers[0]);
  expect(await first).toEqual({ failure });
  expect(workers[0].terminate).toHaveBeenCalled();

  const second = client.ask('b');
  workers[1].answer('B');
  expect(await second).toEqual({ reply: 'B' });
});
