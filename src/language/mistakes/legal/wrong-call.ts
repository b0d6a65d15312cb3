import type { AnyNode } from 'acorn';
import { isLibraryName, LIBRARY_NAMES } from '../../../../sandbox/library.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import { writing, type Finding } from '../finding.ts';
import { effectText } from '../words/effects.ts';
import { slipText } from '../words/slips.ts';
import { unintendedText } from '../words/unintended.ts';
import { nodeOf, type LegalProgram } from './legal-program.ts';
import { parametersOf } from './values.ts';

/** `Aprinde[5, 5]`. A function may have fields, so one plain index counts only in a statement of its own. */
export function* callWithSquareBrackets(program: LegalProgram): Iterable<Finding> {
  for (const at of program.all('MemberExpression')) {
    if (!at.computed || !parametersOf(program, at.object)) continue;
    const isStatement = program.parentOf(at)?.type === 'ExpressionStatement';
    if (program.functionOf(at.object) && !isStatement && at.property.type !== 'SequenceExpression') continue;
    const code = `${program.codeOf(at.object)}(${program.codeOf(at.property)})`;
    yield { kind: 'square-call', at, what: phrase(effectText.squareCall), ...writing(code, at) };
  }
}

/** `Aprinde(1, 2, ROSU, 4)`, `Math.round(x, 2)` and `Math.random(1, 6)`. */
export function* tooManyValues(program: LegalProgram): Iterable<Finding> {
  for (const call of program.all('CallExpression')) {
    if (program.codeOf(call.callee) === 'Math.random' && call.arguments.length > 0) {
      const what = phrase(effectText.tooMany, { name: 'Math.random' });
      yield {
        kind: 'too-many-values',
        at: call,
        what,
        advice: phrase(unintendedText.notCalledAdvice, { call: 'Aleator(min, max)' }),
      };
    }
    const name = program.givenName(call.callee) ?? program.codeOf(call.callee).slice(0, 20);
    const isFixed =
      isLibraryName(program.givenName(call.callee) ?? '') ||
      /^Math\.(floor|ceil|round|trunc|abs|sqrt)$/.test(name);
    const parameters = isFixed ? parametersOf(program, call.callee) : undefined;
    const at = parameters && !parameters.at(-1)?.startsWith('...') && call.arguments[parameters.length];
    if (!at || at.type === 'SpreadElement') continue;
    const advice = phrase(unintendedText.notCalledAdvice, { call: `${name}(${parameters.join(', ')})` });
    yield { kind: 'too-many-values', at, what: phrase(effectText.tooMany, { name }), advice };
  }
}

function isValue({ type }: AnyNode): boolean {
  return /^(Literal|(Sequence|Binary)Expression)$/.test(type);
}

/** `Aprinde = (1, 2)` or `Mesaj = 'Salut'`, where nothing uses the name as a variable. */
export function* assignedCall(program: LegalProgram): Iterable<Finding> {
  const isOnlyCalled = (name: string): boolean =>
    !!program.freeUses.get(name)?.every((use) => use.isWriteOnly() || program.isCalled(nodeOf(use)));
  const names = new Set<string>(LIBRARY_NAMES.filter(isOnlyCalled));
  for (const { expression: at } of program.all('ExpressionStatement')) {
    if (at.type !== 'AssignmentExpression' || !isValue(at.right)) continue;
    const name = program.freeName(at.left) ?? '';
    if (!names.has(name) || (at.right.type !== 'SequenceExpression' && !/^(Scrie|Mesaj|Pauza)$/.test(name)))
      continue;
    yield {
      kind: 'wrong-bracket',
      at,
      what: phrase(slipText.callBrackets),
      ...writing(`${name}(${program.codeOf(at.right)})`, at),
    };
  }
}

/** `Pauza: 500`, which is read as a label. */
export function* labelledCall(program: LegalProgram): Iterable<Finding> {
  for (const { label, body } of program.all('LabeledStatement')) {
    const isOwn = program.variables.some(({ name }) => name === label.name);
    if (!isLibraryName(label.name) || isOwn || body.type !== 'ExpressionStatement') continue;
    if (!isValue(body.expression)) continue;
    const at = { start: label.start, end: body.expression.end };
    const code = `${label.name}(${program.codeOf(body.expression)})`;
    yield { kind: 'wrong-bracket', at, what: phrase(slipText.callBrackets), ...writing(code, at) };
  }
}
