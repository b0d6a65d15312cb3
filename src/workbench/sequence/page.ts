import type { ObjectName } from '../../language/trace/object-names.ts';
import type { TracedCall } from '../../runs/debug/trace.ts';
import type { Message, Outline } from './outline.ts';

/** Few enough to draw at once, and for Mermaid, which refuses a long text. */
export const PAGE_ROWS = 200;

/** The rows during which an object is busy with one call. */
export interface Activation {
  readonly object: number;
  /** -1 when the call began on an earlier page. */
  readonly first: number;
  /** The number of rows when the call goes on to a later page. */
  readonly last: number;
  /** How many other calls of the object are open round it. */
  readonly level: number;
}

/** What is drawn, or exported, at one time. */
export interface Page {
  readonly messages: readonly Message[];
  /** Only the objects that take part, by their index in the trace, in the order in which they first do. */
  readonly objects: ReadonlyMap<number, ObjectName>;
  /** By the index of the call, outer ones first. */
  readonly activations: ReadonlyMap<number, Activation>;
}

export function pageOf(outline: Outline, all: readonly Message[], page: number): Page {
  const start = page * PAGE_ROWS;
  const messages = all.slice(start, start + PAGE_ROWS);
  const taking = new Set(messages.flatMap(({ call }) => [call.from, call.to]));
  const order = taking.has(0) ? [0, ...taking] : [...taking];
  const objects = new Map(order.map((index) => [index, outline.trace.objects[index] as ObjectName]));

  const activations = new Map<number, Activation>();
  const open: { index: number; call: TracedCall; first: number; level: number }[] = [];
  const levels = new Map<number, number>();
  function close(last: number): void {
    const { index, call, first, level } = open.pop() as (typeof open)[number];
    levels.set(call.to, level);
    if (last >= 0 && objects.has(call.to)) activations.set(index, { object: call.to, first, last, level });
  }
  // One row past the page tells which calls go on.
  const seen = all.slice(0, start + PAGE_ROWS + 1);
  seen.forEach(({ kind, index, call }, at) => {
    const row = at - start;
    const kept = kind === 'call' ? call.depth : call.depth + 1;
    while ((open.at(-1)?.call.depth ?? -1) >= kept) close(row - 1);
    if (row === messages.length) return;
    if (kind === 'reply') return close(row);
    const level = levels.get(call.to) ?? 0;
    levels.set(call.to, level + 1);
    open.push({ index, call, first: Math.max(-1, row), level });
  });
  while (open.length > 0) close(seen.length - start - 1);
  return { messages, objects, activations: new Map([...activations].sort(([a], [b]) => a - b)) };
}
