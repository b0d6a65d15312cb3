import type { Machine, Snapshot } from '../../../sandbox/machine.ts';

/** How far a run has come at one of its waits. */
export interface Progress {
  readonly turn: number;
  readonly steps: number;
}

interface Entry {
  readonly steps: number;
  readonly cost: number;
  readonly snapshot: Snapshot;
}

export const MOST_SNAPSHOTS = 24;
/** Replaying a turn takes as long as about this many steps. */
const STEPS_PER_TURN = 100;
/** Replaying fewer steps than this is too quick to notice. */
const LEAST_GAP = 20_000;

function costOf({ turn, steps }: Progress): number {
  return steps + turn * STEPS_PER_TURN;
}

/** A few snapshots of one run. They lie closest round the one taken last, which is where the user is looking. */
export class Snapshots {
  /** In the order of the run. */
  private readonly entries: Entry[] = [];
  private spare?: Snapshot;

  /** The latest from which that step is still to come. */
  before(step: number): Snapshot | undefined {
    return this.entries.findLast(({ steps }) => steps <= step)?.snapshot;
  }

  lacks(progress: Progress): boolean {
    const cost = costOf(progress);
    return !this.entries.some((entry) => entry.cost <= cost && cost - entry.cost < LEAST_GAP);
  }

  take(machine: Machine, progress: Progress): void {
    const snapshot = machine.snapshot(this.spare);
    if (!snapshot) return;
    const { entries } = this;
    const taken = { steps: progress.steps, cost: costOf(progress), snapshot };
    entries.splice(entries.findLastIndex(({ cost }) => cost < taken.cost) + 1, 0, taken);
    const isFull = entries.length > MOST_SNAPSHOTS;
    this.spare = isFull ? entries.splice(this.leastNeeded(taken), 1)[0]?.snapshot : undefined;
  }

  /** The index of the one that would leave the smallest gap, for its distance from the focus. */
  private leastNeeded(focus: Entry): number {
    const { entries } = this;
    // Past this distance they are spread evenly, for jumps along the timeline.
    const far = (entries.at(-1)?.cost ?? 0) / 4;
    const needs = entries.map((entry, index) => {
      const [previous, next] = [entries[index - 1], entries[index + 1]];
      if (!previous || !next || entry === focus) return Infinity;
      return (next.cost - previous.cost) / (Math.min(Math.abs(entry.cost - focus.cost), far) + LEAST_GAP);
    });
    return needs.indexOf(Math.min(...needs));
  }
}
