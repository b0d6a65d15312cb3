import { endOfLine, startOfLine, type Span } from '../../assist/span.ts';
import { tokenize, withoutComments, type Token } from '../../assist/tokens.ts';
import { parseJavaScript } from '../../parse.ts';
import { applyEdits, growthOf, type TextEdit } from '../../problem.ts';
import type { Finding } from '../finding.ts';
import { pairBrackets, type Brackets } from './brackets.ts';

export interface ParseError {
  readonly offset: number;
  readonly message: string;
}

export type BrokenRule = (program: BrokenProgram) => Finding | undefined;

/** Each try at a repair reads the whole program again, so only the nearest tokens are suspected. */
const MOST_SUSPECTS = 30;
const MOST_MENDS = 12;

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

  /** What the first rule finds that can have stopped the parser. */
  firstFinding(rules: readonly BrokenRule[]): Finding | undefined {
    for (const rule of rules) {
      const finding = rule(this);
      if (finding && finding.at.start <= this.reach) return finding;
    }
    return undefined;
  }

  get isBalanced(): boolean {
    return this.brackets.misfit === undefined && this.brackets.open.length === 0;
  }

  /** From the start of one token to the end of another. */
  spanOf(first: number, last: number): Span {
    return { start: this.tokens[first]?.start ?? 0, end: this.tokens[last]?.end ?? this.text.length };
  }

  codeOf({ start, end }: Span): string {
    return this.text.slice(start, end);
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

  /** Makes the same kind of edit wherever the parser stops on this line. Nothing, unless the first one helps. */
  mendLine(editAt: (index: number) => TextEdit | undefined): TextEdit[] | undefined {
    const edits: TextEdit[] = [];
    for (let index = this.stop; edits.length < MOST_MENDS;) {
      const edit = editAt(index);
      if (!edit) break;
      const parsed = parseJavaScript(applyEdits(this.text, [...edits, edit]));
      const offset = parsed.ast ? Infinity : parsed.offset - growthOf([...edits, edit]);
      if (offset <= (this.tokens[index]?.start ?? Infinity)) break;
      edits.push(edit);
      if (offset >= this.reach) break;
      index = this.tokens.findIndex(({ end }) => end > offset);
    }
    return edits.length > 0 ? edits : undefined;
  }

  /** Whether the parser reads beyond the place of its error once these edits are made. */
  isHelpedBy(...edits: TextEdit[]): boolean {
    const parsed = parseJavaScript(applyEdits(this.text, edits));
    if (parsed.ast) return true;
    return parsed.offset > this.error.offset + Math.max(0, growthOf(edits));
  }
}
