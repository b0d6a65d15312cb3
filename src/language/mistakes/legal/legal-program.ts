import type { AnyNode, Function as FunctionNode, Program } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import type { Reference, Variable } from 'eslint-scope';
import type { Span } from '../../assist/span.ts';
import { tokenize } from '../../assist/tokens.ts';
import type { ReadFile } from '../../compile.ts';
import type { Lines } from '../../lines.ts';
import { globalNames, scopesOf } from '../../scopes.ts';
import { quote, type Finding } from '../finding.ts';

export type LegalRule = (program: LegalProgram) => Iterable<Finding>;
export type ParsedFile = Pick<ReadFile, 'js' | 'ast' | 'lines'>;
type NodeOf<Type> = Extract<AnyNode, { type: Type }>;

export function nodeOf(reference: Reference): NodeOf<'Identifier'> {
  return reference.identifier as NodeOf<'Identifier'>;
}

function namesGivenBy(ast: Program): string[] {
  const assigned = scopesOf(ast).globalScope?.through.filter((reference) => reference.isWrite()) ?? [];
  return [...globalNames(ast), ...assigned.map(({ identifier }) => identifier.name)];
}

/** The learner's file, once it has been parsed. */
export class LegalProgram {
  readonly text: string;
  readonly lines: Lines;
  readonly variables: readonly Variable[];
  /** The uses of each name that the file does not declare. */
  readonly freeUses = new Map<string, Reference[]>();
  /** The names that supporting files declare or assign. */
  readonly supported: ReadonlySet<string>;

  private readonly nodes = new Map<string, AnyNode[]>();
  private readonly parents = new Map<AnyNode, AnyNode | undefined>();
  private readonly assignedFreeNames = new Set<string>();
  private readonly resolved = new Map<unknown, Variable>();
  private readonly onlyValues = new Map<Variable, AnyNode | undefined>();

  constructor({ js, ast, lines }: ParsedFile, support: readonly ParsedFile[]) {
    this.text = js;
    this.lines = lines;
    this.supported = new Set(support.flatMap((unit) => namesGivenBy(unit.ast)));
    fullAncestor(ast, (node, _state, ancestors) => {
      this.parents.set(node, ancestors.at(-2));
      addTo(this.nodes, node.type, node);
    });
    const { scopes, globalScope } = scopesOf(ast);
    this.variables = scopes.flatMap(({ variables }) => variables).filter(({ defs }) => defs.length > 0);
    for (const variable of this.variables)
      for (const { identifier } of variable.references) this.resolved.set(identifier, variable);
    for (const use of globalScope?.through ?? []) {
      addTo(this.freeUses, use.identifier.name, use);
      if (use.isWrite()) this.assignedFreeNames.add(use.identifier.name);
    }
  }

  /** With `eval` or `with`, names can come and change unseen. */
  get hidesNames(): boolean {
    return this.freeUses.has('eval') || this.nodes.has('WithStatement');
  }

  all<Type extends AnyNode['type']>(...types: Type[]): NodeOf<Type>[] {
    return types.flatMap((type) => this.nodes.get(type) ?? []) as NodeOf<Type>[];
  }

  parentOf(node: AnyNode): AnyNode | undefined {
    return this.parents.get(node);
  }

  variableOf(node: AnyNode): Variable | undefined {
    return this.resolved.get(node);
  }

  /** The name that a node is, when the program has given it no meaning of its own. */
  freeName(node: AnyNode): string | undefined {
    const isFree = node.type === 'Identifier' && !this.resolved.has(node) && !this.supported.has(node.name);
    return isFree ? node.name : undefined;
  }

  /** The same, unless the program assigns to it: without a declaration, that too makes a name its own. */
  givenName(node: AnyNode): string | undefined {
    const name = this.freeName(node);
    return name && this.assignedFreeNames.has(name) ? undefined : name;
  }

  /** The function that a name always stands for. */
  functionOf(node: AnyNode): FunctionNode | undefined {
    const variable = this.variableOf(node);
    const [definition, another] = variable?.defs ?? [];
    if (!definition || another || definition.type === 'Parameter') return undefined;
    const declared = definition.node as AnyNode;
    const value = declared.type === 'VariableDeclarator' ? declared.init : declared;
    if (!value || !('params' in value)) return undefined;
    return variable?.references.some((use) => use.isWrite() && !use.init) ? undefined : value;
  }

  /** The value of a variable that is given only one. Any other node is its own value. */
  valueIn(node: AnyNode): AnyNode {
    const variable = this.variableOf(node);
    if (!variable) return node;
    if (!this.onlyValues.has(variable)) this.onlyValues.set(variable, onlyValueOf(variable));
    return this.onlyValues.get(variable) ?? node;
  }

  /** The nearest node round this one that fits. */
  around(node: AnyNode, fits: (outer: AnyNode) => boolean): AnyNode | undefined {
    let outer = this.parentOf(node);
    while (outer && !fits(outer)) outer = this.parentOf(outer);
    return outer;
  }

  lineOf({ start }: Span): number {
    return this.lines.positionOf(start).line;
  }

  isCalled(node: AnyNode): boolean {
    const parent = this.parentOf(node);
    return parent?.type === 'CallExpression' && parent.callee === node;
  }

  codeOf({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  quote(span: Span): string {
    return quote(this.codeOf(span));
  }

  /** Where a sign stands between two offsets, comments aside. */
  signBetween(sign: string, start: number, end: number): Span | undefined {
    const token = tokenize(this.text.slice(start, end)).find(({ text }) => text === sign);
    return token && { start: start + token.start, end: start + token.end };
  }
}

function onlyValueOf({ defs, references }: Variable): AnyNode | undefined {
  const [write, another] = references.filter((use) => use.isWrite());
  if (!write?.isWriteOnly() || write.partial || another || defs[0]?.type !== 'Variable') return undefined;
  return write.writeExpr as AnyNode;
}

function addTo<Value>(groups: Map<string, Value[]>, key: string, value: Value): void {
  const group = groups.get(key);
  if (group) group.push(value);
  else groups.set(key, [value]);
}
