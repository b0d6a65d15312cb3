import { LIMITS } from './limits.ts';

/** QuickJS calls the interrupt handler once in this many steps. */
const STEPS_PER_TICK = 10_000;

/** How long this computer takes for a fixed sum, with whatever else it has to do at the moment. */
function benchmarkMs(): number {
  const start = performance.now();
  let value = 1;
  for (let turn = 0; turn < 30_000_000; turn++) value = Math.imul(value ^ (value >>> 7), 0x2c1b3c6d) + 1;
  // Using the value keeps the optimiser from dropping the loop.
  return performance.now() - start + (value & 1) * Number.EPSILON;
}

/**
 * Built-in functions such as `sort` count as one step however much they do. So time is limited as well, to a
 * multiple of the benchmark, which a slow computer stretches. The least limit is more than the steps can take.
 */
const LEAST_TIME_LIMIT_MS = 9000;
const TIME_LIMIT_IN_BENCHMARKS = 90;

export function scaledTimeLimitMs(): number {
  return Math.max(LEAST_TIME_LIMIT_MS, TIME_LIMIT_IN_BENCHMARKS * benchmarkMs());
}

/** Counts a run's work, and says when it has had too much. */
export class WorkMeter {
  private steps = 0;
  private stepsAtWait = 0;
  private busySince = performance.now();
  private timeLimitMs = LEAST_TIME_LIMIT_MS;

  constructor(
    private readonly onWork?: () => void,
    private readonly allowance: number = LIMITS.stepsBetweenWaits,
  ) {}

  add(steps: number): void {
    this.steps += steps;
  }

  tick(): void {
    this.add(STEPS_PER_TICK);
    this.onWork?.();
  }

  waited(): void {
    this.onWork?.();
    this.stepsAtWait = this.steps;
    this.busySince = performance.now();
  }

  /** The share of the allowance between two waits that is used up, from 0 to 1 and beyond. */
  get share(): number {
    const busyMs = performance.now() - this.busySince;
    if (busyMs > this.timeLimitMs) this.timeLimitMs = Math.max(this.timeLimitMs, scaledTimeLimitMs());
    return Math.max((this.steps - this.stepsAtWait) / this.allowance, busyMs / this.timeLimitMs);
  }

  get isRunTooLong(): boolean {
    return this.steps > LIMITS.stepsPerRun;
  }
}
