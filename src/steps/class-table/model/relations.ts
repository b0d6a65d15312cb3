import type { ClassRow, ClassTable } from './table.ts';
import { shapeOf } from './types.ts';
import { plainName } from './words.ts';

/** A place where a class names a type. */
export interface Mention {
  readonly column: 'parent' | 'attributes' | 'methods' | 'associations';
  readonly name: string;
}

export function namedRows({ classes }: ClassTable): ClassRow[] {
  return classes.filter(({ name }) => name.trim() !== '');
}

/** Case and accents count only where they tell two classes apart. */
export function classNamed({ classes }: ClassTable, name: string): ClassRow | undefined {
  if (!name.trim()) return undefined;
  const exact = classes.find((row) => row.name === name);
  const plain = exact ? '' : plainName(name);
  return plain ? classes.find((row) => plainRowName(row) === plain) : exact;
}

const plainNames = new WeakMap<ClassRow, string>();

/** Remembered, as every type of a table is looked for among all its rows at each keystroke. */
function plainRowName(row: ClassRow): string {
  const name = plainNames.get(row) ?? plainName(row.name);
  plainNames.set(row, name);
  return name;
}

/** The class, then its parent, and so on. A cycle is followed once. */
export function lineageOf(table: ClassTable, row: ClassRow): ClassRow[] {
  const lineage = new Set([row]);
  for (const { parent } of lineage) lineage.add(classNamed(table, parent) ?? row);
  return [...lineage];
}

export function mentionsOf({ parent, attributes, methods, associations }: ClassRow): Mention[] {
  const at = (column: Mention['column'], types: string[]): Mention[] =>
    [...new Set(types.map((type) => shapeOf(type).element))]
      .filter(Boolean)
      .map((name) => ({ column, name }));
  return [
    ...at('parent', [parent]),
    ...at(
      'attributes',
      attributes.map(({ type }) => type),
    ),
    ...at(
      'methods',
      methods.flatMap(({ parameters, result }) => [...parameters.map(({ type }) => type), result]),
    ),
    ...at(
      'associations',
      associations.map(({ target }) => target),
    ),
  ];
}
