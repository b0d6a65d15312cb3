import type { AnyNode } from 'acorn';
import { isFunction, nameOf } from '../tree.ts';
import { isCall, isWithin, type Outline } from './outline.ts';

/** The same in every parse of a text. */
export function keyOf({ type, start, end }: AnyNode): string {
  return `${type} ${start} ${end}`;
}

/** The suspects with their parts, and all that was put into the variables that they read. */
export function sourcesOf(code: Outline, suspects: readonly AnyNode[]): Set<AnyNode> {
  const roots = new Set(suspects);
  const watched = new Set<AnyNode>();
  for (const root of roots) {
    if (isFunction(root) || watched.has(root)) continue;
    for (const node of code.inside(root)) {
      watched.add(node);
      if (node.type !== 'Identifier') continue;
      for (const { writeExpr } of code.writesTo(node)) if (writeExpr) roots.add(writeExpr as AnyNode);
    }
  }
  return watched;
}

export function watchList(code: Outline, suspects: readonly AnyNode[]): string[] {
  return [...sourcesOf(code, suspects)].filter((node) => canWrap(code, node)).map(keyOf);
}

/** Whether passing the node through a function leaves its meaning as it is. */
function canWrap(code: Outline, node: AnyNode): boolean {
  if (/Function|Class|Super|Private|Spread/.test(node.type)) return false;
  for (let outer = code.parentOf(node); outer; outer = code.parentOf(outer)) {
    if (outer.type === 'ChainExpression') return false;
    if (outer.type === 'NewExpression' && isWithin(node, outer.callee)) return false;
  }
  const parent = code.parentOf(node);
  if (parent && isCall(parent)) return parent.callee !== node || (nameOf(node) ?? 'eval') !== 'eval';
  switch (parent?.type) {
    case 'MemberExpression':
    case 'BinaryExpression':
    case 'SpreadElement':
    case 'ThrowStatement':
      return true;
    case 'UnaryExpression':
      return parent.operator === '-' || parent.operator === '+';
    case 'VariableDeclarator':
      return parent.init === node;
    case 'AssignmentExpression':
    case 'ForOfStatement':
      return parent.right === node;
    default:
      return false;
  }
}
