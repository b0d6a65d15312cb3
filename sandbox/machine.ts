import { busyLoop } from './busy-loop.ts';
import type { ConsoleLog } from './console-log.ts';
import type { Driver, Question, Waiting } from './driver.ts';
import type { Engine } from './engine.ts';
import { limitBehind, parseStack, type Fault, type FaultCause } from './fault.ts';
import { hostOf, STEPS_PER_HOST_CALL } from './host-calls.ts';
import { LIMITS } from './limits.ts';
import type { MemoryCopy } from './memory-copier.ts';
import type { Probe, Program } from './program.ts';
import { Realm } from './realm.ts';
import { DEFAULT_EPOCH, type Conditions, type Input } from './recording.ts';
import { blankScreen, type Screen } from './screen.ts';
import { RunState } from './run-state.ts';
import { wholeDelay } from './timers.ts';
import type { WorkMeter } from './work-meter.ts';

export interface MachineOptions extends Conditions {
  /** Without a meter the program may compute for as long as it likes. */
  readonly meter?: WorkMeter;
  readonly log?: ConsoleLog;
  readonly probe?: Probe;
}

export interface Snapshot {
  readonly state: RunState;
  readonly memory: MemoryCopy;
}

/** A program that reads the clock this often without waiting is waiting for it to move. */
const READS_BEFORE_CLOCK_MOVES = 1000;
const READS_PER_MS = 20;
const MOST_TICKS_TO_EVALUATE = 1000;

/**
 * One run of one program. Given the same input at the same times, it always does the same.
 * What the program does wrong is kept in `error`. An exception that comes out of a machine is a fault of ours.
 */
export class Machine extends RunState {
  private readonly realm: Realm;
  private readonly meter?: WorkMeter;
  private inMainProgram = true;
  private readonly probe?: Probe;
  private clockReads = 0;
  private ticksToEvaluate?: number;
  private countsHalfWay?: number[];

  constructor(
    private readonly engine: Engine,
    private readonly program: Program,
    private readonly driver: Driver,
    { seed, epoch = DEFAULT_EPOCH, players = 1, meter, log, probe }: MachineOptions,
  ) {
    super();
    this.probe = probe;
    this.meter = meter;
    if (log) this.log = log;
    const { ownNames, loopCount, map } = program;
    this.realm = new Realm(
      engine,
      hostOf(this, meter),
      { seed, epoch, players, ownNames, loopCount, map },
      { shouldInterrupt: () => this.tick(), broke: (cause) => this.fail(cause) },
    );
  }

  get hasEnded(): boolean {
    return this.lastScreen !== undefined;
  }

  get screen(): Screen {
    return this.lastScreen ?? this.realm.readScreen();
  }

  get loopCounts(): number[] {
    return this.realm.readLoopCounts(2 * this.program.loopCount);
  }

  /** Runs the main program, then its handlers, until the run ends or the driver says `later`. */
  start(): void {
    for (const script of this.program.scripts) if (!this.hasEnded) this.realm.runScript(script);
    const { probe } = this;
    if (probe && !this.hasEnded)
      this.realm.runProbe(probe.code, (topic, text) => probe.hear(this, topic, text));
    this.inMainProgram = false;
    this.runJobs();
    this.resume();
  }

  resume(): void {
    this.waitUntil(Infinity, 'idle');
  }

  /** Frees the engine for another run. What the run showed can still be read. */
  dispose(): void {
    this.end();
    this.realm.dispose();
  }

  /** Only while the driver has said `later`, and only on an engine that rewinds. */
  snapshot(spare?: Snapshot): Snapshot | undefined {
    const memory = this.engine.copier?.copy(spare?.memory);
    return memory && { memory, state: new RunState().become(this) };
  }

  /** False when the engine is past repair. */
  rewind({ state, memory }: Snapshot): boolean {
    if (this.engine.spoiled || this.engine.wasRefusedMemory) return false;
    this.engine.copier?.restore(memory);
    this.become(state);
    this.meter?.waited();
    return true;
  }

  /** Reads from the program's world while it waits, or after its end but before `dispose`. */
  evaluate(code: string): string | undefined {
    this.ticksToEvaluate = MOST_TICKS_TO_EVALUATE;
    const text = this.realm.evaluate(code);
    this.ticksToEvaluate = undefined;
    return text;
  }

  reachBreakpoint(): void {
    if (this.driver.stopsAtBreakpoint?.(this)) this.end();
  }

  /** Lets time pass, as `Pauza` does. */
  pause(ms: number): void {
    this.waitUntil(this.clock + wholeDelay(ms), this.inMainProgram ? 'pause' : 'sleep');
  }

  /** Nothing that the program does from here on is seen. */
  end(): void {
    if (this.hasEnded) return;
    try {
      this.lastScreen = this.realm.readScreen();
    } catch (error) {
      // Reading needs a sound engine and a little memory, and the program may have left neither.
      if (!this.engine.spoiled && !this.engine.wasRefusedMemory) throw error;
      this.lastScreen = blankScreen();
    }
  }

  private waitUntil(deadline: number, waiting: Waiting): void {
    while (!this.hasEnded) {
      const timer = waiting === 'sleep' ? undefined : this.timers.next;
      const wake = Math.min(deadline, timer?.due ?? Infinity);
      if (wake === Infinity && !this.listensToKeys && !this.listensToClicks) return this.end();
      const result = this.driver.wait(this, wake, waiting);
      if (result === 'later') return;
      if (result === 'end') return this.end();
      this.beginTurn();
      this.clock = Math.max(this.clock, result === 'elapsed' ? wake : result.at);
      if (result !== 'elapsed') this.deliver(result);
      else if (timer?.due !== wake) return;
      else {
        this.handle(() => this.realm.call('timer', timer.id));
        this.timers.fired(timer, this.clock);
      }
    }
  }

  private beginTurn(): void {
    this.turn++;
    this.clockReads = 0;
    this.countsHalfWay = undefined;
    this.meter?.waited();
    this.meter?.add(STEPS_PER_HOST_CALL);
    if (this.meter?.isRunTooLong) this.fail({ kind: 'too-much-work' });
  }

  deliver(input: Exclude<Input, { kind: 'answer' }>): void {
    this.inputs.push(input);
    const player = input.player ?? 1;
    if (input.kind === 'key') return this.handle(() => this.realm.call('key', input.key, player));
    const { width, height } = this.screen;
    const isOnScreen = input.x >= 1 && input.x <= width && input.y >= 1 && input.y <= height;
    if (isOnScreen) this.handle(() => this.realm.call('click', input.x, input.y, player));
  }

  private handle(call: () => void): void {
    const { inMainProgram } = this;
    this.inMainProgram = false;
    if (!this.hasEnded) call();
    this.runJobs();
    this.inMainProgram = inMainProgram;
  }

  private runJobs(): void {
    while (!this.hasEnded && this.realm.runJobs());
  }

  private tick(): boolean {
    if (this.ticksToEvaluate !== undefined) {
      this.ticksToEvaluate--;
      return this.ticksToEvaluate < 0;
    }
    if (this.hasEnded) return true;
    this.driver.tick?.(this);
    if (this.meter) {
      this.meter.tick();
      const { share } = this.meter;
      if (share > 1)
        this.fail({ kind: 'endless', loop: busyLoop(this.countsHalfWay ?? [], this.loopCounts) });
      else if (share > 0.5) this.countsHalfWay ??= this.loopCounts;
    }
    return this.hasEnded;
  }

  fail(cause: FaultCause, stack = ''): void {
    if (this.hasEnded) return;
    this.error = { ...limitBehind(cause, this.engine.wasRefusedMemory), stack: parseStack(stack) };
    this.end();
  }

  warn(cause: FaultCause, stack: string): boolean {
    const warning = { ...cause, stack: parseStack(stack) };
    const lineOf = ({ stack: [frame] }: Fault): string => `${frame?.script}:${frame?.line}`;
    if (!this.warnings.some((earlier) => lineOf(earlier) === lineOf(warning))) this.warnings.push(warning);
    return this.warnings.length < LIMITS.warnings;
  }

  ask(question: Question): number {
    this.question = question;
    const choice = this.driver.answer(this, question);
    if (choice === 'end') this.end();
    else {
      this.question = undefined;
      this.inputs.push({ kind: 'answer', choice, at: this.clock });
      this.beginTurn();
    }
    return this.hasEnded ? -1 : (choice as number);
  }

  readClock(): number {
    this.clockReads++;
    const reads = this.clockReads;
    if (reads > READS_BEFORE_CLOCK_MOVES && reads % READS_PER_MS === 0) {
      this.waitUntil(this.clock + 1, 'sleep');
      this.clockReads = reads;
    }
    return this.hasEnded ? -1 : this.clock;
  }
}
