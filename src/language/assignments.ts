import type { AnyNode } from 'acorn';

export interface Assignment {
  readonly target: AnyNode;
  readonly value: AnyNode;
}

/** The two sides of `x = 1`, whether it is an assignment or a declaration. */
export function assignmentIn(node: AnyNode): Assignment | undefined {
  if (node.type === 'AssignmentExpression') return { target: node.left, value: node.right };
  if (node.type === 'VariableDeclarator' && node.init) return { target: node.id, value: node.init };
  return undefined;
}
