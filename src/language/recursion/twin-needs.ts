import type { AnyNode, Function as FunctionNode } from 'acorn';
import { base, full, recursive } from 'acorn-walk';

/** What a twin must be handed, since a generator does not see it as the function round it does. */
export interface TwinNeeds {
  readonly usesThis: boolean;
  readonly usesArguments: boolean;
  /** Parameters that the body declares again with `var`. */
  readonly redeclared: readonly string[];
}

function namesIn(patterns: readonly AnyNode[]): string[] {
  return patterns.flatMap((pattern): string[] => {
    switch (pattern.type) {
      case 'Identifier':
        return [pattern.name];
      case 'ObjectPattern':
        return namesIn(pattern.properties);
      case 'ArrayPattern':
        return namesIn(pattern.elements.filter((element) => element !== null));
      case 'Property':
        return namesIn([pattern.value]);
      case 'AssignmentPattern':
        return namesIn([pattern.left]);
      case 'RestElement':
        return namesIn([pattern.argument]);
      default:
        return [];
    }
  });
}

/** The names that a body declares for the whole of itself, leaving out the functions inside it. */
function hoistedIn(body: AnyNode): { variables: string[]; functions: string[] } {
  const variables: string[] = [];
  const functions: string[] = [];
  recursive(body, undefined, {
    Function: ({ type, id }) => {
      if (type === 'FunctionDeclaration' && id) functions.push(id.name);
    },
    VariableDeclaration: (node, state, walk) => {
      if (node.kind === 'var') variables.push(...namesIn(node.declarations.map(({ id }) => id)));
      base.VariableDeclaration?.(node, state, walk);
    },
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
    case 'LabeledStatement':
      return isNamed(node.label, 'yield');
    case 'Property':
      return node.shorthand && isNamed(node.key, 'arguments');
    default:
      return isNamed(node, 'yield');
  }
}

/** Nothing, for a function whose meaning a twin could not keep. Such a function stays as it is. */
export function twinNeeds(
  { async, generator, params, body }: FunctionNode,
  isRecursiveCall: (node: AnyNode) => boolean,
): TwinNeeds | undefined {
  const inParameters: AnyNode[] = [];
  const inBody: AnyNode[] = [];
  for (const parameter of params) full(parameter, (node) => inParameters.push(node));
  full(body, (node) => inBody.push(node));
  if (async || generator || inParameters.some(isRecursiveCall) || inBody.some(changesInGenerator))
    return undefined;

  const parameters = namesIn(params);
  const { variables, functions } = hoistedIn(body);
  const declared = [...parameters, ...variables, ...functions];
  // The body is put in a block, where a function may not share its name.
  if (functions.some((name) => declared.indexOf(name) !== declared.lastIndexOf(name))) return undefined;
  if (declared.includes('arguments')) return undefined;
  return {
    usesThis: inBody.some(({ type }) => type === 'ThisExpression'),
    usesArguments: inBody.some((node) => isNamed(node, 'arguments')),
    redeclared: [...new Set(parameters.filter((name) => variables.includes(name)))],
  };
}
