import { isNamedKey, NAMED_KEYS } from '../keys.ts';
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
const HEADER = 2;
const FIELDS = 4;
const CAPACITY = 4096;
const KINDS = ['key', 'click', 'answer'] as const;

/** A ring of actions in memory that the page and the Worker share. Only an isolated page has such memory. */
export class SharedInbox implements Inbox {
  readonly receivesWhileBlocked = true;
  private readonly cells: Int32Array;

  constructor(readonly buffer = new SharedArrayBuffer(4 * (HEADER + FIELDS * CAPACITY))) {
    this.cells = new Int32Array(buffer);
  }

  /** False when thousands are already waiting. */
  put(action: Action): boolean {
    const written = Atomics.load(this.cells, WRITTEN);
    if (written - Atomics.load(this.cells, READ) >= CAPACITY) return false;
    const { first, second } = numbersOf(action);
    this.cells.set([KINDS.indexOf(action.kind), action.player ?? 0, first, second], slotOf(written));
    Atomics.store(this.cells, WRITTEN, written + 1);
    Atomics.notify(this.cells, WRITTEN);
    return true;
  }

  take(): Action | undefined {
    const read = Atomics.load(this.cells, READ);
    if (read === Atomics.load(this.cells, WRITTEN)) return undefined;
    const [kind = 0, player, first = 0, second = 0] = this.cells.slice(slotOf(read), slotOf(read) + FIELDS);
    Atomics.store(this.cells, READ, read + 1);
    const action = actionOf(KINDS[kind], first, second);
    return player === 1 || player === 2 ? { ...action, player } : action;
  }

  sleep(ms: number): void {
    Atomics.wait(this.cells, WRITTEN, Atomics.load(this.cells, READ), ms);
  }
}

function slotOf(count: number): number {
  return HEADER + FIELDS * (count % CAPACITY);
}

/** The two numbers that stand for an action beside its kind and its player. */
function numbersOf(action: Action): { first: number; second: number } {
  if (action.kind === 'click') return { first: action.x, second: action.y };
  if (action.kind === 'answer') return { first: action.choice, second: 0 };
  if (isNamedKey(action.key)) return { first: 0, second: NAMED_KEYS.indexOf(action.key) };
  return { first: action.key.codePointAt(0) ?? 0, second: -1 };
}

function actionOf(kind: Action['kind'] | undefined, first: number, second: number): Action {
  if (kind === 'click') return { kind, x: first, y: second };
  if (kind === 'answer') return { kind, choice: first };
  return { kind: 'key', key: NAMED_KEYS[second] ?? String.fromCodePoint(first) };
}
