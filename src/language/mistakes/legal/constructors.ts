import { phrase } from '../../../platform/i18n/message.ts';
import { holds } from '../../tree.ts';
import { writing, type Finding } from '../finding.ts';
import { closest } from '../spelling.ts';
import { effectText } from '../words/effects.ts';
import { punctuationText } from '../words/punctuation.ts';
import type { LegalProgram } from './legal-program.ts';

/** A constructor that is misspelt or named after its class, or that does not call `super`. */
export function* wrongConstructor(program: LegalProgram): Iterable<Finding> {
  for (const { id, superClass, body } of program.all('ClassDeclaration', 'ClassExpression')) {
    const methods = body.body.filter((member) => member.type === 'MethodDefinition');
    const own = methods.find(({ kind }) => kind === 'constructor');
    if (own && superClass && !holds(own, ({ type }) => /^(Super|ReturnStatement)$/.test(type))) {
      const advice = phrase(punctuationText.conditionAdvice, { shape: 'constructor(x) { super(x); … }' });
      yield { kind: 'missing-super', at: own.key, what: phrase(effectText.missingSuper), advice };
    }
    for (const { key: at } of own ? [] : methods) {
      const name = program.codeOf(at);
      const isMeant = name === id?.name || name === '__init__' || closest(name, ['constructor']).length > 0;
      if (isMeant && !program.text.includes(`.${name}`))
        yield {
          kind: 'misspelt-keyword',
          at,
          what: phrase(effectText.notConstructor, { name }),
          ...writing('constructor', at),
        };
    }
  }
}
