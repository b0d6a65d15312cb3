import { classOfType, lineageOf } from '../../model/relations.ts';
import { saysName } from '../../model/synonyms.ts';
import type { Association, Attribute, ClassRow, ClassTable, Method } from '../../model/table.ts';
import { basicTypeOf, isMany, shapeOf, type TypeShape } from '../../model/types.ts';
import type { RoleClasses } from './assign-roles.ts';
import type { Condition, Requirement } from './check.ts';
import { BASIC } from './named-roles.ts';

export type Member = Attribute | Association | Method;
export type MemberKind = 'attribute' | 'method';

/** What a condition asks of an attribute or a method. */
export type WantedMember = NonNullable<Condition['attribute']> & NonNullable<Condition['method']>;

/** A member that counts under a name which is not its own. */
export interface Alias {
  readonly role: string;
  readonly member: Member;
  /** The first of the names that a condition accepts. */
  readonly name: string;
  /** The learner said so, and the member then serves its role for nothing else. */
  readonly isChosen: boolean;
}

/** How a table is understood: which class plays which role, and which members go by other names. */
export interface Reading {
  readonly table: ClassTable;
  readonly classes: RoleClasses;
  readonly aliases: readonly Alias[];
}

export function nameOf(member: Member): string {
  return 'target' in member ? member.name || member.target : member.name;
}

/** With those that it inherits. */
export function membersOf({ table, classes }: Reading, role: string, kind: MemberKind): Member[] {
  const row = classes.get(role);
  return (row ? lineageOf(table, row) : []).flatMap(({ attributes, associations, methods }): Member[] =>
    kind === 'method' ? [...methods] : [...attributes, ...associations],
  );
}

/** A method that is written for all cards serves for districts too. */
export function isOfType({ table, classes }: Reading, type: string, wanted: string | undefined): boolean {
  if (wanted === undefined) return true;
  const { element, many } = shapeOf(type);
  if (BASIC.includes(wanted)) return !many && basicTypeOf(element) === wanted;
  const [played, named] = [classes.get(wanted), classOfType(table, type)];
  return Boolean(played && named && lineageOf(table, played).includes(named));
}

export function hasTypes(reading: Reading, member: Member, { type, takes, returns }: WantedMember): boolean {
  if (!('parameters' in member))
    return isOfType(reading, 'type' in member ? member.type : member.target, type);
  return (
    isOfType(reading, member.result, returns) &&
    (!takes || member.parameters.some((parameter) => isOfType(reading, parameter.type, takes)))
  );
}

export function isWanted(reading: Reading, role: string, member: Member, wanted: WantedMember): boolean {
  const { names } = wanted;
  // The name of an association may be a mere verb: `has -> Colour`.
  const called = 'target' in member ? [member.name, member.target] : [member.name];
  const aliases = reading.aliases.filter((alias) => alias.member === member);
  const isCalled = aliases.some(({ name }) => name === names?.[0])
    ? true
    : !aliases.some((alias) => alias.isChosen && alias.role === role) &&
      (!names || names.some((synonym) => called.some((name) => saysName(name, synonym))));
  return isCalled && hasTypes(reading, member, wanted);
}

interface Held {
  readonly row: ClassRow | undefined;
  readonly many: TypeShape['many'];
}

/** Where the attributes and associations of a role's class lead. */
export function heldBy(reading: Reading, role: string): Held[] {
  return membersOf(reading, role, 'attribute').flatMap((member): Held[] => {
    if ('parameters' in member) return [];
    if ('type' in member)
      return [{ row: classOfType(reading.table, member.type), many: shapeOf(member.type).many }];
    const many = isMany(member.multiplicity) ? 'sequence' : undefined;
    return [{ row: classOfType(reading.table, member.target), many }];
  });
}

export function ownershipOf(table: ClassTable, row: ClassRow): string | undefined {
  return lineageOf(table, row).find(({ ownership }) => ownership)?.ownership;
}

function meets(condition: Condition, subject: string, reading: Reading): boolean {
  const { table, classes } = reading;
  const { role = subject, sure, abstract, descendsFrom, ownership, holds } = condition;
  const row = classes.get(role);
  if (!row) return false;
  const has = (kind: MemberKind): boolean => {
    const wanted = condition[kind];
    return (
      !wanted || membersOf(reading, role, kind).some((member) => isWanted(reading, role, member, wanted))
    );
  };
  const isHeld = (held: Held): boolean =>
    held.row !== undefined &&
    held.row === classes.get(holds?.role ?? '') &&
    (holds?.many === undefined || holds.many === (held.many !== undefined)) &&
    (!holds?.ordered || held.many === 'sequence');
  const ancestors = lineageOf(table, row).slice(1);
  return (
    (sure === undefined || row.sure === sure) &&
    (abstract === undefined || row.abstract === abstract) &&
    (!descendsFrom || ancestors.some((ancestor) => ancestor === classes.get(descendsFrom))) &&
    (!ownership || ownershipOf(table, row) === ownership) &&
    has('attribute') &&
    has('method') &&
    (!holds || heldBy(reading, role).some(isHeld))
  );
}

export function isMet(requirement: Requirement, reading: Reading): boolean {
  const { role, optional, anyOf, noneOf } = requirement;
  if (!reading.classes.has(role)) return optional;
  const holds = (condition: Condition): boolean => meets(condition, role, reading);
  return holds(requirement) && (anyOf.length === 0 || anyOf.some(holds)) && !noneOf.some(holds);
}
