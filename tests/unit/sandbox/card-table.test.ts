import { expect, test } from 'vitest';
import { cardsAsText } from '../../../src/cli/cards-as-text.ts';
import { choicesOfCards, verbOf } from '../../../src/workbench/stage/card-choices.ts';
import { run } from '../support/run.ts';

const SHOWN = ['Ana: Gold (3)', 'Ana · Hand: Mill', '2 · Hand: ?, ?', 'End', '       Ana', 'Total   12'];

test('each seat has its own rows, and one name; a table has one score', async () => {
  const { cards } = await run(`ArataJucator(1, 'Old'); ArataJucator(1, 'Ana', [{ nume: 'Gold', valoare: 3 }]);
    ArataLa(1, 'Hand', ['old']); ArataLa(2, 'Hand', ['', '']); ArataLa(1, 'Hand', ['Mill']);
    ArataScor('Old', [[1]]); ArataScor('End', [['', 'Ana'], ['Total', 12]]);`);
  expect(cardsAsText(cards)).toEqual(SHOWN);
});

test('pseudo-code lays the same table', async () => {
  const { cards } = await run(
    `IHM.montre_joueur(1, "Ana", [IHM.carte("Gold", ALB, 3)])
IHM.montre_devant(1, "Hand", [IHM.carte("Mill", ALB, Aucun, Aucun, 7, ["R?"])])
IHM.montre_devant(2, "Hand", ["", ""], Aucun)
IHM.montre_scores("End", [["", "Ana"], ["Total", 12]])`,
    { language: 'pseudo' },
  );
  expect(cardsAsText(cards)).toEqual(SHOWN);
  expect(cards[1].cards[0]).toMatchObject({ choice: '7', picture: ['#.'] });
});

test.each([
  'ArataJucator(3, "Ana")',
  'ArataLa(1, "Hand")',
  'ArataScor("End", [1, 2])',
  'ArataScor("End", [])',
  'ArataScor("End", new Array(2))',
  'ArataScor("End", Matrice(31, 2))',
  'ArataScor("End", Matrice(2, 11))',
  'NumeJucator(0, "Ana")',
])('%s is refused', async (source) => {
  const { cards, problems } = await run(source);
  expect([cards, problems.map(({ severity }) => severity)]).toEqual([undefined, ['error']]);
});

test('two cards with one label give a choice each, and a card that is not offered gives none', () => {
  const cards = ['a', 'a', 'a', 'b', undefined].map((choice) => ({ choice }));
  const choices = choicesOfCards([{ cards }], ['c', 'a', 'a']);
  expect(cards.map((card) => choices.get(card))).toEqual([1, 2, 1, undefined, undefined]);
});

test.each([
  ['Mill', ''],
  ['Mill (2)', ''],
  ['Mill (2) – build', 'build'],
  ['Mill (price 1)', 'price 1'],
  ['Mill (price 1, own city)', 'price 1'],
  ['Miller', 'Miller'],
  ['Mill – sell a card for 1 gold', undefined],
])('a mill of value 2 whose choice is “%s” says %j', (choice, verb) => {
  expect(verbOf({ name: 'Mill', value: '2', choice })).toBe(verb);
});
