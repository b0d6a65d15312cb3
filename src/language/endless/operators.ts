import {
  asRange,
  BOOLEAN,
  exactly,
  excludesZero,
  FAR,
  giveUp,
  isAlways,
  isNumber,
  isPrimitive,
  isText,
  NUMBER,
  oneOf,
  PRIMITIVE,
  rangeOver,
  TEXT,
  type Range,
  type Value,
} from './values.ts';

type Operation = (a: number, b: number) => number | string | boolean;

/** Typed for numbers, but given any primitives: on those, the host's operators are the engine's. */
const EXACT: Partial<Record<string, Operation>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '==': (a, b) => a == b,
  '===': (a, b) => a === b,
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
  '<<': (a, b) => a << b,
  '>>': (a, b) => a >> b,
};

const LONGEST_STRIDE = 1000;
const LONGEST_EXACT_TEXT = 1000;
const INT32 = rangeOver([-(2 ** 31), 2 ** 31 - 1], true);

/** What a binary operator may give. It gives up where the operator could fail, or run the program's code. */
export function operate(operator: string, a: Value, b: Value): Value {
  if (operator === '>' || operator === '>=') return operate(operator.replace('>', '<'), b, a);
  if (operator === '!=' || operator === '!==') return not(operate(operator.replace('!', '='), a, b));
  if (!isPrimitive(a) || !isPrimitive(b)) return compareObjects(operator, a, b);
  const [left, right, operation] = [exactly(a), exactly(b), EXACT[operator]];
  if (left && right && operation) {
    const result = operation(left.item as number, right.item as number);
    return typeof result === 'string' && result.length > LONGEST_EXACT_TEXT ? TEXT : oneOf(result);
  }
  if (operator === '==' || operator === '===') return equal(operation as Operation, a, b);
  if (operator === '<' || operator === '<=')
    return mayBeText(a) && mayBeText(b) ? BOOLEAN : less(operator, unbounded(a), unbounded(b));
  if (operator === '+' && (isText(a) || isText(b))) return TEXT;
  if (operator === '+' && (mayBeText(a) || mayBeText(b))) return PRIMITIVE;
  return calculate(operator, asRange(a), asRange(b));
}

function not(value: Value): Value {
  const known = exactly(value);
  return known ? oneOf(!known.item) : BOOLEAN;
}

function mayBeText(value: Value): boolean {
  return value.kind !== 'range' && !isAlways(value, (item) => typeof item !== 'string');
}

function compareObjects(operator: string, a: Value, b: Value): Value {
  const isNothing = (value: Value): boolean => isAlways(value, (item) => item === null || item === undefined);
  const [other, nothing] = isNothing(a) ? [b, a] : [a, b];
  if (operator !== '===' && !(operator === '==' && isNothing(nothing))) giveUp();
  const isObject = isAlways(other, (item) => !isPrimitive(oneOf(item)));
  return isObject && isPrimitive(nothing) ? oneOf(false) : BOOLEAN;
}

/** No comparison is decided by how far a moving counter is taken to go. */
function unbounded(value: Value): Range {
  const range = asRange(value);
  return {
    ...range,
    min: range.min <= -FAR ? -Infinity : range.min,
    max: range.max >= FAR ? Infinity : range.max,
  };
}

function equal(operation: Operation, a: Value, b: Value): Value {
  if (a.kind === 'list' && b.kind === 'list') {
    const results = a.items.flatMap((left) =>
      b.items.map((right) => operation(left as number, right as number)),
    );
    return oneOf(...new Set(results));
  }
  if (!isNumber(a) || !isNumber(b)) return BOOLEAN;
  const [left, right] = [unbounded(a), unbounded(b)];
  return left.max < right.min || right.max < left.min ? oneOf(false) : BOOLEAN;
}

function less(operator: '<' | '<=', a: Range, b: Range): Value {
  if (operator === '<' ? a.max < b.min : a.max <= b.min) return oneOf(true);
  return (operator === '<' ? a.min >= b.max : a.min > b.max) ? oneOf(false) : BOOLEAN;
}

function isFinite({ min, max }: Range): boolean {
  return Number.isFinite(min) && Number.isFinite(max);
}

function calculate(operator: string, a: Range, b: Range): Range {
  const isWhole = a.isWhole && b.isWhole;
  const corners = (operation: (x: number, y: number) => number): number[] =>
    [a.min, a.max].flatMap((x) => [operation(x, b.min), operation(x, b.max)]);
  switch (operator) {
    case '+':
      return rangeOver(corners(stride), isWhole);
    case '-':
      return rangeOver(
        corners((x, y) => stride(x, -y)),
        isWhole,
      );
    case '*': {
      const mayBeNaN = (!isFinite(a) && !excludesZero(b)) || (!isFinite(b) && !excludesZero(a));
      return mayBeNaN
        ? NUMBER
        : rangeOver(
            corners((x, y) => x * y),
            isWhole,
          );
    }
    case '/':
      return excludesZero(b)
        ? rangeOver(
            corners((x, y) => x / y),
            false,
          )
        : NUMBER;
    case '%': {
      if (!isFinite(a) || !isFinite(b) || !excludesZero(b)) return NUMBER;
      const most = Math.max(-b.min, b.max) - Number(isWhole);
      return rangeOver([a.min < 0 ? -most : 0, a.max > 0 ? most : 0], isWhole);
    }
    case '**':
      return NUMBER;
    default:
      return EXACT[operator] ? INT32 : giveUp();
  }
}

/** A sum, in which a small stride takes a moving counter no further than `FAR`. */
function stride(x: number, y: number): number {
  if (Math.abs(x) === FAR && Math.abs(y) <= LONGEST_STRIDE) return x;
  return Math.abs(y) === FAR && Math.abs(x) <= LONGEST_STRIDE ? y : x + y;
}

/** What is left of a number once `value operator limit` is known to hold. */
export function narrow(value: Value, operator: string, limit: Value): Value {
  if (value.kind !== 'range' || !isNumber(limit)) return value;
  const bound = asRange(limit);
  const gap = Number(value.isWhole && bound.isWhole && !operator.endsWith('='));
  if (operator.startsWith('<') && bound.max - gap < value.max) return { ...value, max: bound.max - gap };
  if (operator.startsWith('>') && bound.min + gap > value.min) return { ...value, min: bound.min + gap };
  return value;
}
