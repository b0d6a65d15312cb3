import type { AnyNode } from 'acorn';
import type { Reference } from 'eslint-scope';
import { nodeOf, type LegalProgram } from './legal-program.ts';

type Type = 'array' | 'text' | 'number' | 'object';
/** The uses of a variable, and the type that it is taken to have while its later values are examined. */
type Assumed = readonly [readonly Reference[], Type];

const DEEPEST = 12;
/** What calls give. A method's owner is written as its type. */
const RESULTS: readonly (readonly [Type, RegExp])[] = [
  ['array', /^(Vector|Matrice|Array|Array\.from|text\.split|array\.(slice|filter|map|concat|fill|sort))$/],
  ['text', /^(String|prompt|array\.join|text\.(slice|trim|to\w+Case))$/],
  ['number', /^(Aleator|Number|parseInt|parseFloat|Math\.\w+)$/],
];

export const PROTOTYPES = new Map<Type | undefined, object>([
  ['array', Array.prototype],
  ['text', String.prototype],
  ['number', Number.prototype],
]);

const known = new WeakMap<readonly Reference[], Type | undefined>();

/** All uses of the variable that a node names, if only they can give it a value. */
export function usesOf(program: LegalProgram, node: AnyNode): readonly Reference[] | undefined {
  if (node.type !== 'Identifier' || program.hidesNames || program.supported.has(node.name)) return undefined;
  const variable = program.variableOf(node);
  if (!variable) return program.freeUses.get(node.name);
  return variable.defs.every(({ type }) => type === 'Variable') ? variable.references : undefined;
}

function typeOfVariable(program: LegalProgram, uses: readonly Reference[], depth: number): Type | undefined {
  if (known.has(uses)) return known.get(uses);
  known.set(uses, undefined);
  let type: Type | undefined;
  for (const use of uses.filter((each) => each.isWrite())) {
    const value = (use.isRead() ? program.parentOf(nodeOf(use)) : use.writeExpr) as AnyNode;
    const next = use.partial ? undefined : typeOf(program, value, depth + 1, type && [uses, type]);
    if (!next || (type && next !== type)) return undefined;
    type = next;
  }
  known.set(uses, type);
  return type;
}

/** The type that a value has in every run, where the text shows it. */
export function typeOf(program: LegalProgram, node: AnyNode, depth = 0, assumed?: Assumed): Type | undefined {
  if (depth > DEEPEST) return undefined;
  const of = (part: AnyNode): Type | undefined => typeOf(program, part, depth + 1, assumed);
  const uses = usesOf(program, node);
  if (uses) return uses === assumed?.[0] ? assumed[1] : typeOfVariable(program, uses, depth);
  if (node.type === 'ArrayExpression') return 'array';
  if (node.type === 'ObjectExpression') return 'object';
  const value = node.type === 'Literal' && node.value;
  if (node.type === 'TemplateLiteral' || typeof value === 'string') return 'text';
  if (typeof value === 'number' || ('operator' in node && /^([-*/%]+=?|\+\+)$/.test(node.operator)))
    return 'number';
  if ('operator' in node && 'right' in node && /^\+=?$/.test(node.operator)) {
    const sides = [of(node.left), of(node.right)];
    if (sides.includes('text')) return 'text';
    return sides.every((side) => side === 'number') ? 'number' : undefined;
  }
  if (!('callee' in node)) return undefined;
  const { callee } = node;
  const name =
    callee.type === 'MemberExpression'
      ? `${of(callee.object) ?? program.givenName(callee.object)}.${program.codeOf(callee.property)}`
      : program.givenName(callee);
  return RESULTS.find(([, calls]) => calls.test(name ?? ''))?.[0];
}
