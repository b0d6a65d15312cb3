import type { AnyNode, Identifier } from 'acorn';
import { isCompilersOwn } from '../tree.ts';

/** The variables whose change would change the answer of a condition, the likeliest first. */
export function decidersOf(node: AnyNode): Identifier[] {
  switch (node.type) {
    case 'Identifier':
      return [node];
    case 'UnaryExpression':
    case 'UpdateExpression':
      return decidersOf(node.argument);
    case 'MemberExpression':
      if (!node.computed) return [];
      if (node.object.type === 'Identifier') return decidersOf(node.property);
      return [...decidersOf(node.object), ...decidersOf(node.property)];
    case 'LogicalExpression':
      return [...decidersOf(node.left), ...decidersOf(node.right)];
    case 'BinaryExpression':
      return decidersOfSides(node.left, node.right);
    case 'AssignmentExpression':
      return isCompilersOwn(node.left) ? decidersOf(node.right) : [];
    case 'CallExpression': {
      const [left, right] = node.arguments;
      return isCompilersOwn(node.callee) && left && right ? decidersOfSides(left, right) : [];
    }
    default:
      return [];
  }
}

/** The right side of a comparison is usually the limit, which is not meant to change. */
function decidersOfSides(left: AnyNode, right: AnyNode): Identifier[] {
  return decidersOf(left.type === 'Literal' ? right : left).filter((name) => !isCompilersOwn(name));
}
