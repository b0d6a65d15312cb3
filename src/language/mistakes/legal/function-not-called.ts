import { phrase } from '../../../platform/i18n/message.ts';
import { unintendedText } from '../words/unintended.ts';
import { isLibraryName, signatureOf } from '../../../../sandbox/library.ts';
import { fixByWriting, quote, type Finding } from '../finding.ts';
import { conditions } from './conditions.ts';
import type { LegalProgram } from './legal-program.ts';

/** `StingeTot;` or `if (aCastigat)`. */
export function* functionNotCalled(program: LegalProgram): Iterable<Finding> {
  const statements = program.all('ExpressionStatement').map(({ expression }) => expression);
  for (const at of [...statements, ...[...conditions(program)].map(({ part }) => part)]) {
    if (at.type !== 'Identifier') continue;
    const { name } = at;
    const parameters = program.functionOf(at)?.params.map((parameter) => program.codeOf(parameter));
    const isLibrary =
      isLibraryName(name) &&
      program.freeName(at) &&
      !program.freeUses.get(name)?.some((use) => use.isWrite());
    const call = parameters ? `${name}(${parameters.join(', ')})` : isLibrary && signatureOf(name);
    if (!call) continue;
    yield {
      kind: 'function-not-called',
      at,
      what: phrase(unintendedText.notCalled, { name }),
      advice: phrase(unintendedText.notCalledAdvice, { call: quote(call) }),
      fix: call.endsWith('()') ? fixByWriting(call, [at]) : undefined,
    };
  }
}
