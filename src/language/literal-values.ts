import type { AnyNode, CallExpression } from 'acorn';
import { assignmentsOf } from './first-values.ts';
import { parseJavaScript } from './parse.ts';

/** The values of these expressions, if each is written out as JSON could write it. */
export function literalsOf(nodes: readonly (AnyNode | null)[]): unknown[] | undefined {
  const values = nodes.map((node) => (node ? literalOf(node) : undefined));
  return values.includes(undefined) ? undefined : values;
}

function fieldOf(node: AnyNode): [string, unknown] | undefined {
  if (node.type !== 'Property' || node.computed) return undefined;
  const name = node.key.type === 'Identifier' ? node.key.name : literalOf(node.key);
  const value = literalOf(node.value);
  return typeof name === 'string' && value !== undefined ? [name, value] : undefined;
}

export function literalOf(node: AnyNode): unknown {
  if (node.type === 'Literal')
    return node.regex || node.bigint || node.value === Infinity ? undefined : node.value;
  if (node.type === 'ArrayExpression') return literalsOf(node.elements);
  if (node.type === 'UnaryExpression' && node.operator === '-') {
    const value = literalOf(node.argument);
    return typeof value === 'number' ? 0 - value : undefined;
  }
  if (node.type !== 'ObjectExpression') return undefined;
  const fields = node.properties.map(fieldOf);
  return fields.every((field) => field !== undefined) ? Object.fromEntries(fields) : undefined;
}

/** The top-level variables whose first value is written out, in the order of the program. */
export function literalFirstValues(text: string): Map<string, unknown> {
  const first = new Map<string, unknown>();
  for (const { target, value } of parseJavaScript(text).ast?.body.flatMap(assignmentsOf) ?? []) {
    if (target.type === 'Identifier' && !first.has(target.name)) first.set(target.name, literalOf(value));
  }
  return new Map([...first].filter(([, value]) => value !== undefined));
}

export function isCallOf(node: AnyNode, name: string): node is CallExpression {
  return node.type === 'CallExpression' && node.callee.type === 'Identifier' && node.callee.name === name;
}

/** The arguments of a text that is one call of that function, and nothing more. */
export function argumentsIn(text: string, name: string): AnyNode[] | undefined {
  const [statement, ...others] = parseJavaScript(text).ast?.body ?? [];
  if (statement?.type !== 'ExpressionStatement' || others.length > 0) return undefined;
  return isCallOf(statement.expression, name) ? statement.expression.arguments : undefined;
}
