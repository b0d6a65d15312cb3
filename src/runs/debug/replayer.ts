import type { AnswerResult, Driver, Question, Waiting, WaitResult } from '../../../sandbox/driver.ts';
import type { Engine } from '../../../sandbox/engine.ts';
import { Machine } from '../../../sandbox/machine.ts';
import type { Program } from '../../../sandbox/program.ts';
import { ScriptedDriver } from '../../../sandbox/scripted-driver.ts';
import type { Sandbox } from '../../../sandbox/sandbox.ts';
import type { Cue } from '../../../sandbox/sounds.ts';
import type { Compiled } from '../../language/compile.ts';
import type { Plan } from '../../language/debug/guest-debugger.ts';
import { DEBUGGER } from '../../language/debug/stepping.ts';
import { withoutBlocking } from '../../language/waits/without-blocking.ts';
import type { RecordedRun, SoundMark } from './protocol.ts';
import { Snapshots, type Progress } from './snapshots.ts';

/** An endless loop is followed only this far, since each step in it is a replay from its start. */
const STEPS_BETWEEN_WAITS = 80_000_000;
const MOST_SOUND_MARKS = 5000;

export function stepsBegun(machine: Machine): number {
  return Number(machine.evaluate(`${DEBUGGER}.count()`) ?? 0);
}

class ReplayDriver implements Driver {
  /** Called at each wait. True leaves the machine for a snapshot. */
  onWait?: () => boolean;
  readonly script: ScriptedDriver;

  constructor(private readonly run: RecordedRun) {
    this.script = new ScriptedDriver(run.recording.inputs, run.until ?? Infinity);
  }

  wait(machine: Machine, wake: number, waiting: Waiting): WaitResult {
    if (this.onWait?.()) return 'later';
    return machine.turn < (this.run.turn ?? Infinity) ? this.script.wait(machine, wake, waiting) : 'end';
  }

  answer(machine: Machine, question: Question): AnswerResult {
    if (this.onWait?.()) return 'later';
    return machine.turn < (this.run.turn ?? Infinity) ? this.script.answer(machine, question) : 'end';
  }

  stopsAtBreakpoint(): boolean {
    return true;
  }
}

interface Replay {
  readonly engine: Engine;
  readonly machine: Machine;
  readonly driver: ReplayDriver;
}

/** Plays one run again and again, each time from the latest snapshot that will do. */
export class Replayer {
  /** For each turn, the steps begun and the inputs taken before it. */
  readonly turns = [{ steps: 0, inputs: 0 }];
  readonly sounds: SoundMark[] = [];
  private isSurveyed = false;
  private stepsOfRun = 0;
  private kept?: Replay;
  private readonly snapshots = new Snapshots();
  private readonly sandbox: Sandbox;
  private readonly program: Program;

  constructor(
    sandbox: Sandbox,
    compiled: Compiled,
    private readonly run: RecordedRun,
  ) {
    this.sandbox = sandbox.allowing(STEPS_BETWEEN_WAITS);
    this.program = withoutBlocking(compiled.program);
  }

  /** Plays the whole run once. The machine can be read until the next replay. */
  async survey(): Promise<Machine> {
    this.kept = await this.launch(this.program, true);
    const { machine } = this.kept;
    this.playOn(this.kept, () => {
      this.stepsOfRun = stepsBegun(machine);
      this.turns[machine.turn + 1] = { steps: this.stepsOfRun, inputs: machine.inputs.length };
      return this.stepsOfRun;
    });
    this.turns.length = machine.turn + 1;
    this.isSurveyed = true;
    return machine;
  }

  /** Plays until the plan is met or the run ends, and lets `read` look at the machine there. */
  async replay<T>(plan: Plan, read: (machine: Machine) => T): Promise<T> {
    const arm = `${DEBUGGER}.arm(${JSON.stringify(plan)})`;
    const from = plan.watch ? undefined : this.snapshots.before(plan.from);
    if (from && this.kept?.machine.rewind(from)) {
      const { machine, driver } = this.kept;
      driver.script.catchUp(machine);
      machine.evaluate(arm);
      this.playOn(this.kept, () => this.turns[machine.turn + 1]?.steps ?? this.stepsOfRun);
      return read(machine);
    }
    return this.replayFromStart(arm, read);
  }

  /** `setUp` runs inside the sandbox, before the program. */
  async replayFromStart<T>(setUp: string, read: (machine: Machine) => T): Promise<T> {
    const scripts = this.program.scripts.map((script, index) =>
      index === 0 ? { ...script, code: script.code + setUp } : script,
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

  /** Plays to the end of the run, taking snapshots on the way. `stepsSoFar` is asked at each wait. */
  private playOn({ machine, driver }: Replay, stepsSoFar: () => number): void {
    let leftAt: Progress | undefined;
    driver.onWait = (): boolean => {
      if (leftAt?.turn === machine.turn) return false;
      const progress = { turn: machine.turn, steps: stepsSoFar() };
      if (machine.isBlocked || !this.snapshots.lacks(progress)) return false;
      leftAt = progress;
      return true;
    };
    machine.resume();
    while (leftAt && !machine.hasEnded) {
      this.snapshots.take(machine, leftAt);
      machine.resume();
    }
  }

  private markSound(cue: Cue): void {
    if (this.isSurveyed || !this.kept || cue.notes.length === 0 || this.sounds.length >= MOST_SOUND_MARKS)
      return;
    this.sounds.push({ step: Math.max(0, stepsBegun(this.kept.machine) - 1), cue });
  }

  private async launch(program: Program, rewinds: boolean): Promise<Replay> {
    const engine = await this.sandbox.borrow({ rewinds });
    const driver = new ReplayDriver(this.run);
    return {
      engine,
      driver,
      machine: new Machine(engine, program, driver, {
        ...this.run.recording,
        meter: this.sandbox.newMeter(),
        onSound: (cue) => this.markSound(cue),
      }),
    };
  }
}
