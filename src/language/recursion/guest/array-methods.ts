import type { ARRAY_METHODS } from '../names.ts';
import { NO_SITE, type Callee, type Twin } from './calls.ts';

type Method = (array: unknown[], callback: Callee, rest: unknown[]) => Twin;

/** Hands each element to the callback, and its answer to `hear`, until that gives true. Gives true only then. */
function* visit(
  array: unknown[],
  callback: Callee,
  rest: unknown[],
  hear?: (answer: unknown, value: unknown, index: number) => boolean | void,
  visitsHoles = false,
): Twin<true | undefined> {
  const { length } = array;
  for (let index = 0; index < length; index++) {
    if (!visitsHoles && !(index in array)) continue;
    const value = array[index];
    const answer = yield [NO_SITE, rest[0], callback, [value, index, array]];
    if (hear?.(answer, value, index)) return true;
  }
  return undefined;
}

function* search(array: unknown[], callback: Callee, rest: unknown[]): Twin<[unknown, number]> {
  let found: [unknown, number] = [undefined, -1];
  const hear = (answer: unknown, value: unknown, index: number): boolean => {
    if (answer) found = [value, index];
    return Boolean(answer);
  };
  yield* visit(array, callback, rest, hear, true);
  return found;
}

const METHODS: Record<(typeof ARRAY_METHODS)[number], Method> = {
  forEach: visit,
  *map(array, callback, rest) {
    const results = new Array<unknown>(array.length);
    yield* visit(array, callback, rest, (answer, _value, index) => {
      results[index] = answer;
    });
    return results;
  },
  *flatMap(array, callback, rest) {
    const results: unknown[] = [];
    const keep = (part: unknown): void => void results.push(part);
    yield* visit(array, callback, rest, (answer) => [answer].flat().forEach(keep));
    return results;
  },
  *filter(array, callback, rest) {
    const kept: unknown[] = [];
    yield* visit(array, callback, rest, (answer, value) => void (answer && kept.push(value)));
    return kept;
  },
  *some(array, callback, rest) {
    return (yield* visit(array, callback, rest, Boolean)) ?? false;
  },
  *every(array, callback, rest) {
    return !(yield* visit(array, callback, rest, (answer) => !answer));
  },
  *find(array, callback, rest) {
    return (yield* search(array, callback, rest))[0];
  },
  *findIndex(array, callback, rest) {
    return (yield* search(array, callback, rest))[1];
  },
  *reduce(array, callback, rest) {
    const { length } = array;
    let hasTotal = rest.length > 0;
    let [total] = rest;
    for (let index = 0; index < length; index++) {
      if (!(index in array)) continue;
      const value = array[index];
      total = hasTotal ? yield [NO_SITE, undefined, callback, [total, value, index, array]] : value;
      hasTotal = true;
    }
    // With nothing to start from, the engine's own method throws the usual error.
    return hasTotal ? total : [].reduce(callback as never);
  },
};

const ARRAY_TWINS = new Map<unknown, Method>(
  Object.entries(METHODS).map(([name, method]) => [Array.prototype[name as 'map'], method]),
);
const { isArray } = Array;
const { forEach: forEachOfSet, entries: entriesOfSet } = Set.prototype;
const { forEach: forEachOfMap, entries: entriesOfMap } = Map.prototype;

function* forEachEntry(
  entries: Iterable<unknown[]>,
  owner: object,
  callback: Callee,
  [receiver]: unknown[],
): Twin<void> {
  for (const [key, value] of entries) yield [NO_SITE, receiver, callback, [value, key, owner]];
}

/** A generator that does what one of the engine's methods does, and yields the calls of its callback. */
export function twinOfMethod(
  method: Callee,
  owner: unknown,
  callback: Callee,
  rest: unknown[],
): Twin | undefined {
  if (isArray(owner))
    return owner.constructor === Array ? ARRAY_TWINS.get(method)?.(owner, callback, rest) : undefined;
  if (method === forEachOfSet && owner instanceof Set)
    return forEachEntry(entriesOfSet.call(owner), owner, callback, rest);
  if (method === forEachOfMap && owner instanceof Map)
    return forEachEntry(entriesOfMap.call(owner), owner, callback, rest);
  return undefined;
}
