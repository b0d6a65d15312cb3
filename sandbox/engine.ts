import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  RELEASE_SYNC,
  type QuickJSWASMModule,
} from 'quickjs-emscripten';
import { LIMITS } from './limits.ts';
import { MemoryCopier } from './memory-copier.ts';

const PAGE_BYTES = 65536;
const INITIAL_PAGES = 256;
/** The engine's own stack and tables, which are not the program's to use. */
const RESERVED_BYTES = 6 * 1024 * 1024;

/** One instance of QuickJS with its memory. */
export class Engine {
  /** Set when the instance may be inconsistent. It is then dropped whole, never cleaned up. */
  spoiled = false;
  /** QuickJS cannot always say that it ran out of memory, having none left for the error. */
  wasRefusedMemory = false;
  /** Only an engine made to be rewound has one. */
  copier?: MemoryCopier;

  private constructor(
    readonly quickJs: QuickJSWASMModule,
    private readonly memory: WebAssembly.Memory,
  ) {
    const grow = memory.grow.bind(memory);
    memory.grow = (pages: number): number => {
      try {
        return grow(pages);
      } catch (error) {
        this.wasRefusedMemory = true;
        throw error;
      }
    };
  }

  static async create(wasmModule: WebAssembly.Module, { rewinds = false } = {}): Promise<Engine> {
    // The engine's `setMemoryLimit` lets typed arrays through; a maximum on the wasm memory holds.
    const ballast = rewinds ? MemoryCopier.MOST_BALLAST_BYTES : 0;
    const maximum = (LIMITS.memoryBytes + RESERVED_BYTES + ballast) / PAGE_BYTES;
    const wasmMemory = new WebAssembly.Memory({ initial: INITIAL_PAGES, maximum });
    const silence = { print: (): void => {}, printErr: (): void => {} };
    const variant = newVariant(RELEASE_SYNC, { wasmModule, wasmMemory, emscriptenModule: silence as object });
    const engine = new Engine(await newQuickJSWASMModuleFromVariant(variant), wasmMemory);
    // The library keeps the engine's allocator in a protected field.
    if (rewinds) engine.copier = MemoryCopier.create(wasmMemory, engine.quickJs['module']);
    return engine;
  }

  /** Wasm memory never shrinks, so an instance that has grown is not kept either. */
  get isReusable(): boolean {
    return (
      !this.spoiled && !this.wasRefusedMemory && this.memory.buffer.byteLength <= INITIAL_PAGES * PAGE_BYTES
    );
  }
}
