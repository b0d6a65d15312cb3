import type { Frame } from './fault.ts';
import type { LoopGuide } from './loop-state.ts';
import type { Machine } from './machine.ts';

export interface Script {
  /** How the engine's stack traces name the script. */
  readonly name: string;
  readonly code: string;
  /** It ends by opening a statement that may wait. The next script runs once that is over. */
  readonly opensStatement?: boolean;
}

/** Rows from the top, in which `.` is a free tile and `#` a blocked one. */
export type GridMap = readonly string[];

/** JavaScript as the sandbox takes it. The scripts run in order and share their globals. */
export interface Program {
  readonly scripts: readonly Script[];
  /** Library names that the program declares for itself. */
  readonly ownNames: readonly string[];
  /** Loop `n` counts its starts in `LOOP_COUNTS[2n]` and its turns in `LOOP_COUNTS[2n + 1]`. */
  readonly loopCount: number;
  readonly loopGuide?: LoopGuide;
  /** Only such a program is told when a key is let go. */
  readonly readsHeldKeys?: boolean;
  /** It asks which keys are down, so it may take keys with no listener. */
  readonly pollsKeys?: boolean;
  /** What `Harta()` gives. */
  readonly map?: GridMap;
  /** Only in a program that can wait without blocking: a frame's place in the program from which it was made. */
  readonly originOf?: (frame: Frame) => Frame;
}

/** Code that examines a program from inside, once its main program has run. The program cannot reach `hear`. */
export interface Probe {
  /** An expression for a function, which is called with `hear` as `(topic, text) => text`. */
  readonly code: string;
  /** It starts at the program's first wait instead, and lets the program go on with `Machine.runFor`. */
  readonly isAlongside?: boolean;
  hear(machine: Machine, topic: string, text: string): string;
}

/** Globals of the guest that only compiled code uses. */
export const LOOP_COUNTS = '$$loops';
/** The number of the loop that is to call `EXAMINE_LOOP` at its next turn, or -1. */
export const SUSPECT_LOOP = '$$suspect';
export const EXAMINE_LOOP = '$$examine';
export const WATCH_PROMISE = '$$watch';
export const WAITS = '$$waits';
/** With a number, in a comment, it ends the text of a function that has a twin. */
export const TWIN_MARK = 'twin ';
export const BREAKPOINT = '$$break';
/** `Culoare`, even when the program has taken that name for itself. */
export const COLOUR_AT = '$$colourAt';
/** Before `Aprinde`, it names a form that always takes a colour, and is twice as fast for not counting arguments. */
export const COLOURED_PREFIX = '$$';
