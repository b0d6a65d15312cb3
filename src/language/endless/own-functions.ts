import type {
  AnyNode,
  ArrowFunctionExpression,
  FunctionDeclaration,
  FunctionExpression,
  Program,
} from 'acorn';
import { assignmentIn } from '../assignments.ts';

export type OwnFunction = FunctionDeclaration | FunctionExpression | ArrowFunctionExpression;

/** `f = function () {}` and its kin. Pseudo-code writes `var $$v = f = $$routine(…, function () {})`. */
function namedFunctionIn(node: AnyNode): [string, OwnFunction][] {
  const assignment = assignmentIn(node);
  if (assignment?.target.type !== 'Identifier') return [];
  const { target, value } = assignment;
  if (value.type === 'AssignmentExpression') return namedFunctionIn(value);
  const code = value.type === 'CallExpression' ? value.arguments.at(-1) : value;
  const isFunction = code?.type === 'FunctionExpression' || code?.type === 'ArrowFunctionExpression';
  return isFunction ? [[target.name, code]] : [];
}

/** The functions at a file's top level, with their names. Those see no variables but their own and the globals. */
export function topLevelFunctions({ body }: Program): [string, OwnFunction][] {
  return body.flatMap((node): [string, OwnFunction][] => {
    if (node.type === 'FunctionDeclaration') return [[node.id.name, node]];
    return node.type === 'VariableDeclaration' ? node.declarations.flatMap(namedFunctionIn) : [];
  });
}
