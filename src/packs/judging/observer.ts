import {
  wantsLine,
  type AnswerResult,
  type Driver,
  type Question,
  type Waiting,
  type WaitResult,
} from '../../../sandbox/driver.ts';
import type { Fault } from '../../../sandbox/fault.ts';
import type { Move } from '../../../sandbox/key-script.ts';
import type { Machine } from '../../../sandbox/machine.ts';
import { sameScreen, type Screen } from '../../../sandbox/screen.ts';
import type { SoundLog } from '../../../sandbox/sounds.ts';

/** What a player would see at one moment. */
export interface Observation {
  readonly screen: Screen;
  readonly caption: string;
  /** The console lines written since the observation before. */
  readonly lines: readonly string[];
  readonly lineCount: number;
  readonly clock: number;
  readonly sounds?: SoundLog;
  readonly error?: Fault;
  /** The run ended at a `Citeste` for which the check had no line left. */
  readonly lacksLine?: boolean;
}

/** `exact` keeps to the script's waits; `settling` lets the program finish each move; `whole` has no moves. */
export type Pace = 'exact' | 'settling' | 'whole';

export function paceOf(moves: readonly Move[]): Pace {
  if (moves.length === 0) return 'whole';
  return moves.some(({ kind }) => kind === 'wait') ? 'exact' : 'settling';
}

const LONGEST_SETTLING_MS = 10_000;
/** A game loop never rests. It has settled when this many frames in a row show the same. */
const QUIET_FRAMES = 3;

/** Gives a program its moves, and looks at it before the first and after each. */
export class Observer implements Driver {
  /** `observations[n]` is the observation after `n` moves. */
  observations: Observation[] = [];
  private moves: readonly Move[] = [];
  private pace: Pace = 'whole';
  private stops: readonly number[] = [];
  private given = 0;
  /** At the exact pace, the script's own time; otherwise the time of the last move. */
  private time = 0;
  private lacksLine?: boolean;
  private quiet?: { frames: number; screen: Screen; caption: string };

  constructor(
    private readonly answers: readonly number[],
    private readonly lines: readonly string[],
  ) {}

  /** Goes on after `done` moves that are already seen. At each of `stops` a program that is not blocked is left for a snapshot. */
  follow(moves: readonly Move[], pace: Pace, stops: readonly number[], done?: number): void {
    Object.assign(this, { moves, pace, stops, given: done ?? 0, quiet: undefined, lacksLine: undefined });
    this.observations = done === undefined ? [] : this.observations.slice(0, done + 1);
    this.time = this.observations.at(-1)?.clock ?? 0;
  }

  get isDone(): boolean {
    return this.observations.length > this.moves.length;
  }

  wait(machine: Machine, wake: number, waiting: Waiting): WaitResult {
    const canLeave = waiting !== 'sleep' && !machine.isBlocked;
    for (;;) {
      if (this.observations.length === this.given) {
        if (!this.isAtRest(machine, wake, waiting)) return 'elapsed';
        this.look(machine);
        if (canLeave && this.stops.includes(this.given)) return 'later';
      }
      const move = this.moves[this.given];
      if (!move) return canLeave ? 'later' : 'end';
      if (move.kind !== 'wait' && waiting === 'sleep')
        return wake < this.time + LONGEST_SETTLING_MS ? 'elapsed' : 'end';
      this.given++;
      this.quiet = undefined;
      if (move.kind === 'wait') this.time += move.ms;
      else {
        if (this.pace !== 'exact') this.time = machine.clock;
        return { ...move, at: this.time };
      }
    }
  }

  answer(machine: Machine, question: Question): AnswerResult {
    if (wantsLine(question)) {
      const line = this.lines[machine.inputs.filter(({ kind }) => kind === 'line').length];
      if (line !== undefined) return { line };
      this.lacksLine = true;
      return 'end';
    }
    const answer = this.answers[machine.inputs.filter(({ kind }) => kind === 'answer').length];
    return answer !== undefined && answer <= question.choices.length ? answer - 1 : 'end';
  }

  /** A program that has ended looks the same after every further move. */
  finish(machine: Machine): void {
    while (!this.isDone) this.look(machine);
  }

  private look(machine: Machine): void {
    const { screen, caption, log, sounds, error } = machine;
    const seen = this.observations.at(-1)?.lineCount ?? 0;
    const lines = log.total > seen ? log.since(seen).map(({ text }) => text) : [];
    const clock = this.pace === 'exact' ? this.time : machine.clock;
    const { lacksLine } = this;
    this.observations.push({ screen, caption, lines, lineCount: log.total, clock, sounds, error, lacksLine });
  }

  private isAtRest(machine: Machine, wake: number, waiting: Waiting): boolean {
    if (this.pace === 'exact') return wake > this.time;
    if (wake > this.time + LONGEST_SETTLING_MS) return true;
    const isListening = machine.wantsKeys || machine.listensToClicks;
    if (this.pace === 'whole' || waiting === 'sleep' || (this.given === 0 && !isListening)) return false;
    const { screen, caption } = machine;
    const { quiet } = this;
    const frames = quiet?.caption === caption && sameScreen(quiet.screen, screen) ? quiet.frames + 1 : 1;
    this.quiet = { frames, screen, caption };
    return frames >= QUIET_FRAMES;
  }
}
