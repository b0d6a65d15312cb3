import type { ConsoleLog } from './console-log.ts';
import type { Driver, Question, Waiting } from './driver.ts';
import type { Engine } from './engine.ts';
import { limitBehind, parseStack, type Fault, type FaultCause, type Frame } from './fault.ts';
import { heldAfter, isAmong } from './held-keys.ts';
import { hostOf, STEPS_PER_HOST_CALL } from './host-calls.ts';
import { isWithinLimits, withKept } from './kept-values.ts';
import { LIMITS } from './limits.ts';
import type { LoopState } from './loop-state.ts';
import { LoopWatch } from './loop-watch.ts';
import type { MemoryCopy } from './memory-copier.ts';
import type { Probe, Program } from './program.ts';
import { Realm } from './realm.ts';
import {
  DEFAULT_EPOCH,
  type Click,
  type Conditions,
  type Gesture,
  type Input,
  type KeyPress,
  type Player,
} from './recording.ts';
import { blankScreen, type Screen } from './screen.ts';
import { RunState, type Suspension, type Task } from './run-state.ts';
import { silentFrom, withCue, type Cue } from './sounds.ts';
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

/** A program that reads the clock this often without waiting is waiting for it to move. */
const READS_BEFORE_CLOCK_MOVES = 1000;
const READS_PER_MS = 20;
const MOST_TICKS_TO_EVALUATE = 1000;
const MAIN: Task = { kind: 'main' };

/** `goes-on`: the turn went to a handler, and the wait is not over. */
type TurnResult = 'over' | 'goes-on' | 'later';

/** The index of a choice or a typed line. It is -1 when there is none. */
type Answered = number | string;

function waitingOf({ kind }: Task): Waiting {
  return kind === 'main' ? 'pause' : 'sleep';
}

/**
 * One run of one program. Given the same input at the same times, it always does the same.
 * What the program does wrong is kept in `error`. An exception that comes out of a machine is a fault of ours.
 */
export class Machine extends RunState {
  private readonly realm: Realm;
  private readonly meter?: WorkMeter;
  private task: Task = MAIN;
  private blockingCalls = 0;
  private readonly probe?: Probe;
  private readonly onSound?: (cue: Cue) => void;
  /** A key that is let go at once counts as held while its handler runs, up to any wait. */
  private tapped?: KeyPress;
  private readonly onKeep?: MachineOptions['onKeep'];
  /** Under a probe that runs alongside, the time at which the program hands back to it. */
  private horizon = Infinity;
  private clockReads = 0;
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
    this.probe = probe;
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

  get wantsKeys(): boolean {
    return this.listensToKeys || this.readsHeldKeys;
  }

  /** Without `player`, by anyone. */
  isHeld(key: string, player?: Player): boolean {
    return isAmong(this.tapped ? [this.tapped, ...this.heldKeys] : this.heldKeys, key, player);
  }

  /** The program waits inside the engine, so the driver cannot say `later`. */
  get isBlocked(): boolean {
    return this.blockingCalls > 0;
  }

  /** Runs the main program, then its handlers, until the run ends or the driver says `later`. */
  start(): void {
    if (!this.probe?.isAlongside) return this.resume();
    this.runFor(0);
    if (!this.hasEnded) this.runProbe(this.probe);
    this.end();
  }

  /** Lets the program go on for that long. One that is blocked by then goes on until it no longer is. */
  runFor(ms: number): void {
    this.horizon = this.clock + ms;
    this.resume();
    this.clock = Math.max(this.clock, this.horizon);
  }

  /** A handler is in a wait, so another cannot start. */
  get isHandlerSuspended(): boolean {
    return this.suspended.at(-1)?.task.kind === 'handler';
  }

  resume(): void {
    while (!this.hasEnded) {
      const suspension = this.suspended.at(-1);
      if (suspension) {
        if (this.attendTo(suspension) === 'later') return;
      } else if (!this.isMainOver) this.continueMain();
      else if (this.takeTurn(Infinity, 'idle') === 'later') return;
    }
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

  /** Lets time pass, as `Pauza` does. */
  pause(ms: number, blocks = true): void {
    const until = this.clock + wholeDelay(ms);
    if (blocks) this.blockUntil(until, waitingOf(this.task));
    else this.suspended = [...this.suspended, { task: this.task, until }];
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

  private continueMain(): void {
    const { probe, realm } = this;
    const script = this.program.scripts[this.scriptsBegun];
    if (script) {
      this.scriptsBegun++;
      this.run(MAIN, () => realm.runScript(script));
      if (script.opensStatement) this.run(MAIN, () => realm.call('resume', true, false));
      return;
    }
    if (probe && !probe.isAlongside) this.whileBlocked(() => this.runProbe(probe));
    this.isMainOver = true;
    this.run({ kind: 'handler' }, () => undefined);
  }

  private runProbe(probe: Probe): void {
    this.realm.runProbe(probe.code, (topic, text) => probe.hear(this, topic, text));
  }

  /** Takes one turn of a suspended task's wait, and resumes the task if the wait is then over. */
  private attendTo({ task, until }: Suspension): TurnResult {
    const result = until === undefined ? this.takeAnswer() : this.takeTurn(until, waitingOf(task));
    if (result === 'later' || result === 'goes-on') return result;
    const given = result === 'over' || result.answer;
    this.suspended = this.suspended.slice(0, -1);
    this.run(task, () => this.realm.call('resume', given, task.kind === 'handler'));
    return 'over';
  }

  private blockUntil(deadline: number, waiting: Waiting): void {
    this.whileBlocked(() => {
      while (!this.hasEnded && this.takeTurn(deadline, waiting) !== 'over');
    });
  }

  private whileBlocked<Result>(work: () => Result): Result {
    this.blockingCalls++;
    const result = work();
    this.blockingCalls--;
    return result;
  }

  /** Waits for the first of the deadline, a timer and an input, and starts the handler of either of those two. */
  private takeTurn(deadline: number, waiting: Waiting): TurnResult {
    const sleeps = waiting === 'sleep';
    const [deferred] = this.deferred;
    if (deferred && !sleeps) {
      this.deferred = this.deferred.slice(1);
      this.startHandler(deferred);
      return 'goes-on';
    }
    const timer = sleeps ? undefined : this.timers.next;
    const wake = Math.min(deadline, timer?.due ?? Infinity);
    if (wake > this.horizon && !this.isBlocked) return 'later';
    const waitsForNothing = wake === Infinity && !this.listensToKeys && !this.listensToClicks;
    if (waitsForNothing) return this.playOut();
    // `while (TastaTinuta('a')) Pauza(50)` has to see the key go up, in a handler too.
    const why = sleeps && this.readsHeldKeys ? 'pause' : waiting;
    const result = this.driver.wait(this, wake, why);
    if (result === 'later') return result;
    if (result === 'end') {
      this.end();
      return 'over';
    }
    this.beginTurn();
    this.clock = Math.max(this.clock, result === 'elapsed' ? wake : result.at);
    if (result !== 'elapsed') this.deliver(result, sleeps);
    else if (timer?.due === wake) this.handle({ kind: 'handler', timer: timer.id }, 'timer', timer.id);
    else return 'over';
    return 'goes-on';
  }

  /** A program with nothing left to do ends when its last sound does, so that until then it can be stopped. */
  private playOut(): TurnResult {
    const silence = silentFrom(this.sounds);
    const result = silence > this.clock ? this.driver.wait(this, silence, 'sleep') : 'end';
    if (result === 'later') return result;
    if (result === 'elapsed') {
      this.beginTurn();
      this.clock = silence;
    }
    this.end();
    return 'over';
  }

  private takeAnswer(): { readonly answer: Answered } | 'later' {
    const given = this.driver.answer(this, this.question as Question);
    if (given === 'later') return given;
    if (given === 'end') {
      this.end();
      return { answer: -1 };
    }
    this.question = undefined;
    const answer = typeof given === 'number' ? given : given.line;
    const at = this.clock;
    this.inputs.push(
      typeof answer === 'number'
        ? { kind: 'answer', choice: answer, at }
        : { kind: 'line', text: answer, at },
    );
    this.beginTurn();
    return { answer: this.hasEnded ? -1 : answer };
  }

  private beginTurn(): void {
    this.turn++;
    this.tapped = undefined;
    this.clockReads = 0;
    this.loopWatch.waited();
    this.meter?.waited();
    this.meter?.add(STEPS_PER_HOST_CALL);
    if (this.meter?.isRunTooLong) this.fail({ kind: 'too-much-work' });
  }

  deliver(input: Input<Gesture>, defersHandler = false): void {
    this.inputs.push(input);
    if (input.kind !== 'click') this.heldKeys = heldAfter(this.heldKeys, input);
    if (input.kind === 'release') return;
    if (!defersHandler) this.startHandler(input);
    else this.deferred = [...this.deferred, input];
  }

  private startHandler(input: KeyPress | Click): void {
    const player = input.player ?? 1;
    if (input.kind === 'key') {
      this.tapped = input.isHeld ? undefined : input;
      this.handle({ kind: 'handler' }, 'key', input.key, player);
      this.tapped = undefined;
      return;
    }
    const { width, height } = this.screen;
    const isOnScreen = input.x >= 1 && input.x <= width && input.y >= 1 && input.y <= height;
    if (isOnScreen) this.handle({ kind: 'handler' }, 'click', input.x, input.y, player);
  }

  private handle(task: Task, entry: 'key' | 'click' | 'timer', ...values: (string | number)[]): void {
    const blocks = this.isBlocked || !this.program.originOf;
    this.run(task, () => this.realm.call(entry, blocks, ...values));
  }

  /** Runs a task until it is over or suspended. Promise callbacks come when a handler is over. */
  private run(task: Task, enterEngine: () => void): void {
    const outer = this.task;
    this.task = task;
    if (!this.hasEnded) enterEngine();
    if (task.kind === 'handler' && this.suspended.at(-1)?.task !== task) {
      while (!this.hasEnded && this.realm.runJobs());
      if (task.timer !== undefined) this.timers.fired(task.timer, this.clock);
    }
    this.task = outer;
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

  /** Gives -1 when the run has ended, or the answer is still to come. */
  ask(question: Question, blocks = true): Answered {
    this.question = question;
    if (blocks) return (this.whileBlocked(() => this.takeAnswer()) as { answer: Answered }).answer;
    this.suspended = [...this.suspended, { task: this.task }];
    return -1;
  }

  /** False when that would be more than a program may keep. */
  keep(name: string, json: string): boolean {
    const kept = withKept(this.kept, name, json);
    if (!isWithinLimits(kept)) return false;
    this.kept = kept;
    this.onKeep?.(name, json);
    return true;
  }

  readClock(): number {
    this.clockReads++;
    const reads = this.clockReads;
    if (reads > READS_BEFORE_CLOCK_MOVES && reads % READS_PER_MS === 0) {
      this.blockUntil(this.clock + 1, 'sleep');
      this.clockReads = reads;
    }
    return this.hasEnded ? -1 : this.clock;
  }
}
