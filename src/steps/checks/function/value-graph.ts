/** A value of a program as plain data, with nothing lost. Parts that are shared or hold themselves are listed once. */
export interface ValueGraph {
  readonly root: Part;
  readonly containers: readonly Container[];
}

/** A simple value as a program would write it, such as `"a"`, `NaN` or `10n`; or the index of a container. */
export type Part = string | number;

export interface Container {
  /** An `entry` of a `Map` holds a key and a value. Any other name is that of a built-in type, with fields. */
  readonly kind: 'Array' | 'TypedArray' | 'Set' | 'Map' | 'entry' | 'Object' | (string & {});
  readonly parts: Part[];
  /** For a container with fields: the name of each part. */
  readonly names?: string[];
}

/** Two right programs write their functions differently, so all functions are alike. */
const FUNCTION = 'function';
const EMPTY_SLOT = '<empty>';

const { stringify } = JSON;

function typeOf(value: object): string {
  return {}.toString.call(value).slice('[object '.length, -1);
}

/** Nothing for a container. */
function literalOf(value: unknown): string | undefined {
  if (typeof value === 'string') return stringify(value);
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return FUNCTION;
  if (value === 0 && 1 / value < 0) return '-0';
  if (typeof value !== 'object' || value === null) return String(value);
  const type = typeOf(value);
  if (/^(Number|String|Boolean|BigInt)$/.test(type)) return literalOf(value.valueOf());
  if (type === 'Date') return `Date(${stringify(value)})`;
  if (type === 'RegExp') return (value as RegExp).toString();
  return type === 'Error' ? `${(value as Error).name}(${stringify((value as Error).message)})` : undefined;
}

/** Runs inside the sandbox too, after a program that may have taken the names `Map` and `Set`. It never recurses. */
export function graphOf(value: unknown): ValueGraph {
  const found: object[] = [];
  const indexes = new WeakMap<object, number>();
  const entries = new WeakSet<object>();

  function partOf(item: unknown): Part {
    const literal = literalOf(item);
    if (literal !== undefined) return literal;
    const object = item as object;
    if (!indexes.has(object)) indexes.set(object, found.push(object) - 1);
    return indexes.get(object) as number;
  }

  function itemsOf(list: ArrayLike<unknown>): Part[] {
    const parts: Part[] = [];
    for (let index = 0; index < list.length; index++)
      parts.push(index in list ? partOf(list[index]) : EMPTY_SLOT);
    return parts;
  }

  function containerOf(object: object): Container {
    const kind = entries.has(object) ? 'entry' : typeOf(object);
    if (kind === 'Array' || kind === 'entry') return { kind, parts: itemsOf(object as unknown[]) };
    if (kind.endsWith('Array')) return { kind: 'TypedArray', parts: itemsOf(object as Uint8Array) };
    if (kind === 'Set' || kind === 'Map') {
      const members = [...(object as Iterable<object>)];
      if (kind === 'Map') members.forEach((entry) => entries.add(entry));
      return { kind, parts: itemsOf(members) };
    }
    return { kind, names: Object.keys(object), parts: Object.values(object).map(partOf) };
  }

  const root = partOf(value);
  const containers: Container[] = [];
  for (const object of found) containers.push(containerOf(object));
  return { root, containers };
}
