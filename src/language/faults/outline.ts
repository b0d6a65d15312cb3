import type { AnyNode, CallExpression, Identifier, NewExpression } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import type { Reference, Scope, Variable } from 'eslint-scope';
import type { Unit } from '../compile.ts';
import { quote } from '../mistakes/finding.ts';
import type { Span } from '../rewriter.ts';
import { scopesOf } from '../scopes.ts';

export type CallNode = CallExpression | NewExpression;

const outlines = new WeakMap<Unit, Outline>();

export function isCall(node: AnyNode): node is CallNode {
  return node.type === 'CallExpression' || node.type === 'NewExpression';
}

export function isWithin(inner: Span, outer: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

/** A file's tree, with ways to go from a place or a name to its nodes. */
export class Outline {
  /** Each comes after the nodes inside it. */
  readonly nodes: AnyNode[] = [];
  private readonly parents = new Map<AnyNode, AnyNode | undefined>();
  private readonly references = new Map<unknown, Reference>();
  private readonly uses = new Map<Variable | string, Reference[]>();

  private constructor(readonly unit: Unit) {
    fullAncestor(unit.ast, (node, _state, ancestors) => {
      this.nodes.push(node);
      this.parents.set(node, ancestors.at(-2));
    });
    for (const reference of scopesOf(unit.ast).scopes.flatMap((scope) => scope.references)) {
      this.references.set(reference.identifier, reference);
      const key = this.keyOf(reference.identifier as Identifier);
      if (!this.uses.get(key)?.push(reference)) this.uses.set(key, [reference]);
    }
  }

  static of(unit: Unit): Outline {
    const outline = outlines.get(unit) ?? new Outline(unit);
    outlines.set(unit, outline);
    return outline;
  }

  parentOf(node: AnyNode): AnyNode | undefined {
    return this.parents.get(node);
  }

  /** The nodes that hold a place, from the inside out. */
  around(offset: number | undefined): AnyNode[] {
    return offset === undefined ? [] : this.nodes.filter(({ start, end }) => start <= offset && offset < end);
  }

  inside(outer: AnyNode): AnyNode[] {
    return this.nodes.filter((node) => isWithin(node, outer));
  }

  /** The engine places a call at its opening bracket, or at the `return` before it. */
  callAt(offset: number | undefined): CallNode | undefined {
    const [found] = this.around(offset);
    const node = found?.type === 'ReturnStatement' ? found.argument : found;
    return node && isCall(node) ? node : undefined;
  }

  variableOf(identifier: Identifier): Variable | undefined {
    let scope: Scope | null | undefined = this.references.get(identifier)?.from;
    while (scope && !scope.set.has(identifier.name)) scope = scope.upper;
    return scope?.set.get(identifier.name);
  }

  /** Every use of the same variable, whether it was declared or not. */
  usesOf(identifier: Identifier): readonly Reference[] {
    return this.uses.get(this.keyOf(identifier)) ?? [];
  }

  writesTo(identifier: Identifier): Reference[] {
    return this.usesOf(identifier).filter((use) => use.isWrite());
  }

  textOf({ start, end }: Span): string {
    return this.unit.js.slice(start, end);
  }

  quote(span: Span): string {
    return quote(this.textOf(span));
  }

  lineOf({ start }: Span): number {
    return this.unit.lines.positionOf(this.unit.originOf(start)).line;
  }

  private keyOf(identifier: Identifier): Variable | string {
    return this.variableOf(identifier) ?? identifier.name;
  }
}
