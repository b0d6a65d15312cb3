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
  /** The most slices that it has run for without ending. Above 0, it is slow. */
  slices: number;
  readonly resolve: (verdict: Verdict) => void;
  readonly reject: (error: unknown) => void;
}

const WORKERS = 2;
const SLICE_MS = 1000;
/** A slow job gives way once it has run this many times as long as one that waits. It starts again later. */
const GIVE_WAY_FACTOR = 4;
/** What a learner has used counts for half after this long. */
const HALF_LIFE_MS = 60_000;

/**
 * Shares the Workers fairly. Slow jobs get one of them at most, so an endless loop holds up no quick answer, and they
 * take ever longer turns at it. Whoever has used the least time lately goes first.
 */
export class Judges {
  private readonly all: readonly Judge[];
  private readonly idle: Judge[];
  private readonly waiting = new Set<Job>();
  private readonly running = new Set<Job>();
  private readonly used = new Map<string, { ms: number; at: number }>();

  constructor(
    newJudge: () => Judge,
    private readonly sliceMs = SLICE_MS,
  ) {
    this.all = Array.from({ length: WORKERS }, newJudge);
    this.idle = [...this.all];
  }

  /** A job that is cancelled while it runs may finish its slice, since a new Worker would cost more. */
  grade(request: GradingRequest): Promise<Verdict> {
    if (request.signal.aborted) return Promise.reject(new CancelledError());
    return new Promise((resolve, reject) => {
      const job = { ...request, slices: 0, resolve, reject };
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
    return [...this.running].some(({ slices }) => slices > 0);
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
      if (job.slices > 0 && !takesSlow) continue;
      if (!best || this.goesBefore(job, best)) best = job;
    }
    return best;
  }

  private goesBefore(first: Job, second: Job): boolean {
    if (first.isUrgent !== second.isUrgent) return first.isUrgent;
    if (first.slices !== second.slices) return first.slices < second.slices;
    return this.usedBy(first.learnerId) < this.usedBy(second.learnerId);
  }

  private usedBy(learnerId: string): number {
    const { ms = 0, at = 0 } = this.used.get(learnerId) ?? {};
    return ms * 0.5 ** ((performance.now() - at) / HALF_LIFE_MS);
  }

  private mustGiveWay(job: Job, slices: number): boolean {
    if (job.signal.aborted || (job.slices === 0 && this.isSlowRunning)) return true;
    const isOwedTurn = (other: Job): boolean =>
      other.isUrgent === job.isUrgent ? slices >= GIVE_WAY_FACTOR * other.slices : other.isUrgent;
    return [...this.waiting].some((other) => other.slices > 0 && isOwedTurn(other));
  }

  private async perform(job: Job, judge: Judge): Promise<void> {
    const { learnerId, exercise, answer, signal } = job;
    const giveWay = new AbortController();
    let slices = 0;
    const endSlice = (): void => {
      if (this.mustGiveWay(job, ++slices)) giveWay.abort();
      job.slices = Math.max(job.slices, slices);
    };
    let timer: NodeJS.Timeout | undefined;
    const startedAt = performance.now();
    this.running.add(job);
    try {
      await judge.run('ready', undefined);
      timer = setInterval(endSlice, this.sliceMs);
      job.resolve(await judge.run('grade', { exercise, answer }, { signal: giveWay.signal }));
    } catch (error) {
      if (giveWay.signal.aborted && !signal.aborted) this.waiting.add(job);
      else job.reject(error);
    }
    clearInterval(timer);
    this.used.set(learnerId, {
      ms: this.usedBy(learnerId) + performance.now() - startedAt,
      at: performance.now(),
    });
    this.running.delete(job);
    this.idle.push(judge);
    this.startJobs();
  }
}
