import type { ClassRow, ClassTable } from './table.ts';
import { isSameOrPlural } from './synonyms.ts';
import { basicTypeOf, shapeOf } from './types.ts';
import { plainName } from './words.ts';

/** A place where a class names a type. */
export interface Mention {
  readonly column: 'parent' | 'attributes' | 'methods' | 'associations';
  readonly name: string;
  /** As typed, with any collection around the name. */
  readonly type: string;
}

export function namedRows({ classes }: ClassTable): ClassRow[] {
  return classes.filter(({ name }) => name.trim() !== '');
}

/** Case, accents and a remark in brackets, as in `Card (abstract)`, count only where they tell two classes apart. */
export function classNamed({ classes }: ClassTable, name: string): ClassRow | undefined {
  if (!name.trim()) return undefined;
  const exact = classes.find((row) => row.name === name);
  const plain = exact ? '' : plainName(name);
  if (!plain) return exact;
  const hasRemark = (row: ClassRow): boolean =>
    row.name.endsWith(')') && plainName(row.name.replace(/ \(.*/, '')) === plain;
  return classes.find((row) => plainRowName(row) === plain) ?? classes.find(hasRemark);
}

/**
 * The class inside a type, which may be in the plural, or lack the class's inclusive ending. In `liste de Personnages`
 * the plural is only grammar, so `Personnage` is meant even beside a class `Personnages`.
 */
export function classOfType(table: ClassTable, type: string): ClassRow | undefined {
  const { element, isProse } = shapeOf(type);
  // `Joueur/Joueuse` and `Liste de cartes` may be the names of classes.
  const exact = table.classes.find(({ name }) => name !== '' && name === type);
  if (exact) return exact;
  const named = classNamed(table, element);
  if (named ? !isProse : !element || basicTypeOf(element)) return named;
  return table.classes.find((row) => row !== named && isSameOrPlural(element, row.name)) ?? named;
}

export function mentionedClass(table: ClassTable, { column, name, type }: Mention): ClassRow | undefined {
  return column === 'parent' ? classNamed(table, name) : classOfType(table, type);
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
    [...new Map(types.map((type) => [shapeOf(type).element, type]))]
      .filter(([name]) => name)
      .map(([name, type]) => ({ column, name, type }));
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
