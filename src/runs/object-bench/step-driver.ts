import { ConsoleLog } from '../../../sandbox/console-log.ts';
import {
  wantsLine,
  type AnswerResult,
  type Driver,
  type Question,
  type WaitResult,
} from '../../../sandbox/driver.ts';
import type { Machine } from '../../../sandbox/machine.ts';
import { STEP_MARK, type StepValue } from '../../language/object-bench/heap.ts';
import { BENCH_LIMITS, type BenchAnswer, type BenchStep } from '../../language/object-bench/steps.ts';

const PRINTED_LENGTH = 300;

export interface StepTrace {
  readonly printed: string[];
  morePrinted: number;
  readonly answers: BenchAnswer[];
  /** Once the step is over. */
  value?: StepValue;
  /** When the step began to wait. */
  waitsSince?: number;
}

function newTrace(): StepTrace {
  return { printed: [], morePrinted: 0, answers: [] };
}

/** The answer as it fits this question, if it does. */
function fitted(question: Question, { text, rank }: BenchAnswer): BenchAnswer | undefined {
  if (wantsLine(question) !== (rank === undefined)) return undefined;
  if (rank === undefined || question.choices[rank - 1] === text) return { text, rank };
  const moved = question.choices.indexOf(text) + 1;
  return moved > 0 ? { text, rank: moved } : undefined;
}

/** Follows a run of steps through its console, and gives each step its own answers. */
export class StepDriver extends ConsoleLog implements Driver {
  /** The first is that of the definitions, and the last that of what runs now. */
  readonly traces = [newTrace()];

  constructor(private readonly steps: readonly BenchStep[]) {
    super({ lines: 0, characters: 0 });
  }

  /** The step that runs now. It is -1 before the first. */
  get step(): number {
    return this.traces.length - 2;
  }

  get trace(): StepTrace {
    return this.traces.at(-1) as StepTrace;
  }

  override add(text: string): void {
    const { trace } = this;
    if (text.startsWith(STEP_MARK)) {
      trace.value = JSON.parse(text.slice(STEP_MARK.length)) as StepValue;
      this.traces.push(newTrace());
    } else if (trace.printed.length < BENCH_LIMITS.printedLines)
      trace.printed.push(text.slice(0, PRINTED_LENGTH));
    else trace.morePrinted++;
  }

  wait({ clock }: Machine, wake: number): WaitResult {
    this.trace.waitsSince ??= clock;
    const since = this.trace.waitsSince;
    return this.step < this.steps.length && wake - since <= BENCH_LIMITS.waitMs ? 'elapsed' : 'end';
  }

  answer(_machine: Machine, question: Question): AnswerResult {
    const { answers } = this.trace;
    const given = this.steps[this.step]?.answers?.[answers.length];
    const answer = given && fitted(question, given);
    if (!answer) return 'end';
    answers.push(answer);
    return answer.rank === undefined ? { line: answer.text } : answer.rank - 1;
  }
}
