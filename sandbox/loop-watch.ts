import { busyLoop } from './busy-loop.ts';
import type { LoopGuide } from './loop-state.ts';
import type { WorkMeter } from './work-meter.ts';

/** In ticks since the last wait. The gap between two readings doubles until it is the longest. */
const FIRST_READING = 1;
const LONGEST_GAP = 256;
/** A program whose long loops do end is left alone for longer each time, up to this. */
const LATEST_FIRST_READING = 32;

export interface WatchedRun {
  readCounts(): number[];
  /** Makes the loop describe its state at its next turn. */
  suspect(loop: number): void;
}

/** Follows a program that computes without waiting, and picks the loop to examine. It never reads a clock. */
export class LoopWatch {
  private ticks = 0;
  private firstReading = FIRST_READING;
  private nextReading = FIRST_READING;
  private latest?: number[];
  /** The counts at the last two ticks whose number is a power of two, the older first. */
  private milestones: number[][] = [];

  constructor(
    private readonly run: WatchedRun,
    private readonly guide?: LoopGuide,
    private readonly meter?: WorkMeter,
  ) {}

  /** The loop that has been going round for at least the second half of the work since the last wait. */
  get busyLoop(): number | undefined {
    return busyLoop(this.milestones[0] ?? [], this.run.readCounts());
  }

  waited(): void {
    if (this.ticks > this.firstReading)
      this.firstReading = Math.min(2 * this.firstReading, LATEST_FIRST_READING);
    this.ticks = 0;
    this.nextReading = this.firstReading;
    this.latest = undefined;
    this.milestones = [];
  }

  tick(): void {
    this.ticks++;
    if (this.ticks < this.nextReading) return;
    this.nextReading += Math.min(this.ticks, LONGEST_GAP);
    const counts = this.run.readCounts();
    if (Number.isInteger(Math.log2(this.ticks))) this.milestones = [...this.milestones.slice(-1), counts];
    if (this.latest && this.guide) this.compare(this.latest, counts, this.guide);
    this.latest = counts;
  }

  private compare(before: readonly number[], now: readonly number[], guide: LoopGuide): void {
    const busy = [busyLoop(before, now), busyLoop(this.milestones[0] ?? [], now)].filter(
      (loop) => loop !== undefined,
    );
    const suspect = busy.find((loop) => guide.guarded.includes(loop));
    if (suspect !== undefined) this.run.suspect(suspect);
    if (!this.meter) return;
    const longest = busy.at(-1);
    this.meter.busyLine = longest === undefined ? undefined : guide.lineOf(longest);
    // The guard's step is our work, and must not come out of the program's allowance.
    for (const loop of guide.guarded) this.meter.add((before[2 * loop + 1] ?? 0) - (now[2 * loop + 1] ?? 0));
  }
}
