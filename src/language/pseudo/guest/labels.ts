import { cut } from '../../../../sandbox/guest/show.ts';
import { LIMITS } from '../../../../sandbox/limits.ts';
import { checkCount, type Members, type Routine } from './routines.ts';

const DEEPEST = 4;

export function classNameOf(object: object): string {
  const name = (Object.getPrototypeOf(object) as object | null)?.constructor.name;
  return !name || name === 'Object' ? '' : name;
}

function write(value: unknown, room: number, ownLabel: (object: Members) => string | undefined): string {
  let left = room;
  function list<T>(items: Iterable<T>, each: (item: T) => string): string {
    const parts: string[] = [];
    for (const item of items) {
      parts.push(left > 0 ? each(item) : '…');
      left -= 2;
      if (left <= 0 && parts.at(-1) === '…') break;
    }
    return parts.join(', ');
  }
  function visit(item: unknown, depth: number, isInObject: boolean): string {
    if (item === null || item === undefined) return 'Aucun';
    if (typeof item === 'boolean') return item ? 'True' : 'False';
    if (typeof item === 'number') return String(item);
    if (typeof item === 'function') return (item as Routine).$$signature ?? item.name;
    if (typeof item !== 'object') return spend(JSON.stringify(cut(item as string, room)));
    if (Array.isArray(item) || item instanceof Set) {
      const items = depth < DEEPEST ? list(item, (inner) => visit(inner, depth + 1, isInObject)) : '…';
      return item instanceof Set ? `{${items}}` : `[${items}]`;
    }
    const own = ownLabel(item as Members);
    if (own !== undefined) return spend(own);
    const attribute = ([name, inner]: [string, unknown]): string =>
      `${name}: ${visit(inner, depth + 1, true)}`;
    return `${classNameOf(item)}(${isInObject ? '…' : list(Object.entries(item), attribute)})`;
  }
  function spend(text: string): string {
    left -= text.length;
    return text;
  }
  return cut(visit(value, 0, false), room);
}

function ownLabel(object: Members): string | undefined {
  const { texte, nom } = object;
  if (typeof texte !== 'function')
    return typeof nom === 'string' || typeof nom === 'number' ? String(nom) : undefined;
  checkCount(texte as Routine, 0);
  return label(texte.call(object));
}

/** A value as a player reads it. */
export function label(value: unknown): string {
  if (typeof value === 'string') return value;
  return typeof value === 'number' ? String(value) : write(value, LIMITS.lineLength, ownLabel);
}

/** A value as an error quotes it. This runs none of the program's code. */
export function quoted(value: unknown): string {
  return write(value, 60, (object) => `${classNameOf(object)}(…)`);
}

/** The same with attributes, for the debugger. */
export function sketch(value: unknown, room: number): string {
  return write(value, room, () => undefined);
}
