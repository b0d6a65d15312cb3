import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { CancelledError } from '../../../src/platform/workers/job-runner.ts';
import { Judges } from '../../../src/server/classroom/marking/judges.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Judges on a clock of their own. An answer is the number of milliseconds that it takes. */
function judgesOnClock() {
  const judges = new Judges(() => ({
    close() {},
    run: async (job, input, { signal } = {}) =>
      job === 'grade' &&
      new Promise((resolve, reject) => {
        setTimeout(resolve, input.answer);
        signal.addEventListener('abort', () => reject(new CancelledError()));
      }),
  }));
  return (learnerId, ms, { isUrgent = true, signal = new AbortController().signal } = {}) => {
    const job = { askedAt: performance.now(), tookMs: Infinity };
    judges.grade({ learnerId, answer: ms, isUrgent, signal }).then(
      () => (job.tookMs = performance.now() - job.askedAt),
      (error) => (job.error = error),
    );
    return job;
  };
}

test('endless loops hold up no quick answer, and all of them end in time', async () => {
  const grade = judgesOnClock();
  const loops = ['a', 'b', 'c', 'd', 'e'].map((id) => grade(id, 30_000));
  await vi.advanceTimersByTimeAsync(6000);
  const quick = grade('f', 100);
  await vi.advanceTimersByTimeAsync(400_000);
  expect(quick.tookMs).toBe(100);
  expect(loops.filter(({ tookMs }) => tookMs === Infinity)).toEqual([]);
});

test('a long check does not wait for an endless loop to end', async () => {
  const grade = judgesOnClock();
  grade('a', 60_000);
  await vi.advanceTimersByTimeAsync(5000);
  const long = grade('b', 2500);
  await vi.advanceTimersByTimeAsync(10_000);
  expect(long.tookMs).toBeLessThan(5000);
});

test('a learner who sends many answers waits behind one who sends few, and so does unasked marking', async () => {
  const grade = judgesOnClock();
  for (let count = 0; count < 40; count++) grade('a', 500);
  for (let count = 0; count < 40; count++) grade(`unasked ${count}`, 500, { isUrgent: false });
  const other = grade('b', 100);
  await vi.advanceTimersByTimeAsync(1000);
  expect(other.tookMs).toBe(600);
});

test('a cancelled loop ends with its slice', async () => {
  const stop = new AbortController();
  const loop = judgesOnClock()('a', 60_000, { signal: stop.signal });
  stop.abort();
  await vi.advanceTimersByTimeAsync(1000);
  expect(loop.error).toBeInstanceOf(CancelledError);
});
