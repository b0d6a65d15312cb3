import type { Question } from '../../../sandbox/driver.ts';
import type { Heap, StepValue } from '../../language/object-bench/heap.ts';
import type { Outline } from '../../language/object-bench/outline.ts';
import type { BenchAnswer, BenchRecording } from '../../language/object-bench/steps.ts';
import type { Problem } from '../../language/problem.ts';
import type { Source } from '../../language/source.ts';
import type { RecordedRun } from '../debug/protocol.ts';

interface Attempt {
  /** The first of the lines that it wrote on the console, and how many more there were. */
  readonly printed: readonly string[];
  readonly morePrinted: number;
  /** The answers that it took. */
  readonly answers: readonly BenchAnswer[];
}

/** What became of one step. One that is not `done` leaves no trace on the objects. */
export type Outcome =
  | (Attempt & { readonly status: 'done'; readonly value: StepValue; readonly makes: boolean })
  | (Attempt & { readonly status: 'asks'; readonly question: Question })
  /** Without `isInCode`, the problem's place means nothing: it lies in the step itself. */
  | (Attempt & { readonly status: 'failed'; readonly problem: Problem; readonly isInCode: boolean })
  /** It goes on waiting, or asking. */
  | (Attempt & { readonly status: 'unending' })
  /** It uses a name that no earlier step has given. */
  | { readonly status: 'lacks'; readonly name: string }
  /** An earlier step waits for an answer. */
  | { readonly status: 'held' };

export interface BenchRequest extends BenchRecording {
  readonly source: Source;
  /** What is known of the first steps, so that an endless one is not run again for each step that is added. */
  readonly known?: readonly Outcome[];
}

export interface BenchView {
  readonly outline: Outline;
  readonly outcomes: readonly Outcome[];
  readonly heap: Heap;
  /** Before the last step that was done. */
  readonly before: Heap;
  readonly usesChance: boolean;
  /** The steps that were done, as a main program. */
  readonly trial: string;
  /** The program with the trial in place of its main program, and how many lines that has now. */
  readonly withTrial: string;
  readonly mainLines: number;
  /** The same steps, for the debugger. The definitions keep their lines, and the steps come after the text's end. */
  readonly run: RecordedRun;
}

/** With a problem, the code itself does not get as far as the first step. */
export type BenchReply = BenchView | { readonly problem: Problem };
