import { CONSOLE_METHODS } from '../../../../sandbox/built-ins.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import { nameText } from '../words/names.ts';
import { fixByWriting, type Finding } from '../finding.ts';
import { spellingAdvice } from '../spelling-advice.ts';
import { closest } from '../spelling.ts';
import type { LegalProgram } from './legal-program.ts';

const MEMBERS = new Map<string, readonly string[]>([
  ['Math', Object.getOwnPropertyNames(Math)],
  ['console', CONSOLE_METHODS],
  ['performance', ['now', 'timeOrigin']],
]);

/** The names of the fields and methods that the program makes. */
export function ownMembers(program: LegalProgram): Set<string> {
  const fields = [
    ...program.all('Property', 'PropertyDefinition', 'MethodDefinition').map(({ key }) => key),
    ...program.all('AssignmentExpression').flatMap(({ left }) => ('property' in left ? left.property : [])),
  ];
  return new Set(fields.map((field) => program.codeOf(field)));
}

/** `Math.Floor` or `lista.lenght`. */
export function* misspeltMember(program: LegalProgram): Iterable<Finding> {
  const own = ownMembers(program);
  for (const { object, property, computed } of program.all('MemberExpression')) {
    if (computed || property.type !== 'Identifier' || own.has(property.name)) continue;
    const { name } = property;
    const usual = /^(Length|lenght|lengh|lenth|legth)$/.test(name) ? ['length'] : [];
    const members = MEMBERS.get(program.freeName(object) ?? '') ?? usual;
    const [meant, rival] = members.includes(name) ? [] : closest(name, members);
    if (!meant || rival) continue;
    yield {
      kind: 'misspelt-member',
      at: property,
      what: phrase(nameText.noMember, { owner: program.quote(object), name }),
      advice: spellingAdvice(name, meant),
      fix: fixByWriting(meant, [property]),
    };
  }
}
