import type { AnyNode } from 'acorn';
import { boundNames, holds, runsApart, walk, type AnyFunction } from '../tree.ts';

/** What a twin must be handed, since a generator does not see it as the function round it does. */
export interface TwinNeeds {
  readonly usesThis: boolean;
  readonly usesArguments: boolean;
  /** Parameters that the body declares again with `var`. */
  readonly redeclared: readonly string[];
}

/** The names that a body declares for the whole of itself, leaving out the functions inside it. */
function hoistedIn(body: AnyNode): { variables: string[]; functions: string[] } {
  const variables: string[] = [];
  const functions: string[] = [];
  walk(body, (node) => {
    if (node.type === 'FunctionDeclaration' && node.id) functions.push(node.id.name);
    if (node.type === 'VariableDeclaration' && node.kind === 'var')
      variables.push(...node.declarations.flatMap(({ id }) => boundNames(id)));
    return !runsApart(node);
  });
  return { variables, functions };
}

function isNamed(node: AnyNode, name: string): boolean {
  return node.type === 'Identifier' && node.name === name;
}

/** Whether the node would mean something else in a generator, or not be allowed there. */
function changesInGenerator(node: AnyNode): boolean {
  switch (node.type) {
    case 'Super':
    case 'MetaProperty':
    case 'WithStatement':
      return true;
    case 'CallExpression':
      return isNamed(node.callee, 'eval');
    case 'Property':
      return node.shorthand && isNamed(node.key, 'arguments');
    default:
      return isNamed(node, 'yield');
  }
}

/** Nothing, for a function whose meaning a twin could not keep. Such a function stays as it is. */
export function twinNeeds(
  { async, generator, params, body }: AnyFunction,
  isRecursiveCall: (node: AnyNode) => boolean,
): TwinNeeds | undefined {
  if (async || generator || holds(body, changesInGenerator)) return undefined;
  if (params.some((parameter) => holds(parameter, isRecursiveCall))) return undefined;

  const parameters = params.flatMap(boundNames);
  const { variables, functions } = hoistedIn(body);
  const declared = [...parameters, ...variables, ...functions];
  // The body is put in a block, where a function may not share its name.
  if (functions.some((name) => declared.indexOf(name) !== declared.lastIndexOf(name))) return undefined;
  if (declared.includes('arguments')) return undefined;
  return {
    usesThis: holds(body, ({ type }) => type === 'ThisExpression'),
    usesArguments: holds(body, (node) => isNamed(node, 'arguments')),
    redeclared: [...new Set(parameters.filter((name) => variables.includes(name)))],
  };
}
