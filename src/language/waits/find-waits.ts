import type { AnyNode, CallExpression, Program } from 'acorn';
import {
  holds,
  isCompilersOwn,
  isFunction,
  partsOf,
  runsApart,
  withoutBrackets,
  type AnyFunction,
} from '../tree.ts';

/** What may wait. A wrong guess costs only speed, since each call looks at its callee when it is made. */
export interface Waits {
  readonly calls: ReadonlySet<AnyNode>;
  /** Those that are given a twin, each with its number. */
  readonly functions: ReadonlyMap<AnyNode, number>;
}

/** A name, whichever scope or object it belongs to, or the node of a function or a call. */
type Key = string | AnyNode;

/** The name of whatever is reached as in `moves[n]`. */
const ELEMENT = '[]';

function nameOfMember(key: AnyNode, isComputed: boolean): string {
  if (key.type === 'Literal' && typeof key.value === 'string') return key.value;
  return !isComputed && 'name' in key ? key.name : ELEMENT;
}

/** What an expression may stand for. */
function keysOf(expression: AnyNode): Key[] {
  const node = withoutBrackets(expression);
  if (isFunction(node)) return [node];
  switch (node.type) {
    case 'Identifier':
      return isCompilersOwn(node) ? [] : [node.name];
    case 'MemberExpression': {
      const name = nameOfMember(node.property, node.computed);
      return name === 'call' ? [name, ...keysOf(node.object)] : [name];
    }
    case 'ConditionalExpression':
      return [...keysOf(node.consequent), ...keysOf(node.alternate)];
    case 'CallExpression':
      // Translated pseudo-code defines and finds its methods through helpers that take the name as a text.
      if (!isCompilersOwn(node.callee)) return [];
      return node.arguments.flatMap((value) => (value.type === 'Literal' ? String(value.value) : []));
    default:
      return [];
  }
}

/** The names that a node gives to its part. */
function namesGiven(parent: AnyNode, part: AnyNode): Key[] {
  switch (parent.type) {
    case 'VariableDeclarator':
      return parent.init === part ? keysOf(parent.id) : [];
    case 'AssignmentExpression':
      return parent.right === part ? keysOf(parent.left) : [];
    case 'Property':
    case 'MethodDefinition':
    case 'PropertyDefinition':
      return parent.value === part ? [nameOfMember(parent.key, parent.computed), ELEMENT] : [];
    case 'ArrayExpression':
      return [ELEMENT];
    case 'CallExpression': {
      if (isCompilersOwn(parent.callee)) return isFunction(part) ? keysOf(parent) : [];
      const position = (parent.arguments as AnyNode[]).indexOf(part);
      return position < 0 ? [] : parametersAt(keysOf(parent.callee), position);
    }
    default:
      return [];
  }
}

/** Names for the parameter at that position, of every function with one of those names. */
function parametersAt(functions: readonly Key[], position: number): string[] {
  return functions.flatMap((name) => (typeof name === 'string' ? `${name}#${position}` : []));
}

/** Whether the code means something else inside another function. */
export function needsOwnFunction(node: AnyNode): boolean {
  if (node.type === 'Identifier') return node.name === 'arguments';
  if (node.type === 'CallExpression' && node.callee.type === 'Super') return true;
  if (isFunction(node) && node.type !== 'ArrowFunctionExpression') return false;
  return node.type === 'MetaProperty' || partsOf(node).some(needsOwnFunction);
}

function canHaveTwin(node: AnyFunction, parent: AnyNode): boolean {
  if (node.async || node.generator) return false;
  if ('kind' in parent && ['get', 'set', 'constructor'].includes(parent.kind)) return false;
  const runsCode = (part: AnyNode): boolean => runsApart(part) || /^(Call|New|Tagged)/.test(part.type);
  return !node.params.some((parameter) => holds(parameter, runsCode)) && !needsOwnFunction(node.body);
}

/** Follows the library's waiting calls to the calls and functions that reach them by name. */
export function findWaits(files: readonly Program[], waitingNames: readonly string[]): Waits {
  const spreadsTo = new Map<Key, Key[]>();
  const parents = new Map<AnyNode, AnyNode>();

  function link(from: readonly Key[], to: readonly Key[]): void {
    for (const key of from) {
      const known = spreadsTo.get(key);
      if (known) known.push(...to);
      else spreadsTo.set(key, [...to]);
    }
  }

  function noteFunction(node: AnyFunction, parent: AnyNode, given: readonly Key[]): void {
    const names = node.id ? [node.id.name, ...given] : given;
    parents.set(node, parent);
    link([node], names);
    node.params.forEach((parameter, position) => link(parametersAt(names, position), keysOf(parameter)));
  }

  function noteCall(node: CallExpression, owner: AnyNode | undefined): void {
    link(keysOf(node.callee), [node]);
    if (owner) link([node], [owner]);
  }

  /** A call in an optional chain may be skipped, so it stays as it is. */
  function visit(node: AnyNode, owner: AnyNode | undefined, isInChain: boolean): void {
    if (node.type === 'CallExpression' && !isInChain) noteCall(node, owner);
    for (const part of partsOf(node)) {
      // QuickJS cannot compile a `yield` there.
      if (node.type === 'ForOfStatement' && part === node.left) continue;
      const given = namesGiven(node, part);
      if (isFunction(part)) noteFunction(part, node, given);
      else if (given.length > 0) link(keysOf(part), given);
      const continuesChain = isInChain && part.start === node.start;
      visit(part, runsApart(part) ? part : owner, node.type === 'ChainExpression' || continuesChain);
    }
  }

  for (const file of files) visit(file, undefined, false);

  const calls = new Set<AnyNode>();
  const functions = new Map<AnyNode, number>();
  const reached = new Set<Key>(waitingNames);
  for (const key of reached) {
    if (typeof key !== 'string' && key.type === 'CallExpression') calls.add(key);
    if (typeof key !== 'string' && isFunction(key)) {
      if (!canHaveTwin(key, parents.get(key) as AnyNode)) continue;
      functions.set(key, functions.size + 1);
    }
    for (const next of spreadsTo.get(key) ?? []) reached.add(next);
  }
  return { calls, functions };
}
