import { phrase } from '../../../platform/i18n/message.ts';
import { unintendedText } from '../words/unintended.ts';
import type { AnyNode } from 'acorn';
import { writing, type Finding } from '../finding.ts';
import { closest } from '../spelling.ts';
import { nameText } from '../words/names.ts';
import type { LegalProgram } from './legal-program.ts';

const EXIT = /^(Return|Break|Continue|Throw)Statement$/;

/** Declarations take effect wherever they stand, and a `break` after `return` is a harmless habit. */
function doesSomething(node: AnyNode): boolean {
  if (node.type === 'VariableDeclaration') return node.declarations.some(({ init }) => init);
  return !/^(FunctionDeclaration|EmptyStatement|BreakStatement)$/.test(node.type);
}

export function* unreachableCode(program: LegalProgram): Iterable<Finding> {
  for (const block of program.all('BlockStatement', 'SwitchCase')) {
    const statements = block.type === 'SwitchCase' ? block.consequent : block.body;
    const index = statements.findIndex(({ type }) => EXIT.test(type));
    const exit = statements[index];
    const at = exit && statements.slice(index + 1).find(doesSomething);
    if (!at) continue;
    if (at.type === 'LabeledStatement' && closest(at.label.name, ['default']).length > 0) {
      const what = phrase(nameText.unknownWord, { name: at.label.name });
      yield { kind: 'misspelt-keyword', at: at.label, what, ...writing('default', at.label) };
      continue;
    }
    const keyword = exit.type.replace('Statement', '').toLowerCase();
    const lostItsValue = program.codeOf(exit) === 'return' && at.type === 'ExpressionStatement';
    yield {
      kind: 'unreachable-code',
      at,
      what: phrase(unintendedText.unreachable, { keyword }),
      advice: lostItsValue
        ? phrase(unintendedText.returnAdvice)
        : phrase(unintendedText.unreachableAdvice, { keyword }),
    };
  }
}
