import type { AnyNode } from 'acorn';
import type { Compiled } from '../../../language/compile.ts';
import { Outline } from '../../../language/faults/outline.ts';
import { isFunction, nameOf } from '../../../language/tree.ts';

function functionNamed(code: Outline, name: string): AnyNode | undefined {
  for (const node of code.nodes) {
    if (node.type === 'FunctionDeclaration' && nameOf(node.id) === name) return node;
    if (node.type === 'VariableDeclarator' && nameOf(node.id) === name) return node.init ?? undefined;
  }
  return undefined;
}

/** Whether a function is written to give a value, so that its `undefined` is an answer, such as "not found". */
export function givesValue({ main }: Compiled, name: string): boolean {
  const code = Outline.of(main);
  const owner = functionNamed(code, name);
  if (!owner) return false;
  if (owner.type === 'ArrowFunctionExpression' && owner.expression) return true;
  return code
    .inside(owner)
    .some(
      (node) =>
        node.type === 'ReturnStatement' &&
        node.argument &&
        code.around(node.start).find(isFunction) === owner,
    );
}
