import type { Action } from '../recording.ts';

/** Where a running program finds what the player did. */
export interface Inbox {
  /** Whether actions can arrive while the Worker is blocked in `sleep`. */
  readonly receivesWhileBlocked: boolean;
  take(): Action | undefined;
  /** Blocks the Worker for that long, or until an action arrives. */
  sleep(ms: number): void;
}

/** Actions that come as messages, which a Worker hears only when it has nothing else to do. */
export class MessageInbox implements Inbox {
  readonly receivesWhileBlocked = false;
  readonly actions: Action[] = [];
  // Shared wasm memory can be waited on even where `SharedArrayBuffer` is withheld.
  private readonly sleepCell = new Int32Array(
    new WebAssembly.Memory({ initial: 1, maximum: 1, shared: true }).buffer,
  );

  take(): Action | undefined {
    return this.actions.shift();
  }

  sleep(ms: number): void {
    Atomics.wait(this.sleepCell, 0, 0, ms);
  }
}

const WRITTEN = 0;
const READ = 1;
const HEADER_BYTES = 8;
/** In characters: enough for thousands of keys. */
const CAPACITY = 2 ** 17;

/** A ring of actions, each a line of JSON, in memory that the page and the Worker share. Only an isolated page has such memory. */
export class SharedInbox implements Inbox {
  readonly receivesWhileBlocked = true;
  private readonly places: Int32Array;
  private readonly characters: Uint16Array;

  constructor(readonly buffer = new SharedArrayBuffer(HEADER_BYTES + 2 * CAPACITY)) {
    this.places = new Int32Array(buffer, 0, 2);
    this.characters = new Uint16Array(buffer, HEADER_BYTES);
  }

  /** False when the ring is full. */
  put(action: Action): boolean {
    const line = `${JSON.stringify(action)}\n`;
    const written = Atomics.load(this.places, WRITTEN);
    const waiting = (written - Atomics.load(this.places, READ) + CAPACITY) % CAPACITY;
    if (waiting + line.length >= CAPACITY) return false;
    for (let index = 0; index < line.length; index++)
      this.characters[(written + index) % CAPACITY] = line.charCodeAt(index);
    Atomics.store(this.places, WRITTEN, (written + line.length) % CAPACITY);
    Atomics.notify(this.places, WRITTEN);
    return true;
  }

  take(): Action | undefined {
    let read = Atomics.load(this.places, READ);
    if (read === Atomics.load(this.places, WRITTEN)) return undefined;
    let line = '';
    for (let character = ''; character !== '\n'; read = (read + 1) % CAPACITY) {
      character = String.fromCharCode(this.characters[read] ?? 0);
      line += character;
    }
    Atomics.store(this.places, READ, read);
    return JSON.parse(line) as Action;
  }

  sleep(ms: number): void {
    Atomics.wait(this.places, WRITTEN, Atomics.load(this.places, READ), ms);
  }
}
