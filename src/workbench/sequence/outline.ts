import type { CallEvent, Trace, TracedCall } from '../../runs/debug/trace.ts';

/** One row of a diagram: a call, or what came of it. */
export interface Message extends CallEvent {
  readonly kind: 'call' | 'reply';
  /** Of the call, in the trace. */
  readonly index: number;
  readonly call: TracedCall;
  /** How many calls were made during this one. */
  readonly inner: number;
  readonly isFolded: boolean;
}

/** Which calls of a trace are shown. */
export interface Folding {
  /** The levels that are shown, from 1. */
  readonly depth: number;
  /** Calls that are unfolded (true) or folded whatever their depth. */
  readonly chosen?: ReadonlyMap<number, boolean>;
  /** Only this call and those inside it. */
  readonly root?: number;
}

/** A moment of the run: just before one of the debugger's steps, or at an event. */
export interface Position {
  readonly step: number;
  readonly event?: number;
}

/** What can be taken in at a first look. */
const AT_FIRST = { messages: 80, objects: 9, depth: 8 };

/** A short call to the same object has its result beside it, and a call that gives nothing has no reply. */
export function hasReply({ call, inner, isFolded }: Message): boolean {
  if (!call.end || call.hasFailed) return true;
  return call.result !== undefined && (call.from !== call.to || (inner > 0 && !isFolded));
}

/** The calls of a trace as a tree that folds. */
export class Outline {
  /** For each call, the index of the first one that is not inside it. */
  private readonly afters: number[];
  private readonly parents: (number | undefined)[] = [];

  constructor(readonly trace: Trace) {
    const { calls } = trace;
    const open: number[] = [];
    this.afters = calls.map(() => calls.length);
    calls.forEach(({ depth }, index) => {
      for (const closed of open.splice(depth)) this.afters[closed] = index;
      this.parents.push(open.at(-1));
      open.push(index);
    });
  }

  parentOf(index: number): number | undefined {
    return this.parents[index];
  }

  after(index: number): number {
    return this.afters[index] as number;
  }

  /** How many levels there are to show. */
  levels(root?: number): number {
    const calls = root === undefined ? this.trace.calls : this.trace.calls.slice(root, this.after(root));
    return calls.reduce((most, { depth }) => Math.max(most, depth - (calls[0]?.depth ?? 0) + 1), 1);
  }

  /** As deep as stays small. A single call is always unfolded, since alone it shows nothing. */
  fittingDepth(root?: number): number {
    const most = Math.min(this.levels(root), AT_FIRST.depth);
    let depth = root === undefined ? 1 : Math.min(2, most);
    for (; depth < most; depth++) {
      const messages = this.messages({ depth: depth + 1, root });
      const objects = new Set(messages.flatMap(({ call }) => [call.from, call.to]));
      if (messages.length > AT_FIRST.messages || objects.size > AT_FIRST.objects) break;
    }
    return depth;
  }

  messages({ depth, chosen, root }: Folding): Message[] {
    const { calls } = this.trace;
    const [first, last] = root === undefined ? [0, calls.length] : [root, this.after(root)];
    const deepest = (calls[first]?.depth ?? 0) + depth - 1;
    const messages: Message[] = [];
    const open: Message[] = [];
    const closeBefore = (index: number): void => {
      for (let top = open.at(-1); top && this.after(top.index) <= index; top = open.at(-1)) {
        open.pop();
        const end = top.call.end ?? { event: Infinity, steps: Infinity };
        if (hasReply(top)) messages.push({ ...top, ...end, kind: 'reply' });
      }
    };
    for (let index = first; index < last;) {
      closeBefore(index);
      const call = calls[index] as TracedCall;
      const inner = this.after(index) - index - 1;
      const isFolded = inner > 0 && !(chosen?.get(index) ?? call.depth < deepest);
      const message = { kind: 'call' as const, index, call, inner, isFolded, ...call.start };
      messages.push(message);
      open.push(message);
      index = isFolded ? this.after(index) : index + 1;
    }
    closeBefore(last);
    return messages;
  }
}

/** The index of the last message that had been sent by that moment, or -1. */
export function lastSent(messages: readonly Message[], { step, event }: Position): number {
  return messages.findLastIndex((one) => (event === undefined ? one.steps <= step : one.event <= event));
}
