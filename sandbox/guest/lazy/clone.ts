import type { Tools } from './tools.ts';

type Maker = new (...values: unknown[]) => object;

const ERROR_NAMES = ['EvalError', 'RangeError', 'ReferenceError', 'SyntaxError', 'TypeError', 'URIError'];
const builtIn = (name: string): Maker => Reflect.get(globalThis, name) as Maker;

function isCloneable(value: unknown): boolean {
  if (typeof value === 'function' || typeof value === 'symbol') return false;
  return !(value instanceof Promise || value instanceof WeakMap || value instanceof WeakSet);
}

/** The copy of an object whose fields are not copied, or nothing for any other. */
function copyWhole(source: object, copyOf: (value: unknown) => unknown): object | undefined {
  if (source instanceof Date) return new Date(source.getTime());
  if (source instanceof RegExp) return new RegExp(source.source, source.flags);
  if (source instanceof ArrayBuffer) return source.slice(0);
  if (source instanceof Number || source instanceof String || source instanceof Boolean)
    return Object(source.valueOf()) as object;
  if (source instanceof Error) {
    const error = new (builtIn(ERROR_NAMES.includes(source.name) ? source.name : 'Error'))(source.message);
    return Object.assign(error, { stack: source.stack });
  }
  if (!ArrayBuffer.isView(source)) return undefined;
  const length = source instanceof DataView ? source.byteLength : (source as Uint8Array).length;
  const View = builtIn((source as Uint8Array)[Symbol.toStringTag]);
  return new View(copyOf(source.buffer), source.byteOffset, length);
}

function emptyLike(source: object): object {
  if (Array.isArray(source)) return [];
  if (source instanceof Map) return new Map();
  return source instanceof Set ? new Set() : {};
}

function fill(copy: object, source: object, copyOf: (value: unknown) => unknown): void {
  if (copy instanceof Map) {
    for (const [key, value] of source as Map<unknown, unknown>) copy.set(copyOf(key), copyOf(value));
  } else if (copy instanceof Set) {
    for (const value of source as Set<unknown>) copy.add(copyOf(value));
  } else {
    const fields = copy as Record<string, unknown>;
    for (const key of Object.keys(source)) {
      // Assigning to `__proto__` would change the prototype, unless the copy has such a field of its own.
      if (key === '__proto__')
        Object.defineProperty(copy, key, { writable: true, enumerable: true, configurable: true });
      fields[key] = copyOf((source as typeof fields)[key]);
    }
    if (Array.isArray(copy)) copy.length = (source as unknown[]).length;
  }
}

/** `structuredClone`. It does not recurse, so a long linked list fits. */
export function create({ refuse, show }: Tools) {
  return (original: unknown): unknown => {
    const copies = new Map<unknown, object>();
    const unfilled: [copy: object, source: object][] = [];

    function copyOf(value: unknown): unknown {
      if (!isCloneable(value)) {
        const shown = show(value, 60);
        refuse({ kind: 'not-cloneable', value: shown }, `${shown} could not be cloned`, 'DataCloneError');
      }
      if (typeof value !== 'object' || value === null) return value;
      let copy = copies.get(value) ?? copyWhole(value, copyOf);
      if (!copy) {
        copy = emptyLike(value);
        unfilled.push([copy, value]);
      }
      copies.set(value, copy);
      return copy;
    }

    const result = copyOf(original);
    for (const [copy, source] of unfilled) fill(copy, source, copyOf);
    return result;
  };
}
