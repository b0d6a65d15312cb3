import type { Container, Part, ValueGraph } from './value-graph.ts';

/** Where two values first differ. A part that is absent on one side is undefined. */
export interface Difference {
  /** Such as `[2].name`; empty for the whole value. */
  readonly path: string;
  readonly expected?: Part;
  readonly actual?: Part;
}

export interface Expectation {
  readonly value: ValueGraph;
  /** The teacher wrote it in `returns`. Otherwise the solution computed it. */
  readonly isWritten: boolean;
}

const ROUNDING = 1e-9;
/** However small a number is, its first digits count. */
const SHARE_OF_SMALL_NUMBER = 1e-4;
/** What is left of a sum that should be 0. */
const NOISE = 1e-13;

/** Two right ways of adding fractions may differ in their last digits, and `0 * -1` is as good as 0. */
function sameNumber(expected: number, actual: number, isWritten: boolean): boolean {
  if (isWritten && Object.is(expected, -0)) return Object.is(actual, -0);
  const [size, gap] = [Math.abs(expected), Math.abs(expected - actual)];
  if (size === 0 || (size < NOISE && !isWritten)) return gap <= ROUNDING;
  if (Number.isSafeInteger(expected) && gap >= 0.5) return false;
  return gap <= Math.min(ROUNDING * Math.max(1, size), SHARE_OF_SMALL_NUMBER * size);
}

function sameLiteral(expected: string, actual: string, isWritten: boolean): boolean {
  // YAML can write a date only as its text.
  if (expected === actual || (isWritten && actual === `Date(${expected})`)) return true;
  const [wanted, given] = [Number(expected), Number(actual)];
  return Number.isFinite(wanted) && Number.isFinite(given) && sameNumber(wanted, given, isWritten);
}

function byStep({ names, parts }: Container): Map<string, Part> {
  return new Map(parts.map((part, index) => [names ? `.${names[index]}` : `[${index}]`, part]));
}

function pairedByPlace(expected: Container, actual: Container, path: string): Difference[] {
  const [wanted, given] = [byStep(expected), byStep(actual)];
  const steps = [...new Set([...wanted.keys(), ...given.keys()])];
  return steps.map((step) => ({ path: path + step, expected: wanted.get(step), actual: given.get(step) }));
}

class Comparison {
  /** Pairs of containers that are taken to be equal while their parts are compared, so that cycles end. */
  private readonly assumed = new Set<string>();

  constructor(
    private readonly expectation: Expectation,
    private readonly actual: ValueGraph,
  ) {}

  differenceIn(start: Difference): Difference | undefined {
    const waiting = [start];
    const added: string[] = [];
    for (const pair of waiting) {
      const key = `${pair.expected} ${pair.actual}`;
      if (typeof pair.expected === 'number' && typeof pair.actual === 'number') {
        if (this.assumed.has(key)) continue;
        this.assumed.add(key);
        added.push(key);
      }
      const inner = this.pairsInside(pair);
      if (!inner) {
        for (const mistaken of added) this.assumed.delete(mistaken);
        return pair;
      }
      for (const next of inner) waiting.push(next);
    }
    return undefined;
  }

  /** What is still to be compared, or nothing when the pair itself differs. */
  private pairsInside({ path, expected, actual }: Difference): Difference[] | undefined {
    if (typeof expected === 'string' && typeof actual === 'string')
      return sameLiteral(expected, actual, this.expectation.isWritten) ? [] : undefined;
    if (typeof expected !== 'number' || typeof actual !== 'number') return undefined;
    const [wanted, given] = [this.expectation.value.containers[expected], this.actual.containers[actual]];
    if (!wanted || wanted.kind !== given?.kind) return undefined;
    const isUnordered = wanted.kind === 'Set' || wanted.kind === 'Map';
    return isUnordered ? this.unmatched(wanted, given, `${path}{…}`) : pairedByPlace(wanted, given, path);
  }

  /** A member from each side that has no equal on the other, as a pair. */
  private unmatched(expected: Container, actual: Container, path: string): Difference[] {
    const spare = [...actual.parts];
    let lacking: Part | undefined;
    for (const member of expected.parts) {
      const isEqual = (other: Part): boolean => !this.differenceIn({ path, expected: member, actual: other });
      const twin = typeof member === 'string' ? spare.indexOf(member) : -1;
      const index = twin >= 0 ? twin : spare.findIndex(isEqual);
      if (index >= 0) spare.splice(index, 1);
      else lacking ??= member;
    }
    return lacking === undefined && spare.length === 0 ? [] : [{ path, expected: lacking, actual: spare[0] }];
  }
}

/** Nothing when the value is as expected. The order of fields and members makes no difference, nor does a class's name. */
export function differenceBetween(expectation: Expectation, actual: ValueGraph): Difference | undefined {
  const whole = { path: '', expected: expectation.value.root, actual: actual.root };
  return new Comparison(expectation, actual).differenceIn(whole);
}
