import type { Machine } from './machine.ts';
import type { Gesture, Input, Player } from './recording.ts';

/**
 * Why a program waits: it has nothing to do (`idle`), its main program is in `Pauza` (`pause`), or it sleeps
 * where it may take no input, as a handler in `Pauza` does (`sleep`). A program that reads held keys never sleeps.
 */
export type Waiting = 'idle' | 'pause' | 'sleep';

export interface Question {
  readonly text: string;
  /** With none, the answer is a typed line. */
  readonly choices: readonly string[];
  /** Who is asked, when the program says. */
  readonly player?: Player;
}

export function wantsLine({ choices }: Question): boolean {
  return choices.length === 0;
}

/** The same for a question that is simply asked again. */
export function identityOf({ text, choices, player }: Question): string {
  return JSON.stringify([text, choices, player]);
}

/** `later` leaves a machine that is not blocked as it is. After `Machine.resume` the driver is asked again. */
export type WaitResult = Input<Gesture> | 'elapsed' | 'end' | 'later';

/** The index of a choice, or a typed line. */
export type AnswerResult = number | { readonly line: string } | 'end' | 'later';

/** Where a run's time and input come from: a script, a check, or a person. */
export interface Driver {
  /** The program waits until `wake`, which may be `Infinity`. An input must be timed before that. */
  wait(machine: Machine, wake: number, waiting: Waiting): WaitResult;
  /** The clock stands still meanwhile. */
  answer(machine: Machine, question: Question): AnswerResult;
  /** True ends the run there. */
  stopsAtBreakpoint?(machine: Machine): boolean;
  /** Called again and again while the program computes. */
  tick?(machine: Machine): void;
}
