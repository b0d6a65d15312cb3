import type { AnyNode, CallExpression, ForOfStatement, Program } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import { CodeWriter } from '../code-writer.ts';
import { holds, isFunction, withoutLabels, type AnyFunction } from '../tree.ts';
import { countAndAsk } from './hand-over.ts';
import { DEPTH, endingOf, EXPECTED, TRAMPOLINE, TWIN } from './names.ts';
import { twinNeeds, type TwinNeeds } from './twin-needs.ts';

export interface Plan {
  /** How many recursive calls may be open before the twins take over. */
  readonly plainDepth: number;
  /** A number above 0, and its own in the whole program, for a function that is to have a twin. */
  idOf(node: AnyNode): number | undefined;
  isCallback(node: AnyNode): boolean;
  isRecursiveCall(node: AnyNode): boolean;
  /** Gives a number to a call in a twin, which is at this offset of the new code. */
  addSite(codeOffset: number): number;
}

interface Context {
  /** Whether this is the twin's own code, and not that of a function or class inside it. */
  readonly mayYield: boolean;
  readonly renamesArguments: boolean;
  /** The functions with twins round this code. Each doubles it. */
  readonly nesting: number;
}

const MOST_NESTING = 5;
/** Holds a value that is used straight after it is computed, such as the object of a method call. */
const KEPT = '$$kept';
const ARGUMENTS = '$$arguments';
const COMMENT = String.raw`(?://|<!--|-->).*|/\*[^]*?\*/`;
const AFTER_OPERAND = new RegExp(String.raw`(?:[\s)]|${COMMENT})*`, 'y');
const AFTER_PARAMETERS = new RegExp(String.raw`(?:[\s(),]|${COMMENT})*=>`, 'y');

function hasOptionalLink(node: AnyNode): boolean {
  if (node.type === 'MemberExpression') return node.optional || hasOptionalLink(node.object);
  return node.type === 'CallExpression' && (node.optional || hasOptionalLink(node.callee));
}

/** Writes a file again, with a twin at the start of each recursive function. */
export class TwinWriter {
  readonly output: CodeWriter;
  private readonly children = new Map<AnyNode | undefined, AnyNode[]>();
  private readonly parents = new Map<AnyNode, AnyNode | undefined>();
  private readonly statementStarts = new Set<number>();
  private readonly arrowBodyEnds = new Map<number, AnyNode>();

  constructor(
    private readonly text: string,
    ast: Program,
    private readonly plan: Plan,
  ) {
    this.output = new CodeWriter(text);
    fullAncestor(ast, (node, _state, ancestors) => {
      const parent = ancestors.at(-2);
      this.parents.set(node, parent);
      if (!this.children.get(parent)?.push(node)) this.children.set(parent, [node]);
      if (node.type === 'ExpressionStatement') this.statementStarts.add(node.start);
      if (node.type === 'ArrowFunctionExpression') this.arrowBodyEnds.set(node.end, node);
    });
    for (const nodes of this.children.values()) nodes.sort((a, b) => a.start - b.start);
    this.writeInside(ast, 0, text.length, { mayYield: false, renamesArguments: false, nesting: 0 });
  }

  private write(node: AnyNode, context: Context): void {
    if (isFunction(node)) this.writeFunction(node, context);
    else if (node.type === 'ClassBody')
      this.writeInside(node, node.start, node.end, { ...context, mayYield: false });
    else if (context.renamesArguments && node.type === 'Identifier' && node.name === 'arguments')
      this.output.add(ARGUMENTS, node.start);
    else if (context.mayYield && node.type === 'CallExpression' && this.canYield(node))
      this.writeYield(node, context);
    else if (context.mayYield && this.recursesForList(node)) this.writeLoopOverList(node, context);
    else this.writeInside(node, node.start, node.end, context);
  }

  /** Copies a part of a node, and writes the nodes that lie in that part. */
  private writeInside(node: AnyNode, start: number, end: number, context: Context): void {
    let copied = start;
    for (const child of this.children.get(node) ?? []) {
      if (child.start < copied || child.end > end) continue;
      this.output.copy(copied, child.start);
      this.write(child, context);
      copied = child.end;
    }
    this.output.copy(copied, end);
  }

  private writeFunction(node: AnyFunction, outer: Context): void {
    const { output, plan } = this;
    const renamesArguments = outer.renamesArguments && node.type === 'ArrowFunctionExpression';
    const id = outer.nesting < MOST_NESTING ? plan.idOf(node) : undefined;
    // An arrow that ends with this function would have its ending too, and be taken for it.
    const sharesEnding = (this.arrowBodyEnds.get(node.end) ?? node) !== node;
    const needs = id && !sharesEnding && twinNeeds(node, plan.isRecursiveCall);
    const plain = { mayYield: false, renamesArguments, nesting: outer.nesting + (needs ? 1 : 0) };
    if (!needs) return this.writeInside(node, node.start, node.end, plain);

    const isCounted = !plan.isCallback(node);
    const isDeep = isCounted ? countAndAsk(id, plan.plainDepth) : `${EXPECTED}===${id}`;
    this.writeHead(node, plain);
    output.add(`${isCounted ? 'try' : ''}{if(${isDeep})return ${TRAMPOLINE}.take(${id},`, node.start);
    this.writeTwin(node, needs, plain);
    output.add(');', node.start);
    this.writeBody(node, plain);
    output.add(`}${isCounted ? `finally{${DEPTH}--}` : ''}${endingOf(id)}`, node.end - 1);
  }

  private writeTwin(node: AnyFunction, needs: TwinNeeds, plain: Context): void {
    const parameters = [...needs.redeclared];
    const values = [needs.usesThis ? 'this' : 'null', ...parameters];
    if (needs.usesArguments) {
      parameters.push(ARGUMENTS);
      // An arrow outside any function has none.
      const name = plain.renamesArguments ? ARGUMENTS : 'arguments';
      values.push(`typeof ${name}==='undefined'?void 0:${name}`);
    }
    this.output.add(`function*${TWIN}(${parameters.join()}){var ${KEPT};`, node.start);
    this.writeBody(node, { ...plain, mayYield: true, renamesArguments: needs.usesArguments });
    this.output.add(`}.call(${values.join()})`, node.start);
  }

  /** Where the statements of a block start, after any "use strict", or where an arrow's expression does. */
  private startOfBody({ start, params, body }: AnyFunction): number {
    if (body.type !== 'BlockStatement') return this.skip(AFTER_PARAMETERS, params.at(-1)?.end ?? start);
    return body.body.findLast((statement) => 'directive' in statement)?.end ?? body.start + 1;
  }

  private writeHead(node: AnyFunction, context: Context): void {
    const { start, body } = node;
    if (body.type === 'BlockStatement') {
      this.writeInside(node, start, body.start, context);
      this.output.copy(body.start, this.startOfBody(node));
      this.output.add(';', start);
    } else {
      this.writeInside(node, start, this.startOfBody(node), context);
      this.output.add('{', start);
    }
  }

  private writeBody(node: AnyFunction, context: Context): void {
    const { body, end } = node;
    if (body.type === 'BlockStatement')
      return this.writeInside(body, this.startOfBody(node), end - 1, context);
    this.output.add('return(', body.start);
    this.writeInside(node, this.startOfBody(node), end, context);
    this.output.add(')', end - 1);
  }

  /** Of the chains with `?.`, only one like `left?.visit()` can be taken apart without changing where it stops. */
  private canYield(call: CallExpression): boolean {
    const { callee } = call;
    if (!this.plan.isRecursiveCall(call) || call.optional || callee.type === 'ChainExpression') return false;
    if (!hasOptionalLink(callee)) return true;
    const endsChain = this.parents.get(call)?.type === 'ChainExpression';
    return endsChain && callee.type === 'MemberExpression' && callee.optional;
  }

  /** Turns `owner.f(a, b)` into `(yield [site, owner, owner.f, [a, b]])`, which evaluates each part once. */
  private writeYield(call: CallExpression, context: Context): void {
    const { output } = this;
    const { callee, start } = call;
    const bracket = this.skip(AFTER_OPERAND, callee.end);
    // A bracket would continue a line that left out its semicolon.
    output.add(this.statementStarts.has(start) ? ' 0,(' : '(', start);
    if (callee.type === 'MemberExpression') {
      output.add(`(${KEPT}=(`, start);
      this.write(callee.object, context);
      output.add(callee.optional ? '))==null?void 0:' : ')),', start);
      const dot = this.skip(AFTER_OPERAND, callee.object.end);
      this.startRequest(bracket);
      output.add(`${KEPT},${KEPT}`, dot);
      this.writeInside(callee, dot, callee.end, context);
    } else {
      this.startRequest(bracket);
      output.add('void 0,(', start);
      this.write(callee, context);
      output.add(')', bracket);
    }
    output.add(',[', bracket);
    this.writeInside(call, bracket + 1, call.end - 1, context);
    output.add(']])', call.end - 1);
  }

  private recursesForList(node: AnyNode): boolean {
    const loop = withoutLabels(node);
    return loop.type === 'ForOfStatement' && holds(loop.right, this.plan.isRecursiveCall);
  }

  /** QuickJS cannot compile a `yield` in the list of `for … of`, so the list is computed before the loop. */
  private writeLoopOverList(node: AnyNode, context: Context): void {
    const { output } = this;
    const loop = withoutLabels(node) as ForOfStatement;
    const { right } = loop;
    output.add(`{${KEPT}=(`, right.start);
    this.write(right, context);
    output.add(');', right.end);
    output.copy(node.start, loop.start);
    this.writeInside(loop, loop.start, right.start, context);
    output.add(` ${KEPT}`, right.start);
    this.writeInside(loop, right.end, loop.end, context);
    output.add('}', node.end - 1);
  }

  private startRequest(bracket: number): void {
    this.output.add(`yield[${this.plan.addSite(this.output.code.length)},`, bracket);
  }

  private skip(pattern: RegExp, from: number): number {
    pattern.lastIndex = from;
    return from + (pattern.exec(this.text)?.[0].length ?? 0);
  }
}
