import type { AnyNode, DoWhileStatement, ForStatement, VariableDeclaration, WhileStatement } from 'acorn';
import type { Frame } from '../../../sandbox/fault.ts';
import { Expressions, type Branches, type Surroundings } from './expressions.ts';
import type { OwnFunction } from './own-functions.ts';
import { areSame, merge, type Cells } from './memory.ts';
import { giveUp, join, NOTHING, oneOf, widen, type Value } from './values.ts';

export type TestedLoop = WhileStatement | DoWhileStatement | ForStatement;

/** Where the paths that leave a turn early are gathered. */
interface Jumps {
  broken?: Cells;
  continued?: Cells;
}

interface Call {
  readonly code: OwnFunction;
  result: Value;
  returned?: Cells;
}

/** The cells at the start of any turn of a loop, and after the loop if it can end. */
interface Turns {
  readonly start: Cells;
  readonly after?: Cells;
}

const MOST_ROUNDS = 40;

/** Follows every path through statements. Each method takes the cells before, and gives those after, if any path goes on. */
export class Statements {
  private readonly expressions: Expressions;
  private readonly loops: Jumps[] = [];
  private readonly calls: Call[] = [];

  constructor(
    private readonly surroundings: Omit<Surroundings, 'callOwn'>,
    private readonly functionAt: (place: Frame) => OwnFunction | undefined,
  ) {
    this.expressions = new Expressions({
      ...surroundings,
      callOwn: (place, values) => this.call(place, values),
    });
  }

  /** Goes round from the start of a turn, until the cells before the test cover those of every later turn too. */
  repeat(loop: TestedLoop, cells: Cells, mayEnd = true): Turns {
    const jumps: Jumps = {};
    const first = this.turn(loop, cells, jumps);
    let beforeTest = first;
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const { ifTrue: start, ifFalse } = this.test(loop.test, beforeTest);
      if (!mayEnd && (ifFalse ?? jumps.broken)) giveUp();
      const next = this.turn(loop, start, jumps);
      const wider = merge(beforeTest, next, widen);
      if (!beforeTest || !wider || areSame(beforeTest, wider)) {
        // Without the widening, a counter leaves its loop with no more than its limit.
        const { ifFalse: ended } = this.test(loop.test, merge(first, next));
        return { start: start ?? cells, after: merge(ended, jumps.broken) };
      }
      beforeTest = wider;
    }
    return giveUp();
  }

  /** From the start of the body to just before the test. */
  private turn(loop: TestedLoop, start: Cells | undefined, jumps: Jumps): Cells | undefined {
    jumps.continued = undefined;
    this.loops.push(jumps);
    const atEnd = this.run(loop.body, start && new Map(start));
    this.loops.pop();
    const cells = merge(atEnd, jumps.continued);
    return cells && loop.type === 'ForStatement' && loop.update ? this.evaluate(loop.update, cells) : cells;
  }

  private test(test: AnyNode | null | undefined, cells: Cells | undefined): Branches {
    if (!test || !cells) return { ifTrue: cells };
    this.surroundings.memory.cells = new Map(cells);
    return this.expressions.branch(test);
  }

  private evaluate(node: AnyNode, cells: Cells, use?: (value: Value) => void): Cells {
    const { memory } = this.surroundings;
    memory.cells = cells;
    const value = this.expressions.evaluate(node);
    use?.(value);
    return memory.cells;
  }

  private run(node: AnyNode | null | undefined, cells: Cells | undefined): Cells | undefined {
    if (!node || !cells) return cells;
    switch (node.type) {
      case 'EmptyStatement':
        return cells;
      case 'BlockStatement':
        // A function declared in a block may be seen outside it too.
        if (node.body.some(({ type }) => type === 'FunctionDeclaration')) giveUp();
        for (const own of this.surroundings.variables.scopeOf(node)?.variables ?? []) cells.delete(own);
        return node.body.reduce<Cells | undefined>((before, inner) => this.run(inner, before), cells);
      case 'ExpressionStatement':
        return this.evaluate(node.expression, cells);
      case 'VariableDeclaration':
        return this.declare(node, cells);
      case 'IfStatement': {
        const { ifTrue, ifFalse } = this.test(node.test, cells);
        return merge(this.run(node.consequent, ifTrue), this.run(node.alternate, ifFalse));
      }
      case 'WhileStatement':
      case 'DoWhileStatement':
      case 'ForStatement':
        return this.runLoop(node, cells);
      case 'BreakStatement':
      case 'ContinueStatement': {
        const jumps = this.loops.at(-1);
        if (node.label || !jumps) giveUp();
        const way = node.type === 'BreakStatement' ? 'broken' : 'continued';
        jumps[way] = merge(jumps[way], cells);
        return undefined;
      }
      case 'ReturnStatement':
        this.leaveCall(node.argument, cells);
        return undefined;
      default:
        return giveUp();
    }
  }

  private runLoop(loop: TestedLoop, before: Cells): Cells | undefined {
    let cells = before;
    const init = loop.type === 'ForStatement' ? loop.init : undefined;
    if (init)
      cells = init.type === 'VariableDeclaration' ? this.declare(init, cells) : this.evaluate(init, cells);
    const { ifTrue: entered, ifFalse: skipped } = this.test(
      loop.type === 'DoWhileStatement' ? null : loop.test,
      cells,
    );
    return entered ? merge(skipped, this.repeat(loop, entered).after) : skipped;
  }

  private declare({ kind, declarations }: VariableDeclaration, before: Cells): Cells {
    const { memory, variables } = this.surroundings;
    let cells = before;
    for (const { id, init } of declarations) {
      if (id.type !== 'Identifier' || kind.includes('using')) giveUp();
      const key = variables.keyOf(id);
      const store = (value: Value): void => {
        if (kind === 'var') memory.write(key, value);
        else memory.cells.set(key, value);
      };
      if (init) cells = this.evaluate(init, cells, store);
      else if (kind !== 'var') cells.set(key, oneOf(undefined));
    }
    return cells;
  }

  private leaveCall(result: AnyNode | null | undefined, cells: Cells): void {
    const call = this.calls.at(-1) ?? giveUp();
    const { memory } = this.surroundings;
    memory.cells = cells;
    const value = result ? this.expressions.evaluate(result) : oneOf(undefined);
    call.result = join(call.result, value);
    call.returned = merge(call.returned, memory.cells);
  }

  private call(place: Frame, values: readonly Value[]): Value {
    const { memory, variables } = this.surroundings;
    const code = this.functionAt(place) ?? giveUp();
    const isOpen = this.calls.some((open) => open.code === code);
    if (isOpen || code.async || code.generator || code.params.length !== values.length) giveUp();
    const outside = memory.cells;
    const cells = new Map(outside);
    cells.delete('this');
    for (const variable of variables.scopeOf(code)?.variables ?? []) {
      const isHoisted = variable.defs.some(
        ({ type, parent }) => type === 'Variable' && parent.kind === 'var',
      );
      if (isHoisted) cells.set(variable, oneOf(undefined));
    }
    for (const [index, parameter] of code.params.entries())
      cells.set(
        parameter.type === 'Identifier' ? variables.keyOf(parameter) : giveUp(),
        values[index] as Value,
      );

    const call: Call = { code, result: NOTHING };
    this.calls.push(call);
    const atEnd = code.expression ? cells : this.run(code.body, cells);
    if (atEnd) this.leaveCall(code.expression ? code.body : undefined, atEnd);
    this.calls.pop();
    const returned = call.returned ?? giveUp();
    memory.cells = new Map([...outside].map(([key, value]) => [key, returned.get(key) ?? value]));
    return call.result;
  }
}
