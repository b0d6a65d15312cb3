import type { AnyNode } from 'acorn';
import { phrase } from '../../../platform/i18n/message.ts';
import type { Finding } from '../finding.ts';
import { effectText } from '../words/effects.ts';
import { unintendedText } from '../words/unintended.ts';
import { nodeOf, type LegalProgram } from './legal-program.ts';
import { parameterKindOf, parametersOf } from './values.ts';

function isCalculated(program: LegalProgram, node: AnyNode): boolean {
  const parent = program.parentOf(node);
  return parent?.type === 'BinaryExpression' && /^[-+*/%<>]/.test(parent.operator);
}

/** Whether a value is calculated with, shown or tested. */
function isNeeded(program: LegalProgram, node: AnyNode): boolean {
  const parent = program.parentOf(node);
  const isTested = !!parent && 'test' in parent && parent.test === node;
  return isTested || isCalculated(program, node) || parameterKindOf(program, node) === 'anything';
}

/** `patrat(3) + 1` for a function with no `return`, and `aduna(3)` for one that adds two parameters. */
export function* wrongOwnCall(program: LegalProgram): Iterable<Finding> {
  const usesByName = new Map<unknown, AnyNode[]>(
    program.variables.map(({ identifiers, references }) => [identifiers[0], references.map(nodeOf)]),
  );
  for (const at of program.all('CallExpression')) {
    const called = program.functionOf(at.callee);
    if (!called || called.async || called.generator || called.end - called.start > 2000) continue;
    const [name, body] = [program.quote(at.callee), program.codeOf(called.body)];
    const parent = program.parentOf(at);
    const kept = parent?.type === 'VariableDeclarator' ? usesByName.get(parent.id) : undefined;
    const isUsed = [at, ...(kept ?? [])].some(
      (use) => isNeeded(program, use) && (use === at || program.valueIn(use) === at),
    );
    // A function with no statement is yet to be written.
    const hasWork = called.body.type === 'BlockStatement' && called.body.body.length > 0;
    if (isUsed && hasWork && !/\b(return|throw|this)\b/.test(body))
      yield {
        kind: 'no-result',
        at,
        what: phrase(effectText.noResult, { name }),
        advice: phrase(effectText.noResultAdvice),
      };
    // A function that decides anything may do without the parameter.
    const missing = called.params[at.arguments.length];
    const [use] = usesByName.get(missing) ?? [];
    if (!use || !isCalculated(program, use) || at.arguments.some(({ type }) => type === 'SpreadElement'))
      continue;
    if (/\b(if|switch|for|while|try)\b|[?<>]|&&|\|\|/.test(body)) continue;
    const call = `${name}(${parametersOf(program, at.callee)?.join(', ')})`;
    yield {
      kind: 'too-few-values',
      at,
      what: phrase(effectText.tooFew, { name, missing: program.quote(use) }),
      advice: phrase(unintendedText.notCalledAdvice, { call }),
    };
  }
}
