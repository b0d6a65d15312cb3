/** The C stack of this build of the engine. It lies between the static data and the heap, and is idle between calls. */
const STACK_BYTES = 5 * 1024 * 1024;
/** Room for what the heap held before the ballast. */
const MARGIN_BYTES = 16 * 1024;
/** Room for the allocator's notes at each edge of the ballast. */
const EDGE_BYTES = 64;
/** Enough for a fresh context with a game in it. */
const FREE_BYTES = 448 * 1024;
const LARGEST_COPY = 6 * 1024 * 1024;

export interface MemoryCopy {
  readonly bytes: Uint8Array;
  readonly heapEnd: number;
}

interface Allocator {
  _malloc(bytes: number): number;
  _free(address: number): void;
}

interface Range {
  readonly start: number;
  readonly end: number;
}

/**
 * Copies an idle engine's memory and puts it back, which is some fifty times faster than starting a program
 * again. To keep a copy small, it leaves out the stack and a ballast: a block that is never touched, and takes
 * up most of the first heap.
 */
export class MemoryCopier {
  static readonly MOST_BALLAST_BYTES = 11 * 1024 * 1024;

  private constructor(
    private readonly memory: WebAssembly.Memory,
    private readonly stack: Range,
    private readonly ballast: Range,
  ) {}

  /** Gives nothing when a fresh engine's heap is not where it is expected. */
  static create(memory: WebAssembly.Memory, allocator: Partial<Allocator> = {}): MemoryCopier | undefined {
    if (!allocator._malloc || !allocator._free) return undefined;
    const heapEnd = memory.buffer.byteLength;
    const start = allocator._malloc(FREE_BYTES);
    allocator._free(start);
    const size = heapEnd - start - FREE_BYTES;
    if (start < STACK_BYTES || size <= 0 || size > MemoryCopier.MOST_BALLAST_BYTES) return undefined;
    if (allocator._malloc(size) !== start || memory.buffer.byteLength !== heapEnd) return undefined;
    return new MemoryCopier(
      memory,
      { start: start - STACK_BYTES + MARGIN_BYTES, end: start - MARGIN_BYTES },
      { start: start + EDGE_BYTES, end: start + size - EDGE_BYTES },
    );
  }

  /** Before an engine has run anything, data in what is taken for its stack shows that it is something else. */
  isStackBlank(): boolean {
    const { start, end } = this.stack;
    const words = new Int32Array(this.memory.buffer).subarray(start / 4, end / 4);
    for (let index = 0; index < words.length; index++) if (words[index] !== 0) return false;
    return true;
  }

  /** Gives nothing when the heap has grown too large for a copy to pay. `spare` is an old copy to write over. */
  copy(spare?: MemoryCopy): MemoryCopy | undefined {
    const heapEnd = this.memory.buffer.byteLength;
    const ranges = this.ranges(heapEnd);
    const size = ranges.reduce((sum, { start, end }) => sum + end - start, 0);
    if (size > LARGEST_COPY) return undefined;
    const bytes = spare?.bytes.length === size ? spare.bytes : new Uint8Array(size);
    const all = new Uint8Array(this.memory.buffer);
    let offset = 0;
    for (const { start, end } of ranges) {
      bytes.set(all.subarray(start, end), offset);
      offset += end - start;
    }
    return { bytes, heapEnd };
  }

  restore({ bytes, heapEnd }: MemoryCopy): void {
    const all = new Uint8Array(this.memory.buffer);
    let offset = 0;
    for (const { start, end } of this.ranges(heapEnd)) {
      all.set(bytes.subarray(offset, offset + end - start), start);
      offset += end - start;
    }
  }

  private ranges(heapEnd: number): Range[] {
    return [
      { start: 0, end: this.stack.start },
      { start: this.stack.end, end: this.ballast.start },
      { start: this.ballast.end, end: heapEnd },
    ];
  }
}
