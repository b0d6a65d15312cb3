import type { Frame } from './fault.ts';

/** A value as the guest describes it to the host. */
export type DescribedValue =
  | { readonly type: 'undefined' | 'null' | 'long-text' | 'other' }
  | { readonly type: 'boolean' | 'number' | 'string'; readonly text: string }
  /** `index` is its place in `LoopState.objects`. */
  | { readonly type: 'object'; readonly index: number }
  | { readonly type: 'built-in'; readonly name: string }
  | { readonly type: 'function'; readonly place: Frame };

export interface DescribedObject {
  /** Only an array has these three. */
  readonly length?: number;
  readonly elements?: readonly DescribedValue[];
  /** It holds more than `elements`: it is long, or has a key such as -1. */
  readonly hasOthers?: boolean;
  /** Its own plain properties, or some of them. One with a getter or a setter is left out. */
  readonly members: readonly (readonly [string, DescribedValue])[];
}

/** What a loop can see at the start of a turn. A variable that cannot be read is `null`. */
export interface LoopState {
  readonly variables: readonly (DescribedValue | null)[];
  readonly objects: readonly DescribedObject[];
}

/** Why a loop cannot end. `name` is a variable of its condition. */
export type EndlessReason =
  | { readonly why: 'empty-body' | 'no-exit' | 'stays-true' }
  | { readonly why: 'unchanged' | 'grows' | 'falls'; readonly name: string };

/** The line of a busy loop. Its text tells the learner's program from another that a check runs. */
export interface BusyLine {
  readonly line: number;
  readonly text: string;
}

/** What the compiler knows of a program's loops, which are named by their numbers. */
export interface LoopGuide {
  /** The loops that describe their state when asked. That costs each of their turns one step. */
  readonly guarded: readonly number[];
  /** Nothing, unless it is certain that the loop cannot end from this state. */
  whyEndless(loop: number, state: LoopState, originOf?: (place: Frame) => Frame): EndlessReason | undefined;
  lineOf(loop: number): BusyLine | undefined;
}
