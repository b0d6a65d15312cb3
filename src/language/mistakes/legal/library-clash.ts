import { phrase } from '../../../platform/i18n/message.ts';
import { nameText } from '../words/names.ts';
import type { AnyNode } from 'acorn';
import type { Reference } from 'eslint-scope';
import { isLibraryName, LIBRARY_NAMES } from '../../../../sandbox/library.ts';
import type { Finding } from '../finding.ts';
import { nodeOf, type LegalProgram } from './legal-program.ts';

function isData(value: AnyNode | undefined): boolean {
  if (value?.type === 'CallExpression')
    return value.callee.type === 'Identifier' && isLibraryName(value.callee.name);
  if (value?.type === 'Identifier') return value.name === value.name.toUpperCase();
  return /^(Literal|TemplateLiteral|(Array|Object|Binary|Unary)Expression)$/.test(value?.type ?? '');
}

function* clash(program: LegalProgram, uses: Reference[], own: AnyNode, from: number): Iterable<Finding> {
  if (
    !uses.every(
      (use) =>
        !use.isWriteOnly() ||
        isData(use.writeExpr as AnyNode) ||
        program.codeOf(use.writeExpr as AnyNode) === `${use.identifier.name}()`,
    )
  )
    return;
  const at = uses.map(nodeOf).find((node) => node.start >= from && program.isCalled(node));
  if (!at) return;
  const values = { name: at.name, line: program.lines.positionOf(own.start).line };
  const advice = phrase(nameText.clashAdvice, values);
  yield { kind: 'library-clash', at, what: phrase(nameText.clash, values), advice };
}

/** `let Matrice = 3`, and then `Matrice(3, 3)`. Likewise with a function of the program's own. */
export function* libraryClash(program: LegalProgram): Iterable<Finding> {
  for (const { name, defs, references, identifiers } of program.variables) {
    if (isLibraryName(name) && defs.every(({ type }) => type === 'Variable'))
      yield* clash(program, references, identifiers[0] as AnyNode, 0);
    const write =
      defs.some(({ type }) => type === 'FunctionName') && references.find((use) => use.isWriteOnly());
    if (write) yield* clash(program, references, nodeOf(write), (write.writeExpr as AnyNode).end);
  }
  for (const name of LIBRARY_NAMES) {
    const uses = program.freeUses.get(name) ?? [];
    const write = uses.find((use) => use.isWriteOnly());
    // Without a declaration, the library's function is there until the assignment is done.
    if (write) yield* clash(program, uses, nodeOf(write), (write.writeExpr as AnyNode).end);
  }
}
