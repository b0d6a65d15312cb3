export interface ConsoleLine {
  /** Counted from 0 over all the lines ever written. */
  readonly index: number;
  readonly text: string;
}

/** Keeps the first and the last lines of a console, so that a flood costs bounded memory. */
export class ConsoleLog {
  total = 0;
  private readonly head: ConsoleLine[] = [];
  private headCharacters = 0;
  private tail: ConsoleLine[] = [];
  private tailStart = 0;
  private tailCharacters = 0;

  /** Each end holds at most half of `lines` and half of `characters`. */
  constructor(private readonly room: { readonly lines: number; readonly characters: number }) {}

  add(text: string, index = this.total): void {
    if (index < this.total) return;
    this.total = index + 1;
    if (index === this.head.length && this.fits(index + 1, this.headCharacters + text.length)) {
      this.head.push({ index, text });
      this.headCharacters += text.length;
      return;
    }
    this.tail.push({ index, text });
    this.tailCharacters += text.length;
    while (!this.fits(this.tail.length - this.tailStart, this.tailCharacters) || this.tailHasGap(index)) {
      this.tailCharacters -= this.tail[this.tailStart]?.text.length ?? 0;
      this.tailStart++;
    }
    if (this.tailStart > this.room.lines) {
      this.tail = this.tail.slice(this.tailStart);
      this.tailStart = 0;
    }
  }

  copy(): ConsoleLog {
    return Object.assign(new ConsoleLog(this.room), this, { head: [...this.head], tail: [...this.tail] });
  }

  /** The lines still kept, from the given index on. */
  since(index: number): ConsoleLine[] {
    const tailFrom = Math.max(this.tailStart, this.tail.length - (this.total - index));
    return [...this.head.slice(index), ...this.tail.slice(tailFrom)];
  }

  get hidden(): number {
    return this.total - this.head.length - (this.tail.length - this.tailStart);
  }

  /** How many kept lines come before the hidden ones. */
  get headLength(): number {
    return this.head.length;
  }

  private fits(lines: number, characters: number): boolean {
    return lines <= this.room.lines / 2 && characters <= this.room.characters / 2;
  }

  private tailHasGap(lastIndex: number): boolean {
    return this.tail[this.tailStart]?.index !== lastIndex - (this.tail.length - this.tailStart - 1);
  }
}
