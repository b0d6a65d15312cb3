import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CLASS_LIMITS } from '../../../src/steps/class-table/model/limits.ts';
import { writeCell } from '../../../src/steps/class-table/model/notation.ts';
import { readTable } from '../../../src/steps/class-table/model/read-table.ts';
import { EMPTY_TABLE } from '../../../src/steps/class-table/model/table.ts';
import { rowOf } from './tables.ts';

test.each([
  ['attributes', '- cost : Entier ; nom, cartes:[Carte]', 'cost: Entier\nnom\ncartes: [Carte]'],
  [
    'attributes',
    'catégorie ∈ {Religion, Noblesse}\ncoût (Entier)',
    'catégorie: {Religion, Noblesse}\ncoût: Entier',
  ],
  ['methods', 'draw(n:Entier, b) → [Carte]; mélange', 'draw(n: Entier, b) -> [Carte]\nmélange()'],
  [
    'methods',
    '+ taille(): Entier\npioche -> Carte\najoute(q: Carte',
    'taille() -> Entier\npioche() -> Carte\najoute(q: Carte)',
  ],
  [
    'associations',
    'owner->Player 0..1; main: Main [1]; 2 Player',
    'owner -> Player 0..1\nmain -> Main 1\nPlayer 2',
  ],
  [
    'associations',
    'Carte (0,n), cartes: [Carte], Main, Player2',
    'Carte 0..*\ncartes -> Carte *\nMain\nPlayer2',
  ],
  ['examples', 'Temple, Palais', 'Temple\nPalais'],
  ['examples', 'Temple, 1\nPalais, 5', 'Temple, 1\nPalais, 5'],
  ['examples', '2,50 €', '2,50 €'],
  ['examples', 'Temple, 1;', 'Temple, 1;'],
  ['sure', 'Peut-être', 'maybe'],
  ['sure', 'POATE', 'maybe'],
  ['abstract', 'Da', 'yes'],
  ['ownership', 'partagée', 'shared'],
  ['layer', 'couche 2', '2'],
])('%s typed as %j is understood', (column, typed, written) => {
  const row = rowOf('A', { [column]: typed });
  expect(writeCell(row, column)).toBe(written);
  expect(rowOf('A', { [column]: written })).toEqual(row);
});

test('any stored value gives a table that reads back the same', () => {
  const row = fc.dictionary(
    fc.constantFrom('name', 'layer', 'methods', 'examples', 'ownership'),
    fc.jsonValue(),
  );
  fc.assert(
    fc.property(
      fc.record({ classes: fc.array(row), columns: fc.jsonValue(), roles: fc.jsonValue() }),
      (value) => {
        const table = readTable(value);
        expect(readTable(JSON.parse(JSON.stringify(table)))).toEqual(table);
      },
    ),
    { seed: 1 },
  );
  expect(readTable(null)).toEqual(EMPTY_TABLE);
});

test('a stored table is cut to the limits', () => {
  const { classes } = readTable({ classes: Array(500).fill({ name: 'x'.repeat(500) }) });
  expect([classes.length, classes[0].name.length]).toEqual([CLASS_LIMITS.classes, CLASS_LIMITS.name]);
});

test('a parameter may be only a type, and is written back so', () => {
  const typed = 'choisit(message: [Character], [T], Personnage, n, N) -> T';
  const row = rowOf('IHM', { methods: typed });
  expect(row.methods[0].parameters.map(({ type }) => type)).toEqual([
    '[Character]',
    '[T]',
    'Personnage',
    '',
    '',
  ]);
  expect(writeCell(row, 'methods')).toBe(typed);
});
