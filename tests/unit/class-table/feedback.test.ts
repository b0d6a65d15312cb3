import { expect, test } from 'vitest';
import { reviewTable } from '../../../src/steps/class-table/model/feedback.ts';
import { tableOf } from './tables.ts';

const remarks = (table) =>
  reviewTable(table).map(({ kind, row, column }) => `${kind} ${row} ${column ?? 'name'}`);

test.each([
  [{ A: { attributes: 'a: Întreg; b: [booleen]; c: Liste de String; d: {Red, Green}; e' } }, []],
  [
    { A: { attributes: 'a: [Crate]', parent: 'Entier' } },
    ['unknownType 0 parent', 'unknownType 0 attributes'],
  ],
  [{ Cité: {}, cite: { methods: 'f(); F(x)' } }, ['duplicate 1 name', 'duplicate 1 methods']],
  [{ A: { parent: 'B' }, B: { parent: 'A' }, C: { parent: 'A' } }, ['cycle 0 parent', 'cycle 1 parent']],
  [
    { A: {}, B: { parent: 'A', attributes: 'x' }, C: { parent: 'A', attributes: 'x' } },
    ['repeated 1 attributes'],
  ],
  [
    { A: {}, B: { parent: 'A', attributes: 'x' }, C: { parent: 'A', attributes: 'x' }, D: { parent: 'A' } },
    [],
  ],
  [{ A: { attributes: 'x: [A]' }, B: { parent: 'A', attributes: 'x: [B]' } }, []],
  [
    { A: { methods: 'size()' }, B: { parent: 'A', attributes: 'size' }, C: { parent: 'B' } },
    ['hiddenMethod 1 attributes'],
  ],
  [{ A: { attributes: 'size' }, B: { parent: 'A', methods: 'size(); Size2()' } }, ['hiddenMethod 1 methods']],
  [{ A: { layer: 1, methods: 'f(b: B)' }, B: { layer: 2, associations: 'A 1' } }, ['layer 0 methods']],
  [
    { Deck: { associations: 'Card *' }, Hand: { associations: 'Card *' }, Card: {}, Crown: {} },
    ['unused 3 name'],
  ],
  [
    {
      Game: { associations: 'Deck 1' },
      Deck: { associations: 'Card *' },
      Hand: { associations: 'Card *' },
      Card: {},
    },
    ['unused 2 name'],
  ],
  [{ '': { responsibility: 'Deals' }, ' ': {} }, ['unnamed 0 name']],
])('%j gets %j', (classes, expected) => expect(remarks(tableOf(classes))).toEqual(expected));

test('a template without associations is not asked who uses a class', () => {
  expect(remarks(tableOf({ A: { attributes: 'b: B' }, B: {}, C: {} }, { columns: ['attributes'] }))).toEqual(
    [],
  );
});
