import type { AnyNode, Function as FunctionNode } from 'acorn';

export type AnyFunction = AnyNode & FunctionNode;

export function isFunction(node: AnyNode): node is AnyFunction {
  return 'params' in node;
}

export function nameOf(node: AnyNode | null | undefined): string | undefined {
  return node?.type === 'Identifier' ? node.name : undefined;
}

/** A name that the learner never wrote: translated pseudo-code has calls in place of operators, and variables of its own. */
export function isCompilersOwn(node: AnyNode): boolean {
  return node.type === 'Identifier' && node.name.startsWith('$$');
}

function isNode(value: unknown): value is AnyNode {
  return typeof (value as Partial<AnyNode> | null | undefined)?.type === 'string';
}

/** The parts of a node that can hold code. The name of a property holds none. */
export function partsOf(node: AnyNode): AnyNode[] {
  const hasPlainName = 'computed' in node && !node.computed;
  const parts: AnyNode[] = [];
  for (const key in node) {
    if (hasPlainName && (key === 'key' || key === 'property')) continue;
    const value: unknown = node[key as keyof AnyNode];
    if (isNode(value)) parts.push(value);
    else if (Array.isArray(value)) for (const item of value) if (isNode(item)) parts.push(item);
  }
  return parts;
}

/** Visits a node and its parts, except those of a node for which `visit` gives false. */
export function walk(
  node: AnyNode,
  visit: (node: AnyNode, parent?: AnyNode) => boolean,
  parent?: AnyNode,
): void {
  if (visit(node, parent)) for (const part of partsOf(node)) walk(part, visit, node);
}

export function holds(root: AnyNode, isWanted: (node: AnyNode) => boolean): boolean {
  return isWanted(root) || partsOf(root).some((part) => holds(part, isWanted));
}

/** Code in these runs at another time than the code round them, where no `yield` may stand. */
export function runsApart(node: AnyNode): boolean {
  return isFunction(node) || node.type === 'ClassBody';
}

export function withoutBrackets(node: AnyNode): AnyNode {
  return node.type === 'ParenthesizedExpression' ? withoutBrackets(node.expression) : node;
}

export function withoutLabels(node: AnyNode): AnyNode {
  return node.type === 'LabeledStatement' ? withoutLabels(node.body) : node;
}

/** The names that a parameter or the left side of a declaration introduces. */
export function boundNames(pattern: AnyNode): string[] {
  if (pattern.type === 'Identifier') return [pattern.name];
  if (pattern.type === 'AssignmentPattern') return boundNames(pattern.left);
  if (pattern.type === 'Property') return boundNames(pattern.value);
  return partsOf(pattern).flatMap(boundNames);
}
