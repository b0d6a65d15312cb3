/** The clock had to end a run. That says nothing about the program: a faster computer might have finished it. */
export class OutOfTimeError extends Error {}

/** How long this computer takes for a fixed sum, with whatever else it has to do at the moment. */
function benchmarkMs(): number {
  const start = performance.now();
  let value = 1;
  for (let turn = 0; turn < 30_000_000; turn++) value = Math.imul(value ^ (value >>> 7), 0x2c1b3c6d) + 1;
  // Using the value keeps the optimiser from dropping the loop.
  return performance.now() - start + (value & 1) * Number.EPSILON;
}

const LEAST_TIME_LIMIT_MS = 9000;
const TIME_LIMIT_IN_BENCHMARKS = 90;

/** A long time for this computer, as busy as it is now. */
export function scaledTimeLimitMs(): number {
  return Math.max(LEAST_TIME_LIMIT_MS, TIME_LIMIT_IN_BENCHMARKS * benchmarkMs());
}

/** Ordinary code makes several times as many steps in one period. */
const LEAST_STEPS_IN_PERIOD = 15_000_000;
/** One slow period may be the computer's doing: it slept, or had a burst of other work. */
const MOST_SLOW_PERIODS = 3;

/**
 * A built-in function such as `sort` is one step however much it does, so a loop of them could take hours to use up
 * its steps. This gives up on a run whose steps stay far slower than the computer's speed explains.
 */
export class PaceWatch {
  private busySince = performance.now();
  private period = { start: this.busySince, steps: 0, lengthMs: LEAST_TIME_LIMIT_MS };
  private slowPeriods = 0;

  get busyMs(): number {
    return performance.now() - this.busySince;
  }

  restart(steps: number): void {
    this.busySince = performance.now();
    this.period = { start: this.busySince, steps, lengthMs: LEAST_TIME_LIMIT_MS };
    this.slowPeriods = 0;
  }

  check(steps: number): void {
    const { period } = this;
    const elapsedMs = performance.now() - period.start;
    if (elapsedMs < period.lengthMs) return;
    period.lengthMs = scaledTimeLimitMs();
    if (elapsedMs < period.lengthMs) return;
    this.slowPeriods = steps - period.steps < LEAST_STEPS_IN_PERIOD ? this.slowPeriods + 1 : 0;
    if (this.slowPeriods >= MOST_SLOW_PERIODS) throw new OutOfTimeError();
    this.period = { ...period, start: performance.now(), steps };
  }
}
