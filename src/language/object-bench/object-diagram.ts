import type { Heap, Slot, Thing } from './heap.ts';

const MOST = { boxes: 40, rows: 24, firstElements: 3, text: 26 };

/** An object that can be picked. `path` is the pseudo-code that gives it. */
export interface Handle {
  readonly path: string;
  readonly className: string;
}

export interface Row {
  readonly key: string;
  readonly text: string;
  /** An element of the collection in a row above. */
  readonly isElement?: boolean;
  readonly isChanged?: boolean;
  /** The id of the box at which its arrow ends. */
  readonly to?: number;
  /** The object that is folded into it. */
  readonly handle?: Handle;
}

export interface ObjectBox {
  /** The box of the names that hold no object is -1. */
  readonly id: number;
  readonly kind: Thing['kind'] | 'values';
  readonly names: readonly string[];
  readonly className: string;
  readonly handle?: Handle;
  readonly isNew: boolean;
  readonly rows: readonly Row[];
}

export interface ObjectDiagram {
  readonly boxes: readonly ObjectBox[];
  /** Every object that pseudo-code can name, the nearest first. */
  readonly handles: readonly (Handle & { readonly label: string })[];
  /** Whether some objects had no room for a box. */
  readonly isCut: boolean;
}

function short(text: string): string {
  return text.length > MOST.text ? `${text.slice(0, MOST.text - 1)}…` : text;
}

function inBrackets({ kind }: Thing, text: string): string {
  return kind === 'set' ? `{${text}}` : `[${text}]`;
}

function holdsThings({ parts }: Thing): boolean {
  return parts.some(([, value]) => typeof value === 'number');
}

/** What tells an object from others of its class: its `nom`, or else its first text. */
function labelOf({ parts }: Thing): string {
  const texts = parts.filter(([, value]) => typeof value === 'string' && value.startsWith('"'));
  return String((texts.find(([key]) => key === 'nom') ?? texts[0])?.[1] ?? '');
}

function summaryOf(thing: Thing): string {
  if (thing.kind === 'object') return short(`${thing.className} ${labelOf(thing)}`.trim());
  const listed = inBrackets(thing, thing.parts.map(([, value]) => value).join(', '));
  return holdsThings(thing) ? inBrackets(thing, '…') : short(listed);
}

/** The shortest way to each thing. A set has no ranks, so none leads through one. */
function pathsIn({ names }: Heap, things: ReadonlyMap<Slot, Thing>): Map<Slot, string> {
  const paths = new Map<Slot, string>();
  const reach = (slot: Slot, path: string): unknown =>
    things.has(slot) && !paths.has(slot) && paths.set(slot, path);
  for (const [name, slot] of names) reach(slot, name);
  for (const [id, path] of paths) {
    const { kind, parts } = things.get(id) as Thing;
    if (kind !== 'set')
      for (const [key, slot] of parts) reach(slot, kind === 'object' ? `${path}.${key}` : `${path}[${key}]`);
  }
  return paths;
}

/**
 * Boxes for the objects on the bench. So that a deck of cards stays small, a collection that has one owner is listed in
 * the owner's box, and an element that leads nowhere and has no name is only a row there, unless it is `picked`.
 */
export function objectDiagram(heap: Heap, before: Heap, picked?: string): ObjectDiagram {
  const things = new Map<Slot, Thing>(heap.things.map((thing) => [thing.id, thing]));
  const earlier = new Map<Slot, Thing>(before.things.map((thing) => [thing.id, thing]));
  const paths = pathsIn(heap, things);
  const owners = new Map<Slot, Thing[]>();
  for (const owner of heap.things)
    for (const [, slot] of owner.parts)
      if (things.has(slot)) owners.set(slot, [...(owners.get(slot) ?? []), owner]);
  const namesOf = (id: number): string[] => heap.names.flatMap(([name, slot]) => (slot === id ? name : []));
  const handleOf = ({ id, kind, className }: Thing): Handle | undefined => {
    const path = paths.get(id);
    return kind === 'object' && path !== undefined ? { path, className } : undefined;
  };

  const needsBox = (thing: Thing): boolean => {
    const held = owners.get(thing.id) ?? [];
    if (namesOf(thing.id).length > 0 || (picked !== undefined && paths.get(thing.id) === picked)) return true;
    const isInObject = held.some(({ kind }) => kind === 'object');
    if (thing.kind === 'object') return isInObject || holdsThings(thing);
    return held.length > 1 || (!isInObject && holdsThings(thing));
  };
  const wanted = heap.things.filter(needsBox);
  const drawn = new Set(wanted.filter(({ id }, at) => at < MOST.boxes || paths.get(id) === picked));

  const rowOf = (key: string, slot: Slot, isChanged: boolean): Row => {
    const thing = things.get(slot);
    if (!thing) return { key, text: short(String(slot)), isChanged };
    if (drawn.has(thing)) return { key, text: '', to: thing.id, isChanged };
    return { key, text: summaryOf(thing), handle: handleOf(thing), isChanged };
  };
  const elementsOf = (many: Thing): Row[] => {
    const old = earlier.get(many.id)?.parts.map(([, slot]) => slot);
    const all = many.parts.map(([rank, slot]) => ({
      ...rowOf(many.kind === 'set' ? '' : rank, slot, !!old && !old.includes(slot)),
      isElement: true,
    }));
    const shows = (row: Row, at: number): boolean =>
      at < MOST.firstElements ||
      many.size <= MOST.firstElements * 2 ||
      row.to !== undefined ||
      !!row.isChanged;
    const gap = { key: '', text: '⋮', isElement: true };
    const rows = all.flatMap((row, at): Row[] => {
      if (shows(row, at)) return [row];
      return shows(all[at - 1] as Row, at - 1) ? [gap] : [];
    });
    return many.size > all.length && rows.at(-1) !== gap ? [...rows, gap] : rows;
  };
  const attributesOf = (object: Thing): Row[] =>
    object.parts.flatMap(([key, slot]) => {
      const old = earlier.get(object.id);
      const isChanged = !!old && old.parts.find(([name]) => name === key)?.[1] !== slot;
      const many = things.get(slot);
      if (!many || many.kind === 'object' || drawn.has(many)) return [rowOf(key, slot, isChanged)];
      const was = earlier.get(slot);
      const differs = isChanged || (!!was && JSON.stringify(was) !== JSON.stringify(many));
      const text = summaryOf(many);
      if (!text.includes('…')) return [{ key, text, isChanged: differs }];
      return [
        { key, text: `${text[0]}…${many.kind === 'set' ? '}' : ']'} × ${many.size}`, isChanged: differs },
        ...elementsOf(many),
      ];
    });
  const cut = (rows: Row[]): Row[] =>
    rows.length > MOST.rows ? [...rows.slice(0, MOST.rows), { key: '', text: '⋮' }] : rows;

  const boxes = [...drawn].map((thing): ObjectBox => ({
    id: thing.id,
    kind: thing.kind,
    names: namesOf(thing.id),
    className: thing.kind === 'object' ? thing.className : `${inBrackets(thing, '…')} × ${thing.size}`,
    handle: handleOf(thing),
    isNew: !earlier.has(thing.id),
    rows: cut(thing.kind === 'object' ? attributesOf(thing) : elementsOf(thing)),
  }));
  const values = heap.names
    .filter(([, slot]) => !things.has(slot))
    .map(([name, slot]) => rowOf(name, slot, before.names.find(([other]) => other === name)?.[1] !== slot));
  if (values.length > 0)
    boxes.push({ id: -1, kind: 'values', names: [], className: '', isNew: false, rows: values });
  const handles = [...paths.keys()].flatMap((id) => {
    const thing = things.get(id) as Thing;
    const handle = handleOf(thing);
    return handle ? { ...handle, label: summaryOf(thing) } : [];
  });
  return { boxes, handles, isCut: drawn.size < wanted.length };
}
