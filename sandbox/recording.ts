export type Player = 1 | 2;

export interface KeyPress {
  readonly kind: 'key';
  readonly key: string;
  /** The key stays down until its release. Otherwise it is let go at once. */
  readonly isHeld?: true;
  readonly player?: Player;
}

export interface KeyRelease {
  readonly kind: 'release';
  readonly key: string;
  readonly player?: Player;
}

export interface Click {
  readonly kind: 'click';
  readonly x: number;
  readonly y: number;
  readonly player?: Player;
}

/** An answer to `Alege`, counted from 0. */
export interface Answer {
  readonly kind: 'answer';
  readonly choice: number;
  readonly player?: Player;
}

/** An answer to `Citeste`. */
export interface TypedLine {
  readonly kind: 'line';
  readonly text: string;
  readonly player?: Player;
}

/** What a player does unasked, at a time of their own. */
export type Gesture = KeyPress | KeyRelease | Click;

/** What a player does when the program asks. The clock stands still meanwhile. */
export type Reply = Answer | TypedLine;

/** Something that a player does. Without `player`, it is player 1. */
export type Action = Gesture | Reply;

export function isReply<A extends Action>(action: A): action is Extract<A, Reply> {
  return action.kind === 'answer' || action.kind === 'line';
}

/** An action with its time, in whole milliseconds on the run's own clock. */
export type Input<A extends Action = Action> = A & { readonly at: number };

/** Replies that are known beforehand: choices counted from 1, and typed lines. */
export function repliesOf(answers: readonly number[] = [], lines: readonly string[] = []): Input<Reply>[] {
  return [
    ...answers.map((answer) => ({ kind: 'answer', choice: answer - 1, at: 0 }) as const),
    ...lines.map((text) => ({ kind: 'line', text, at: 0 }) as const),
  ];
}

/** What `Pastreaza` has kept: each name with its value as JSON. */
export type KeptValues = readonly (readonly [name: string, json: string])[];

/** What a run is given before it starts. */
export interface Conditions {
  readonly seed: number;
  /** What `Date.now()` gives when the clock is at 0. */
  readonly epoch?: number;
  readonly players?: Player;
  /** The nicknames of an online room's players. One who came by a link or a code has an empty one. */
  readonly names?: readonly string[];
  /** What earlier runs have kept. */
  readonly kept?: KeptValues;
}

/** With the program's source, all that is needed to repeat a run exactly. */
export interface Recording extends Conditions {
  readonly inputs: readonly Input[];
}

export const DEFAULT_EPOCH = Date.UTC(2025, 0, 1, 12);

/** Input that names a player is input to a game for two. */
export function playersIn(actions: readonly Action[]): Player {
  return actions.some(({ player }) => player !== undefined) ? 2 : 1;
}
