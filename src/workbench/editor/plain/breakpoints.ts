import { endOfLine, startOfLine } from '../../../language/assist/span.ts';
import type { TextEdit } from '../../../language/problem.ts';
import { offsetAfter } from './commands.ts';

const MOST_BREAKPOINTS = 100;

/** Each is kept at its line's first word, so that Enter in front of that takes the breakpoint along. */
export class Breakpoints {
  offsets: readonly number[] = [];

  toggle(text: string, offset: number): void {
    const [start, end] = [startOfLine(text, offset), endOfLine(text, offset)];
    const others = this.offsets.filter((other) => other < start || other > end);
    const firstWord = end - text.slice(start, end).trimStart().length;
    this.offsets =
      others.length < this.offsets.length ? others : [...others, firstWord].slice(-MOST_BREAKPOINTS);
  }

  follow(edits: readonly TextEdit[]): void {
    this.offsets = this.offsets.map((offset) => offsetAfter(offset, edits));
  }
}
