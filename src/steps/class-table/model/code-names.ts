import { BUILT_INS, KEYWORDS } from '../../../language/pseudo/words.ts';
import type { Attribute, ClassRow } from './table.ts';
import { isMany } from './types.ts';

const RESERVED = new Set(
  [...KEYWORDS, ...BUILT_INS, 'elif', 'none', 'null', 'vrai', 'faux'].map((word) => word.toLowerCase()),
);

/** What was typed, as a name that pseudo-code accepts after a dot. */
export function memberName(typed: string, fallback: string): string {
  const words = typed.normalize('NFC').match(/(?:(?!_)\p{ID_Continue})+/gu) ?? [fallback];
  const name = words.join('_').replace(/^(?!\p{ID_Start})/u, '_');
  return name in Object.prototype ? `${name}_` : name;
}

/** As `memberName`, for a class or a parameter, which cannot be one of the language's words. */
export function freeName(typed: string, fallback: string): string {
  const name = memberName(typed, fallback);
  return RESERVED.has(name.toLowerCase()) ? `${name}_` : name;
}

/** Numbers the names that come again. */
export function distinct(names: readonly string[]): string[] {
  const taken = new Set<string>();
  for (const name of names) {
    let free = name;
    for (let number = 2; taken.has(free); number++) free = `${name}_${number}`;
    taken.add(free);
  }
  return [...taken];
}

/** In code an association is an attribute. One without a name is called after its target. */
export function fieldsOf({ attributes, associations }: ClassRow): Attribute[] {
  const links = associations.map(({ name, target, multiplicity }) => ({
    name: name || target.toLowerCase(),
    type: isMany(multiplicity) ? `[${target}]` : target,
  }));
  return [...attributes, ...links];
}
