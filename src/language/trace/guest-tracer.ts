import type { Call, waits } from '../../../sandbox/guest/waits.ts';
import { BREAKPOINT } from '../../../sandbox/program.ts';
import { Objects, PROGRAM, type ObjectFacts } from './guest-objects.ts';

declare const $$waits: typeof waits;
declare const $$debug: { count(): number };
declare const $$show: (length: number, read: (index: number) => unknown) => void;

/** The number of a function of the program, or the name of a method that it did not write. */
export type Callee = number | string;

/** A call begins or ends. Events are numbered from 0, in the order of the run. */
export type Event = [number: number, stepsBegun: number];

/** Lists cross to the host much faster than objects do. */
export type CallRecord = [
  callee: Callee,
  from: number,
  to: number,
  isCreation: boolean,
  depth: number,
  values: string,
  start: Event,
  end?: Event,
  /** `false` for an error. */
  result?: string | false,
];

export interface Records {
  readonly calls: CallRecord[];
  readonly objects: ObjectFacts[];
  readonly isCut: boolean;
}

/** An open call. Compiled code sets the last two. */
interface Frame {
  readonly callee: Callee;
  readonly object: number;
  readonly self: unknown;
  readonly values: unknown[];
  readonly depth: number;
  readonly record?: CallRecord;
  /** The class of an object that is being made, as long as JavaScript has no `this` for it. */
  maker?: object;
  $$result?: unknown;
  $$failed?: boolean;
}

type GuestFunction = (...values: unknown[]) => unknown;

const world = globalThis as unknown as Record<string, GuestFunction>;
const { apply, defineProperty } = Reflect;
const { stringify } = JSON;

/** A function that does the same between `open` and `close`, and can wait without blocking if the original can. */
function surround(
  original: GuestFunction,
  open: (values: unknown[]) => Frame,
  close: (frame: Frame) => void,
): GuestFunction {
  function* twin(...values: unknown[]): Generator<Call> {
    const frame = open(values);
    try {
      frame.$$result = yield ['', undefined, original, values];
      return frame.$$result;
    } catch (error) {
      frame.$$failed = true;
      throw error;
    } finally {
      close(frame);
    }
  }
  const plain = (...values: unknown[]): unknown => {
    const frame = open(values);
    try {
      frame.$$result = apply(original, undefined, values);
      return frame.$$result;
    } catch (error) {
      frame.$$failed = true;
      throw error;
    } finally {
      close(frame);
    }
  };
  return Object.assign($$waits.withTwin(plain, twin), original);
}

/** Runs inside the sandbox, after the debugger and before the program. The run is ended past `mostCalls`. */
export function install(isPseudo: boolean, mostCalls: number): object {
  const objects = new Objects(isPseudo);
  const calls: CallRecord[] = [];
  const main: Frame = { callee: '', object: PROGRAM, self: undefined, values: [], depth: 0 };
  const open = [main];
  let events = 0;
  let isCut = false;
  /** With this, nothing is recorded. */
  let wanted: number | undefined;
  let reached: Callee | undefined;

  const top = (): Frame => open[open.length - 1] as Frame;

  function pass({ callee, self, values }: Frame): void {
    if (events++ !== wanted) return;
    reached = callee;
    $$show(values.length + 1, (index) => (index === 0 ? self : values[index - 1]));
  }

  function begin(callee: Callee, object: number, self: unknown, values: unknown[], isNew: boolean): Frame {
    const { object: from, depth } = top();
    let record: CallRecord | undefined;
    if (calls.length >= mostCalls) {
      isCut = true;
      world[BREAKPOINT]?.();
    } else if (wanted === undefined) {
      let text = '';
      for (let index = 0; index < values.length; index++)
        text += (index > 0 ? ', ' : '') + objects.write(values[index]);
      record = [callee, from, object, isNew, depth, text, [events, $$debug.count()]];
      calls.push(record);
    }
    const frame = { callee, object, self, values, depth: depth + 1, record };
    pass(frame);
    open.push(frame);
    return frame;
  }

  function enter(callee: Callee, self: unknown, values: unknown[]): Frame {
    const isObject = Object(self) === self && self !== globalThis;
    return begin(callee, isObject ? objects.numberOf(self as object) : PROGRAM, self, values, false);
  }

  /** A constructor makes an object, unless it is the parent's and was called by the child's. */
  function construct(callee: Callee, self: object | undefined, values: unknown[], maker?: object): Frame {
    const caller = top();
    const continues = maker !== undefined && caller.maker === maker && caller.callee !== callee;
    if (!continues && objects.has(self)) return enter(callee, self, values);
    const object = continues ? caller.object : objects.reserve(maker);
    if (self) objects.bind(object, self);
    const frame = begin(callee, object, self, values, !continues);
    if (!self) frame.maker = maker;
    return frame;
  }

  function leave(frame: Frame): void {
    const { record, $$result: result } = frame;
    while (open.length > 1 && open.pop() !== frame);
    if (record && !isCut) {
      record[7] = [events, $$debug.count()];
      if (frame.$$failed) record[8] = false;
      else if (result !== undefined) record[8] = objects.write(result);
    }
    pass(frame);
  }

  const helpers = {
    $$enter: enter,
    $$construct: construct,
    $$leave: leave,
    /** `super(…)` has given its `this` to a constructor. */
    $$bind(frame: Frame, self: object): object {
      frame.maker = undefined;
      objects.bind(frame.object, self);
      return self;
    },
    /** An object of a class that has no constructor. */
    $$made: (self: object, maker?: object): void => leave(construct('', self, [], maker)),
  };
  for (const [name, value] of Object.entries(helpers)) defineProperty(world, name, { value });

  const ihm = (world.IHM ?? {}) as unknown as Record<string, GuestFunction>;
  for (const [name, method] of Object.entries(ihm))
    ihm[name] = surround(method, (values) => enter(name, ihm, values), leave);

  // A handler that runs during a pause was not called by the object that paused.
  function pause(): Frame {
    open.push({ ...main, depth: top().depth });
    return top();
  }
  if (world.Pauza) world.Pauza = surround(world.Pauza, pause, () => void open.pop());

  return {
    records: (variables: string[]): string =>
      stringify({ calls, objects: objects.facts(variables), isCut } satisfies Records),
    stopAt(event: number): void {
      wanted = event;
    },
    reached: (): string => stringify({ callee: reached }),
  };
}
