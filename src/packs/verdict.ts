import type { Phrase } from '../platform/i18n/message.ts';
import type { Problem } from '../language/problem.ts';
import type { GridMap, Route } from '../maps/grid.ts';

/** How to see a failure again. */
export interface Replay {
  /** Written as for `--keys`. */
  readonly keys: string;
  readonly seed: number;
  readonly players?: 1 | 2;
  /** Counted from 1. */
  readonly answers?: readonly number[];
  /** What was typed for `Citeste`. */
  readonly lines?: readonly string[];
  /** First values of variables that the check changed. */
  readonly with?: Readonly<Record<string, unknown>>;
  readonly map?: GridMap;
}

export interface Failure {
  /** Names the kind of failure, such as `wrong-line`. It is the same in every language, and outlasts any rewording. */
  readonly code: string;
  /** Where it lies, in terms that hold for every answer to the step: a case, a line, a row of the solution. */
  readonly place?: string;
  /** What differs, in a sentence. */
  readonly what: Phrase;
  /** The teacher's words: for a known mistake, or else for this check. */
  readonly advice?: Phrase;
  /** Which of the step's known mistakes this is. */
  readonly mistake?: number;
  /** Rows of colour signs. In `expected`, `?` is a point that does not matter. */
  readonly expected?: readonly string[];
  readonly actual?: readonly string[];
  /** Those rows are pictures of a map, and so are numbered by row and column. */
  readonly isMap?: boolean;
  /** Set when those rows are pictures of paths on this route, and `expected` is just one right path of many. */
  readonly route?: Route;
  readonly replay?: Replay;
  /** The error that ended the program, if one did. */
  readonly problem?: Problem;
  /** A role for which the learner may choose a class, whose name goes into the table's `roles[id]`. */
  readonly role?: { readonly id: string; readonly question: Phrase };
  /** An attribute or a method that the learner may point out among `names`, for the table's `members[key]`. */
  readonly member?: { readonly key: string; readonly question: Phrase; readonly names: readonly string[] };
}

/** The code for an answer that only a teacher can mark. It is neither passed nor failing. */
export const BY_TEACHER = 'by-teacher';

export function isForTeacher(failure: Failure | undefined): boolean {
  return failure?.code === BY_TEACHER;
}

/** The code of a failure that says nothing about the answer, and must not be counted against it. */
export const PACK_FAULT = 'pack-fault';

export function isPackFault(failure: Failure | undefined): boolean {
  return failure?.code === PACK_FAULT;
}

/** The code for an answer in a file for a test, when no example finds fault with it. It is neither passed nor failing. */
export const NOT_MARKED = 'not-marked';

export interface Verdict {
  readonly passed: boolean;
  /** How many of the step's checks stand before the one that `failure` is about. Without `checks`, they all passed. */
  readonly checksPassed: number;
  /** Whether each check passed, where any has points or is hidden. */
  readonly checks?: readonly boolean[];
  readonly failure?: Failure;
}
