import { countAtMost } from './lines.ts';
import type { MappedCode } from './rewriter.ts';

/** Builds code from parts of a source, in any order and as often as wanted, and from text of its own. */
export class CodeWriter implements MappedCode {
  code = '';
  private readonly starts: number[] = [];
  private readonly origins: { readonly offset: number; readonly isCopy: boolean }[] = [];

  constructor(private readonly source: string) {}

  copy(start: number, end: number): void {
    this.append(this.source.slice(start, end), start, true);
  }

  /** Adds text that counts as standing at that offset of the source. */
  add(text: string, offset: number): void {
    this.append(text, offset, false);
  }

  sourceOffsetOf(codeOffset: number): number {
    const index = countAtMost(this.starts, codeOffset) - 1;
    const { offset = 0, isCopy = false } = this.origins[index] ?? {};
    return isCopy ? offset + codeOffset - (this.starts[index] ?? 0) : offset;
  }

  private append(text: string, offset: number, isCopy: boolean): void {
    this.starts.push(this.code.length);
    this.origins.push({ offset, isCopy });
    this.code += text;
  }
}
