import type {
  AnyNode,
  AssignmentExpression,
  CallExpression,
  LogicalExpression,
  MemberExpression,
  UnaryExpression,
} from 'acorn';
import type { Frame } from '../../../sandbox/fault.ts';
import { ARRAY_METHODS, BUILT_INS, PSEUDO_HELPERS, SEQUENCE_METHODS } from './built-ins.ts';
import { merge, type Cells, type Memory } from './memory.ts';
import { narrow, operate } from './operators.ts';
import {
  exactly,
  giveUp,
  isAlways,
  isNumber,
  isReference,
  join,
  mayBe,
  NOTHING,
  oneOf,
  TEXT,
  type Item,
  type Value,
} from './values.ts';
import type { Variables } from './variables.ts';

/** The cells on each side of a condition. A side that cannot be taken has none. */
export interface Branches {
  readonly ifTrue?: Cells;
  readonly ifFalse?: Cells;
}

export interface Surroundings {
  readonly memory: Memory;
  readonly variables: Variables;
  readonly hasPseudo: boolean;
  /** Follows a call of one of the program's own functions. */
  callOwn(place: Frame, values: readonly Value[]): Value;
}

interface Target {
  read(): Value;
  write(value: Value): void;
}

/** Enough for three nested loops in a function, and quick to use up. */
const MOST_NODES = 20_000;
const OPPOSITES: Partial<Record<string, string>> = { '<': '>=', '<=': '>', '>': '<=', '>=': '<' };

/** Works out all the values that an expression may have, and applies its effects to the memory. */
export class Expressions {
  private nodesLeft = MOST_NODES;
  private readonly memory: Memory;

  constructor(private readonly surroundings: Surroundings) {
    this.memory = surroundings.memory;
  }

  evaluate(node: AnyNode): Value {
    this.nodesLeft--;
    if (this.nodesLeft < 0) giveUp();
    switch (node.type) {
      case 'Literal':
        return 'regex' in node || 'bigint' in node ? giveUp() : oneOf(node.value as Item);
      case 'TemplateLiteral':
        return node.expressions.reduce((text, part) => this.operate('+', text, this.evaluate(part)), TEXT);
      case 'ThisExpression':
        return this.memory.read('this');
      case 'Identifier':
        return this.targetOf(node).read();
      case 'MemberExpression':
        return this.isArityTest(node) ? this.skipArityTest(node) : this.targetOf(node).read();
      case 'ChainExpression':
        return this.evaluate(node.expression);
      case 'SequenceExpression':
        return node.expressions.map((part) => this.evaluate(part)).at(-1) as Value;
      case 'UnaryExpression':
        return this.unary(node);
      case 'BinaryExpression':
        return this.operate(node.operator, this.evaluate(node.left), this.evaluate(node.right));
      case 'LogicalExpression':
        return this.logical(node);
      case 'ConditionalExpression': {
        const { ifTrue, ifFalse } = this.branch(node.test);
        return this.either(
          [ifTrue, () => this.evaluate(node.consequent)],
          [ifFalse, () => this.evaluate(node.alternate)],
        );
      }
      case 'AssignmentExpression':
        return this.assign(node);
      case 'UpdateExpression': {
        const target = this.targetOf(node.argument);
        const before = operate('*', target.read(), oneOf(1));
        const after = operate(node.operator === '++' ? '+' : '-', before, oneOf(1));
        target.write(after);
        return node.prefix ? after : before;
      }
      case 'CallExpression':
        return this.call(node);
      default:
        return giveUp();
    }
  }

  /** Evaluates a condition. The caller goes on from one of the branches. */
  branch(test: AnyNode): Branches {
    if (test.type === 'UnaryExpression' && test.operator === '!') {
      const { ifTrue, ifFalse } = this.branch(test.argument);
      return { ifTrue: ifFalse, ifFalse: ifTrue };
    }
    if (test.type === 'LogicalExpression' && test.operator !== '??') return this.branchOnBoth(test);
    const value = this.evaluate(test);
    const side = (truth: boolean): Cells | undefined =>
      mayBe(truth, value) ? this.cellsWhen(truth, test) : undefined;
    return { ifTrue: side(true), ifFalse: side(false) };
  }

  private branchOnBoth({ operator, left, right }: LogicalExpression): Branches {
    const first = this.branch(left);
    const undecided = operator === '&&' ? first.ifTrue : first.ifFalse;
    if (!undecided) return first;
    this.memory.cells = undecided;
    const second = this.branch(right);
    return operator === '&&'
      ? { ifTrue: second.ifTrue, ifFalse: merge(first.ifFalse, second.ifFalse) }
      : { ifTrue: merge(first.ifTrue, second.ifTrue), ifFalse: second.ifFalse };
  }

  /** A copy of the cells, with what a test such as `i < n` tells about `i`. */
  private cellsWhen(truth: boolean, test: AnyNode): Cells {
    const cells = new Map(this.memory.cells);
    if (test.type !== 'BinaryExpression' || test.left.type !== 'Identifier' || !onlyReads(test.right))
      return cells;
    const opposite = OPPOSITES[test.operator];
    if (!opposite) return cells;
    const key = this.surroundings.variables.keyOf(test.left);
    return cells.set(
      key,
      narrow(this.memory.read(key), truth ? test.operator : opposite, this.evaluate(test.right)),
    );
  }

  private either(...paths: [Cells | undefined, () => Value][]): Value {
    let result = NOTHING;
    let after: Cells | undefined;
    for (const [cells, follow] of paths) {
      if (!cells) continue;
      this.memory.cells = cells;
      result = join(result, follow());
      after = merge(after, this.memory.cells);
    }
    this.memory.cells = after ?? giveUp();
    return result;
  }

  private logical({ operator, left, right }: LogicalExpression): Value {
    const first = this.evaluate(left);
    const decides = (item: Item): boolean =>
      operator === '??' ? item !== null && item !== undefined : Boolean(item) === (operator === '||');
    if (isAlways(first, decides) || (operator === '??' && (isNumber(first) || first === TEXT))) return first;
    const deciding = first.kind === 'list' ? oneOf(...first.items.filter(decides)) : first;
    const mayDecide = !isAlways(first, (item) => !decides(item));
    const { cells } = this.memory;
    return this.either(
      [mayDecide ? new Map(cells) : undefined, () => deciding],
      [cells, () => this.evaluate(right)],
    );
  }

  private unary({ operator, argument }: UnaryExpression): Value {
    const value = this.evaluate(argument);
    if (operator === '!') return oneOf(...[true, false].filter((truth) => mayBe(!truth, value)));
    if (operator !== '-' && operator !== '+') giveUp();
    return operate('*', value, oneOf(operator === '-' ? -1 : 1));
  }

  private operate(operator: string, a: Value, b: Value): Value {
    const result = operate(operator, a, b);
    if (operator === '+' && !isNumber(result)) this.memory.mayGrow = true;
    return result;
  }

  private assign({ operator, left, right }: AssignmentExpression): Value {
    const target = this.targetOf(left);
    const value =
      operator === '='
        ? this.evaluate(right)
        : this.operate(operator.slice(0, -1), target.read(), this.evaluate(right));
    target.write(value);
    return value;
  }

  private targetOf(node: AnyNode): Target {
    const { memory, variables } = this.surroundings;
    if (node.type === 'Identifier') {
      const key = variables.keyOf(node);
      return {
        read: () => memory.read(key),
        write: (value) => (variables.isWritable(key) ? memory.write(key, value) : giveUp()),
      };
    }
    if (node.type !== 'MemberExpression') giveUp();
    const [owner, key] = [this.evaluate(node.object), this.keyOf(node)];
    return {
      read: () => memory.readMember(owner, key),
      write: (value) => memory.writeMember(owner, key, value),
    };
  }

  private keyOf({ computed, property }: MemberExpression): Value {
    if (computed) return this.evaluate(property);
    return property.type === 'Identifier' ? oneOf(property.name) : giveUp();
  }

  private isArityTest({ computed, property }: MemberExpression): boolean {
    return (
      this.surroundings.hasPseudo &&
      !computed &&
      property.type === 'Identifier' &&
      property.name === '$$arity'
    );
  }

  /** Pseudo-code's quick test before a call. Failing it leads to the careful way, which gives the same. */
  private skipArityTest({ object }: MemberExpression): Value {
    this.evaluate(object.type === 'MemberExpression' ? object.object : object);
    return oneOf(undefined);
  }

  private call({ callee, arguments: given }: CallExpression): Value {
    const { memory, hasPseudo } = this.surroundings;
    const values = (): Value[] => given.map((argument) => this.evaluate(argument));
    const helper = hasPseudo && callee.type === 'Identifier' && PSEUDO_HELPERS.get(callee.name);
    if (helper) return helper(values(), memory);
    if (callee.type !== 'MemberExpression') return this.callValue(this.evaluate(callee), values());
    const [owner, key] = [this.evaluate(callee.object), this.keyOf(callee)];
    if (!isAlways(owner, (item) => memory.isArray(item)))
      return this.callValue(memory.readMember(owner, key), values());
    const name = exactly(key)?.item as string;
    const method = ARRAY_METHODS.get(name) ?? (hasPseudo ? SEQUENCE_METHODS.get(name) : undefined);
    return (method ?? giveUp())([owner, ...values()], memory);
  }

  private callValue(callee: Value, values: readonly Value[]): Value {
    const code = exactly(callee)?.item;
    if (!isReference(code) || code.type === 'object') giveUp();
    if (code.type === 'function') return this.surroundings.callOwn(code.place, values);
    return (BUILT_INS.get(code.name) ?? giveUp())(values, this.memory);
  }
}

function onlyReads(node: AnyNode): boolean {
  if (node.type === 'MemberExpression') return onlyReads(node.object) && onlyReads(node.property);
  if (node.type === 'BinaryExpression') return onlyReads(node.left) && onlyReads(node.right);
  return node.type === 'Identifier' || node.type === 'Literal';
}
