import { beforeEach, expect, test, vi } from 'vitest';
import { Keeper } from '../../../src/platform/storage/keeper.ts';

let items;

beforeEach(() => {
  items = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
    key: (at) => [...items.keys()][at],
    get length() {
      return items.size;
    },
  });
  return () => vi.unstubAllGlobals();
});

test("values are one program's and one person's, and two tabs lose none of each other's", () => {
  new Keeper('program/a').keep([['x', '1']]);
  new Keeper('program/a').keep([['y', '2']]);
  expect(JSON.parse(items.get('aprinde.v1.person.first.value.kept.program/a'))).toEqual({
    version: 1,
    values: [
      ['x', '1'],
      ['y', '2'],
    ],
  });
  expect(new Keeper('program/b').read()).toEqual([]);
  new Keeper('program/a').clear();
  expect(new Keeper('program/a').read()).toEqual([]);
});

test('what is not stored lasts for the page, and is not called stored', () => {
  items.set('aprinde.v1.person.other.value.kept.program/big', 'x'.repeat(1_000_000));
  for (const keeper of [new Keeper('program/full'), new Keeper()]) {
    keeper.keep([['x', '1']]);
    expect([keeper.read(), keeper.isStored]).toEqual([[['x', '1']], false]);
  }
  expect([...items.keys()].filter((key) => key.includes('first.value'))).toEqual([]);
});

test('a copy of a work shares no values with another', () => {
  new Keeper().keep([['x', '1']]);
  expect(new Keeper().read()).toEqual([]);
});

test.each(['{', 'null', '{"version":1,"values":[["x","{"]]}'])(
  'damaged storage reads as none: %s',
  (text) => {
    items.set('aprinde.v1.person.first.value.kept.program/c', text);
    expect(new Keeper('program/c').read()).toEqual([]);
  },
);
