import type { AnyNode, CallExpression, NewExpression } from 'acorn';
import { COLOURS } from '../../../../sandbox/colours.ts';
import { nameOf } from '../../../language/tree.ts';
import { readExpression } from './expression.ts';

/** What is known of a value without running anything: the number itself, or only its kind. */
type Known = number | 'number' | 'list' | 'other';

/** In all the vectors and matrices of one skeleton: well within the sandbox's memory. */
const MOST_CELLS = 500_000;
const LONGEST_SIDE = 10_000;
const DEEPEST = 20;
const OPERATIONS: Record<string, (left: number, right: number) => number> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => left / right,
  '%': (left, right) => left % right,
};
const ROUNDINGS = ['floor', 'ceil', 'round', 'abs', 'min', 'max'] as const;

const isNumeric = (value: Known | undefined): boolean => typeof value === 'number' || value === 'number';
const isWhole = (value: Known | undefined): value is number =>
  typeof value === 'number' && Number.isInteger(value) && Math.abs(value) < 2 ** 31;

/** Lets through the initial values that are sure to run, since a skeleton must never start with an error. */
export class InitialValues {
  private readonly known = new Map<string, Known>(COLOURS.map((colour) => [colour, 'other']));
  private cells = 0;

  /** A variable that is named as a colour hides it, also from the variables above. */
  constructor(variables: readonly string[]) {
    for (const name of variables) this.known.delete(name);
  }

  /** The code for a variable's value, or nothing when it might fail. Later values can use this variable. */
  declare(name: string, written: string): string | undefined {
    const expression = readExpression(written);
    const value = expression && this.read(expression.node, 0);
    if (value === undefined) return undefined;
    this.known.set(name, value);
    return expression?.text;
  }

  private read(node: AnyNode | null, depth: number): Known | undefined {
    if (depth > DEEPEST) return undefined;
    const inner = (child: AnyNode | null): Known | undefined => this.read(child, depth + 1);
    const isSafe = (child: AnyNode | null): boolean => inner(child) !== undefined;
    switch (node?.type) {
      case 'Literal':
        if (node.regex || node.bigint) return undefined;
        return typeof node.value === 'number' ? node.value : 'other';
      case 'Identifier':
        return node.name === 'Infinity' ? Infinity : this.known.get(node.name);
      case 'ArrayExpression':
        return node.elements.every(isSafe) ? 'list' : undefined;
      case 'ObjectExpression':
        return node.properties.every(
          (field) => 'key' in field && !field.computed && isPlainKey(field.key) && isSafe(field.value),
        )
          ? 'other'
          : undefined;
      case 'UnaryExpression':
        return /^[-+]$/.test(node.operator) ? calculate(node.operator, 0, inner(node.argument)) : undefined;
      case 'BinaryExpression':
        return calculate(node.operator, inner(node.left), inner(node.right));
      case 'CallExpression':
      case 'NewExpression':
        return this.call(node, inner);
      default:
        return undefined;
    }
  }

  private call(
    node: CallExpression | NewExpression,
    inner: (node: AnyNode) => Known | undefined,
  ): Known | undefined {
    const { callee } = node;
    const name = nameOf(callee);
    const values = node.arguments.map(inner);
    const [first, second] = values;
    if (values.includes(undefined) || (node.type === 'NewExpression' && name !== 'Array')) return undefined;
    if (name === 'Vector' || name === 'Array') return values.length === 1 ? this.allot(first, 1) : undefined;
    if (name === 'Matrice') return values.length === 2 ? this.allot(first, second) : undefined;
    if (name === 'Aleator')
      return values.length === 2 && isWhole(first) && isWhole(second) && first <= second
        ? 'number'
        : undefined;
    if (callee.type !== 'MemberExpression' || callee.computed) return undefined;
    const method = nameOf(callee.property);
    if (method === 'fill') return values.length === 1 && inner(callee.object) === 'list' ? 'list' : undefined;
    if (nameOf(callee.object) !== 'Math' || !values.every(isNumeric)) return undefined;
    const rounding = ROUNDINGS.find((candidate) => candidate === method);
    if (rounding && values.every((value) => typeof value === 'number'))
      return Math[rounding](...(values as [number]));
    return rounding || method === 'random' ? 'number' : undefined;
  }

  private allot(rows: Known | undefined, columns: Known | undefined): Known | undefined {
    if (!isWhole(rows) || !isWhole(columns)) return undefined;
    if (Math.min(rows, columns) < 1 || Math.max(rows, columns) > LONGEST_SIDE) return undefined;
    if (this.cells + rows * columns > MOST_CELLS) return undefined;
    this.cells += rows * columns;
    return 'list';
  }
}

function isPlainKey(key: AnyNode): boolean {
  return key.type === 'Identifier' || (key.type === 'Literal' && !key.bigint);
}

function calculate(operator: string, left: Known | undefined, right: Known | undefined): Known | undefined {
  const operation = OPERATIONS[operator];
  if (!operation || !isNumeric(left) || !isNumeric(right)) return undefined;
  return typeof left === 'number' && typeof right === 'number' ? operation(left, right) : 'number';
}
