import type { Driver, Question, Waiting } from './driver.ts';
import { heldAfter, isAmong } from './held-keys.ts';
import type { Machine } from './machine.ts';
import type { Probe, Program } from './program.ts';
import type { Realm } from './realm.ts';
import type { Gesture, Input, KeyPress, Player } from './recording.ts';
import type { Heard, Suspension, Task } from './run-state.ts';
import { silentFrom } from './sounds.ts';
import { wholeDelay } from './timers.ts';

interface EventLoopParts {
  readonly machine: Machine;
  readonly realm: Realm;
  readonly program: Program;
  readonly driver: Driver;
  readonly probe?: Probe;
  /** Called when a wait has ended and a turn begins. */
  readonly onTurn: () => void;
}

/** A program that reads the clock this often without waiting is waiting for it to move. */
const READS_BEFORE_CLOCK_MOVES = 1000;
const READS_PER_MS = 20;

const MAIN: Task = { kind: 'main' };

/** `goes-on`: the turn went to a handler, and the wait is not over. */
type TurnResult = 'over' | 'goes-on' | 'later';

/** The index of a choice or a typed line. It is -1 when there is none. */
export type Answered = number | string;

function waitingOf({ kind }: Task): Waiting {
  return kind === 'main' ? 'pause' : 'sleep';
}

/** Decides what a machine runs next: its main program, a handler, or nothing until the driver has time or input for it. */
export class EventLoop {
  private task: Task = MAIN;
  private blockingCalls = 0;
  /** A key that is let go at once counts as held while its handler runs, up to any wait. */
  private tapped?: KeyPress;
  /** Under a probe that runs alongside, the time at which the program hands back to it. */
  private horizon = Infinity;
  private clockReads = 0;

  constructor(private readonly parts: EventLoopParts) {}

  get isBlocked(): boolean {
    return this.blockingCalls > 0;
  }

  isHeld(key: string, player?: Player): boolean {
    const { machine } = this.parts;
    return isAmong(this.tapped ? [this.tapped, ...machine.heldKeys] : machine.heldKeys, key, player);
  }

  start(): void {
    const { machine, probe } = this.parts;
    if (!probe?.isAlongside) return this.resume();
    this.runFor(0);
    if (!machine.hasEnded) this.runProbe(probe);
    machine.end();
  }

  runFor(ms: number): void {
    const { machine } = this.parts;
    this.horizon = machine.clock + ms;
    this.resume();
    machine.clock = Math.max(machine.clock, this.horizon);
  }

  resume(): void {
    const { machine } = this.parts;
    while (!machine.hasEnded) {
      const suspension = machine.suspended.at(-1);
      if (suspension) {
        if (this.attendTo(suspension) === 'later') return;
      } else if (!machine.isMainOver) this.continueMain();
      else if (this.takeTurn(Infinity, 'idle') === 'later') return;
    }
  }

  pause(ms: number, blocks: boolean): void {
    const { machine } = this.parts;
    const until = machine.clock + wholeDelay(ms);
    if (blocks) this.blockUntil(until, waitingOf(this.task));
    else machine.suspended = [...machine.suspended, { task: this.task, until }];
  }

  deliver(input: Input<Gesture>, defersHandler: boolean): void {
    const { machine } = this.parts;
    machine.inputs.push(input);
    const before = machine.heldKeys;
    if (input.kind !== 'click') machine.heldKeys = heldAfter(before, input);
    if (input.kind === 'release') return;
    const heard =
      input.kind === 'key' ? { ...input, isRepeat: isAmong(before, input.key, input.player ?? 1) } : input;
    if (!defersHandler) this.startHandler(heard);
    else machine.deferred = [...machine.deferred, heard];
  }

  /** Gives -1 when the run has ended, or the answer is still to come. */
  ask(question: Question, blocks: boolean): Answered {
    const { machine } = this.parts;
    machine.question = question;
    if (blocks) return (this.whileBlocked(() => this.takeAnswer()) as { answer: Answered }).answer;
    machine.suspended = [...machine.suspended, { task: this.task }];
    return -1;
  }

  readClock(): number {
    const { machine } = this.parts;
    this.clockReads++;
    const reads = this.clockReads;
    if (reads > READS_BEFORE_CLOCK_MOVES && reads % READS_PER_MS === 0) {
      this.blockUntil(machine.clock + 1, 'sleep');
      this.clockReads = reads;
    }
    return machine.hasEnded ? -1 : machine.clock;
  }

  private continueMain(): void {
    const { machine, program, probe, realm } = this.parts;
    const script = program.scripts[machine.scriptsBegun];
    if (script) {
      machine.scriptsBegun++;
      this.run(MAIN, () => realm.runScript(script));
      if (script.opensStatement) this.run(MAIN, () => realm.call('resume', true, false));
      return;
    }
    if (probe && !probe.isAlongside) this.whileBlocked(() => this.runProbe(probe));
    machine.isMainOver = true;
    this.run({ kind: 'handler' }, () => undefined);
  }

  private runProbe(probe: Probe): void {
    const { machine, realm } = this.parts;
    realm.runProbe(probe.code, (topic, text) => probe.hear(machine, topic, text));
  }

  /** Takes one turn of a suspended task's wait, and resumes the task if the wait is then over. */
  private attendTo({ task, until }: Suspension): TurnResult {
    const { machine, realm } = this.parts;
    const result = until === undefined ? this.takeAnswer() : this.takeTurn(until, waitingOf(task));
    if (result === 'later' || result === 'goes-on') return result;
    const given = result === 'over' || result.answer;
    machine.suspended = machine.suspended.slice(0, -1);
    this.run(task, () => realm.call('resume', given, task.kind === 'handler'));
    return 'over';
  }

  private blockUntil(deadline: number, waiting: Waiting): void {
    const { machine } = this.parts;
    this.whileBlocked(() => {
      while (!machine.hasEnded && this.takeTurn(deadline, waiting) !== 'over');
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
    const { machine, driver } = this.parts;
    const sleeps = waiting === 'sleep';
    const [deferred] = machine.deferred;
    if (deferred && !sleeps) {
      machine.deferred = machine.deferred.slice(1);
      this.startHandler(deferred);
      return 'goes-on';
    }
    const timer = sleeps ? undefined : machine.timers.next;
    const wake = Math.min(deadline, timer?.due ?? Infinity);
    if (wake > this.horizon && !this.isBlocked) return 'later';
    const waitsForNothing = wake === Infinity && !machine.listensToKeys && !machine.listensToClicks;
    if (waitsForNothing) return this.playOut();
    // `while (TastaTinuta('a')) Pauza(50)` has to see the key go up, in a handler too.
    const why = sleeps && machine.pollsKeys ? 'pause' : waiting;
    const result = driver.wait(machine, wake, why);
    if (result === 'later') return result;
    if (result === 'end') {
      machine.end();
      return 'over';
    }
    this.beginTurn();
    machine.clock = Math.max(machine.clock, result === 'elapsed' ? wake : result.at);
    if (result !== 'elapsed') this.deliver(result, sleeps);
    else if (timer?.due === wake) this.handle({ kind: 'handler', timer: timer.id }, 'timer', timer.id);
    else return 'over';
    return 'goes-on';
  }

  /** A program with nothing left to do ends when its last sound does, so that until then it can be stopped. */
  private playOut(): TurnResult {
    const { machine, driver } = this.parts;
    const silence = silentFrom(machine.sounds);
    const result = silence > machine.clock ? driver.wait(machine, silence, 'sleep') : 'end';
    if (result === 'later') return result;
    if (result === 'elapsed') {
      this.beginTurn();
      machine.clock = silence;
    }
    machine.end();
    return 'over';
  }

  private takeAnswer(): { readonly answer: Answered } | 'later' {
    const { machine, driver } = this.parts;
    const given = driver.answer(machine, machine.question as Question);
    if (given === 'later') return given;
    if (given === 'end') {
      machine.end();
      return { answer: -1 };
    }
    machine.question = undefined;
    const answer = typeof given === 'number' ? given : given.line;
    const at = machine.clock;
    machine.inputs.push(
      typeof answer === 'number'
        ? { kind: 'answer', choice: answer, at }
        : { kind: 'line', text: answer, at },
    );
    this.beginTurn();
    return { answer: machine.hasEnded ? -1 : answer };
  }

  private beginTurn(): void {
    const { machine, onTurn } = this.parts;
    machine.turn++;
    this.tapped = undefined;
    this.clockReads = 0;
    onTurn();
  }

  private startHandler(input: Heard): void {
    const { machine } = this.parts;
    const player = input.player ?? 1;
    if (input.kind === 'key') {
      this.tapped = input.isHeld ? undefined : input;
      this.handle({ kind: 'handler' }, 'key', input.key, player, input.isRepeat);
      this.tapped = undefined;
      return;
    }
    const { width, height } = machine.screen;
    const isOnScreen = input.x >= 1 && input.x <= width && input.y >= 1 && input.y <= height;
    if (isOnScreen) this.handle({ kind: 'handler' }, 'click', input.x, input.y, player);
  }

  private handle(
    task: Task,
    entry: 'key' | 'click' | 'timer',
    ...values: (string | number | boolean)[]
  ): void {
    const { realm, program } = this.parts;
    const blocks = this.isBlocked || !program.originOf;
    this.run(task, () => realm.call(entry, blocks, ...values));
  }

  /** Runs a task until it is over or suspended. Promise callbacks come when a handler is over. */
  private run(task: Task, enterEngine: () => void): void {
    const { machine, realm } = this.parts;
    const outer = this.task;
    this.task = task;
    if (!machine.hasEnded) enterEngine();
    if (task.kind === 'handler' && machine.suspended.at(-1)?.task !== task) {
      while (!machine.hasEnded && realm.runJobs());
      if (task.timer !== undefined) machine.timers.fired(task.timer, machine.clock);
    }
    this.task = outer;
  }
}
