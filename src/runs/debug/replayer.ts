import type { Driver, Question, Waiting, WaitResult } from '../../../sandbox/driver.ts';
import type { Engine } from '../../../sandbox/engine.ts';
import { Machine, type Snapshot } from '../../../sandbox/machine.ts';
import type { Program } from '../../../sandbox/program.ts';
import { ScriptedDriver } from '../../../sandbox/scripted-driver.ts';
import type { Sandbox } from '../../../sandbox/sandbox.ts';
import type { Plan } from '../../language/debug/guest-debugger.ts';
import { DEBUGGER } from '../../language/debug/stepping.ts';
import type { Tape } from './protocol.ts';

const MOST_SNAPSHOTS = 24;
/** Replaying fewer steps than this is too quick to notice. */
const FIRST_SNAPSHOT_GAP = 20_000;

export function stepsBegun(machine: Machine): number {
  return Number(machine.evaluate(`${DEBUGGER}.count()`) ?? 0);
}

class ReplayDriver implements Driver {
  /** Called at each wait. True leaves an idle machine for a snapshot. */
  onWait?: (machine: Machine, waiting: Waiting) => boolean;
  readonly script: ScriptedDriver;

  constructor(private readonly tape: Tape) {
    this.script = new ScriptedDriver(tape.recording.inputs, tape.until ?? Infinity);
  }

  wait(machine: Machine, wake: number, waiting: Waiting): WaitResult {
    if (this.onWait?.(machine, waiting)) return 'later';
    return machine.turn < (this.tape.turn ?? Infinity) ? this.script.wait(machine, wake, waiting) : 'end';
  }

  answer(machine: Machine, question: Question): number | 'end' {
    this.onWait?.(machine, 'sleep');
    return machine.turn < (this.tape.turn ?? Infinity) ? this.script.answer(machine, question) : 'end';
  }

  stopsAtBreakpoint(): boolean {
    return true;
  }
}

/** Plays one tape again and again, each time from the latest snapshot that will do. */
export class Replayer {
  /** For each turn, the steps begun and the inputs taken before it. */
  readonly turns = [{ steps: 0, inputs: 0 }];
  private kept?: { engine: Engine; machine: Machine; driver: ReplayDriver };
  private snapshots: { steps: number; snapshot: Snapshot }[] = [];

  constructor(
    private readonly sandbox: Sandbox,
    private readonly program: Program,
    private readonly tape: Tape,
  ) {}

  /** Plays the whole tape once. The machine can be read until the next replay. */
  async survey(): Promise<Machine> {
    this.kept = await this.launch(this.program, true);
    const { machine, driver } = this.kept;
    let gap = FIRST_SNAPSHOT_GAP;
    let steps = 0;
    let leftAt = -1;
    driver.onWait = (_, waiting) => {
      steps = stepsBegun(machine);
      this.turns[machine.turn + 1] = { steps, inputs: machine.inputs.length };
      return (
        waiting === 'idle' && leftAt !== machine.turn && steps >= (this.snapshots.at(-1)?.steps ?? -gap) + gap
      );
    };
    machine.start();
    while (!machine.hasEnded) {
      leftAt = machine.turn;
      const snapshot = machine.snapshot();
      if (snapshot) this.snapshots.push({ steps, snapshot });
      if (this.snapshots.length > MOST_SNAPSHOTS) {
        this.snapshots = this.snapshots.filter((_, index) => index % 2 === 0);
        gap *= 2;
      }
      machine.resume();
    }
    driver.onWait = undefined;
    this.turns.length = machine.turn + 1;
    return machine;
  }

  /** Plays until the plan is met or the tape ends, and lets `read` look at the machine there. */
  async replay<T>(plan: Plan, read: (machine: Machine) => T): Promise<T> {
    const arm = `${DEBUGGER}.arm(${JSON.stringify(plan)})`;
    const from = plan.watch ? undefined : this.snapshots.findLast(({ steps }) => steps <= plan.from);
    if (from && this.kept?.machine.rewind(from.snapshot)) {
      const { machine, driver } = this.kept;
      driver.script.catchUp(machine);
      machine.evaluate(arm);
      machine.resume();
      return read(machine);
    }
    const scripts = this.program.scripts.map((script, index) =>
      index === 0 ? { ...script, code: script.code + arm } : script,
    );
    const { engine, machine } = await this.launch({ ...this.program, scripts }, false);
    machine.start();
    const result = read(machine);
    machine.dispose();
    this.sandbox.giveBack(engine);
    return result;
  }

  close(): void {
    this.kept?.machine.dispose();
    if (this.kept) this.sandbox.giveBack(this.kept.engine);
    this.kept = undefined;
  }

  private async launch(program: Program, rewinds: boolean): Promise<NonNullable<Replayer['kept']>> {
    const engine = await this.sandbox.borrow({ rewinds });
    const driver = new ReplayDriver(this.tape);
    return {
      engine,
      driver,
      machine: new Machine(engine, program, driver, {
        ...this.tape.recording,
        meter: this.sandbox.newMeter(),
      }),
    };
  }
}
