import { saysName } from '../../model/synonyms.ts';
import type { Method } from '../../model/table.ts';
import { basicTypeOf } from '../../model/types.ts';
import { plainName } from '../../model/words.ts';
import type { Requirement } from './check.ts';
import { hasTypes, isMet, isOfType, isWanted, membersOf, nameOf } from './conditions.ts';
import type { Alias, Member, MemberKind, Reading, WantedMember } from './conditions.ts';

/** An attribute or a method that would help to meet a requirement. */
export interface Need {
  readonly role: string;
  readonly kind: MemberKind;
  readonly wanted: WantedMember;
}

/** Any class may have these, whatever it is for, so their signature tells nothing. */
const ROUTINE_NAMES =
  `affiche afficher montre montrer display show print afișează arată toString str repr vide vider empty
  clear gol golește trie trier sort sortează constructeur constructor equals copie copy clone`.split(/\s+/);

export function needsOf(requirement: Requirement): Need[] {
  return [requirement, ...requirement.anyOf].flatMap((condition) =>
    (['attribute', 'method'] as const).flatMap((kind) => {
      const wanted = condition[kind];
      return wanted ? { role: condition.role ?? requirement.role, kind, wanted } : [];
    }),
  );
}

/** The key of the learner's choice in a table's `members`, as `deck.shuffle()`. Only a need with names has one. */
export function keyOf({ role, kind, wanted: { names } }: Need): string | undefined {
  return names && `${role}.${names[0]}${kind === 'method' ? '()' : ''}`;
}

export function givesNothing({ result }: Method): boolean {
  return result === '' || basicTypeOf(result) === 'nothing';
}

export function isRoutine({ name }: Method): boolean {
  return ROUTINE_NAMES.some((routine) => saysName(name, routine));
}

function hasResult(reading: Reading, method: Method, returns: string | undefined): boolean {
  return returns ? isOfType(reading, method.result, returns) : givesNothing(method);
}

function hasSignature(reading: Reading, method: Method, { signatures = [] }: WantedMember): boolean {
  return signatures.some(
    ({ takes, returns }) =>
      hasResult(reading, method, returns) &&
      (takes ? hasTypes(reading, method, { takes }) : method.parameters.length === 0),
  );
}

/** What the learner pointed out for a need, while the class has it. */
export function chosenMember(reading: Reading, need: Need): Member | undefined {
  const name = reading.table.members?.[keyOf(need) ?? ''];
  return name ? membersOf(reading, need.role, need.kind).find((one) => nameOf(one) === name) : undefined;
}

/** The learner's word is taken for a name, but not for types: `size() -> Integer` shuffles nothing. */
export function canServe(reading: Reading, member: Member, { wanted }: Need): boolean {
  const { signatures } = wanted;
  if (!hasTypes(reading, member, wanted)) return false;
  if (!signatures || !('result' in member) || givesNothing(member)) return true;
  return signatures.some(({ returns }) => hasResult(reading, member, returns));
}

/** A choice counts only where it is needed, so that one which was forgotten takes nothing from a mended table. */
function withChosen(reading: Reading, requirements: readonly Requirement[]): Reading {
  for (const need of requirements.flatMap((one) => (isMet(one, reading) ? [] : needsOf(one)))) {
    const { role, wanted } = need;
    const member = chosenMember(reading, need);
    const isTaken = reading.aliases.some((alias) => alias.role === role && alias.member === member);
    if (!member || isTaken || !canServe(reading, member, need)) continue;
    const alias = { role, member, name: wanted.names?.[0] ?? '', isChosen: true };
    return withChosen({ ...reading, aliases: [...reading.aliases, alias] }, requirements);
  }
  return reading;
}

/** A method that may serve a requirement. `alias` is what it needs for that, if anything. */
interface Offer {
  /** The role and the method's name, so that a method and its override are one. */
  readonly id: string;
  readonly alias?: Alias;
}

/** Gives each list one of its offers, and each offer to one list. A list that has got one never loses out to a later list. */
function shareOut(lists: readonly (readonly Offer[])[]): Offer[] {
  const taken = new Map<string, { offer: Offer; list: readonly Offer[] }>();
  const serve = (list: readonly Offer[], tried: Set<string>): boolean =>
    [...list.filter(({ id }) => !taken.has(id)), ...list].some((offer) => {
      if (tried.has(offer.id)) return false;
      tried.add(offer.id);
      const holder = taken.get(offer.id);
      if (holder && !serve(holder.list, tried)) return false;
      taken.set(offer.id, { offer, list });
      return true;
    });
  for (const list of lists) serve(list, new Set());
  return [...taken.values()].map(({ offer }) => offer);
}

/** A method whose name means nothing to the rubric stands for a missing one with its signature, and for just one. */
function withSignatures(reading: Reading, requirements: readonly Requirement[]): Reading {
  const methodNeeds = (one: Requirement): Need[] => needsOf(one).filter(({ kind }) => kind === 'method');
  const known = [...new Set(requirements.flatMap(methodNeeds).flatMap(({ wanted }) => wanted.names ?? []))];
  const isSpare = (role: string, method: Method): boolean =>
    !isRoutine(method) &&
    plainName(method.name) !== plainName(reading.classes.get(role)?.name ?? '') &&
    !known.some((name) => saysName(method.name, name)) &&
    !reading.aliases.some(({ member }) => member === method);
  const offersTo = (requirement: Requirement, isServed: boolean): Offer[] =>
    methodNeeds(requirement).flatMap(({ role, wanted }) =>
      (membersOf(reading, role, 'method') as Method[]).flatMap((member) => {
        const id = `${role} ${plainName(member.name)}`;
        if (isServed) return isWanted(reading, role, member, wanted) ? { id } : [];
        const fits = hasSignature(reading, member, wanted) && hasTypes(reading, member, wanted);
        const name = wanted.names?.[0];
        return name && fits && isSpare(role, member)
          ? { id, alias: { role, member, name, isChosen: false } }
          : [];
      }),
    );
  const met = requirements.filter((one) => isMet(one, reading));
  const offers = shareOut([
    ...met.map((one) => offersTo(one, true)),
    ...requirements.filter((one) => !met.includes(one)).map((one) => offersTo(one, false)),
  ]);
  return { ...reading, aliases: [...reading.aliases, ...offers.flatMap(({ alias }) => alias ?? [])] };
}

export function assignMembers(reading: Reading, requirements: readonly Requirement[]): Reading {
  return withSignatures(withChosen(reading, requirements), requirements);
}
