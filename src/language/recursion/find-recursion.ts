import type { AnyNode, CallExpression, Function as FunctionNode, Program } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import { compiledName } from '../pseudo/words.ts';
import { ARRAY_METHODS } from './names.ts';

/** A function, the result of a call, a variable's name, or a property's name after a dot. */
type Vertex = AnyNode | string;

export interface Recursion {
  /** The functions that may be called again before they return. */
  readonly functions: ReadonlySet<AnyNode>;
  /** Those of them that are written inside a call such as `forEach`, and have no name. */
  readonly callbacks: ReadonlySet<AnyNode>;
  /** The calls that may lead to one of the functions. */
  readonly calls: ReadonlySet<AnyNode>;
}

const TAKES_CALLBACK = new Set<Vertex>(ARRAY_METHODS.map((name) => `.${name}`));

function isFunction(vertex: Vertex): vertex is AnyNode & FunctionNode {
  return typeof vertex !== 'string' && 'params' in vertex;
}

function propertyName(key: AnyNode, isComputed: boolean): string[] {
  if (key.type === 'Literal') return [`.${String(key.value)}`];
  if (key.type === 'PrivateIdentifier') return [`.#${key.name}`];
  return key.type === 'Identifier' && !isComputed ? [`.${key.name}`] : [];
}

/** The name that translated pseudo-code gives to a helper of its run-time library. */
function nameGivenTo(helper: string, position: number, call: CallExpression): string | undefined {
  const given = call.arguments[position];
  const isHelper = call.callee.type === 'Identifier' && call.callee.name === `$$${helper}`;
  return isHelper && given?.type === 'Literal' ? String(given.value) : undefined;
}

/** What an expression may stand for. */
function meaningsOf(node: AnyNode | null | undefined): Vertex[] {
  switch (node?.type) {
    case 'FunctionExpression':
    case 'ArrowFunctionExpression':
      return [node];
    case 'Identifier':
      return node.name.startsWith('$$') ? [] : [node.name];
    case 'MemberExpression':
      return propertyName(node.property, node.computed);
    case 'ConditionalExpression':
      return [...meaningsOf(node.consequent), ...meaningsOf(node.alternate)];
    case 'CallExpression': {
      const routine = nameGivenTo('callable', 1, node);
      if (routine) return [compiledName(routine)];
      const method = nameGivenTo('inherited', 1, node);
      return method ? [`.${method}`] : [node];
    }
    default:
      return [];
  }
}

function takesCallback({ callee }: CallExpression): boolean {
  return meaningsOf(callee).some((name) => TAKES_CALLBACK.has(name));
}

function targetsOf(call: CallExpression): Vertex[] {
  const { callee } = call;
  const named = meaningsOf(callee);
  if (takesCallback(call)) return [...named, ...meaningsOf(call.arguments[0])];
  const isIndirect = callee.type === 'MemberExpression' && (named[0] === '.call' || named[0] === '.apply');
  return isIndirect ? [...named, ...meaningsOf(callee.object)] : named;
}

/** The names to which a node gives a value, and what that value may be. */
function bindingOf(node: AnyNode): { names: Vertex[]; values: Vertex[] } | undefined {
  switch (node.type) {
    case 'FunctionDeclaration':
    case 'FunctionExpression':
      return { names: meaningsOf(node.id), values: [node] };
    case 'VariableDeclarator':
      return { names: meaningsOf(node.id), values: meaningsOf(node.init) };
    case 'AssignmentExpression':
      return { names: meaningsOf(node.left), values: meaningsOf(node.right) };
    case 'Property':
    case 'PropertyDefinition':
    case 'MethodDefinition':
      if ('kind' in node && node.kind !== 'init' && node.kind !== 'method') return undefined;
      return { names: propertyName(node.key, node.computed), values: meaningsOf(node.value) };
    case 'CallExpression': {
      const name = nameGivenTo('routine', 0, node);
      if (!name) return undefined;
      return { names: [compiledName(name), `.${name}`], values: meaningsOf(node.arguments[2]) };
    }
    default:
      return undefined;
  }
}

class Graph {
  private readonly next = new Map<Vertex, Set<Vertex>>();
  private readonly previous = new Map<Vertex, Set<Vertex>>();

  link(sources: readonly Vertex[], targets: readonly Vertex[]): void {
    for (const source of sources) {
      for (const target of targets) {
        if (source === target) continue;
        this.next.set(source, (this.next.get(source) ?? new Set<Vertex>()).add(target));
        this.previous.set(target, (this.previous.get(target) ?? new Set<Vertex>()).add(source));
      }
    }
  }

  after(vertex: Vertex): Vertex[] {
    return [...(this.next.get(vertex) ?? [])];
  }

  /** Takes away every vertex that has no way in or no way out. What is left is in a cycle, or between two. */
  trimToCycles(): Set<Vertex> {
    const { next, previous } = this;
    const left = new Set([...next.keys(), ...previous.keys()]);
    const pending = [...left];
    for (let vertex = pending.pop(); vertex !== undefined; vertex = pending.pop()) {
      if ((next.get(vertex)?.size && previous.get(vertex)?.size) || !left.delete(vertex)) continue;
      for (const target of next.get(vertex) ?? []) {
        previous.get(target)?.delete(vertex);
        pending.push(target);
      }
      for (const source of previous.get(vertex) ?? []) {
        next.get(source)?.delete(vertex);
        pending.push(source);
      }
    }
    return left;
  }
}

/**
 * Follows calls by name through all the files of a program, with no regard to scopes. A wrong guess costs only
 * speed or depth, since the trampoline looks at the function that is really called.
 */
export function findRecursion(asts: readonly Program[]): Recursion {
  const graph = new Graph();
  const calls: CallExpression[] = [];
  const returnedFunctions = new Map<AnyNode, AnyNode>();
  for (const ast of asts) {
    fullAncestor(ast, (node, _state, ancestors) => {
      const binding = bindingOf(node);
      if (binding) graph.link(binding.names, binding.values);
      if (node.type === 'CallExpression') {
        const caller = ancestors.findLast(isFunction);
        calls.push(node);
        if (caller) graph.link([caller], targetsOf(node));
      } else if (isFunction(node)) {
        const parent = ancestors.at(-2) as AnyNode;
        const maker = ancestors.slice(0, -1).findLast(isFunction);
        if (maker && (parent.type === 'ReturnStatement' || maker.body === node))
          returnedFunctions.set(maker, node);
      }
    });
  }
  // Functions also travel as arguments and as results, as in `f = remember(f)`.
  for (const call of calls) {
    const callees = meaningsOf(call.callee).flatMap((meaning) =>
      typeof meaning === 'string' ? graph.after(meaning) : meaning,
    );
    for (const callee of callees.filter(isFunction)) {
      graph.link([call], meaningsOf(returnedFunctions.get(callee)));
      for (const [index, parameter] of callee.params.entries())
        graph.link(meaningsOf(parameter), meaningsOf(call.arguments[index]));
    }
  }

  const inCycles = graph.trimToCycles();
  const functions = new Set([...inCycles].filter(isFunction));
  const recursiveCalls = calls.filter((call) => targetsOf(call).some((target) => inCycles.has(target)));
  const callbacks = recursiveCalls
    .filter(takesCallback)
    .flatMap(({ arguments: [given] }) => (given && isFunction(given) && !given.id ? given : []));
  return { functions, callbacks: new Set(callbacks), calls: new Set(recursiveCalls) };
}
