import { COLOURS } from '../../../sandbox/colours.ts';
import { isKey } from '../../../sandbox/keys.ts';
import type { Memory } from './memory.ts';
import { operate } from './operators.ts';
import {
  asRange,
  BOOLEAN,
  exactly,
  excludesZero,
  giveUp,
  isAlways,
  isNumber,
  isPrimitive,
  isReference,
  isSafeInteger,
  isText,
  join,
  oneOf,
  rangeOver,
  TEXT,
  type Value,
} from './values.ts';

/** What a call may give. It gives up unless the call is sure to come back without an error or a wait. */
type Effect = (values: readonly Value[], memory: Memory) => Value;
type Test = (value: Value, memory: Memory) => boolean;

const UNDEFINED = oneOf(undefined);
const LENGTH = oneOf('length');
const ANY_INDEX = rangeOver([0, 2 ** 32], true);
const LARGEST_RANDOM = 1 - 2 ** -53;

const isColour: Test = (value) => isAlways(value, (item) => (COLOURS as readonly unknown[]).includes(item));
const isArray: Test = (value, memory) => isAlways(value, (item) => memory.isArray(item));
const isLength: Test = (value) => isSafeInteger(value) && asRange(value).min >= 0;
const isKeyName: Test = (value) => isAlways(value, (item) => typeof item === 'string' && isKey(item));
const isPlayer: Test = (value) => isAlways(value, (item) => item === 1 || item === 2);
const isAnything: Test = () => true;

/** Primitives, and rows or tables of them: showing those runs none of the program's code. */
function isShowable(value: Value, memory: Memory, depth = 2): boolean {
  if (isPrimitive(value)) return true;
  if (depth === 0 || value.kind !== 'list') return false;
  const everyIndex = rangeOver([-Infinity, Infinity], false);
  return value.items.every(
    (item) =>
      !isReference(item) ||
      (memory.isArray(item) && isShowable(memory.readMember(oneOf(item), everyIndex), memory, depth - 1)),
  );
}

/** A call with exactly these arguments. */
function taking<const Tests extends readonly Test[]>(
  tests: Tests,
  result: (values: { [Index in keyof Tests]: Value }, memory: Memory) => Value = () => UNDEFINED,
): Effect {
  return (values, memory) => {
    const fits =
      values.length === tests.length && values.every((value, index) => tests[index]?.(value, memory));
    return fits ? result(values as { [Index in keyof Tests]: Value }, memory) : giveUp();
  };
}

/** A call whose last argument, a colour, may be left out. */
function inColour(tests: readonly Test[]): Effect {
  return (values, memory) =>
    taking(values.length > tests.length ? [...tests, isColour] : tests)(values, memory);
}

const print: Effect = (values, memory) =>
  values.every((value) => isShowable(value, memory)) ? UNDEFINED : giveUp();

const randomBetween = taking([isSafeInteger, isSafeInteger], ([least, most]) => {
  const [low, high] = [asRange(least), asRange(most)];
  return low.max <= high.min ? rangeOver([low.min, high.max], true) : giveUp();
});

/** For a function that never falls as its argument grows. */
function rounded(round: (x: number) => number, value: Value): Value {
  const { min, max } = asRange(value);
  return exactly(value) ? oneOf(round(min)) : rangeOver([round(min), round(max)], true);
}

const rounding = (round: (x: number) => number): Effect =>
  taking([isPrimitive], ([value]) => rounded(round, value));

const absolute = taking([isNumber], ([value]) => {
  const { min, max, isWhole } = asRange(value);
  if (exactly(value)) return oneOf(Math.abs(min));
  return rangeOver([Math.abs(min), Math.abs(max), ...(min < 0 && max > 0 ? [0] : [])], isWhole);
});

function extreme(pick: (a: number, b: number) => number): Effect {
  return taking([isNumber, isNumber], ([first, second]) => {
    const [a, b] = [asRange(first), asRange(second)];
    return rangeOver([pick(a.min, b.min), pick(a.max, b.max)], a.isWhole && b.isWhole);
  });
}

/** By the name that the guest gives them. A call that is not here, such as `Pauza`, ends the proof. */
export const BUILT_INS = new Map<string, Effect>([
  [
    'Aprinde',
    ([x = UNDEFINED, y = UNDEFINED, colour = oneOf('NEGRU')], memory) =>
      taking([isSafeInteger, isSafeInteger, isColour])([x, y, colour], memory),
  ],
  ['AprindeDreptunghi', inColour([isSafeInteger, isSafeInteger, isLength, isLength])],
  ['AprindeLinie', inColour([isSafeInteger, isSafeInteger, isSafeInteger, isSafeInteger])],
  ['Stinge', taking([isSafeInteger, isSafeInteger])],
  ['StingeTot', taking([])],
  ['Culoare', taking([isSafeInteger, isSafeInteger], () => oneOf(...COLOURS))],
  [
    'TastaTinuta',
    ([key = UNDEFINED, player = oneOf(1)], memory) =>
      taking([isKeyName, isPlayer], () => BOOLEAN)([key, player], memory),
  ],
  ['Scrie', print],
  ['Mesaj', taking([isShowable])],
  ['Aleator', randomBetween],
  ['Math.random', taking([], () => rangeOver([0, LARGEST_RANDOM], false))],
  ['Math.floor', rounding(Math.floor)],
  ['Math.ceil', rounding(Math.ceil)],
  ['Math.round', rounding(Math.round)],
  ['Math.trunc', rounding(Math.trunc)],
  ['Math.abs', absolute],
  ['Math.min', extreme(Math.min)],
  ['Math.max', extreme(Math.max)],
  ['IHM.affiche', print],
  ['hasard', randomBetween],
  ['abs', absolute],
  ['min', extreme(Math.min)],
  ['max', extreme(Math.max)],
  ['texte', taking([isPrimitive], () => TEXT)],
]);

const append = taking([isArray, isAnything], ([array, value], memory) => {
  memory.writeMember(array, memory.readMember(array, LENGTH), value);
  return memory.readMember(array, LENGTH);
});

/** The elements move, so afterwards any of them may be at any index. */
const prepend = taking([isArray, isAnything], ([array, value], memory) =>
  append([array, join(value, memory.readMember(array, ANY_INDEX))], memory),
);

/** Each takes the array first. */
export const ARRAY_METHODS = new Map<string, Effect>([
  ['push', append],
  ['unshift', prepend],
]);

export const SEQUENCE_METHODS = new Map<string, Effect>([
  ['ajoute', (values, memory) => join(UNDEFINED, append(values, memory))],
  ['taille', taking([isArray], ([array], memory) => memory.readMember(array, LENGTH))],
  [
    'est_vide',
    taking([isArray], ([array], memory) => operate('===', memory.readMember(array, LENGTH), oneOf(0))),
  ],
]);

const onNumbers = (operator: string): Effect =>
  taking([isNumber, isNumber], ([a, b]) => operate(operator, a, b));
const isDivisor: Test = (value) => isNumber(value) && excludesZero(asRange(value));

function indexOfRank(sequence: Value, rank: Value, memory: Memory): Value {
  const { min, max } = asRange(rank);
  const isInside = min >= 1 && max <= asRange(memory.readMember(sequence, LENGTH)).min;
  return isInside ? operate('-', rank, oneOf(1)) : giveUp();
}

/** What translated pseudo-code calls in place of operators. Its checks of a call are left to the call itself. */
export const PSEUDO_HELPERS = new Map<string, Effect>([
  [
    '$$add',
    taking([isPrimitive, isPrimitive], ([a, b], memory) => {
      if (!isText(a) && !isText(b)) return onNumbers('+')([a, b], memory);
      memory.mayGrow = true;
      return TEXT;
    }),
  ],
  ['$$subtract', onNumbers('-')],
  ['$$multiply', onNumbers('*')],
  ['$$negative', taking([isNumber], ([value]) => operate('-', oneOf(0), value))],
  ['$$divide', taking([isNumber, isDivisor], ([a, b]) => operate('/', a, b))],
  ['$$quotient', taking([isNumber, isDivisor], ([a, b]) => rounded(Math.floor, operate('/', a, b)))],
  [
    '$$remainder',
    taking([isSafeInteger, isSafeInteger], ([a, b]) => {
      if (!(asRange(b).min > 0)) giveUp();
      if (!exactly(a) || !exactly(b)) return rangeOver([0, asRange(b).max - 1], true);
      return operate('-', a, operate('*', b, rounded(Math.floor, operate('/', a, b))));
    }),
  ],
  ['$$less', onNumbers('<')],
  ['$$atMost', onNumbers('<=')],
  ['$$greater', onNumbers('>')],
  ['$$atLeast', onNumbers('>=')],
  ['$$same', taking([isPrimitive, isPrimitive], ([a, b]) => operate('===', a, b))],
  ['$$isIn', taking([isPrimitive, isArray], () => BOOLEAN)],
  ['$$bound', taking([isSafeInteger], ([value]) => value)],
  [
    '$$element',
    taking([isArray, isSafeInteger], ([sequence, rank], memory) => {
      const element = memory.readMember(sequence, indexOfRank(sequence, rank, memory));
      return isNumber(element) || isAlways(element, (item) => item !== undefined) ? element : giveUp();
    }),
  ],
  [
    '$$setElement',
    taking([isArray, isSafeInteger, isAnything], ([sequence, rank, value], memory) => {
      memory.writeMember(sequence, indexOfRank(sequence, rank, memory), value);
      return UNDEFINED;
    }),
  ],
  ['$$owner', taking([(value, memory) => !isArray(value, memory), isAnything], ([owner]) => owner)],
  ['$$callable', taking([isAnything, isAnything, isAnything], ([routine]) => routine)],
  [
    '$$receiver',
    taking([isAnything, isAnything, isAnything], ([owner, name], memory) => {
      const isUnknownMethod = isArray(owner, memory) && !SEQUENCE_METHODS.has(exactly(name)?.item as string);
      return isUnknownMethod ? giveUp() : owner;
    }),
  ],
]);
