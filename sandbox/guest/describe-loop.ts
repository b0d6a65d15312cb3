import { GUEST_SCRIPT } from '../fault.ts';
import type { DescribedObject, DescribedValue, LoopState } from '../loop-state.ts';
import { SUSPECT_LOOP } from '../program.ts';
import { halt, host } from './host.ts';

const MOST_VALUES = 700;
const MOST_IN_OBJECT = 120;
const LONGEST_TEXT = 200;

// A program may take any of these names for itself.
const { getOwnPropertyDescriptor, getOwnPropertyNames, getPrototypeOf, hasOwn, is, isExtensible } = Object;
const { isArray, prototype: arrayPrototype } = Array;
const { toString } = Object.prototype;
const { stringify } = JSON;
const { toStringTag } = Symbol;
const [world, math] = [globalThis, Math];

/** For functions of ours whose own name does not say what they do. */
export const builtInNames = new Map<unknown, string>();

/** QuickJS tells where a function was written. One of its own has no such place. */
interface PlacedFunction {
  readonly name: string;
  readonly fileName?: string;
  readonly lineNumber: number;
  readonly columnNumber: number;
}

/** Whether its properties are all there is to it: not so for a `Map`, or for the object that holds the globals. */
function isOrdinary(object: object): boolean {
  if (object === math) return true;
  if (object === world || toStringTag in object || !isExtensible(object)) return false;
  if (isArray(object))
    return getPrototypeOf(object) === arrayPrototype && !hasOwn(object, 'push') && !hasOwn(object, 'unshift');
  return toString.call(object) === '[object Object]';
}

function describeFunction(code: PlacedFunction): DescribedValue {
  const name = builtInNames.get(code);
  if (name) return { type: 'built-in', name };
  const { fileName: script, lineNumber: line, columnNumber: column } = code;
  if (script && script !== GUEST_SCRIPT)
    return { type: 'function', place: { functionName: '', script, line, column } };
  return { type: 'built-in', name: script ? code.name : `Math.${code.name}` };
}

/** Describes the variables that a loop uses, and the objects nearest to them. It runs none of the program's code. */
function describeLoop(readers: readonly (() => unknown)[]): LoopState {
  const found: object[] = [];
  let room = MOST_VALUES;

  function describe(value: unknown): DescribedValue {
    room--;
    const type = typeof value;
    if (value === undefined) return { type: 'undefined' };
    if (value === null) return { type: 'null' };
    if (type === 'string' && (value as string).length > LONGEST_TEXT) return { type: 'long-text' };
    if (type === 'string' || type === 'number' || type === 'boolean')
      return { type, text: is(value, -0) ? '-0' : `${value as string}` };
    if (type === 'function') return describeFunction(value as PlacedFunction);
    if (type !== 'object' || !isOrdinary(value)) return { type: 'other' };
    if (!found.includes(value)) found.push(value);
    return { type, index: found.indexOf(value) };
  }

  function contentsOf(object: object): DescribedObject {
    const most = room > 0 ? MOST_IN_OBJECT : 0;
    if (isArray(object)) {
      const elements: DescribedValue[] = [];
      while (elements.length < object.length && elements.length < most)
        elements.push(describe(object[elements.length]));
      const hasOthers = elements.length < object.length || getOwnPropertyNames(object).pop() !== 'length';
      return { length: object.length, elements, hasOthers, members: [] };
    }
    const members: [string, DescribedValue][] = [];
    for (const name of getOwnPropertyNames(object).slice(0, most)) {
      const property = getOwnPropertyDescriptor(object, name);
      if (property?.writable) members.push([name, describe(property.value)]);
    }
    return { members };
  }

  const variables = readers.map((read) => {
    try {
      return describe(read());
    } catch {
      return null;
    }
  });
  const objects: DescribedObject[] = [];
  while (objects.length < found.length) objects.push(contentsOf(found[objects.length] as object));
  return { variables, objects };
}

/** Called at the start of a turn of the loop that the host suspects. The run ends if the host proves it endless. */
export function examineLoop(loop: number, readers: readonly (() => unknown)[]): void {
  (world as Record<string, unknown>)[SUSPECT_LOOP] = -1;
  let state: string;
  try {
    state = stringify(describeLoop(readers));
  } catch {
    // The program has left too little memory or stack, which must not become an error of its own.
    return;
  }
  if (!host.examineLoop(loop, state)) halt();
}
