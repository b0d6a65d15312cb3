import type { AnyNode, Program } from 'acorn';
import { full } from 'acorn-walk';

/** With these, a plain name, property or built-in function can be made to do anything. */
const REFLECTIVE = new Set(
  (
    'eval Function Proxy Reflect globalThis prototype __proto__ getPrototypeOf setPrototypeOf ' +
    'defineProperty defineProperties __defineGetter__ __defineSetter__'
  ).split(' '),
);

function nameIn(node: AnyNode): unknown {
  if (node.type === 'Identifier') return node.name;
  return node.type === 'Literal' ? node.value : undefined;
}

/** Whether a file may change what the language's own operations mean. No loop of its program is then examined. */
export function usesReflection(ast: Program): boolean {
  let isFound = false;
  full(ast, (node) => {
    const member = node.type === 'MemberExpression' ? nameIn(node.property) : undefined;
    const keys =
      node.type === 'ObjectPattern' ? node.properties.map((part) => 'key' in part && nameIn(part.key)) : [];
    isFound ||=
      node.type === 'WithStatement' ||
      member === 'constructor' ||
      [nameIn(node), member, ...keys].some((name) => REFLECTIVE.has(name as string));
  });
  return isFound;
}
