import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { refusal, UserError } from '../../../src/platform/i18n/user-error.ts';
import { appText } from '../../../src/platform/ui/words/app.ts';
import { InternalError } from '../../../src/platform/workers/internal-error.ts';
import { CancelledError, JobRunner, StuckError } from '../../../src/platform/workers/job-runner.ts';
import { serveJobs } from '../../../src/platform/workers/serve-jobs.ts';

const LIMIT = 1000;

const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);
/** What a job gave or threw. */
const outcome = (job) => job.catch((error) => error);

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe('a runner', () => {
  function setUp(options = {}) {
    const workers = [];
    const spawn = (say, crash) => {
      const worker = {
        post: vi.fn(),
        terminate: vi.fn(),
        crash: () => crash(new Error('crashed')),
        work: (progress) => say({ type: 'working', progress }),
        answer: (result) => say({ type: 'done', result }),
      };
      workers.push(worker);
      return worker;
    };
    return { runner: new JobRunner(spawn, { timeLimitMs: LIMIT, ...options }), workers };
  }

  const FAILURES = [
    ['stuck', () => pass(LIMIT), new StuckError()],
    ['crashed', (worker) => worker.crash(), new Error('crashed')],
  ];

  test('counts neither slow loading nor standing idle against the limit', async () => {
    const { runner, workers } = setUp();
    const results = Promise.all([runner.run('job', 'a'), runner.run('job', 'b')]);
    await pass(10 * LIMIT);
    for (const result of ['A', 'B']) {
      workers[0].work();
      workers[0].answer(result);
      await pass();
    }
    await pass(10 * LIMIT);
    expect(await results).toEqual(['A', 'B']);
    expect(workers[0].terminate).not.toHaveBeenCalled();
  });

  test('waits for a job as long as it shows life, and passes on its progress', async () => {
    const { runner, workers } = setUp();
    const onProgress = vi.fn();
    const result = runner.run('job', 'a', { onProgress });
    for (const share of [undefined, 0.25, 0.5, 0.75]) {
      await pass(LIMIT / 2);
      workers[0].work(share);
    }
    workers[0].answer('A');
    expect(await result).toBe('A');
    expect(onProgress.mock.calls).toEqual([[0.25], [0.5], [0.75]]);
  });

  test.each(FAILURES)('ends a %s Worker, and gives the next job a new one', async (_, fail, error) => {
    const { runner, workers } = setUp();
    const [first, second] = [outcome(runner.run('job', 'a')), runner.run('job', 'b')];
    await pass();
    workers[0].work();
    await fail(workers[0]);
    expect(await first).toStrictEqual(error);
    expect(workers[0].terminate).toHaveBeenCalled();
    await pass();
    workers[0].answer('late');
    workers[1].answer('B');
    expect(await second).toBe('B');
  });

  test.each(FAILURES)(
    'can fail the jobs that wait behind a %s one, and no later job',
    async (_, fail, error) => {
      const { runner, workers } = setUp({ failsTogether: true });
      const both = Promise.all([outcome(runner.run('job', 'a')), outcome(runner.run('job', 'b'))]);
      await pass();
      workers[0].work();
      await fail(workers[0]);
      expect(await both).toStrictEqual([error, error]);
      const later = runner.run('job', 'c');
      await pass();
      workers[1].answer('C');
      expect(await later).toBe('C');
    },
  );

  test('replaces a Worker that crashed while idle', async () => {
    const { runner, workers } = setUp();
    void runner.run('job', 'a');
    await pass();
    workers[0].answer('A');
    workers[0].crash();
    void runner.run('job', 'b');
    await pass();
    expect(workers[1].post).toHaveBeenCalledExactlyOnceWith({ name: 'job', input: 'b' });
  });

  test.each([
    ['their signal', (cancelling) => cancelling.abort()],
    ['closing', (_, runner) => runner.close()],
  ])('cancels the job in hand and one that waits by %s', async (_, cancel) => {
    const { runner, workers } = setUp();
    const cancelling = new AbortController();
    const jobs = ['a', 'b'].map((input) => outcome(runner.run('job', input, { signal: cancelling.signal })));
    await pass();
    cancel(cancelling, runner);
    expect(await Promise.all(jobs)).toStrictEqual([new CancelledError(), new CancelledError()]);
    expect(workers).toHaveLength(1);
    expect(workers[0].terminate).toHaveBeenCalled();
  });
});

describe('a runner with a serving Worker', () => {
  function runnerOf(...tables) {
    const spawn = (onReply) => {
      const serve = serveJobs(tables, (reply) => queueMicrotask(() => onReply(structuredClone(reply))));
      return { post: (request) => void serve(structuredClone(request)), terminate: () => undefined };
    };
    return new JobRunner(spawn, { timeLimitMs: LIMIT, loadSetup: async () => 10 });
  }

  test('finds a job in any of the tables, and hands it the setup', async () => {
    const runner = runnerOf({ twice: (n) => 2 * n }, { plus: async (n, { setup }) => n + setup });
    expect([await runner.run('twice', 3), await runner.run('plus', 3)]).toEqual([6, 13]);
  });

  test('tells a refusal from a fault, and from a job that is missing', async () => {
    const refused = refusal(appText.noSuchPage);
    const runner = runnerOf({
      refuse: () => Promise.reject(refused),
      fail: () => Promise.reject(new TypeError('ours')),
    });
    const [refuse, fail, missing] = await Promise.all(
      ['refuse', 'fail', 'toString'].map((name) => outcome(runner.run(name))),
    );
    expect(refuse).toBeInstanceOf(UserError);
    expect(refuse.phrase).toEqual(refused.phrase);
    expect(fail).toBeInstanceOf(InternalError);
    expect(fail.message).toContain('TypeError: ours');
    expect(missing.message).toContain('no job "toString"');
  });

  test('times the very first job of a new Worker', async () => {
    const first = outcome(runnerOf({ never: () => new Promise(() => {}) }).run('never'));
    await pass(LIMIT);
    expect(await first).toBeInstanceOf(StuckError);
  });

  test('refuses two jobs of one name', () => {
    expect(() => serveJobs([{ run: () => 1 }, { run: () => 2 }], () => {})).toThrow('"run"');
  });
});
