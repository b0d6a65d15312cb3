import { CONSOLE_METHODS } from '../../../../sandbox/built-ins.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import { nameText } from '../words/names.ts';
import { fixByWriting, type Finding } from '../finding.ts';
import { spellingAdvice } from '../spelling-advice.ts';
import { closest, plain } from '../spelling.ts';
import type { LegalProgram } from './legal-program.ts';
import { PROTOTYPES, typeOf } from './types.ts';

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
  return new Set(fields.map((field) => program.codeOf(field).replace(/['"]/g, '')));
}

/** Tells whether the program may have given arrays or texts a member. */
export function addedMembers(program: LegalProgram): (name: string) => boolean {
  const names = new Set(
    program
      .all('AssignmentExpression')
      .flatMap(({ left }) =>
        left.type === 'MemberExpression' &&
        left.object.type !== 'ThisExpression' &&
        typeOf(program, left.object) !== 'object'
          ? program.codeOf(left.property).replace(/['"]/g, '')
          : [],
      ),
  );
  const addsAny = /Object\.(assign|define)/.test(program.text);
  return (name) => addsAny || names.has(name);
}

/** `Math.Floor`, `lista.lenght` or `nume.toUppercase()`. */
export function* misspeltMember(program: LegalProgram): Iterable<Finding> {
  const own = ownMembers(program);
  for (const member of program.all('MemberExpression')) {
    const { object, property, computed } = member;
    if (computed || property.type !== 'Identifier' || own.has(property.name)) continue;
    const { name } = property;
    const usual = /^(Length|lenght|lengh|lenth|legth)$/.test(name) ? ['length'] : [];
    const prototype = program.isCalled(member) && PROTOTYPES.get(typeOf(program, object));
    // Only the case counts, since `v.sum()` is no misspelt `some`.
    const methods = prototype
      ? Object.getOwnPropertyNames(prototype).filter((each) => plain(each) === plain(name))
      : [];
    const members = MEMBERS.get(program.freeName(object) ?? '') ?? [...usual, ...methods];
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
