import { seededRandom } from '../../../sandbox/random.ts';
import { classNameOf, sketch } from '../pseudo/guest/labels.ts';
import { hasContents } from '../pseudo/guest/operators.ts';
import { define } from '../pseudo/guest/routines.ts';
import { compiledName } from '../pseudo/words.ts';
import {
  AFTER_STEP,
  READ_STATE,
  STEP_MARK,
  type BenchState,
  type Heap,
  type Slot,
  type StepValue,
  type Thing,
} from './heap.ts';

declare const Scrie: (line: string) => void;
declare const $$reseed: (seed: number) => void;

const MOST = { things: 1000, parts: 200, text: 60, result: 160 };
const { stringify } = JSON;
const ids = new Map<object, number>();

function isThing(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function named(names: readonly string[]): [string, unknown][] {
  return names.flatMap((name): [string, unknown][] => {
    const value = (globalThis as Record<string, unknown>)[compiledName(name)];
    return value === undefined ? [] : [[name, value]];
  });
}

function heapOf(names: readonly string[]): Heap {
  const found = new Set<object>();
  const slotOf = (value: unknown): Slot => {
    if (!isThing(value) || (found.size >= MOST.things && !found.has(value))) return sketch(value, MOST.text);
    found.add(value);
    if (!ids.has(value)) ids.set(value, ids.size);
    return ids.get(value) as number;
  };
  const roots = named(names).map(([name, value]) => [name, slotOf(value)] as const);
  const things: Thing[] = [];
  for (const thing of found) {
    const isMany = hasContents(thing);
    const all: unknown[] = isMany ? [...thing] : Object.values(thing);
    const keys = isMany ? [] : Object.keys(thing);
    const manyKind = Array.isArray(thing) ? 'sequence' : 'set';
    things.push({
      id: ids.get(thing) as number,
      kind: isMany ? manyKind : 'object',
      className: isMany ? '' : classNameOf(thing),
      size: all.length,
      parts: all.slice(0, MOST.parts).map((part, index) => [keys[index] ?? `${index + 1}`, slotOf(part)]),
    });
  }
  return { names: roots, things };
}

/** A collection that is nested too deep to look into counts as an object. */
function objectIn(value: unknown, depth = 0): object | undefined {
  if (!isThing(value)) return undefined;
  if (!hasContents(value) || depth > 2) return value;
  for (const item of value) {
    const object = objectIn(item, depth + 1);
    if (object) return object;
  }
  return undefined;
}

function describe(value: unknown, names: readonly string[]): StepValue {
  const object = objectIn(value);
  if (!object) return { text: sketch(value, MOST.result), isPlain: true };
  const name = named(names).find(([, other]) => other === value)?.[0];
  if (name !== undefined) return { text: name, isPlain: false };
  const unnamed = { className: classNameOf(object), isMany: object !== value };
  return { text: sketch(value, MOST.result), isPlain: false, unnamed };
}

/** Runs inside the sandbox, before the program. `given` holds the name that each step gives. It calls no learner's code. */
export function install(seed: number, given: readonly (string | null)[]): void {
  const write = Scrie;
  const firstDraw = seededRandom(seed)();
  const namesAfter = (count: number): string[] => [
    ...new Set(given.slice(0, count).filter((name) => name !== null)),
  ];
  let done = -1;
  let setUpUsesChance = false;
  let before: Heap = { names: [], things: [] };

  define(globalThis, AFTER_STEP, (value: unknown) => {
    if (done < 0) {
      setUpUsesChance = Math.random() !== firstDraw;
      $$reseed(seed);
    }
    write(STEP_MARK + stringify(describe(value, namesAfter(Math.max(done, 0)))));
    done++;
    if (done === given.length - 1) before = heapOf(namesAfter(done));
  });
  define(globalThis, READ_STATE, () => {
    const usesChance = Math.random() !== firstDraw;
    const state: BenchState = { heap: heapOf(namesAfter(done)), before, usesChance, setUpUsesChance };
    return stringify(state);
  });
}
