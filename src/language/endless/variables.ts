import type { AnyNode, Identifier, Program } from 'acorn';
import type { Scope, Variable } from 'eslint-scope';
import { scopesOf } from '../scopes.ts';

/** A global is known by its name, since all files share it. So is `this`. */
export type VariableKey = Variable | string;

const NEVER_WRITTEN = ['undefined', 'NaN', 'Infinity'];

export function keyIn(from: Scope | undefined, name: string): VariableKey {
  for (let scope = from; scope?.upper; scope = scope.upper) {
    const variable = scope.set.get(name);
    if (variable) return variable;
  }
  return name;
}

function isConstant({ defs }: Variable): boolean {
  return defs.some(({ type, parent }) => {
    const isPlain = type === 'Parameter' || (type === 'Variable' && /^(var|let)$/.test(parent.kind));
    return !isPlain;
  });
}

/** Which variable each name in a program's files means. */
export class Variables {
  private readonly keys = new Map<unknown, VariableKey>();
  private readonly scopes = new Map<unknown, Scope>();
  private readonly constantGlobals = new Set(NEVER_WRITTEN);

  constructor(asts: readonly Program[]) {
    for (const scope of asts.flatMap((ast) => scopesOf(ast).scopes)) {
      this.scopes.set(scope.block, scope);
      for (const { identifier } of scope.references) this.keys.set(identifier, keyIn(scope, identifier.name));
      for (const variable of scope.variables) {
        for (const identifier of variable.identifiers) this.keys.set(identifier, keyIn(scope, variable.name));
        if (!scope.upper && isConstant(variable)) this.constantGlobals.add(variable.name);
      }
    }
  }

  keyOf(identifier: Identifier): VariableKey {
    return this.keys.get(identifier) ?? identifier.name;
  }

  isWritable(key: VariableKey): boolean {
    return typeof key === 'string' ? !this.constantGlobals.has(key) : !isConstant(key);
  }

  /** The scope that a function, a block or a loop opens, if it opens one. */
  scopeOf(node: AnyNode): Scope | undefined {
    return this.scopes.get(node);
  }
}
