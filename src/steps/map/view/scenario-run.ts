import type { Phrase } from '../../../platform/i18n/message.ts';
import type { Comparison, Comparisons } from '../compare-searches.ts';
import type { Trip } from '../../../maps/grid.ts';
import type { ComparedSearch } from '../../../maps/compared-searches.ts';
import { COST_TOLERANCE, type Scenario } from '../../../maps/scenario-file.ts';
import { Observable } from '../../../platform/ui/signal.ts';

/** Few enough for one run's allowance of work, and for the totals to move. */
const BATCH = 10;

export interface Totals {
  readonly arrived: number;
  readonly optimal: number;
  /** How much more the paths that arrive cost than their optimum, as a share of it. */
  readonly excess: number;
  readonly looked: number;
}

/** Goes through a file's scenarios, and adds up how each search did. */
export class ScenarioRun extends Observable {
  results: readonly Comparison[] = [];
  failure?: Phrase;
  private running?: AbortController;

  constructor(
    readonly scenarios: readonly Scenario[],
    private readonly compare: (
      trips: readonly Trip[],
      signal: AbortSignal,
    ) => Promise<Comparisons | undefined>,
  ) {
    super();
  }

  get isRunning(): boolean {
    return this.running !== undefined;
  }

  /** The first scenario in which the learner's search missed the optimum, or -1. */
  get firstMiss(): number {
    return this.results.findIndex(({ mine }, index) => !this.isOptimal(mine.cost, index));
  }

  /** Goes on from where it was stopped. */
  async run(): Promise<void> {
    const running = new AbortController();
    this.running = running;
    this.notify();
    try {
      while (this.results.length < this.scenarios.length) {
        const done = this.results.length;
        const batch = await this.compare(this.scenarios.slice(done, done + BATCH), running.signal);
        if (!batch || running.signal.aborted) break;
        this.results = [...this.results, ...batch.results];
        this.failure = batch.failure;
        if (batch.failure) break;
        this.notify();
      }
    } finally {
      if (this.running === running) this.stop();
    }
  }

  stop(): void {
    this.running?.abort();
    this.running = undefined;
    this.notify();
  }

  totalsOf(search: ComparedSearch): Totals {
    let [arrived, optimal, looked, paid, best] = [0, 0, 0, 0, 0];
    for (const [index, { [search]: attempt }] of this.results.entries()) {
      looked += attempt.looked;
      if (attempt.cost === undefined) continue;
      const isOptimal = this.isOptimal(attempt.cost, index);
      arrived++;
      optimal += Number(isOptimal);
      paid += attempt.cost;
      best += isOptimal ? attempt.cost : (this.scenarios[index]?.optimum ?? 0);
    }
    return { arrived, optimal, looked, excess: best > 0 ? paid / best - 1 : 0 };
  }

  private isOptimal(cost: number | undefined, index: number): boolean {
    return Math.abs((cost ?? Infinity) - (this.scenarios[index]?.optimum ?? 0)) <= COST_TOLERANCE;
  }
}
