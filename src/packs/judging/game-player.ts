import type { Engine } from '../../../sandbox/engine.ts';
import { writeMove, type Move } from '../../../sandbox/key-script.ts';
import { Machine, type Snapshot } from '../../../sandbox/machine.ts';
import type { Program } from '../../../sandbox/program.ts';
import type { Conditions } from '../../../sandbox/recording.ts';
import type { Sandbox } from '../../../sandbox/sandbox.ts';
import type { Compiled } from '../../language/compile.ts';
import { withoutBlocking } from '../../language/waits/without-blocking.ts';
import { Observer, paceOf, type Pace, type Observation } from './observer.ts';

export function sharedStart(first: readonly Move[], second: readonly Move[]): number {
  let length = 0;
  for (const most = Math.min(first.length, second.length); length < most; length++) {
    const [a, b] = [first[length] as Move, second[length] as Move];
    if (a !== b && writeMove(a) !== writeMove(b)) break;
  }
  return length;
}

/** For each game, the numbers of moves after which later games branch off from it. */
export function branchPoints(games: readonly (readonly Move[])[]): number[][] {
  const points: number[][] = [];
  let ahead: number[] = [];
  for (let index = games.length - 1; index >= 0; index--) {
    const shared = sharedStart(games[index] ?? [], games[index + 1] ?? []);
    ahead = [...new Set([0, ...ahead.filter((depth) => depth < shared), shared])];
    points[index] = ahead;
  }
  return points;
}

/** Plays many games of one program. A game that starts like the one before goes on from a snapshot of it. */
export class GamePlayer {
  private readonly observer: Observer;
  private readonly program: Program;
  private running?: { engine: Engine; machine: Machine };
  private last: { moves: readonly Move[]; pace?: Pace } = { moves: [] };
  private saved: { depth: number; snapshot: Snapshot }[] = [];
  private readonly spares: Snapshot[] = [];

  constructor(
    private readonly sandbox: Sandbox,
    readonly compiled: Compiled,
    private readonly conditions: Pick<Conditions, 'seed' | 'players'> & {
      readonly answers?: readonly number[];
      readonly lines?: readonly string[];
    },
  ) {
    this.program = withoutBlocking(compiled.program);
    this.observer = new Observer(conditions.answers ?? [], conditions.lines ?? []);
  }

  /** The observation before the first move and after each. `stops` says where snapshots will pay. */
  async play(
    moves: readonly Move[],
    stops: readonly number[] = [],
    pace = paceOf(moves),
  ): Promise<readonly Observation[]> {
    const { observer } = this;
    const shared = pace === this.last.pace ? sharedStart(moves, this.last.moves) : -1;
    this.last = { moves, pace };
    for (const { snapshot } of this.saved.filter(({ depth }) => depth > shared)) this.spares.push(snapshot);
    this.saved = this.saved.filter(({ depth }) => depth <= shared);

    const from = this.saved.at(-1);
    let machine = this.running?.machine;
    if (from && machine?.rewind(from.snapshot)) {
      observer.follow(moves, pace, stops, from.depth);
      machine.resume();
    } else {
      machine = await this.startAfresh();
      observer.follow(moves, pace, stops);
      machine.start();
    }
    while (!machine.hasEnded) {
      this.saveIfWanted(machine, stops);
      if (observer.isDone) break;
      machine.resume();
    }
    observer.finish(machine);
    return observer.observations;
  }

  close(): void {
    this.running?.machine.dispose();
    if (this.running) this.sandbox.giveBack(this.running.engine);
    this.running = undefined;
    this.saved = [];
  }

  private async startAfresh(): Promise<Machine> {
    this.close();
    const engine = await this.sandbox.borrow({ rewinds: true });
    const { seed, players } = this.conditions;
    const options = { seed, players, meter: this.sandbox.newMeter() };
    this.running = { engine, machine: new Machine(engine, this.program, this.observer, options) };
    return this.running.machine;
  }

  private saveIfWanted(machine: Machine, stops: readonly number[]): void {
    const depth = this.observer.observations.length - 1;
    if (!stops.includes(depth) || this.saved.at(-1)?.depth === depth) return;
    const snapshot = machine.snapshot(this.spares.pop());
    if (snapshot) this.saved.push({ depth, snapshot });
  }
}
