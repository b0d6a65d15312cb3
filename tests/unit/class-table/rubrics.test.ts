import { describe, expect, test } from 'vitest';
import { readTable } from '../../../src/steps/class-table/model/read-table.ts';
import { judge, oneExercise, shippedExercise } from '../support/packs.ts';
import { tableOf } from './tables.ts';

const exercises = new Map();

async function verdict(step, classes, choices = {}) {
  if (!exercises.has(step)) exercises.set(step, await shippedExercise('citadelles', step));
  const stored = JSON.parse(JSON.stringify(tableOf(classes, choices)));
  return judge(exercises.get(step), { source: '', answer: stored });
}

async function expectPass(step, classes, choices = {}) {
  expect((await verdict(step, classes, choices)).message).toBeUndefined();
}

const cards = {
  Carte: { abstract: 'oui', attributes: 'nom: Texte' },
  Quartier: { parent: 'Carte', attributes: 'coût: Entier; catégorie: Texte' },
  Personnage: { parent: 'Carte', attributes: 'rang: Entier' },
};

describe('candidate classes', () => {
  const step = 'classes-candidates';
  const listed = (...names) => ({
    ...Object.fromEntries(names.map((name) => [name, { responsibility: 'Sert' }])),
    Carte: { sure: 'peut-être' },
  });
  const others = ['Quartier', 'Personnage', 'Partie', 'Pioche', 'Main', 'Cité'];

  test.each(
    `Joueur.euse Joueur·euse joueur.euse.s Joueur(euse) Joueur-se Joueur/euse Joueur/Joueuse Joueureuse JoueurEuse
    Joueur_ou_joueuse Participant·e·s Jucător(oare) Jucător/Jucătoare Player(s)`
      .split(/\s+/)
      .map((name) => name.replaceAll('_', ' ')),
  )('%s is the player', (name) => expectPass(step, listed(name, ...others)));

  test('a name that only resembles it is not', async () => {
    expect(await verdict(step, listed('Jouet', ...others))).toMatchObject({ role: { id: 'player' } });
  });

  test('an unknown name gets a question, and only a missing class gets the diagnosis', async () => {
    const unknown = await verdict(step, listed('Bâtisseur', ...others));
    expect(unknown).toMatchObject({ code: 'no-role', advice: undefined });
    expect(unknown.message).not.toContain('missing');
    await expectPass(step, listed('Bâtisseur', ...others), { roles: { player: 'Bâtisseur' } });
    expect((await verdict(step, listed(...others))).message).toContain('Characters change hands');
  });

  test('a class whose name took one role can be given another', async () => {
    const classes = listed('Quartier', 'Rôle', 'Personnage', 'Partie', 'Cité', 'Or');
    await expectPass(step, classes, { roles: { player: 'Personnage' } });
    expect((await verdict(step, classes, { roles: { player: 'Partie' } })).message).toContain(
      '`Partie` already plays another part',
    );
  });
});

describe('the hierarchy', () => {
  const step = 'hierarchie-des-cartes';
  const child = (parent) => ({ parent, examples: 'un' });
  const root = { abstract: 'oui' };

  test.each([
    [
      { 'Carte (abstraite)': root, Quartier: child('Carte (abstraite)'), Rôle: child('Carte (abstraite)') },
      {},
    ],
    [{ 'Carte (abstraite)': root, Quartier: child('Carte'), Personnage: child('Carte') }, {}],
    [
      {
        Carte: root,
        Quartier: { ...root, parent: 'hérite de Carte' },
        Ordinaire: child('Quartier'),
        Merveille: child('Quartier'),
        Personnage: child('Carte'),
      },
      {},
    ],
    [
      { Élément: root, Carte: child('Élément'), Masque: child('Élément') },
      { roles: { card: 'Élément', district: 'Carte', character: 'Masque' } },
    ],
  ])('sound table %# passes', (classes, choices) => expectPass(step, classes, choices));

  test('no choice of roles passes a flat table', async () => {
    const classes = { Carte: root, Quartier: child(''), Personnage: child('Carte') };
    for (const [card, district] of [
      ['Carte', 'Quartier'],
      ['Quartier', 'Carte'],
      ['Carte', 'Personnage'],
    ])
      expect((await verdict(step, classes, { roles: { card, district } })).passed).toBe(false);
  });
});

describe('attributes', () => {
  const step = 'attributs-des-cartes';
  const own = { ...cards, Quartier: { parent: 'Carte', attributes: 'montant: Entier; guilde: Texte' } };
  const members = { 'district.coût': 'montant', 'district.catégorie': 'guilde' };

  test.each([
    [own, { members }],
    [{ ...cards, Quartier: { parent: 'Carte', attributes: 'prix (int), couleur (Bleu/Rouge/Vert)' } }, {}],
    [
      {
        Couleur: {},
        Quartier: { attributes: 'nom: str; coût: int', associations: 'a une Couleur' },
        Personnage: { attributes: 'rôle ∈ {Assassin, Roi}' },
      },
      {},
    ],
  ])('sound table %# passes', (classes, choices) => expectPass(step, classes, choices));

  test('the learner is asked for an attribute whose name is unknown', async () => {
    expect((await verdict(step, own)).member).toMatchObject({
      key: 'district.coût',
      names: ['montant', 'guilde', 'nom'],
    });
  });

  test.each([
    ['text for the cost', own, { 'district.coût': 'guilde', 'district.catégorie': 'montant' }],
    ['the name for the category', own, { ...members, 'district.catégorie': 'nom' }],
    ['one attribute for two', own, { ...members, 'district.catégorie': 'montant' }],
    [
      'a cost that characters inherit',
      {
        ...own,
        Carte: { attributes: 'nom: Texte; montant: Entier' },
        Quartier: { parent: 'Carte', attributes: 'guilde: Texte' },
      },
      members,
    ],
  ])('pointing out %s fails', async (_, classes, said) => {
    expect((await verdict(step, classes, { members: said })).passed).toBe(false);
  });

  test('a cost written in the character is not blamed on its parent', async () => {
    const classes = { ...cards, Personnage: { parent: 'Carte', attributes: 'coût: Entier' } };
    expect(await verdict(step, classes)).toMatchObject({ passed: false, advice: undefined });
  });
});

describe('groups', () => {
  const step = 'regroupements';
  const owned = { attributes: 'cartes: liste de Quartiers', ownership: 'propre' };
  const withPiles = (districts, characters) => ({
    ...cards,
    Main: owned,
    Cité: owned,
    Pioche: { abstract: 'oui', attributes: 'cartes: [Carte]', ownership: 'partagée' },
    [districts]: { parent: 'Pioche', attributes: 'cartes: [Quartier]' },
    [characters]: { parent: 'Pioche', attributes: 'cartes: [Personnage]' },
  });
  const flat = {
    ...cards,
    Main: owned,
    Cité: { associations: 'contient des Quartiers', ownership: 'propre' },
    Pioche: { ...owned, ownership: 'partagée' },
    Personnages: { attributes: 'restants: liste de Personnages', ownership: 'partagée' },
  };

  test.each([
    [withPiles('PiocheQuartiers', 'PiochePersonnages'), {}],
    [withPiles('Réserve', 'Casting'), { roles: { deck: 'Réserve', characterDeck: 'Casting' } }],
    [flat, {}],
  ])('sound table %# passes', (classes, choices) => expectPass(step, classes, choices));

  test('an abstract class that took the role is not diagnosed', async () => {
    const found = await verdict(step, withPiles('Réserve', 'Casting'), {
      roles: { characterDeck: 'Casting' },
    });
    expect(found).toMatchObject({ passed: false, advice: undefined });
  });

  test('a choice made before the right class was written does not fail the table', () =>
    expectPass(step, { ...flat, Banque: {} }, { roles: { deck: 'Banque' } }));

  test.each([
    ['any card in the deck', { Pioche: { attributes: 'c: liste de Cartes', ownership: 'partagée' } }, 1],
    ['an empty deck', { Pioche: { ownership: 'partagée' } }, undefined],
    ['a shared city', { Cité: { ...owned, ownership: 'partagée' } }, 2],
    ['a city of nobody', { Cité: { ...owned, ownership: '' } }, undefined],
  ])('%s fails, and is diagnosed only as what it is', async (_, changed, mistake) => {
    const found = await verdict(step, { ...flat, ...changed });
    expect([found.passed, found.mistake]).toEqual([false, mistake]);
  });
});

describe('methods', () => {
  const step = 'tableau-des-regroupements';
  const sound = {
    Pioche: 'secouer(); prendre() -> Quartier; poser(q: Quartier)',
    Main: 'prendre(q: Quartier); poser(q: Quartier)',
    Cité: 'ériger(q: Quartier); estPrésent(nom: Texte) -> Booléen; aGagné() -> Booléen',
    Personnages: 'prendre() -> Personnage; cacher(); recommencer()',
  };
  const tableWith = (changed = {}) => ({
    ...cards,
    ...Object.fromEntries(
      Object.entries({ ...sound, ...changed }).map(([name, methods]) => [
        name,
        { attributes: `cartes: [${name === 'Personnages' ? 'Personnage' : 'Quartier'}]`, methods },
      ]),
    ),
  });
  const inherited = {
    ...cards,
    Tas: {
      attributes: 'cartes: [Quartier]',
      methods: 'glisser(c: Carte); sortir(c: Carte); combien() -> Entier',
    },
    Pioche: { parent: 'Tas', methods: 'touiller(); sommet() -> Quartier' },
    Main: { parent: 'Tas' },
    Cité: { parent: 'Tas', methods: 'abrite(q: Quartier) -> Booléen' },
    Personnages: { methods: 'élire(p: Personnage); bannir(p: Personnage); repartir()' },
  };
  const seeded = tableWith({
    Pioche: 'secouer(graine: Entier); tirer() -> Quartier; poser(q: Quartier); taille() -> Entier',
  });
  const shuffle = 'deck.mélange()';

  test.each([
    [tableWith(), {}],
    [inherited, {}],
    [tableWith({ Cité: 'édifier(q: Quartier) -> Booléen; abrite(q: Quartier) -> Booléen' }), {}],
    [tableWith({ Main: 'ajoute(Quartier) -> Aucun; efface(Quartier) -> Aucun' }), {}],
    [seeded, { members: { [shuffle]: 'secouer' } }],
    [
      tableWith({ Main: 'poser(q: Quartier); retirer(q: Quartier)' }),
      { members: { 'hand.ajoute()': 'poser' } },
    ],
    [tableWith(), { members: { [shuffle]: 'gone' } }],
  ])('sound table %# passes', (classes, choices) => expectPass(step, classes, choices));

  test.each([
    [{ Pioche: 'prendre() -> Quartier; poser(q: Quartier); afficher(); Pioche()' }, /at the start/],
    [{ Main: 'prendre(q: Quartier)' }, /just been built/],
    [{ Main: 'ajoute(q: Quartier); add(q: Quartier); abrite(q: Quartier) -> Booléen' }, /just been built/],
    [{ Main: 'retire(q: Quartier); enlève(q: Quartier)' }, /adds a card/],
    [
      { Cité: 'détruire(q: Quartier); contient(q: Quartier) -> Booléen; taille() -> Entier' },
      /adds a district/,
    ],
    [{ Cité: 'ériger(q: Quartier); taille() -> Entier' }, /Temple/],
    [{ Cité: 'édifier(q: Quartier) -> Booléen; taille() -> Entier' }, /Temple/],
    [{ Cité: 'ériger(q: Quartier); abrite(q: Quartier) -> Booléen; estVide() -> Booléen' }, /eight/],
    [{ Personnages: 'prendre() -> Personnage; recommencer()' }, /go to nobody/],
    [{ Personnages: 'prendre() -> Personnage; cacher(); mélanger()' }, /next round/],
  ])('%j lacks a method', async (changed, question) => {
    expect((await verdict(step, tableWith(changed))).message).toMatch(question);
  });

  test('the learner is asked for the method, and cannot give one that does another job', async () => {
    expect((await verdict(step, seeded)).member).toMatchObject({
      key: shuffle,
      names: ['secouer', 'tirer', 'poser', 'taille'],
    });
    for (const name of ['tirer', 'poser', 'taille'])
      expect((await verdict(step, seeded, { members: { [shuffle]: name } })).passed).toBe(false);
  });

  test('only a draw that is there is told that it lacks a result', async () => {
    const deck = (more) => verdict(step, tableWith({ Pioche: `mélange(); poser(q: Quartier); ${more}` }));
    expect((await deck('tirer()')).message).toContain('only if it has a result');
    expect(await deck('')).toMatchObject({ passed: false, advice: undefined });
  });
});

test('a table that was stored without `members` opens as it was', () => {
  const stored = tableOf(cards, { roles: { card: 'Carte' } });
  expect(readTable(JSON.parse(JSON.stringify(stored)))).toStrictEqual(stored);
});

test('signatures need the second format', () => {
  const require = [{ role: 'deck', method: { names: ['mix'], signatures: [{}] } }];
  const step = {
    kind: 'classes',
    roles: { deck: { names: ['Deck'], question: '?' } },
    checks: [{ kind: 'roles', require }],
  };
  expect(() => oneExercise(step, { 'solution.yaml': '' })).toThrow(/needs `format: 2`/);
});
