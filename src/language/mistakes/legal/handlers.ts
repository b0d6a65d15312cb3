import type { AnyNode } from 'acorn';
import { hasTrait } from '../../../../sandbox/library.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import { endOfLine } from '../../assist/span.ts';
import { fixByAdding, insert, writing, type Finding } from '../finding.ts';
import { effectText } from '../words/effects.ts';
import { keyEvents } from './impossible-key.ts';
import type { LegalProgram } from './legal-program.ts';
import { isComparison } from './values.ts';

/** `ev == 'a'` or `switch (ev)`, in a function that is given keys. */
export function* eventAsKey(program: LegalProgram): Iterable<Finding> {
  const events = keyEvents(program);
  const isText = (node: AnyNode | null | undefined): boolean =>
    node?.type === 'Literal' && typeof node.value === 'string';
  const compared = program.all('BinaryExpression').flatMap((node) => {
    if (!isComparison(node)) return [];
    return isText(node.left) ? node.right : (isText(node.right) && node.left) || [];
  });
  const switched = program
    .all('SwitchStatement')
    .flatMap(({ discriminant, cases }) => (cases.some(({ test }) => isText(test)) ? discriminant : []));
  for (const at of [...compared, ...switched]) {
    if (!events.has(program.variableOf(at))) continue;
    const name = program.codeOf(at);
    yield {
      kind: 'event-as-key',
      at,
      what: phrase(effectText.event, { name }),
      ...writing(`TastaApasata(${name})`, at),
    };
  }
}

/** A function that reads the key from its parameter, and that nothing uses. A file of definitions alone may be meant for another. */
export function* neverListened(program: LegalProgram): Iterable<Finding> {
  const doesSomething = program.all('Program')[0]?.body.some(({ type }) => !type.endsWith('Declaration'));
  if (!doesSomething || program.supported.size > 0 || program.freeUses.has('AscultaTaste')) return;
  const readers = new Set(
    program.all('CallExpression').map(({ callee, arguments: [event] }) => {
      const [definition] =
        (event && hasTrait(program.givenName(callee), 'reads-key') && program.variableOf(event)?.defs) || [];
      return definition?.type === 'Parameter' ? (definition.node as AnyNode) : undefined;
    }),
  );
  for (const {
    name,
    defs: [definition],
    references,
    scope,
  } of program.variables) {
    const declared = definition?.node as AnyNode | undefined;
    const value = declared?.type === 'VariableDeclarator' ? declared.init : declared;
    if (
      !definition ||
      !value ||
      scope.type !== 'global' ||
      !readers.has(value) ||
      references.some((use) => use.isRead())
    )
      continue;
    const code = `AscultaTaste(${name});`;
    yield {
      kind: 'never-listened',
      at: definition.name as AnyNode,
      what: phrase(effectText.neverListened, { name }),
      advice: phrase(effectText.neverListenedAdvice, { code }),
      fix: fixByAdding(code, insert(endOfLine(program.text, value.end), `\n${code}`)),
    };
  }
}

/** Two calls of `AscultaTaste`, `AscultaClic` or `Animeaza` for different functions, with only declarations between. */
export function* replacedHandler(program: LegalProgram): Iterable<Finding> {
  for (const { body } of program.all('Program', 'BlockStatement')) {
    const earlier = new Map<string, { at: AnyNode; given: string }>();
    for (const statement of body.filter(({ type }) => type !== 'FunctionDeclaration')) {
      const call = statement.type === 'ExpressionStatement' && statement.expression;
      const [at, handler] = call && call.type === 'CallExpression' ? [call.callee, call.arguments[0]] : [];
      const name = (at && program.givenName(at)) || '';
      if (!at || !handler || !/^(Asculta(Taste|Clic)|Animeaza)$/.test(name)) {
        earlier.clear();
        continue;
      }
      const first = earlier.get(name);
      const given = program.text.slice(handler.start, handler.end);
      earlier.set(name, { at, given });
      if (!first || first.given === given) continue;
      const what = phrase(effectText.replaced, { name, line: program.lineOf(first.at) });
      yield { kind: 'replaced-handler', at, what, advice: phrase(effectText.replacedAdvice) };
    }
  }
}
