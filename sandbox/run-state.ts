import type { CardRow } from './cards.ts';
import { ConsoleLog } from './console-log.ts';
import type { Question } from './driver.ts';
import type { Fault } from './fault.ts';
import type { HeldKey } from './held-keys.ts';
import { LIMITS } from './limits.ts';
import type { Click, Input, KeptValues, KeyPress } from './recording.ts';
import type { Screen } from './screen.ts';
import type { SoundLog } from './sounds.ts';
import { Timers } from './timers.ts';

/** What the engine is running. A timer's handler names its timer. */
export type Task = { readonly kind: 'main' } | { readonly kind: 'handler'; readonly timer?: number };

/** A task that has left the engine to wait: for the clock, or, with no `until`, for an answer. */
export interface Suspension {
  readonly task: Task;
  readonly until?: number;
}

/** What starts a handler. A press is a repeat if its key was down when it came, which may be long before it is handled. */
export type Heard = (KeyPress & { readonly isRepeat: boolean }) | Click;

/** The part of a run that lives outside the engine's memory. */
export class RunState {
  clock = 0;
  /** How many times the program has waited or asked: a moment that a replay can find again. */
  turn = 0;
  /** The latest, whoever it was for. */
  caption = '';
  /** As a watcher, player 1 and player 2 see it. */
  captions: readonly string[] = ['', '', ''];
  cards: readonly CardRow[] = [];
  sounds?: SoundLog;
  listensToKeys = false;
  listensToClicks = false;
  heldKeys: readonly HeldKey[] = [];
  /** Input that came while a handler waited. Its own handlers start when that one is over. */
  deferred: readonly Heard[] = [];
  kept: KeptValues = [];
  question?: Question;
  log = new ConsoleLog(LIMITS.scriptedConsole);
  warnings: Fault[] = [];
  error?: Fault;
  /** The input that reached the program. */
  inputs: Input[] = [];
  timers = new Timers();
  scriptsBegun = 0;
  isMainOver = false;
  /** The main program, a handler, or the one and then the other. */
  suspended: readonly Suspension[] = [];
  /** Set when the run ends. */
  lastScreen?: Screen;

  /** Becomes a copy of another, sharing nothing that changes. */
  become(other: RunState): this {
    this.clock = other.clock;
    this.turn = other.turn;
    this.caption = other.caption;
    this.captions = other.captions;
    this.cards = other.cards;
    this.sounds = other.sounds;
    this.listensToKeys = other.listensToKeys;
    this.listensToClicks = other.listensToClicks;
    this.heldKeys = other.heldKeys;
    this.deferred = other.deferred;
    this.kept = other.kept;
    this.question = other.question;
    this.log = other.log.copy();
    this.warnings = [...other.warnings];
    this.error = other.error;
    this.inputs = [...other.inputs];
    this.timers = other.timers.copy();
    this.scriptsBegun = other.scriptsBegun;
    this.isMainOver = other.isMainOver;
    this.suspended = other.suspended;
    this.lastScreen = other.lastScreen;
    return this;
  }
}
