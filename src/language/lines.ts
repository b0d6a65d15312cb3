/** Both count from 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** Converts between offsets in a text and lines with columns. */
export class Lines {
  private readonly starts = [0];

  constructor(readonly text: string) {
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) this.starts.push(at + 1);
  }

  positionOf(offset: number): Position {
    const index = countAtMost(this.starts, offset) - 1;
    return { line: index + 1, column: offset - (this.starts[index] ?? 0) + 1 };
  }

  offsetOf({ line, column }: Position): number {
    return Math.min((this.starts[line - 1] ?? this.text.length) + column - 1, this.text.length);
  }

  /** The position as the engine gives it, with a column that counts code points. */
  codePointPositionOf(offset: number): Position {
    const { line, column } = this.positionOf(offset);
    return { line, column: [...this.text.slice(offset - column + 1, offset)].length + 1 };
  }

  /** The way back. */
  offsetOfCodePoint({ line, column }: Position): number {
    let offset = this.offsetOf({ line, column: 1 });
    for (let count = 1; count < column; count++)
      offset += (this.text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1;
    return offset;
  }
}

/** How many numbers of a sorted list are no greater than the value. */
export function countAtMost(sorted: readonly number[], value: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] ?? 0) <= value) low = middle + 1;
    else high = middle;
  }
  return low;
}
