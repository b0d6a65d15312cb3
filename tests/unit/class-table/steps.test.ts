import { expect, test } from 'vitest';
import { reviewTable } from '../../../src/steps/class-table/model/feedback.ts';
import { isSameName } from '../../../src/steps/class-table/model/synonyms.ts';
import { LOCALES } from '../../../src/platform/i18n/locale.ts';
import { judge, oneExercise, shippedPack } from '../support/packs.ts';
import { tableOf } from './tables.ts';
import { templatesOf } from '../../../src/steps/class-table/templates.ts';

const roles = {
  card: { names: ['Carte', 'Card'], question: 'What is dealt?' },
  deck: { names: ['Pioche', 'Deck'], question: 'Where from?' },
};
const exerciseWith = (require, solution = '') =>
  oneExercise(
    { kind: 'classes', roles, checks: [{ kind: 'roles', require }] },
    { 'solution.yaml': solution },
  );
const holding = exerciseWith([
  { role: 'deck', holds: { role: 'card', many: true }, question: 'What is in {deck}?' },
]);
const verdictOn = (classes, picks = {}) =>
  judge(holding, { source: '', answer: tableOf(classes, { roles: picks }) });

test.each([
  ['les Joueurs', 'Joueur', true],
  ['JUCATORII', 'Jucător', true],
  ['cărțile', 'Carte', true],
  ['Cities', 'City', true],
  ['CarteDeQuartier', 'Carte quartier', true],
  ['Cartier', 'Carte', false],
  ['Jeu', 'Joueur', false],
  ['the', 'a', false],
])('%s is %s: %s', (name, synonym, isSame) => expect(isSameName(name, synonym)).toBe(isSame));

test.each([
  [{ attributes: 'c: [Card]' }, true],
  [{ associations: 'Card 0..71' }, true],
  [{ parent: 'Pile' }, true],
  [{ attributes: 'c: Card' }, false],
  [{ associations: 'Card 0..1' }, false],
])('a deck with %j holds many cards: %s', async (Deck, passed) => {
  expect(await verdictOn({ Card: {}, Pile: { attributes: 'c: {Card}' }, Deck })).toMatchObject({ passed });
});

test('the learner says which class plays a role, and can think again', async () => {
  const classes = { Card: {}, Shoe: { attributes: 'c: [Card]' }, Bank: {} };
  expect(await verdictOn(classes)).toMatchObject({
    role: { id: 'deck' },
    message: expect.stringContaining('Where from?'),
  });
  expect(await verdictOn(classes, { deck: 'Bank' })).toMatchObject({
    role: { id: 'deck' },
    message: 'What is in Bank?',
  });
  expect((await verdictOn(classes, { deck: 'Card' })).message).toContain('already plays another part');
  expect((await verdictOn(classes, { deck: 'Shoe' })).passed).toBe(true);
});

test('a rubric cannot name a role that the pack lacks', () => {
  expect(() => exerciseWith([{ role: 'deck', descendsFrom: 'pile' }])).toThrow(
    /require\[1\]: The role `pile`/,
  );
});

test('members need no quotation marks in YAML', () => {
  const yaml =
    'classes:\n- name: A\n  attributes:\n  - a: [A]\n  - b: {A}\n  methods:\n  - f(n: Entier) -> [A]\n';
  expect(exerciseWith([{ role: 'deck' }], yaml).solution.answer).toEqual(
    tableOf({ A: { attributes: 'a: [A]; b: {A}', methods: 'f(n: Entier) -> [A]' } }),
  );
});

test.each(LOCALES)('the six templates are sound, and in %s', async (locale) => {
  const templates = templatesOf(await shippedPack('citadelles'), locale);
  expect(templates).toHaveLength(6);
  expect(templates.flatMap(({ table }) => reviewTable(table))).toEqual([]);
  expect(JSON.stringify(templates)).not.toContain('{{');
});
