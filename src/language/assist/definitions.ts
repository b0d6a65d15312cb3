import type { AnyNode, Identifier } from 'acorn';
import { isDummy, parse } from 'acorn-loose';
import { LIBRARY, type LibraryCall } from '../../../sandbox/library.ts';
import { isFunction } from '../tree.ts';
import { touches, type Span } from './span.ts';
import type { Token } from './tokens.ts';

/** A name that the learner made up. */
export interface Definition {
  readonly name: string;
  /** `assigned` is a variable that is given a value but never declared; `used` is a property that is only read. */
  readonly kind:
    'var' | 'let' | 'const' | 'function' | 'class' | 'parameter' | 'assigned' | 'property' | 'used';
  /** Where the name is written. */
  readonly start: number;
  /** Where it can be used. A property has none. */
  readonly scope?: Span;
  /** As written, for anything that can be called. */
  readonly parameters?: readonly string[];
  readonly holds?: 'array' | 'string';
}

interface Scopes {
  readonly block: Span;
  readonly function: Span;
}

const EVERYWHERE: Span = { start: 0, end: Infinity };
const BLOCKS = /^(?:BlockStatement|For(?:In|Of)?Statement|SwitchStatement|CatchClause)$/;
const DECLARATION_WORDS = ['var', 'let', 'const', 'function', 'class'] as const;
const CALL_RESULTS = new Map(
  Object.entries<LibraryCall>(LIBRARY).map(([name, { returns }]) => [name, returns]),
);

/** Every name that the program defines, in the order written, however broken the program is. */
export function findDefinitions(source: string, code: readonly Token[]): Definition[] {
  try {
    return definitionsInTree(source, parse(source, { ecmaVersion: 'latest' })).sort(
      (a, b) => a.start - b.start,
    );
  } catch {
    // Even the loose parser gives up on very deep nesting.
    return code.flatMap(({ type, text, start }, index) => {
      const kind = DECLARATION_WORDS.find((word) => word === code[index - 1]?.text);
      return kind && type === 'name' ? { name: text, kind, start, scope: EVERYWHERE } : [];
    });
  }
}

/** What each name means at a place, the nearest scope first. */
export function inScope(definitions: readonly Definition[], offset: number): Map<string, Definition> {
  const nearness = ({ kind, scope }: Definition): number => {
    if (kind === 'assigned') return -2;
    return scope === EVERYWHERE ? -1 : (scope?.start ?? 0);
  };
  const reachable = definitions.filter(({ scope }) => scope && touches(scope, offset));
  return firstOfEachName(reachable.sort((a, b) => nearness(b) - nearness(a)));
}

export function properties(definitions: readonly Definition[]): Map<string, Definition> {
  const ofKind = (wanted: Definition['kind']): Definition[] =>
    definitions.filter(({ kind }) => kind === wanted);
  return firstOfEachName([...ofKind('property'), ...ofKind('used')]);
}

function firstOfEachName(definitions: readonly Definition[]): Map<string, Definition> {
  const byName = new Map<string, Definition>();
  for (const each of definitions) if (!byName.has(each.name)) byName.set(each.name, each);
  return byName;
}

/** Walks with a list instead of recursion, since a long sum is a tree as deep as it is long. */
function definitionsInTree(source: string, program: AnyNode): Definition[] {
  const found: Definition[] = [];
  const pending: { node: AnyNode; outer: Scopes }[] = [
    { node: program, outer: { block: EVERYWHERE, function: EVERYWHERE } },
  ];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { node, outer } = next;
    for (const definition of definedBy(source, node, outer)) found.push(definition);
    let inner = outer;
    if (isFunction(node)) inner = { block: node, function: node };
    else if (BLOCKS.test(node.type)) inner = { ...outer, block: node };
    for (const child of Object.values(node).flat())
      if (isNode(child)) pending.push({ node: child, outer: inner });
  }
  return found;
}

function definedBy(source: string, node: AnyNode, scopes: Scopes): Definition[] {
  const define = (
    target: AnyNode | null | undefined,
    kind: Definition['kind'],
    scope?: Span,
    value?: AnyNode | null,
  ): Definition[] => {
    const known = target?.type === 'Identifier' && value ? knownOfValue(source, value) : {};
    return namesIn(target).map(({ name, start }) => ({ name, kind, start, scope, ...known }));
  };
  if (isFunction(node)) {
    const scope = node.type === 'FunctionDeclaration' ? scopes.function : node;
    const parameters = node.params.flatMap((parameter) => define(parameter, 'parameter', node));
    return [...define(node.id, 'function', scope, node), ...parameters];
  }
  switch (node.type) {
    case 'VariableDeclaration': {
      const kind = node.kind === 'var' || node.kind === 'let' ? node.kind : 'const';
      const scope = kind === 'var' ? scopes.function : scopes.block;
      return node.declarations.flatMap(({ id, init }) => define(id, kind, scope, init));
    }
    case 'ClassDeclaration':
      return define(node.id, 'class', scopes.block, node);
    case 'CatchClause':
      return define(node.param, 'parameter', node);
    case 'AssignmentExpression':
      if (node.operator !== '=') return [];
      if (node.left.type !== 'MemberExpression') return define(node.left, 'assigned', EVERYWHERE, node.right);
      return node.left.computed ? [] : define(node.left.property, 'property', undefined, node.right);
    case 'Property':
    case 'PropertyDefinition':
    case 'MethodDefinition':
      if (node.computed || ('kind' in node && node.kind === 'constructor')) return [];
      return define(node.key, 'property', undefined, node.value);
    case 'MemberExpression':
      return node.computed ? [] : define(node.property, 'used');
    default:
      return [];
  }
}

function namesIn(pattern: AnyNode | null | undefined): Identifier[] {
  switch (pattern?.type) {
    case 'Identifier':
      return isDummy(pattern) ? [] : [pattern];
    case 'ArrayPattern':
      return pattern.elements.flatMap(namesIn);
    case 'ObjectPattern':
      return pattern.properties.flatMap((each) => namesIn(each.type === 'Property' ? each.value : each));
    case 'AssignmentPattern':
      return namesIn(pattern.left);
    case 'RestElement':
      return namesIn(pattern.argument);
    default:
      return [];
  }
}

function knownOfValue(source: string, value: AnyNode): Pick<Definition, 'parameters' | 'holds'> {
  if (isFunction(value)) {
    const written = value.params.filter((parameter) => !isDummy(parameter));
    return { parameters: written.map(({ start, end }) => source.slice(start, end).replace(/\s+/g, ' ')) };
  }
  switch (value.type) {
    case 'ClassDeclaration': {
      const constructor = value.body.body.find((each) => 'kind' in each && each.kind === 'constructor');
      return constructor?.type === 'MethodDefinition'
        ? knownOfValue(source, constructor.value)
        : { parameters: [] };
    }
    case 'ArrayExpression':
      return { holds: 'array' };
    case 'TemplateLiteral':
      return { holds: 'string' };
    case 'Literal':
      return typeof value.value === 'string' ? { holds: 'string' } : {};
    case 'CallExpression':
      return value.callee.type === 'Identifier' ? { holds: CALL_RESULTS.get(value.callee.name) } : {};
    default:
      return {};
  }
}

function isNode(value: unknown): value is AnyNode {
  return typeof value === 'object' && value !== null && 'type' in value;
}
