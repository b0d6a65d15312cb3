import type { AnyNode } from 'acorn';
import type { Reference, Scope, Variable } from 'eslint-scope';
import { GIVEN_NAMES } from './given-names.ts';
import { nodeOf, type LegalProgram } from './legal-program.ts';

export function variablesSeenFrom(scope: Scope | null): Variable[] {
  const seen: Variable[][] = [];
  for (let each = scope; each; each = each.upper) seen.push(each.variables);
  return seen.flat().filter(({ defs }) => defs.length > 0);
}

export function isConstant({ defs: [definition] }: Variable): boolean {
  return definition?.type === 'Variable' && definition.parent.kind === 'const';
}

export function isSeenFrom(scope: Scope | null, name: string): boolean {
  for (let each = scope; each; each = each.upper) if (each.set.has(name)) return true;
  return false;
}

function isGlobalObject(node: AnyNode): boolean {
  return node.type === 'ThisExpression' || (node.type === 'Identifier' && node.name === 'globalThis');
}

/** The names that nothing declares, each with its uses. */
export function undeclared(program: LegalProgram): [name: string, uses: Reference[]][] {
  if (program.hidesNames) return [];
  // Sloppy mode lets a function out of its block, and `this.x = 1` may make a global.
  const leaked = new Set([
    ...program.all('FunctionDeclaration').flatMap((node) => {
      const parent = program.parentOf(node);
      const owner = parent && program.parentOf(parent);
      return owner && 'params' in owner ? [] : (node.id?.name ?? []);
    }),
    ...program.all('AssignmentExpression').flatMap(({ left }) => {
      const isGlobal = left.type === 'MemberExpression' && isGlobalObject(left.object);
      return isGlobal && left.property.type === 'Identifier' && isOutsideMethods(program, left)
        ? left.property.name
        : [];
    }),
  ]);
  const isTested = (use: Reference): boolean => {
    const parent = program.parentOf(nodeOf(use));
    return parent?.type === 'UnaryExpression' && parent.operator === 'typeof';
  };
  return [...program.freeUses].filter(
    ([name, uses]) =>
      !GIVEN_NAMES.has(name) && !program.supported.has(name) && !leaked.has(name) && !uses.some(isTested),
  );
}

function isOutsideMethods(program: LegalProgram, node: AnyNode): boolean {
  for (let each: AnyNode | undefined = node; each; each = program.parentOf(each))
    if (each.type === 'ClassBody' || each.type === 'ObjectExpression') return false;
  return true;
}
