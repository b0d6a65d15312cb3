import type { ConsoleLog } from './console-log.ts';
import type { Driver, Question } from './driver.ts';
import type { Engine } from './engine.ts';
import { EventLoop, type Answered } from './event-loop.ts';
import { limitBehind, parseStack, type Fault, type FaultCause, type Frame } from './fault.ts';
import { hostOf, STEPS_PER_HOST_CALL } from './host-calls.ts';
import { isWithinLimits, withKept } from './kept-values.ts';
import { LIMITS } from './limits.ts';
import type { LoopState } from './loop-state.ts';
import { LoopWatch } from './loop-watch.ts';
import type { MemoryCopy } from './memory-copier.ts';
import type { Probe, Program } from './program.ts';
import { Realm } from './realm.ts';
import { DEFAULT_EPOCH, type Conditions, type Gesture, type Input, type Player } from './recording.ts';
import { blankScreen, type Screen } from './screen.ts';
import { RunState } from './run-state.ts';
import { withCue, type Cue } from './sounds.ts';
import { wholeDelay } from './timers.ts';
import type { WorkMeter } from './work-meter.ts';

export interface MachineOptions extends Conditions {
  /** Without a meter the program may compute for as long as it likes. */
  readonly meter?: WorkMeter;
  readonly log?: ConsoleLog;
  readonly probe?: Probe;
  /** Told of each value that the program keeps. A machine stores nothing itself. */
  readonly onKeep?: (name: string, json: string) => void;
  readonly onSound?: (cue: Cue) => void;
}

export interface Snapshot {
  readonly state: RunState;
  readonly memory: MemoryCopy;
}

const MOST_TICKS_TO_EVALUATE = 1000;

/**
 * One run of one program. Given the same input at the same times, it always does the same.
 * What the program does wrong is kept in `error`. An exception that comes out of a machine is a fault of ours.
 */
export class Machine extends RunState {
  private readonly realm: Realm;
  private readonly eventLoop: EventLoop;
  private readonly meter?: WorkMeter;
  private readonly onSound?: (cue: Cue) => void;
  private readonly onKeep?: MachineOptions['onKeep'];
  private ticksToEvaluate?: number;
  private readonly loopWatch: LoopWatch;

  constructor(
    private readonly engine: Engine,
    private readonly program: Program,
    private readonly driver: Driver,
    {
      seed,
      epoch = DEFAULT_EPOCH,
      players = 1,
      names,
      kept = [],
      meter,
      log,
      probe,
      onSound,
      onKeep,
    }: MachineOptions,
  ) {
    super();
    this.kept = kept;
    this.onKeep = onKeep;
    this.onSound = onSound;
    this.meter = meter;
    this.loopWatch = new LoopWatch(
      { readCounts: () => this.loopCounts, suspect: (loop) => this.realm.suspectLoop(loop) },
      program.loopGuide,
      meter,
    );
    if (log) this.log = log;
    const { ownNames, loopCount, map } = program;
    this.realm = new Realm(
      engine,
      hostOf(this, meter),
      { seed, epoch, players, names, ownNames, loopCount, map },
      { shouldInterrupt: () => this.tick(), broke: (cause) => this.fail(cause) },
    );
    this.eventLoop = new EventLoop({
      machine: this,
      realm: this.realm,
      program,
      driver,
      probe,
      onTurn: () => this.meterTurn(),
    });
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

  get readsHeldKeys(): boolean {
    return this.program.readsHeldKeys === true;
  }

  get pollsKeys(): boolean {
    return this.program.pollsKeys === true;
  }

  get wantsKeys(): boolean {
    return this.listensToKeys || this.pollsKeys;
  }

  /** Without `player`, by anyone. */
  isHeld(key: string, player?: Player): boolean {
    return this.eventLoop.isHeld(key, player);
  }

  /** The program waits inside the engine, so the driver cannot say `later`. */
  get isBlocked(): boolean {
    return this.eventLoop.isBlocked;
  }

  /** A handler is in a wait, so another cannot start. */
  get isHandlerSuspended(): boolean {
    return this.suspended.at(-1)?.task.kind === 'handler';
  }

  /** Runs the main program, then its handlers, until the run ends or the driver says `later`. */
  start(): void {
    this.eventLoop.start();
  }

  resume(): void {
    this.eventLoop.resume();
  }

  /** Lets the program go on for that long. One that is blocked by then goes on until it no longer is. */
  runFor(ms: number): void {
    this.eventLoop.runFor(ms);
  }

  /** Lets time pass, as `Pauza` does. */
  pause(ms: number, blocks = true): void {
    this.eventLoop.pause(ms, blocks);
  }

  deliver(input: Input<Gesture>, defersHandler = false): void {
    this.eventLoop.deliver(input, defersHandler);
  }

  ask(question: Question, blocks: boolean): Answered {
    return this.eventLoop.ask(question, blocks);
  }

  readClock(): number {
    return this.eventLoop.readClock();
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
    this.loopWatch.waited();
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

  examineLoop(loop: number, state: LoopState): void {
    const reason = this.program.loopGuide?.whyEndless(loop, state, this.program.originOf);
    if (reason) this.fail({ kind: 'endless', loop, reason });
  }

  reachBreakpoint(): void {
    if (this.driver.stopsAtBreakpoint?.(this)) this.end();
  }

  sound(notes: readonly number[], ms: number, isMelody: boolean): void {
    const number = (this.sounds?.cue.number ?? 0) + 1;
    const cue = { number, at: this.clock, notes, ms: wholeDelay(ms), isMelody };
    this.sounds = withCue(this.sounds, cue);
    this.onSound?.(cue);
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

  private meterTurn(): void {
    this.loopWatch.waited();
    this.meter?.waited();
    this.meter?.add(STEPS_PER_HOST_CALL);
    if (this.meter?.isRunTooLong) this.fail({ kind: 'too-much-work' });
  }

  private tick(): boolean {
    if (this.ticksToEvaluate !== undefined) {
      this.ticksToEvaluate--;
      return this.ticksToEvaluate < 0;
    }
    if (this.hasEnded) return true;
    this.driver.tick?.(this);
    this.loopWatch.tick();
    this.meter?.tick();
    if (this.meter?.isWaitOverdue) this.fail({ kind: 'endless', loop: this.loopWatch.busyLoop });
    return this.hasEnded;
  }

  framesOf(stack: string): Frame[] {
    return parseStack(stack).map((frame) => this.program.originOf?.(frame) ?? frame);
  }

  fail(cause: FaultCause, stack = ''): void {
    if (this.hasEnded) return;
    this.error = { ...limitBehind(cause, this.engine.wasRefusedMemory), stack: this.framesOf(stack) };
    this.end();
  }

  warn(cause: FaultCause, stack: string): boolean {
    const warning = { ...cause, stack: this.framesOf(stack) };
    const lineOf = ({ stack: [frame] }: Fault): string => `${frame?.script}:${frame?.line}`;
    if (!this.warnings.some((earlier) => lineOf(earlier) === lineOf(warning))) this.warnings.push(warning);
    return this.warnings.length < LIMITS.warnings;
  }

  /** False when that would be more than a program may keep. */
  keep(name: string, json: string): boolean {
    const kept = withKept(this.kept, name, json);
    if (!isWithinLimits(kept)) return false;
    this.kept = kept;
    this.onKeep?.(name, json);
    return true;
  }
}
