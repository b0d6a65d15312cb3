import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { writeCell } from '../../../src/steps/class-table/model/notation.ts';
import { classNamed, mentionsOf } from '../../../src/steps/class-table/model/relations.ts';
import { Renaming } from '../../../src/steps/class-table/model/rename.ts';
import { rowOf, tableOf } from './tables.ts';

/** One visit to a name's cell, with what it holds after each keystroke. */
function visit(table, index, names, renaming = new Renaming()) {
  const typed = names.reduce((now, name) => renaming.type(now, index, name), table);
  renaming.end();
  return typed;
}

const prefixes = (name) => [...name].map((_, end) => name.slice(0, end + 1));
const held = (table) => writeCell(table.classes.at(-1), 'attributes');
const game = tableOf({ Card: {}, Deck: {}, Player: { attributes: 'a: Card; b: [Deck]; c: Text; d: De' } });

describe('renaming a class', () => {
  it('renames parents, types, relations and roles, and leaves other words alone', () => {
    const table = (name) =>
      tableOf(
        {
          [name]: { attributes: `next: ${name}` },
          Cardinal: {},
          Wonder: {
            parent: name,
            responsibility: 'A Card',
            attributes: 'Card: Cardinal',
            methods: `swap(card: ${name}) -> [${name}]`,
            associations: `card -> ${name} 0..1`,
          },
        },
        { roles: { card: name, other: 'Cardinal' } },
      );
    expect(visit(table('Card'), 0, prefixes('CardinalTile'))).toEqual(table('CardinalTile'));
  });

  it.each([
    ['{Arme}', '{Outil}'],
    ['[[arme]]', '[[Outil]]'],
    ['Arme[3]', 'Outil[3]'],
    ['Arme?', 'Outil?'],
    ['List<Arme>', 'List<Outil>'],
    ['list of Arme', 'list of Outil'],
    ['(Arme, Entier)', '(Outil, Entier)'],
    ['{Texte: Arme}', '{Texte: Outil}'],
    ['{Arme, Armure}', '{Arme, Armure}'],
    ['Armée', 'Armée'],
    ['Arme lourde', 'Arme lourde'],
  ])('turns %s into %s', (type, renamed) => {
    const table = tableOf({ Arme: {}, Sac: { attributes: `x: ${type}` } });
    expect(held(visit(table, 0, ['Outil']))).toBe(`x: ${renamed}`);
  });

  it('follows a plural, unless that is another class', () => {
    const bag = { attributes: 'x: liste d’Armes' };
    expect(held(visit(tableOf({ Arme: {}, Sac: bag }), 0, ['Carte']))).toMatch(/^x: liste de Cartes?$/);
    const both = tableOf({ Arme: {}, Armes: {}, Sac: { attributes: 'x: [Armes]; y: liste d’Armes' } });
    const types = (table) => table.classes[2].attributes.map(({ type }) => type);
    expect(types(visit(both, 0, ['Carte']))).toEqual(['[Armes]', 'liste de Cartes']);
    expect(types(visit(both, 1, ['Arsenal']))).toEqual(['[Arsenal]', 'liste d’Armes']);
    expect(held(visit(tableOf({ Arme: {}, Cartes: {}, Sac: bag }), 0, ['Carte']))).toBe('x: liste de Carte');
  });

  it('writes a list in brackets where its words would name another class', () => {
    const table = tableOf({ Arme: {}, Carte: {}, Sac: { attributes: 'x: liste d’Armes' } });
    expect(held(visit(table, 0, ['Cartes']))).toBe('x: [Cartes]');
  });

  it.each(['Decker', 'Texture', 'Dealer'])('takes nothing from what %s passes through', (name) => {
    expect(held(visit(game, 0, ['', ...prefixes(name)]))).toBe(`a: ${name}\nb: [Deck]\nc: Text\nd: De`);
  });

  it.each(['', 'Deck', 'deck', 'A, B', '[X'])(
    'keeps the uses while the name is "%s", until it is mended',
    (name) => {
      const renaming = new Renaming();
      const left = visit(game, 0, ['Car', name], renaming);
      expect(held(left)).toBe(held(game));
      expect(held(visit(left, 0, ['Tile'], renaming))).toBe('a: Tile\nb: [Deck]\nc: Text\nd: De');
    },
  );

  it('leaves the uses to the original when a copy is renamed', () => {
    const table = { ...game, classes: [rowOf('Card'), ...game.classes] };
    for (const index of [0, 1]) expect(held(visit(table, index, ['Tile']))).toBe(held(game));
  });

  it('keeps every use with its class, whatever was typed on the way', () => {
    const targets = (table) =>
      mentionsOf(table.classes[2]).map(({ name }) => table.classes.indexOf(classNamed(table, name)));
    const name = fc.constantFrom('', 'Card', 'Deck', 'deck', 'Player', 'Text', 'De', 'X', '[', 'a, b');
    const keeps = fc.property(fc.nat(1), fc.array(name), (index, names) => {
      expect(targets(visit(game, index, [...names, 'Tile']))).toEqual(targets(game));
    });
    fc.assert(keeps, { seed: 1, numRuns: 100 });
  });
});
