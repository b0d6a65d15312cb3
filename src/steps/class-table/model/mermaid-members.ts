import { isBareType } from './notation.ts';
import type { Attribute, Method } from './table.ts';

/** Whatever Mermaid could take for its own syntax, or for HTML, is written as an entity. */
export function encoded(text: string): string {
  return text
    .replace(/[^\S\n]+/g, ' ')
    .replace(/[^\p{L}\p{M}\p{N} _,.[\]]|(?<=direction) /gu, (sign) => `#${sign.codePointAt(0)};`);
}

export function decoded(text: string): string {
  return text.trim().replace(/#(\d{1,6});/g, (_, code: string) => String.fromCodePoint(Number(code)));
}

/** Without a colon, Mermaid's custom is `Type name`, so a name of several words keeps its spaces as entities. */
function typed({ name, type }: Attribute): string {
  return type ? `${encoded(name)}: ${encoded(type)}` : encoded(name).replaceAll(' ', '#32;');
}

export function mermaidMember(member: Attribute | Method): string {
  if ('type' in member) return typed(member);
  const parameters = member.parameters.map((one) => typed(one).replaceAll(',', '#44;'));
  // Mermaid refuses a method without a name.
  return `${typed({ name: member.name.trim() || '_', type: '' })}(${parameters.join(', ')}) ${encoded(member.result)}`.trim();
}

/** `List~Card~` is Mermaid's way to write `List<Card>`. */
function typeOf(written: string): string {
  return decoded(written.replace(/~(?=[\p{L}\p{N}])/gu, '<').replaceAll('~', '>'));
}

function attributeOf(written: string): Attribute {
  const text = written.trim();
  const colon = text.indexOf(':');
  if (colon >= 0) return { name: decoded(text.slice(0, colon)), type: typeOf(text.slice(colon + 1)) };
  const space = text.lastIndexOf(' ');
  return { name: decoded(text.slice(space + 1)), type: typeOf(text.slice(0, space + 1)) };
}

function parameterOf(written: string): Attribute {
  const type = typeOf(written);
  return isBareType(type) ? { name: '', type } : attributeOf(written);
}

/** Without its signs of visibility, and those for static and abstract. */
export function memberOf(written: string): Attribute | Method {
  const text = written.replace(/^(?:[-+~]|#(?!\d+;)) ?|(?<=\))[$*]|[$*]$/g, '');
  const [, head, list = '', result = ''] = /^([^(]*)\((.*)\) ?(?::|->)?(.*)$/.exec(text) ?? [];
  if (head === undefined) return attributeOf(text);
  const parameters = list.split(/,(?![^~,]*~ )/).filter((one) => one.trim());
  // As in Java, the result may stand first.
  const [, first = '', name = head] =
    (result.trim() ? null : /^(void|int|bool|boolean|\p{Lu}\S*) (\S+)$/u.exec(head)) ?? [];
  return {
    name: decoded(name),
    parameters: parameters.map(parameterOf),
    result: typeOf(result.trim() || first),
  };
}

export function multiplicityOf(written: string): string {
  return decoded(written).replace(/\b(?:n|many|plusieurs)$/i, '*');
}
