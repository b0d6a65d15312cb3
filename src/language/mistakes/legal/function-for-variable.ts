import type { Reference } from 'eslint-scope';
import { isLibraryName } from '../../../../sandbox/library.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import { fixByWriting, type Finding } from '../finding.ts';
import { spellingAdvice } from '../spelling-advice.ts';
import { nameText } from '../words/names.ts';
import { nodeOf, type LegalProgram } from './legal-program.ts';
import { variablesSeenFrom } from './undeclared.ts';
import { isUsedAsData, parametersOf } from './values.ts';

/** A function of the library is given a value that nothing reads. */
function isOverwritten(program: LegalProgram, use: Reference): boolean {
  const name = program.freeName(nodeOf(use)) ?? '';
  if (!use.isWriteOnly() || !isLibraryName(name)) return false;
  return !!program.freeUses.get(name)?.every((other) => other.isWriteOnly());
}

/** `Matrice[0][0]` for the variable `matrice`: one capital letter makes it the name of a function. */
export function* functionForVariable(program: LegalProgram): Iterable<Finding> {
  const uses = [...program.freeUses.values(), ...program.variables.map(({ references }) => references)];
  for (const use of uses.flat()) {
    const at = nodeOf(use);
    const { name } = at;
    if (!(isUsedAsData(program, at) && parametersOf(program, at)) && !isOverwritten(program, use)) continue;
    const meant = variablesSeenFrom(use.from).find(
      (other) => other.name !== name && other.name.toLowerCase() === name.toLowerCase(),
    );
    const [definition] = meant?.defs ?? [];
    if (!meant || !/^(Variable|Parameter)$/.test(definition?.type ?? '')) continue;
    // In `let scor = Scor + 1` and `Culoare == culoare`, it is the brackets that are missing.
    const parent = program.parentOf(at);
    const isBeside = meant.references.some(
      (other) =>
        (parent?.type === 'BinaryExpression' && program.parentOf(nodeOf(other)) === parent) ||
        (other.init && program.around(at, (outer) => outer === other.writeExpr)),
    );
    if (isBeside) continue;
    yield {
      kind: 'function-for-variable',
      at,
      what: phrase(nameText.functionForVariable, { name, meant: meant.name }),
      advice: spellingAdvice(name, meant.name),
      fix: fixByWriting(meant.name, [at]),
    };
  }
}
