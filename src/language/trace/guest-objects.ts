import { cut, show } from '../../../sandbox/guest/show.ts';

/** What a run tells about one of its objects, from which a name is chosen. */
export interface ObjectFacts {
  className: string;
  /** A global variable that holds it. */
  variable?: string;
  /** Its `nom`, `name` or `nume`. */
  label?: string;
  /** Another object that holds it, and in which attribute. */
  holder?: [object: number, attribute: string];
}

/** In the text of a value, an object is its number between two of these. A quoted text never has one. */
export const OBJECT_MARK = '\u0001';
/** The object that stands for the main program and its functions. */
export const PROGRAM = 0;

const MOST = { text: 40, items: 3, name: 40, attributes: 60 };
// A program may take these names for itself.
const { Map: OriginalMap, Set: OriginalSet } = globalThis;
const { getOwnPropertyDescriptor, getPrototypeOf, keys } = Object;
const { isArray } = Array;
const { stringify } = JSON;
const readGlobal = eval;

/** Reads without running a getter. */
function own(owner: object, key: string | number): unknown {
  return getOwnPropertyDescriptor(owner, key)?.value;
}

function classNameOf(object: object): string {
  const maker =
    typeof object === 'function' ? object : own((getPrototypeOf(object) ?? {}) as object, 'constructor');
  const name = typeof maker === 'function' && own(maker, 'name');
  return typeof name === 'string' && name !== 'Object' ? name : '';
}

/** Numbers the objects of a run, and writes values. It runs none of the program's code. */
export class Objects {
  private readonly numbers = new OriginalMap<unknown, number>();
  private readonly all: (object | undefined)[] = [undefined];

  constructor(private readonly isPseudo: boolean) {}

  has(object: unknown): boolean {
    return this.numbers.has(object);
  }

  numberOf(object: object): number {
    return this.numbers.get(object) ?? this.bind(this.reserve(), object);
  }

  /** A number for an object that is still being made. */
  reserve(maker?: object): number {
    return this.all.push(maker) - 1;
  }

  bind(number: number, object: object): number {
    this.all[number] = object;
    this.numbers.set(object, number);
    return number;
  }

  write(value: unknown, isInList = false): string {
    if (typeof value === 'number') return `${value}`;
    if (typeof value === 'string') return stringify(cut(value, MOST.text));
    if (this.isPseudo && (value === null || value === undefined)) return 'Aucun';
    if (this.isPseudo && typeof value === 'boolean') return value ? 'True' : 'False';
    if (isArray(value)) return `[${this.items(value, value.length, isInList)}]`;
    if (value instanceof OriginalSet) return `{${this.items(firstOf(value), value.size, isInList)}}`;
    if (typeof value === 'object' && value !== null && (this.has(value) || classNameOf(value)))
      return `${OBJECT_MARK}${this.numberOf(value)}${OBJECT_MARK}`;
    return show(value, MOST.text).replace(/\p{Cc}/gu, '');
  }

  /** As the objects are now. `variables` are the globals that may give their name to one. */
  facts(variables: readonly string[]): ObjectFacts[] {
    const facts = this.all.map((object, number): ObjectFacts => {
      const className = object ? classNameOf(object) : '';
      if (!object || this.numbers.get(object) !== number) return { className };
      // A class that is asked for a static method is not one of its own objects.
      if (typeof object === 'function') return { className: '', label: className };
      const label = own(object, 'nom') ?? own(object, 'name') ?? own(object, 'nume');
      return typeof label === 'string' ? { className, label: cut(label, MOST.name) } : { className };
    });
    const factsOf = (value: unknown): ObjectFacts | undefined => facts[this.numbers.get(value) ?? -1];
    for (const name of variables) {
      const found = factsOf(valueOfGlobal(name));
      if (found) found.variable ??= name;
    }
    this.all.forEach((object, number) => {
      for (const key of object ? keys(object).slice(0, MOST.attributes) : []) {
        const found = factsOf(own(object as object, key));
        if (found && found !== facts[number]) found.holder ??= [number, cut(key, MOST.name)];
      }
    });
    return facts;
  }

  private items(first: unknown[], size: number, isInList: boolean): string {
    if (isInList) return size > 0 ? '…' : '';
    let text = '';
    for (let index = 0; index < size && index < MOST.items; index++)
      text += (index > 0 ? ', ' : '') + this.write(own(first, index), true);
    return size > MOST.items ? `${text}, … +${size - MOST.items}` : text;
  }
}

function firstOf(set: Set<unknown>): unknown[] {
  const first: unknown[] = [];
  for (const item of OriginalSet.prototype.values.call(set)) if (first.push(item) === MOST.items) break;
  return first;
}

function valueOfGlobal(name: string): unknown {
  try {
    return readGlobal(name);
  } catch {
    // The run ended before it had a value.
    return undefined;
  }
}
