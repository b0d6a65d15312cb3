import type { AnyNode, Program } from 'acorn';
import { nameOf, walk } from './tree.ts';

function isRepeatField(node: AnyNode, parent?: AnyNode): boolean {
  if (node.type === 'Property') return parent?.type === 'ObjectPattern' && nameOf(node.key) === 'repeat';
  const isCalled = parent?.type === 'CallExpression' && parent.callee === node;
  if (node.type !== 'MemberExpression' || isCalled) return false;
  const { property } = node;
  return (property.type === 'Literal' ? property.value : nameOf(property)) === 'repeat';
}

/** Whether a program may read a key event's `repeat`. A text's `repeat(n)` does not count. */
export function readsKeyRepeat(ast: Program): boolean {
  let isRead = false;
  walk(ast, (node, parent) => {
    isRead ||= isRepeatField(node, parent);
    return !isRead;
  });
  return isRead;
}
