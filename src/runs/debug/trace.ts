import type { ObjectName } from '../../language/trace/object-names.ts';

/** The start or the end of a call. */
export interface CallEvent {
  /** Events are numbered from 0, in the order of the run. */
  readonly event: number;
  /** The debugger's steps that had begun by then. */
  readonly steps: number;
}

export interface TracedCall {
  /** Indexes of objects. */
  readonly from: number;
  readonly to: number;
  /** For a creation, the class. */
  readonly name: string;
  readonly isCreation: boolean;
  /** The arguments, as they were at the start. */
  readonly values: string;
  /** The calls that were open round it. */
  readonly depth: number;
  /** Whether its code is in the learner's own file. */
  readonly isOwn: boolean;
  readonly start: CallEvent;
  /** There is none for a call that was still open when the run ended. */
  readonly end?: CallEvent;
  readonly result?: string;
  readonly hasFailed: boolean;
}

/** Every call of a run, in the order in which they began. */
export interface Trace {
  /** The first is the main program, with its functions. */
  readonly objects: readonly ObjectName[];
  readonly calls: readonly TracedCall[];
  /** The run had more calls than a trace holds. */
  readonly isCut: boolean;
}
