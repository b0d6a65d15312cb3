import { checksOfKind, type Check } from '../../../../packs/check-kind.ts';
import { namedRows } from '../../model/relations.ts';
import type { ClassTable } from '../../model/table.ts';
import type { Roles } from '../../schema.ts';
import { assignMembers } from './assign-members.ts';
import { assignRoles, chosenClass, isNamedFor, type RoleClasses } from './assign-roles.ts';
import { rolesCheck, type Requirement } from './check.ts';
import { isMet, type Reading } from './conditions.ts';
import { rolesOfRequirement } from './named-roles.ts';

/** For one role, besides the class whose name fits best. */
const MOST_OTHERS_TRIED = 4;

export function requirementsOf(checks: readonly Check[]): Requirement[] {
  return checksOfKind(checks, rolesCheck).flatMap(({ require }) => require);
}

/** One reading serves all the checks of a step. The learner's choices come first; then names, in the way that suits the table best. */
export function readingOf(table: ClassTable, roles: Roles, checks: readonly Check[]): Reading {
  const requirements = requirementsOf(checks);
  const ids = [...new Set(requirements.flatMap(rolesOfRequirement))];
  const tried = (classes: RoleClasses): { reading: Reading; unmet: number } => {
    const reading = assignMembers({ table, classes, aliases: [] }, requirements);
    return { reading, unmet: requirements.filter((one) => !isMet(one, reading)).length };
  };
  let best = tried(assignRoles(table, roles, ids, 'choice'));
  // An abstract `Pioche` has the very name of a role, where its child `PiocheDeQuartiers` is meant.
  for (const id of ids.filter((one) => !chosenClass(table, one))) {
    const taken = new Set(best.reading.classes.values());
    const others = namedRows(table).filter((row) => !taken.has(row) && isNamedFor(row, roles, id));
    for (const row of best.unmet > 0 ? others.slice(0, MOST_OTHERS_TRIED) : []) {
      const other = tried(new Map(best.reading.classes).set(id, row));
      if (other.unmet < best.unmet) best = other;
    }
  }
  if (best.unmet === 0 || Object.keys(table.roles).length === 0) return best.reading;
  // A choice that was made before the right class was written must not fail a sound table.
  const without = (id: string): ClassTable => ({ ...table, roles: { ...table.roles, [id]: '' } });
  const others = [
    assignRoles(table, roles, ids, 'name'),
    ...ids.filter((id) => chosenClass(table, id)).map((id) => assignRoles(without(id), roles, ids, 'choice')),
  ];
  return (others.map(tried).find(({ unmet }) => unmet === 0) ?? best).reading;
}
