/** A plain value in the pseudo-code's spelling, or the id of a thing. */
export type Slot = string | number;

/** An object, a sequence or a set. */
export interface Thing {
  readonly id: number;
  readonly kind: 'object' | 'sequence' | 'set';
  readonly className: string;
  /** How many parts it has. Of very many, `parts` holds only the first. */
  readonly size: number;
  /** Each by its attribute, or by its rank. */
  readonly parts: readonly (readonly [key: string, value: Slot])[];
}

/** All that the bench's names lead to. */
export interface Heap {
  readonly names: readonly (readonly [name: string, value: Slot])[];
  readonly things: readonly Thing[];
}

/** What one step gave. */
export interface StepValue {
  readonly text: string;
  /** It holds no object, so showing it runs none of the program's code. */
  readonly isPlain: boolean;
  /** It is or holds an object, and has no name on the bench: its class, or that of what it holds. */
  readonly unnamed?: { readonly className: string; readonly isMany: boolean };
}

/** What the probe reports once the steps are over. */
export interface BenchState {
  readonly heap: Heap;
  /** Before the last step. A thing has the same id in both. */
  readonly before: Heap;
  readonly usesChance: boolean;
  readonly setUpUsesChance: boolean;
}

/** The global that the bench's program calls before its first step, and after each. */
export const AFTER_STEP = '__after_step__';
/** It starts each console line by which the guest reports a step. */
export const STEP_MARK = '\uE000step ';
export const READ_STATE = '$$benchState';
