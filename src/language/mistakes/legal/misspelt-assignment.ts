import { phrase } from '../../../platform/i18n/message.ts';
import { nameText } from '../words/names.ts';
import { fixByWriting, type Finding } from '../finding.ts';
import { spellingAdvice } from '../spelling-advice.ts';
import { closest, plain } from '../spelling.ts';
import { nodeOf, type LegalProgram } from './legal-program.ts';
import { isConstant, undeclared, variablesSeenFrom } from './undeclared.ts';

/** Each name is compared with all that are declared, which in a huge program would take too long. */
const MOST_NAMES = 50;

/** Assigning to a new name is legal. It is a typo only when a declared variable is written nearly the same. */
export function* misspeltAssignment(program: LegalProgram): Iterable<Finding> {
  for (const [name, uses] of undeclared(program).slice(0, MOST_NAMES)) {
    const write = uses.find((use) => use.isWriteOnly());
    if (!write || name.length < 3) continue;
    const declared = variablesSeenFrom(write.from).filter(
      (variable) => /^(Variable|Parameter)$/.test(variable.defs[0]?.type ?? '') && !isConstant(variable),
    );
    const [meant, rival] = closest(
      name,
      declared.map((variable) => variable.name),
    );
    if (!meant || rival) continue;
    // `scor2` beside `scor1`, or any name that is read again, is a variable in its own right.
    const isDeliberate = /\d/.test(name + meant) || uses.some((use) => use.isRead());
    if (plain(name) !== plain(meant) && isDeliberate) continue;
    yield {
      kind: 'misspelt-assignment',
      at: nodeOf(write),
      what: phrase(nameText.newVariable, { name, meant }),
      advice: spellingAdvice(name, meant),
      fix: fixByWriting(meant, uses.map(nodeOf)),
    };
  }
}
