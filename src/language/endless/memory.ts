import type { DescribedValue, LoopState } from '../../../sandbox/loop-state.ts';
import {
  ANYTHING,
  asRange,
  exactly,
  FAR,
  giveUp,
  isNumber,
  isReference,
  isSame,
  isText,
  join,
  NOTHING,
  oneOf,
  PRIMITIVE,
  rangeOver,
  TEXT,
  type Item,
  type Value,
} from './values.ts';
import type { VariableKey } from './variables.ts';

/** What each variable and property may hold at one point of a loop. One that is missing may not exist there. */
export type Cells = Map<VariableKey, Value>;

const LONGEST_ARRAY = 2 ** 32 - 1;

/** The cells where two paths meet. A path that cannot be taken has none. */
export function merge(a: Cells | undefined, b: Cells | undefined, combine = join): Cells | undefined {
  if (!a || !b) return a ?? b;
  const merged: Cells = new Map();
  for (const [key, value] of a) {
    const other = b.get(key);
    if (other) merged.set(key, combine(value, other));
  }
  return merged;
}

export function areSame(a: Cells, b: Cells): boolean {
  return a.size === b.size && [...a].every(([key, value]) => isSame(value, b.get(key) ?? NOTHING));
}

const memberKey = (index: number, name: string): string => `${index}.${name}`;
/** One cell holds all that the loop writes into an array, at whatever index. */
const writtenKey = (index: number): string => `${index}[]`;

/** The program's variables and objects, from the state that the guest described onwards. */
export class Memory {
  cells: Cells = new Map();
  /** The cells that may have been given another value than they had. */
  readonly changed = new Set<VariableKey>();
  /** Whether texts or arrays may get longer, and so fill the memory at last. */
  mayGrow = false;
  private readonly references = new Map<string, Item>();
  private readonly elements: (readonly Value[] | undefined)[];

  constructor(
    private readonly state: LoopState,
    keys: readonly VariableKey[],
  ) {
    for (const [index, key] of keys.entries()) {
      const described = state.variables[index];
      if (described) this.cells.set(key, this.valueOf(described));
    }
    this.elements = state.objects.map(({ elements }) => elements?.map((element) => this.valueOf(element)));
    for (const [index, { length, members }] of state.objects.entries()) {
      for (const [name, member] of members) this.cells.set(memberKey(index, name), this.valueOf(member));
      if (length !== undefined)
        this.cells.set(memberKey(index, 'length'), oneOf(length)).set(writtenKey(index), NOTHING);
    }
  }

  read(key: VariableKey): Value {
    return this.cells.get(key) ?? giveUp();
  }

  write(key: VariableKey, value: Value): void {
    if (!exactly(value) || !isSame(this.read(key), value)) this.changed.add(key);
    if (!this.cells.has(key)) giveUp();
    this.cells.set(key, value);
  }

  isArray(item: Item): boolean {
    return isReference(item) && item.type === 'object' && this.elements[item.index] !== undefined;
  }

  readMember(owner: Value, key: Value): Value {
    if (isText(owner)) return readOfText(owner, key);
    return objectsIn(owner)
      .map((index) => this.readOfObject(index, key))
      .reduce(join);
  }

  writeMember(owner: Value, key: Value, value: Value): void {
    const objects = objectsIn(owner);
    for (const index of objects) {
      if (this.elements[index]) this.writeElement(index, key, value);
      else {
        const cell = memberKey(index, nameIn(key));
        this.write(cell, objects.length === 1 ? value : join(this.read(cell), value));
      }
    }
  }

  private readOfObject(index: number, key: Value): Value {
    const elements = this.elements[index];
    if (elements && isNumber(key)) return this.readElement(index, elements, key);
    const name = nameIn(key);
    return this.read(memberKey(index, name));
  }

  private readElement(index: number, elements: readonly Value[], key: Value): Value {
    const { min, max, isWhole } = asRange(key);
    const { length = 0, hasOthers } = this.state.objects[index] ?? {};
    const isInside = isWhole && min >= 0 && max < Math.min(length, elements.length);
    if (hasOthers && !isInside) return ANYTHING;
    const reached = elements.filter((_, place) => !(place < min || place > max));
    return [...reached, isInside ? NOTHING : oneOf(undefined), this.read(writtenKey(index))].reduce(join);
  }

  private writeElement(index: number, key: Value, value: Value): void {
    if (!isNumber(key)) giveUp();
    this.write(writtenKey(index), join(this.read(writtenKey(index)), value));
    const { min, max, isWhole } = asRange(key);
    const length = asRange(this.read(memberKey(index, 'length')));
    if (isWhole && min >= 0 && max < length.min) return;
    this.mayGrow = true;
    if (!(max < length.min))
      this.write(memberKey(index, 'length'), rangeOver([length.min, LONGEST_ARRAY], true));
  }

  private valueOf(described: DescribedValue): Value {
    switch (described.type) {
      case 'undefined':
        return oneOf(undefined);
      case 'null':
        return oneOf(null);
      case 'boolean':
        return oneOf(described.text === 'true');
      case 'number':
        return oneOf(Number(described.text));
      case 'string':
        return oneOf(described.text);
      case 'long-text':
        return TEXT;
      case 'other':
        return ANYTHING;
      default: {
        const key = JSON.stringify(described);
        if (!this.references.has(key)) this.references.set(key, described);
        return oneOf(this.references.get(key));
      }
    }
  }
}

function objectsIn(owner: Value): number[] {
  if (owner.kind !== 'list') giveUp();
  return owner.items.map((item) => (isReference(item) && item.type === 'object' ? item.index : giveUp()));
}

function nameIn(key: Value): string {
  const name = exactly(key)?.item;
  return typeof name === 'string' ? name : giveUp();
}

function readOfText(owner: Value, key: Value): Value {
  const text = exactly(owner)?.item as string | undefined;
  const place = exactly(key)?.item;
  if (place === 'length') return text === undefined ? rangeOver([0, FAR], true) : oneOf(text.length);
  if (!isNumber(key)) giveUp();
  return text !== undefined && typeof place === 'number' ? oneOf(text[place]) : PRIMITIVE;
}
