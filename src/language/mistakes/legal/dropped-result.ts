import type { AnyNode, Identifier } from 'acorn';
import { phrase } from '../../../platform/i18n/message.ts';
import { fixByWriting, quote, type Finding } from '../finding.ts';
import { unintendedText } from '../words/unintended.ts';
import type { LegalProgram } from './legal-program.ts';

/** A variable that is only ever given a number or an empty text holds no question. */
function waitsForValue(program: LegalProgram, node: AnyNode): boolean {
  const variable = program.variableOf(node);
  if (!variable?.defs.every(({ type, parent }) => type === 'Variable' && parent.kind !== 'const'))
    return false;
  return variable.references.every((use) => {
    const value = use.writeExpr as AnyNode | null | undefined;
    if (!use.isWriteOnly() || !value) return true;
    return value.type === 'Literal' && (value.value === '' || typeof value.value === 'number');
  });
}

/** Whether a name stands in `Citeste(n);`, as if that call would give it its value. */
export function isReadInto(program: LegalProgram, node: AnyNode): boolean {
  const call = program.parentOf(node);
  if (call?.type !== 'CallExpression' || program.givenName(call.callee) !== 'Citeste') return false;
  return call.arguments[0] === node && program.parentOf(call)?.type === 'ExpressionStatement';
}

/** For the same habit with a name that nothing declares. */
export function readIntoUnknown(
  program: LegalProgram,
  node: Identifier,
): Pick<Finding, 'advice'> | undefined {
  if (!isReadInto(program, node)) return undefined;
  const code = `let ${node.name} = Citeste('${node.name}?');`;
  return { advice: phrase(unintendedText.readAdvice, { code }) };
}

/** `Citeste(n);`, as in a school's pseudo-code, or `Aminteste('record');`. Neither changes a variable. */
export function* droppedResult(program: LegalProgram): Iterable<Finding> {
  for (const { expression: call } of program.all('ExpressionStatement')) {
    if (call.type !== 'CallExpression') continue;
    const name = program.givenName(call.callee);
    const [first] = call.arguments;
    if (!name || !first) continue;
    const given = program.codeOf(first);
    const isRead = name === 'Citeste' && waitsForValue(program, first);
    const keptName = name === 'Aminteste' ? /^['"](\p{L}[\p{L}\d_]*)['"]$/u.exec(given)?.[1] : undefined;
    if (!isRead && !keptName) continue;
    const code = keptName ? `${keptName} = ${program.codeOf(call)}` : `${given} = Citeste('${given}?')`;
    yield {
      kind: 'dropped-result',
      at: call,
      what: phrase(unintendedText.dropped, { name }),
      advice: phrase(unintendedText.droppedAdvice, { code: quote(code) }),
      fix: isRead ? fixByWriting(code, [call]) : undefined,
    };
  }
}
