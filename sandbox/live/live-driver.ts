import { busyLoop } from '../busy-loop.ts';
import {
  wantsLine,
  type AnswerResult,
  type Driver,
  type Question,
  type Waiting,
  type WaitResult,
} from '../driver.ts';
import { LIMITS } from '../limits.ts';
import type { Machine } from '../machine.ts';
import { isReply, type Action, type Gesture, type Input, type Reply } from '../recording.ts';
import { ScriptedDriver } from '../scripted-driver.ts';
import type { Inbox } from './inbox.ts';

export type Activity =
  | {
      readonly state: 'waiting';
      /** The Worker is blocked where a message cannot reach it, so input needs a replay on another. */
      readonly isBlocked: boolean;
      /** Nothing will happen until a player acts. */
      readonly isAtRest: boolean;
    }
  | { readonly state: 'busy'; readonly loop?: number };

/** What another Worker needs to take over: how many actions were taken, and those that the program has yet to get. */
export interface Receipt {
  readonly taken: number;
  readonly held: readonly Action[];
  /** The real time at which the run's clock was at 0. */
  readonly origin?: number;
}

export interface LiveEnvironment {
  readonly inbox: Inbox;
  /** Real time, in milliseconds. It is the same in every Worker. */
  now(): number;
  /** Shows the machine as it is now. */
  publish(machine: Machine, activity: Activity, receipt: Receipt): void;
  /** Asks for `machine.resume()` after that long, or at the next action. */
  resumeAfter(ms: number): void;
}

/** Input from a recording. Up to `turn` it is replayed unseen; the rest comes at its own time, ahead of the player's. */
export interface Past {
  readonly inputs: readonly Input[];
  readonly turn: number;
  /** Breakpoints in earlier turns have been seen already. */
  readonly breaksFromTurn?: number;
  /** From the `Receipt` of the Worker that had the run until now, so that the clock loses no time. */
  readonly origin?: number;
}

const FRAME_MS = 12;
/** A program further behind than this is not hurried to catch up: the clock slips instead. */
const MOST_LAG_MS = 30;
/** But after taking over from another Worker, a run is hurried for this long, to make up for the replay. */
const CATCHING_UP_MS = 100;
const BUSY_AFTER_MS = LIMITS.busyAfterMs;
const BUSY_REPORT_MS = 500;

function answers(reply: Reply, question: Question): boolean {
  if (reply.player && reply.player !== (question.player ?? 1)) return false;
  return reply.kind === 'line' ? wantsLine(question) : reply.choice < question.choices.length;
}

/** Runs a program in real time for a person, and times their actions so that a replay takes the same course. */
export class LiveDriver implements Driver {
  isAtBreakpoint = false;
  private readonly replay: ScriptedDriver;
  /** The real time at which the run's clock was at 0. */
  private origin?: number;
  private catchesUpUntil?: number;
  /** No input may be timed earlier: a replay would hand it to a wait that is already over. */
  private horizon = 0;
  private readonly held: Gesture[] = [];
  private taken = 0;
  private publishedAt = -Infinity;
  /** The wait that was last published. */
  private shown?: { readonly turn: number; readonly isBlocked: boolean };
  private resumedAt?: number;
  private hasNews = true;
  private nextBusyReport: number;
  private counts?: number[];

  constructor(
    private readonly environment: LiveEnvironment,
    private readonly past: Past = { inputs: [], turn: 0 },
  ) {
    this.replay = new ScriptedDriver(past.inputs, Infinity);
    this.origin = past.origin;
    this.nextBusyReport = environment.now() + BUSY_AFTER_MS;
  }

  wait(machine: Machine, wake: number, waiting: Waiting): WaitResult {
    const result = this.waitForNext(machine, wake, waiting);
    if (typeof result === 'object') this.horizon = result.at;
    else if (result === 'elapsed' && waiting !== 'sleep') this.horizon = Math.max(this.horizon, wake);
    this.startComputing();
    return result;
  }

  answer(machine: Machine, question: Question): AnswerResult {
    const recorded = this.replay.answer(machine, question);
    if (recorded !== 'end') return recorded;
    const { inbox } = this.environment;
    for (;;) {
      const action = this.take();
      if (action && isReply(action) && answers(action, question)) {
        this.origin = undefined;
        this.startComputing();
        return action.kind === 'line' ? { line: action.text.slice(0, LIMITS.typedLength) } : action.choice;
      }
      if (action && !isReply(action)) this.held.push(action);
      if (action) continue;
      this.publish(machine, {
        state: 'waiting',
        isBlocked: machine.isBlocked && !inbox.receivesWhileBlocked,
        isAtRest: true,
      });
      if (!this.sleeps(machine)) return this.leave(Infinity);
      inbox.sleep(Infinity);
    }
  }

  stopsAtBreakpoint(machine: Machine): boolean {
    this.isAtBreakpoint = machine.turn >= (this.past.breaksFromTurn ?? 0);
    return this.isAtBreakpoint;
  }

  tick(machine: Machine): void {
    const now = this.environment.now();
    if (now < this.nextBusyReport - BUSY_REPORT_MS || machine.turn < this.past.turn) return;
    // Ticks may be seconds apart, and it takes two readings to tell which loop is busy.
    const before = this.counts;
    if (before && now < this.nextBusyReport) return;
    this.counts = machine.loopCounts;
    if (!before) return;
    this.publish(machine, { state: 'busy', loop: busyLoop(before, this.counts) });
    this.nextBusyReport = now + BUSY_REPORT_MS;
    this.hasNews = true;
  }

  private waitForNext(machine: Machine, wake: number, waiting: Waiting): WaitResult {
    if (machine.turn < this.past.turn) return this.replay.wait(machine, wake, waiting);
    const planned = waiting === 'sleep' ? Infinity : Math.max(this.replay.nextEventAt, this.horizon);
    const live = this.waitLive(machine, Math.min(wake, planned), waiting);
    return live === 'elapsed' && planned < wake ? this.replay.wait(machine, wake, waiting) : live;
  }

  private waitLive(machine: Machine, wake: number, waiting: Waiting): WaitResult {
    const { inbox } = this.environment;
    const started = this.environment.now();
    this.resumedAt ??= started;
    const isCatchingUp = this.keepTime(machine, wake, started);
    const { resumedAt, origin = 0 } = this;
    for (;;) {
      const now = this.environment.now();
      this.holdActions();
      const mayAct = waiting !== 'sleep' && this.horizon < wake && this.replay.nextEventAt === Infinity;
      const event = mayAct ? this.nextGesture(machine) : undefined;
      if (event)
        return { ...event, at: Math.min(Math.max(Math.floor(now - origin), this.horizon), wake - 1) };

      const left = origin + wake - now;
      const blocks = this.sleeps(machine);
      // Told that this Worker is deaf, the page would replace it before the clock has moved.
      const isDeaf = machine.isBlocked && !inbox.receivesWhileBlocked && !(isCatchingUp && left <= 0);
      const isBlocked = isDeaf && waiting === 'pause';
      // A wait that is only being resumed has nothing new, and the page would paint its screen twice.
      const isShown = this.shown?.turn === machine.turn && this.shown.isBlocked === isBlocked;
      if (this.hasNews || (!isShown && (left > FRAME_MS || now - this.publishedAt > FRAME_MS))) {
        this.publish(machine, { state: 'waiting', isBlocked, isAtRest: wake === Infinity });
        this.shown = { turn: machine.turn, isBlocked };
      }
      // Timers that are always overdue must still let the Worker hear its messages now and then.
      if (left <= 0 && (blocks || now - resumedAt < FRAME_MS)) return 'elapsed';
      if (!blocks) break;
      inbox.sleep(left);
    }
    return this.leave(origin + wake - this.environment.now());
  }

  /** Ties the run's clock to real time. True while the run is making up for a change of Workers. */
  private keepTime({ clock }: Machine, wake: number, now: number): boolean {
    if (this.catchesUpUntil === undefined) {
      this.catchesUpUntil = this.origin === undefined ? -Infinity : now + CATCHING_UP_MS;
      // Two Workers may differ about the time after the computer has slept.
      this.origin = Math.min(this.origin ?? Infinity, now - clock);
    }
    this.origin ??= now - clock;
    if (now < this.catchesUpUntil) return true;
    this.origin = Math.max(this.origin, now - wake - MOST_LAG_MS);
    return false;
  }

  /** Whether a wait blocks the Worker. Otherwise the Worker goes back to hearing its messages. */
  private sleeps(machine: Machine): boolean {
    return machine.isBlocked || this.environment.inbox.receivesWhileBlocked;
  }

  private leave(ms: number): 'later' {
    this.resumedAt = undefined;
    this.environment.resumeAfter(ms);
    return 'later';
  }

  /** Leaves out what the program could not notice, so that it costs neither a turn nor room in the recording. */
  private nextGesture(machine: Machine): Gesture | undefined {
    for (let next = this.held.shift(); next; next = this.held.shift()) {
      if (next.kind === 'click') return next;
      const { key, player } = next;
      const isDown = machine.isHeld(key, player ?? 1);
      if (next.kind === 'release') {
        if (isDown) return next;
      } else if (!machine.readsHeldKeys) return { kind: 'key', key, ...(player && { player }) };
      else if (machine.listensToKeys || !(isDown && next.isHeld)) return next;
    }
    return undefined;
  }

  private holdActions(): void {
    for (let action = this.take(); action; action = this.take()) {
      if (!isReply(action)) this.held.push(action);
    }
  }

  private take(): Action | undefined {
    const action = this.environment.inbox.take();
    if (action) {
      this.taken++;
      this.hasNews = true;
    }
    return action;
  }

  private publish(machine: Machine, activity: Activity): void {
    this.environment.publish(machine, activity, { taken: this.taken, held: this.held, origin: this.origin });
    this.publishedAt = this.environment.now();
    this.hasNews = false;
  }

  private startComputing(): void {
    this.nextBusyReport = this.environment.now() + BUSY_AFTER_MS;
    this.counts = undefined;
  }
}
