import { createInterface, type Interface } from 'node:readline';
import { setImmediate } from 'node:timers/promises';
import { LIMITS } from '../../sandbox/limits.ts';
import { refusal } from '../platform/i18n/user-error.ts';
import { runText } from './words/cli.ts';

/** A program that only ever reads never moves its clock, so `--until` alone would not end it. */
const MOST_LINES = 100_000;

/** Standard input as lines. It is opened at the first question, so that a program that asks nothing never waits for it. */
export class TypedLines {
  private reader?: Interface;
  private readonly waiting: string[] = [];
  private hasEnded = false;
  private taken = 0;
  private wake?: () => void;

  /** The lines that have come, and at least one. None means the end of the input. */
  async take(most: number): Promise<string[]> {
    this.reader ??= this.open();
    const { reader } = this;
    if (!this.hasEnded) reader.resume();
    if (this.waiting.length === 0 && !this.hasEnded)
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    // Each answer plays the run again, so lines that come together are given together.
    await setImmediate();
    if (!this.hasEnded) reader.pause();
    // A line past a limit is refused only when the program asks for it.
    const firstTooLong = this.waiting.findIndex((line) => line.length > LIMITS.typedLength);
    if (firstTooLong === 0)
      throw refusal(runText.lineTooLong, { line: this.taken + 1, most: LIMITS.typedLength });
    if (this.taken === MOST_LINES && this.waiting.length > 0)
      throw refusal(runText.tooManyLines, { most: MOST_LINES });
    const count = Math.min(most, MOST_LINES - this.taken, firstTooLong < 0 ? Infinity : firstTooLong);
    const lines = this.waiting.splice(0, count);
    this.taken += lines.length;
    return lines;
  }

  close(): void {
    this.reader?.close();
    if (this.reader) process.stdin.destroy();
  }

  private open(): Interface {
    return createInterface({ input: process.stdin, crlfDelay: Infinity })
      .on('line', (line) => {
        this.waiting.push(line.replace(/^\uFEFF/, ''));
        this.wake?.();
      })
      .on('close', () => {
        this.hasEnded = true;
        this.wake?.();
      });
  }
}
