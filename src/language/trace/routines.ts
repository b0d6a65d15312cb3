import type { AnyNode, Program } from 'acorn';
import { scopesOf } from '../scopes.ts';
import { boundNames, isFunction } from '../tree.ts';

/** A method, a constructor or a function whose calls are traced. */
export interface Routine {
  readonly name: string;
  /** The constructor of a JavaScript class with a parent has no `this` at first. */
  readonly kind: 'function' | 'method' | 'constructor' | 'child-constructor';
  readonly parameters: readonly string[];
}

type Heading = Pick<Routine, 'name' | 'kind'>;

function textOf(node: AnyNode | null | undefined): string | undefined {
  return node?.type === 'Literal' ? String(node.value) : undefined;
}

/** Translated pseudo-code has `$$routine(name, parameters, code)`, and in a class `[key, $$routine(…)]`. */
function pseudoHeading(parent: AnyNode, outer: AnyNode | undefined): Heading | undefined {
  if (parent.type !== 'CallExpression' || parent.callee.type !== 'Identifier') return undefined;
  if (parent.callee.name !== '$$routine') return undefined;
  const name = textOf(parent.arguments[0]) ?? '';
  if (outer?.type !== 'ArrayExpression') return { name, kind: 'function' };
  return { name, kind: textOf(outer.elements[0]) === '' ? 'constructor' : 'method' };
}

function headingOf(ancestors: readonly AnyNode[]): Heading | undefined {
  const [node, parent] = [ancestors.at(-1), ancestors.at(-2) as AnyNode];
  if (node?.type === 'FunctionDeclaration') return { name: node.id?.name ?? '', kind: 'function' };
  if (parent.type !== 'MethodDefinition' && parent.type !== 'Property')
    return pseudoHeading(parent, ancestors.at(-3));
  if (parent.kind === 'get' || parent.kind === 'set' || parent.computed) return undefined;
  const name = 'name' in parent.key ? parent.key.name : (textOf(parent.key) ?? '');
  if (parent.kind !== 'constructor')
    return { name: parent.key.type === 'PrivateIdentifier' ? `#${name}` : name, kind: 'method' };
  return { name, kind: hasParent(ancestors.at(-4)) ? 'child-constructor' : 'constructor' };
}

export function hasParent(node: AnyNode | undefined): boolean {
  return node !== undefined && 'superClass' in node && !!node.superClass;
}

/** The body is put in a block, where a function may not share its name. */
function fitsInBlock(ast: Program, node: AnyNode): boolean {
  const variables = scopesOf(ast).acquire(node as never, true)?.variables ?? [];
  return !variables.some(({ defs }) => defs.length > 1 && defs.some(({ type }) => type === 'FunctionName'));
}

/** What the last of these nodes is. The calls of an `async` function or a generator do not nest, so they are left out. */
export function routineOf(ast: Program, ancestors: readonly AnyNode[]): Routine | undefined {
  const node = ancestors.at(-1);
  if (!node || !isFunction(node) || node.type === 'ArrowFunctionExpression') return undefined;
  const heading = node.async || node.generator ? undefined : headingOf(ancestors);
  return heading && fitsInBlock(ast, node)
    ? { ...heading, parameters: node.params.flatMap(boundNames) }
    : undefined;
}
