import { classNamed, lineageOf, namedRows } from '../../model/relations.ts';
import { isSameName, saysName } from '../../model/synonyms.ts';
import type { ClassRow, ClassTable } from '../../model/table.ts';
import { basicTypeOf, isMany, shapeOf } from '../../model/types.ts';
import { plainName } from '../../model/words.ts';
import type { Roles } from '../../schema.ts';
import type { Condition, Requirement } from './check.ts';
import { BASIC } from './named-roles.ts';

export interface RoleAssignment {
  readonly table: ClassTable;
  readonly classes: ReadonlyMap<string, ClassRow>;
  /** The roles whose class the learner chose. */
  readonly picked: ReadonlySet<string>;
}

/** A class plays one role. Exact names come first, so that `Personnage` and `Personnages` can be two roles. */
export function assignRoles(table: ClassTable, roles: Roles, ids: readonly string[]): RoleAssignment {
  const classes = new Map<string, ClassRow>();
  const assign = (fits: (row: ClassRow, id: string) => boolean): string[] =>
    ids.filter((id) => {
      const taken = new Set(classes.values());
      const row = classes.has(id)
        ? undefined
        : namedRows(table).find((one) => !taken.has(one) && fits(one, id));
      if (row) classes.set(id, row);
      return row !== undefined;
    });
  const namesOf = (id: string): readonly string[] => roles[id]?.names ?? [];
  assign((row, id) => plainName(namesOf(id)[0] ?? '') === plainName(row.name));
  assign((row, id) => namesOf(id).some((name) => plainName(name) === plainName(row.name)));
  assign((row, id) => namesOf(id).some((name) => isSameName(row.name, name)));
  const picked = assign(
    (row, id) => Object.hasOwn(table.roles, id) && classNamed(table, table.roles[id] ?? '') === row,
  );
  return { table, classes, picked: new Set(picked) };
}

function holdsRole(
  { role, many, ordered }: NonNullable<Condition['holds']>,
  lineage: ClassRow[],
  assignment: RoleAssignment,
): boolean {
  const links = lineage.flatMap(({ attributes, associations }) => [
    ...attributes.map(({ type }) => shapeOf(type)),
    ...associations.map(({ target, multiplicity }) => ({
      element: target,
      many: isMany(multiplicity) ? 'sequence' : undefined,
    })),
  ]);
  const held = assignment.classes.get(role);
  return links.some(
    (link) =>
      held !== undefined &&
      classNamed(assignment.table, link.element) === held &&
      (many === undefined || many === (link.many !== undefined)) &&
      (!ordered || link.many === 'sequence'),
  );
}

function meets(condition: Condition, subject: string, assignment: RoleAssignment): boolean {
  const { table, classes } = assignment;
  const row = classes.get(condition.role ?? subject);
  if (!row) return false;
  const lineage = lineageOf(table, row);
  const isCalled = (name: string, names: readonly string[] | undefined): boolean =>
    !names || names.some((synonym) => saysName(name, synonym));
  // A method that is written for all cards serves for districts too.
  const isOfType = (type: string, wanted: string | undefined): boolean => {
    const { element, many } = shapeOf(type);
    if (wanted === undefined) return true;
    if (BASIC.includes(wanted)) return !many && basicTypeOf(element) === wanted;
    const [played, named] = [classes.get(wanted), classNamed(table, element)];
    return Boolean(played && named && lineageOf(table, played).includes(named));
  };
  const { sure, abstract, descendsFrom, ownership, attribute, method, holds } = condition;
  const fields = lineage.flatMap(({ attributes, associations }) => [
    ...attributes,
    ...associations.map(({ name, target }) => ({ name: name || target, type: target })),
  ]);
  const hasMethod = ({ names, takes, returns }: NonNullable<Condition['method']>): boolean =>
    lineage
      .flatMap(({ methods }) => methods)
      .some(
        ({ name, parameters, result }) =>
          isCalled(name, names) &&
          isOfType(result, returns) &&
          (!takes || parameters.some(({ type }) => isOfType(type, takes))),
      );
  return (
    (sure === undefined || row.sure === sure) &&
    (abstract === undefined || row.abstract === abstract) &&
    (!descendsFrom || lineage.slice(1).some((ancestor) => ancestor === classes.get(descendsFrom))) &&
    (!ownership || lineage.find((one) => one.ownership)?.ownership === ownership) &&
    (!attribute ||
      fields.some(({ name, type }) => isCalled(name, attribute.names) && isOfType(type, attribute.type))) &&
    (!method || hasMethod(method)) &&
    (!holds || holdsRole(holds, lineage, assignment))
  );
}

export function isMet(requirement: Requirement, assignment: RoleAssignment): boolean {
  const { role, optional, anyOf, noneOf } = requirement;
  if (!assignment.classes.has(role)) return optional;
  const holds = (condition: Condition): boolean => meets(condition, role, assignment);
  return holds(requirement) && (anyOf.length === 0 || anyOf.some(holds)) && !noneOf.some(holds);
}
