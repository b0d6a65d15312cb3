import { LIMITS } from '../limits.ts';

const DEEPEST = 4;
const { stringify } = JSON;
// A program may take these names for itself, and reading `Date` later would load its script.
const { Date: OriginalDate, Map: OriginalMap, Set: OriginalSet } = globalThis;
const { keys, getOwnPropertyDescriptor, getPrototypeOf } = Object;

/** A value as the console shows it. It runs none of the program's code, so getters stay unread. */
export function show(value: unknown, room: number = LIMITS.lineLength): string {
  let left = room;
  const open: unknown[] = [];

  function list<T>(items: Iterable<T>, write: (item: T) => string): string[] {
    const parts: string[] = [];
    for (const item of items) {
      parts.push(left > 0 ? write(item) : '…');
      if (parts.at(-1) === '…' && left <= 0) break;
      left -= 2;
    }
    return parts;
  }

  function property(owner: object, key: string | number): string {
    const descriptor = getOwnPropertyDescriptor(owner, key);
    return descriptor?.get ? '(…)' : write(descriptor?.value);
  }

  function contents(object: object): string {
    if (Array.isArray(object) || ArrayBuffer.isView(object)) {
      const rows = list(Array.prototype.keys.call(object), (index) => property(object, index));
      const isMatrix = open.length === 1 && rows.length > 1 && rows.every((row) => /^[[…]/.test(row));
      return `[${rows.join(isMatrix ? ',\n ' : ', ')}]`;
    }
    if (object instanceof OriginalSet) return `Set {${list(object, write).join(', ')}}`;
    if (object instanceof OriginalMap) {
      return `Map {${list(object, ([key, item]) => `${write(key)} => ${write(item)}`).join(', ')}}`;
    }
    const maker = (getPrototypeOf(object) as { constructor?: { name?: string } } | null)?.constructor?.name;
    const fields = list(keys(object), (key) => `${key}: ${property(object, key)}`).join(', ');
    return `${maker && maker !== 'Object' ? `${maker} ` : ''}{${fields}}`;
  }

  function write(item: unknown): string {
    if (typeof item !== 'object' || item === null || item instanceof Error || item instanceof RegExp) {
      const text = plain(item);
      left -= text.length;
      return text;
    }
    if (item instanceof OriginalDate) return item.toString();
    if (open.length >= DEEPEST || open.includes(item)) return Array.isArray(item) ? '[…]' : '{…}';
    open.push(item);
    const text = contents(item);
    open.pop();
    return text;
  }

  function plain(item: unknown): string {
    if (typeof item === 'string') return stringify(item.slice(0, room));
    return typeof item === 'function' ? `function ${item.name}` : String(item);
  }

  return cut(write(value), room);
}

/** The same, but a text is shown without its quotes. */
export function showText(value: unknown, room: number): string {
  return typeof value === 'string' || value instanceof String ? cut(String(value), room) : show(value, room);
}

export function cut(text: string, room: number): string {
  if (text.length <= room) return text;
  // Half of an emoji's surrogate pair is no character.
  return `${text.slice(0, room - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
