import type { Exercise } from '../../../packs/exercise.ts';
import type { Verdict } from '../../../packs/verdict.ts';
import type { Content } from '../../../platform/storage/work.ts';
import { CancelledError, type JobRunner } from '../../../platform/workers/job-runner.ts';
import type { StepJobs } from '../../../steps/jobs.ts';

export type Judge = Pick<JobRunner<StepJobs>, 'run' | 'close'>;

export interface GradingRequest {
  readonly learnerId: string;
  readonly exercise: Exercise;
  readonly answer: Content;
  /** Somebody is waiting for it. */
  readonly isUrgent: boolean;
  readonly signal: AbortSignal;
}

interface Job extends GradingRequest {
  isSlow: boolean;
  readonly resolve: (verdict: Verdict) => void;
  readonly reject: (error: unknown) => void;
}

const WORKERS = 2;
/** A job that takes longer is slow. */
const QUICK_MS = 1000;
/** What a learner has used counts for half after this long. */
const HALF_LIFE_MS = 60_000;

/**
 * Shares the Workers fairly. Slow jobs get one of them at most, so an endless loop holds up no quick answer, and
 * whoever has used the least time lately goes first.
 */
export class Judges {
  private readonly all: readonly Judge[];
  private readonly idle: Judge[];
  private readonly waiting = new Set<Job>();
  private readonly running = new Set<Job>();
  private readonly used = new Map<string, { ms: number; at: number }>();

  constructor(
    newJudge: () => Judge,
    private readonly quickMs = QUICK_MS,
  ) {
    this.all = Array.from({ length: WORKERS }, newJudge);
    this.idle = [...this.all];
  }

  grade(request: GradingRequest): Promise<Verdict> {
    return new Promise((resolve, reject) => {
      const job = { ...request, isSlow: false, resolve, reject };
      request.signal.addEventListener(
        'abort',
        () => this.waiting.delete(job) && reject(new CancelledError()),
      );
      this.waiting.add(job);
      this.startJobs();
    });
  }

  close(): void {
    for (const job of this.waiting) job.reject(new CancelledError());
    this.waiting.clear();
    for (const judge of this.all) judge.close();
  }

  private get isSlowRunning(): boolean {
    return [...this.running].some(({ isSlow }) => isSlow);
  }

  private startJobs(): void {
    while (this.idle.length > 0) {
      const job = this.nextJob();
      if (!job) return;
      this.waiting.delete(job);
      void this.perform(job, this.idle.pop() as Judge);
    }
  }

  private nextJob(): Job | undefined {
    const takesSlow = !this.isSlowRunning;
    let best: Job | undefined;
    for (const job of this.waiting) {
      if (job.isSlow && !takesSlow) continue;
      if (!best || this.goesBefore(job, best)) best = job;
    }
    return best;
  }

  private goesBefore(first: Job, second: Job): boolean {
    if (first.isUrgent !== second.isUrgent) return first.isUrgent;
    return this.usedBy(first.learnerId) < this.usedBy(second.learnerId);
  }

  private usedBy(learnerId: string): number {
    const { ms = 0, at = 0 } = this.used.get(learnerId) ?? {};
    return ms * 0.5 ** ((performance.now() - at) / HALF_LIFE_MS);
  }

  private async perform(job: Job, judge: Judge): Promise<void> {
    const { learnerId, exercise, answer, signal } = job;
    const makeWay = new AbortController();
    const turnSlow = (): void => {
      if (!job.isSlow && this.isSlowRunning) makeWay.abort();
      job.isSlow = true;
    };
    let timer: NodeJS.Timeout | undefined;
    const startedAt = performance.now();
    this.running.add(job);
    try {
      await judge.run('ready', undefined);
      timer = setTimeout(turnSlow, this.quickMs);
      job.resolve(
        await judge.run('grade', { exercise, answer }, { signal: AbortSignal.any([signal, makeWay.signal]) }),
      );
    } catch (error) {
      if (makeWay.signal.aborted && !signal.aborted) this.waiting.add(job);
      else job.reject(error);
    }
    clearTimeout(timer);
    this.used.set(learnerId, {
      ms: this.usedBy(learnerId) + performance.now() - startedAt,
      at: performance.now(),
    });
    this.running.delete(job);
    this.idle.push(judge);
    this.startJobs();
  }
}
