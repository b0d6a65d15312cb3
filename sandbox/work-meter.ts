import { LIMITS } from './limits.ts';
import type { BusyLine } from './loop-state.ts';
import { PaceWatch } from './pace-watch.ts';

/** QuickJS calls the interrupt handler once in this many steps. */
const STEPS_PER_TICK = 10_000;

/** A sign of life for whoever waits. It names the busy line once the program has computed for a second. */
export type OnWork = (busyLine?: BusyLine) => void;

/** Counts a run's work, and says when it has had too much. The counts are the same on every computer. */
export class WorkMeter {
  busyLine?: BusyLine;
  private steps = 0;
  private stepsAtWait = 0;
  private readonly pace = new PaceWatch();

  constructor(
    private readonly onWork?: OnWork,
    private readonly allowance: number = LIMITS.stepsBetweenWaits,
  ) {}

  add(steps: number): void {
    this.steps += steps;
  }

  /** May throw an `OutOfTimeError`. */
  tick(): void {
    this.add(STEPS_PER_TICK);
    this.pace.check(this.steps);
    this.onWork?.(this.pace.busyMs >= LIMITS.busyAfterMs ? this.busyLine : undefined);
  }

  waited(): void {
    this.onWork?.();
    this.stepsAtWait = this.steps;
    this.busyLine = undefined;
    this.pace.restart(this.steps);
  }

  get isWaitOverdue(): boolean {
    return this.steps - this.stepsAtWait > this.allowance;
  }

  get isRunTooLong(): boolean {
    return this.steps > LIMITS.stepsPerRun;
  }
}
