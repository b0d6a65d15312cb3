import { endOfLine, startOfLine } from '../../assist/span.ts';
import { tokenize, withoutComments, type Token } from '../../assist/tokens.ts';
import { parseJavaScript } from '../../parse.ts';
import { applyEdits, type TextEdit } from '../../problem.ts';
import type { Finding } from '../finding.ts';
import { pairBrackets, type Brackets } from './brackets.ts';

export interface ParseError {
  readonly offset: number;
  readonly message: string;
}

export type BrokenRule = (program: BrokenProgram) => Finding | undefined;

/** Each try at a repair reads the whole program again, so only the nearest tokens are suspected. */
const MOST_SUSPECTS = 30;

/** A program that the parser gave up on. */
export class BrokenProgram {
  /** Without the comments. */
  readonly tokens: readonly Token[];
  /** The index of the token at which the parser gave up, or the number of tokens. */
  readonly stop: number;
  /** A mistake that starts later than this is not what stopped the parser. */
  readonly reach: number;
  readonly brackets: Brackets;

  constructor(
    readonly text: string,
    readonly error: ParseError,
  ) {
    this.tokens = withoutComments(tokenize(text));
    const stop = this.tokens.findIndex(({ end }) => end > error.offset);
    this.stop = stop < 0 ? this.tokens.length : stop;
    this.reach = endOfLine(text, error.offset);
    this.brackets = pairBrackets(this.tokens);
  }

  textAt(index: number): string {
    return this.tokens[index]?.text ?? '';
  }

  startsLine(index: number): boolean {
    return (
      index === 0 || this.text.slice(this.tokens[index - 1]?.end, this.tokens[index]?.start).includes('\n')
    );
  }

  indentAt(offset: number): string {
    return /^[ \t]*/.exec(this.text.slice(startOfLine(this.text, offset), offset))?.[0] ?? '';
  }

  /** The tokens of the line on which the parser gave up, as far as it read, with their indices. */
  suspects(): { token: Token; index: number }[] {
    let first = Math.min(this.stop, this.tokens.length - 1);
    while (first > 0 && first > this.stop - MOST_SUSPECTS && !this.startsLine(first)) first--;
    return this.tokens.slice(first, this.stop + 1).map((token, index) => ({ token, index: first + index }));
  }

  /** Whether the parser reads beyond the place of its error once these edits are made. */
  isHelpedBy(...edits: TextEdit[]): boolean {
    const parsed = parseJavaScript(applyEdits(this.text, edits));
    if (parsed.ast) return true;
    const growth = edits.reduce((sum, { start, end, text }) => sum + text.length - (end - start), 0);
    return parsed.offset > this.error.offset + Math.max(0, growth);
  }
}
