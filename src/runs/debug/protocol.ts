import type { CardRow } from '../../../sandbox/cards.ts';
import type { HeldKey } from '../../../sandbox/held-keys.ts';
import type { Input, Recording } from '../../../sandbox/recording.ts';
import type { Point, Screen } from '../../../sandbox/screen.ts';
import type { Cue } from '../../../sandbox/sounds.ts';
import type { Shown } from '../../language/debug/guest-values.ts';
import type { VisibleName } from '../../language/debug/visible-names.ts';
import type { Position } from '../../language/lines.ts';
import type { Problem } from '../../language/problem.ts';
import type { Source } from '../../language/source.ts';

/** A run to look into. It ends at its first wait from `turn` on, or when its clock would pass `until`. */
export interface RecordedRun {
  readonly source: Source;
  readonly recording: Recording;
  readonly turn?: number;
  readonly until?: number;
  /** Where the source goes on past the editor's text, that text's last line. */
  readonly lastEditorLine?: number;
}

/** From the page to the debugger's Worker. `from` is the step at which the page stands. */
export type Command =
  | { readonly go: 'to'; readonly step: number }
  | { readonly go: 'over' | 'out'; readonly from: number }
  | { readonly go: 'forward' | 'backward'; readonly from: number; readonly lines: readonly number[] }
  /** The first breakpoint since the run last waited. */
  | { readonly go: 'breakpoint'; readonly lines: readonly number[] }
  | { readonly go: 'why'; readonly from: number; readonly point: Point }
  /** The start or the end of a call, by its number in the run's trace. */
  | { readonly go: 'event'; readonly event: number }
  /** The error that ended the run; without one, its last input; without any, its start. */
  | { readonly go: 'trouble' };

export interface Variable extends VisibleName {
  readonly value: Shown;
}

export interface StackFrame {
  /** Empty for the main program. */
  readonly name: string;
  readonly line: number;
  readonly file?: string;
}

/** The run just before one of its steps, or at its end. */
export interface Moment {
  readonly step: number;
  /** With this, the step has begun already, and the run has come as far as that event of its trace. */
  readonly event?: number;
  /** What is about to run. There is nothing at the end. */
  readonly place?: { readonly start: Position; readonly end: Position };
  readonly calls: readonly StackFrame[];
  readonly variables: readonly Variable[];
  readonly screen: Screen;
  readonly caption: string;
  readonly cards?: readonly CardRow[];
  /** Only for a program that reads them. */
  readonly heldKeys?: readonly HeldKey[];
  /** The last lines of the console. */
  readonly lines: readonly string[];
  /** Where a live run can take over: the turn, and how many of the inputs lie before it. */
  readonly resume: { readonly turn: number; readonly inputs: number };
}

/** A sound, with the step that made it. */
export interface SoundMark {
  readonly step: number;
  readonly cue: Cue;
}

export interface Timeline {
  /** How many steps the run has. The moment with this number is its end. */
  readonly steps: number;
  /** Each input, with the first step after it. */
  readonly marks: readonly { readonly step: number; readonly input: Input }[];
  /** Of a flood, only the first. */
  readonly sounds: readonly SoundMark[];
  readonly error?: Problem;
  /** The statement in which the error arose. */
  readonly errorStep?: number;
}

export interface DebugRequest {
  /** Changes with the run, so that the Worker knows when to survey it anew. */
  readonly id: string;
  /** That of a long game is slow to copy, so it is left out while the Worker is thought to have it. */
  readonly run?: RecordedRun;
  readonly command: Command;
}

export interface DebugReply {
  /** Only in reply to a request with the run. */
  readonly timeline?: Timeline;
  /** There is none when no statement answers the command, as for a point that was never drawn. */
  readonly moment?: Moment;
  /** Why the program cannot start. The reply then holds nothing else. */
  readonly syntaxError?: Problem;
}
