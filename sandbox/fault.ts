import type { ParameterKind } from './library.ts';
import type { EndlessReason } from './loop-state.ts';

/** A place in a script as the engine saw it. Both count from 1, and a column counts code points. */
export interface Frame {
  readonly functionName: string;
  readonly script: string;
  readonly line: number;
  readonly column: number;
}

export type FaultCause =
  | {
      readonly kind: 'error';
      readonly name: string;
      readonly message: string;
      /** It arose inside a function such as `map`, which the stack leaves out. */
      readonly isInBuiltIn: boolean;
    }
  /** Something other than an `Error` was thrown. */
  | { readonly kind: 'thrown'; readonly value: string }
  | {
      readonly kind: 'argument';
      readonly call: string;
      readonly position: number;
      readonly parameter: string;
      readonly expected: ParameterKind;
      /** As the console would show it; absent when the argument was left out. */
      readonly value?: string;
    }
  /** A language or an option of `toLocaleString` and its kin that the sandbox does not have. A warning. */
  | { readonly kind: 'ignored-option'; readonly option: string }
  | { readonly kind: 'not-cloneable'; readonly value: string }
  /** A row of a picture, counted from 1 at the top, is no text, or holds a sign that is no colour's. */
  | { readonly kind: 'picture-row'; readonly row: number; readonly value: string }
  | { readonly kind: 'picture-sign'; readonly row: number; readonly sign: string }
  | { readonly kind: 'empty-range'; readonly min: number; readonly max: number }
  | {
      readonly kind: 'off-screen';
      readonly x: number;
      readonly y: number;
      readonly width: number;
      readonly height: number;
    }
  /** From the run-time library of the pseudo-code. `known` holds names of which `facts.name` may be a misspelling. */
  | {
      readonly kind: 'pseudo';
      readonly mistake: string;
      readonly facts: Readonly<Record<string, string | number>>;
      readonly known?: readonly string[];
    }
  /** With a `reason` the loop is proved endless. Without one, the program has used up its steps. */
  | { readonly kind: 'endless'; readonly loop?: number; readonly reason?: EndlessReason }
  /** Unless the calls were counted up to their limit, it is the engine's stack that is full. */
  | { readonly kind: 'recursion'; readonly isCounted?: boolean }
  | {
      readonly kind: 'too-much-work' | 'nesting' | 'memory' | 'timers' | 'cells' | 'no-map' | 'kept-too-much';
    };

/** What went wrong in a run, as facts. Putting it into words is the job of src/language. */
export type Fault = FaultCause & { readonly stack: readonly Frame[] };

export const GUEST_SCRIPT = 'library';

/** The message of the error at `LIMITS.recursiveCalls`. */
export const TOO_MANY_CALLS = 'too many recursive calls';

/** The frames of the program's own scripts, innermost first. */
export function parseStack(stack: string): Frame[] {
  const frames = stack.matchAll(/^\s*at (?:(.*) \()?([^\s():]+):(\d+)(?::(\d+))?\)?$/gm);
  return Array.from(frames, ([, functionName = '', script = '', line, column = 1]) => ({
    functionName,
    script,
    line: Number(line),
    column: Number(column),
  })).filter((frame) => frame.script !== GUEST_SCRIPT);
}

/** The engine reports its limits as ordinary errors, or, short of memory, by throwing `null`. */
export function limitBehind(cause: FaultCause, wasRefusedMemory: boolean): FaultCause {
  if (cause.kind === 'thrown' && cause.value === 'null' && wasRefusedMemory) return { kind: 'memory' };
  if (cause.kind !== 'error') return cause;
  if (cause.message === TOO_MANY_CALLS) return { kind: 'recursion', isCounted: true };
  if (cause.message === 'stack overflow')
    return { kind: cause.name === 'SyntaxError' ? 'nesting' : 'recursion' };
  const isMemory = /^(out of memory|string too long)/.test(cause.message);
  return isMemory || (cause.message === '' && wasRefusedMemory) ? { kind: 'memory' } : cause;
}
