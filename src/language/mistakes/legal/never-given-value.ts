import { phrase } from '../../../platform/i18n/message.ts';
import { nameText } from '../words/names.ts';
import { isLibraryName } from '../../../../sandbox/library.ts';
import type { Finding } from '../finding.ts';
import { isReadInto } from './dropped-result.ts';
import { nodeOf, type LegalProgram } from './legal-program.ts';

/** `let scor;` and then only reading it, or `scor++`. */
export function* neverGivenValue(program: LegalProgram): Iterable<Finding> {
  if (program.hidesNames) return;
  for (const { name, defs, references } of program.variables) {
    const [first] = references;
    if (!first || program.supported.has(name) || defs.some(({ type }) => type !== 'Variable')) continue;
    if (isLibraryName(name) && program.isCalled(nodeOf(first))) continue;
    const isGivenValue = references.some((use) => {
      const parent = program.parentOf(nodeOf(use));
      return (
        use.isWriteOnly() ||
        (parent?.type === 'AssignmentExpression' && /^(\?\?|\|\|?)=$/.test(parent.operator))
      );
    });
    const isOnlyAsked = references.every((use) =>
      /^typeof |== ?undefined$/.test(program.quote(program.parentOf(nodeOf(use)) ?? nodeOf(use))),
    );
    if (isGivenValue || isOnlyAsked || isReadInto(program, nodeOf(first))) continue;
    const advice = phrase(nameText.noValueAdvice, { name });
    yield { kind: 'never-given-value', at: nodeOf(first), what: phrase(nameText.noValue, { name }), advice };
  }
}
