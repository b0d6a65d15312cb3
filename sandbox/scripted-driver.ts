import {
  wantsLine,
  type AnswerResult,
  type Driver,
  type Question,
  type Waiting,
  type WaitResult,
} from './driver.ts';
import type { Machine } from './machine.ts';
import { isReply, type Answer, type Gesture, type Input, type TypedLine } from './recording.ts';

/** Plays input that is known beforehand. Nothing really waits. */
export class ScriptedDriver implements Driver {
  /** Whether the program's last wait would have ended by itself after `until`. */
  isOutOfTime = false;
  private readonly events: readonly Input<Gesture>[];
  private readonly answers: readonly Answer[];
  private readonly lines: readonly TypedLine[];
  private nextEvent = 0;
  private nextLine = 0;
  private nextAnswer = 0;

  /** The run ends when the clock would pass `until`. */
  constructor(
    inputs: readonly Input[],
    private readonly until: number,
  ) {
    this.events = inputs.filter((input) => !isReply(input));
    this.lines = inputs.filter((input) => input.kind === 'line');
    this.answers = inputs.filter((input) => input.kind === 'answer');
  }

  /** Goes on from a machine that has been rewound. */
  catchUp({ inputs }: Machine): void {
    this.nextAnswer = inputs.filter(({ kind }) => kind === 'answer').length;
    this.nextLine = inputs.filter(({ kind }) => kind === 'line').length;
    this.nextEvent = inputs.length - this.nextAnswer - this.nextLine;
  }

  get nextEventAt(): number {
    return this.events[this.nextEvent]?.at ?? Infinity;
  }

  wait(_machine: Machine, wake: number, waiting: Waiting): WaitResult {
    const event = waiting === 'sleep' ? undefined : this.events[this.nextEvent];
    if (event && event.at < wake && event.at <= this.until) {
      this.nextEvent++;
      return event;
    }
    this.isOutOfTime = wake > this.until && wake < Infinity;
    return wake <= this.until && wake < Infinity ? 'elapsed' : 'end';
  }

  answer(_machine: Machine, question: Question): AnswerResult {
    if (wantsLine(question)) {
      const typed = this.lines[this.nextLine++];
      return typed ? { line: typed.text } : 'end';
    }
    const answer = this.answers[this.nextAnswer];
    this.nextAnswer++;
    return answer && answer.choice < question.choices.length ? answer.choice : 'end';
  }
}
