import { classNamed, namedRows } from '../../model/relations.ts';
import { isSameName, namesWithin } from '../../model/synonyms.ts';
import type { ClassRow, ClassTable } from '../../model/table.ts';
import { plainName } from '../../model/words.ts';
import type { Roles } from '../../schema.ts';

/** By the role's id. */
export type RoleClasses = ReadonlyMap<string, ClassRow>;

type Fits = (row: ClassRow, id: string) => boolean;

/** Exact names come first, so that `Personnage` and `Personnages` can be two roles. */
const NAME_TESTS: readonly ((name: string, synonyms: readonly string[]) => boolean)[] = [
  (name, [first = '']) => plainName(first) === plainName(name),
  (name, synonyms) => synonyms.some((synonym) => plainName(synonym) === plainName(name)),
  (name, synonyms) => synonyms.some((synonym) => isSameName(name, synonym)),
  (name, synonyms) => namesWithin(name).some((part) => synonyms.some((one) => isSameName(part, one))),
];

export function isNamedFor({ name }: ClassRow, roles: Roles, id: string): boolean {
  return NAME_TESTS.some((test) => test(name, roles[id]?.names ?? []));
}

/** The class that the learner chose for a role, while the table has it. */
export function chosenClass(table: ClassTable, id: string): ClassRow | undefined {
  return Object.hasOwn(table.roles, id) ? classNamed(table, table.roles[id] ?? '') : undefined;
}

/** A class plays one role. `first` says what wins where a name and the learner's choice disagree. */
export function assignRoles(
  table: ClassTable,
  roles: Roles,
  ids: readonly string[],
  first: 'choice' | 'name',
): RoleClasses {
  const byChoice: Fits = (row, id) => chosenClass(table, id) === row;
  const byName = NAME_TESTS.map(
    (test): Fits =>
      (row, id) =>
        test(row.name, roles[id]?.names ?? []),
  );
  const classes = new Map<string, ClassRow>();
  const free = new Set(namedRows(table));
  for (const fits of first === 'choice' ? [byChoice, ...byName] : [...byName, byChoice]) {
    for (const id of ids) {
      const row = classes.has(id) ? undefined : [...free].find((one) => fits(one, id));
      if (row && free.delete(row)) classes.set(id, row);
    }
  }
  return classes;
}
