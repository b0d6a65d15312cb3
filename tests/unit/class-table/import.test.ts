import { describe, expect, test } from 'vitest';
import { say } from '../../../src/platform/i18n/message.ts';
import { reviewTable } from '../../../src/steps/class-table/model/feedback.ts';
import { importRows } from '../../../src/steps/class-table/model/import-rows.ts';
import { classOfType } from '../../../src/steps/class-table/model/relations.ts';
import { EMPTY_TABLE } from '../../../src/steps/class-table/model/table.ts';
import { rowOf, tableOf } from './tables.ts';

const read = (text) => {
  const { classes, leftOut, notes } = importRows(text);
  return {
    classes,
    leftOut: leftOut.map(({ header }) => header),
    notes: notes.map((note) => say('en', note)),
  };
};
const whole = (...classes) => ({ classes, leftOut: [], notes: [] });

describe('columns', () => {
  test.each([
    'Classe;Méthodes / comportements;Relations/associations',
    'Nom de la classe;Liste des méthodes;Liens et dépendances',
    'Class / interface;Main operations;Relationships & links',
  ])('the header %s is understood', (header) => {
    expect(read(`${header}\nFour;cuit();Plat 2`)).toEqual(
      whole(rowOf('Four', { methods: 'cuit()', associations: 'Plat 2' })),
    );
  });

  const text = 'Classe;Sait faire;Attributs et méthodes;;Vide\nFour;cuit();porte;3;';

  test('those that hold something and are not understood are named', () => {
    expect(read(text)).toMatchObject({
      classes: [rowOf('Four')],
      leftOut: ['Sait faire', 'Attributs et méthodes', ''],
    });
  });

  test('and can be assigned', () => {
    const assigned = new Map([
      [1, 'methods'],
      [2, 'attributes'],
      [3, 'layer'],
    ] as const);
    expect(importRows(text, assigned)).toEqual(
      whole(rowOf('Four', { methods: 'cuit()', attributes: 'porte', layer: 3 })),
    );
    expect(() =>
      importRows(
        text,
        new Map([
          [1, 'parent'],
          [2, 'parent'],
        ]),
      ),
    ).toThrow(/Two columns/);
  });
});

describe('cells', () => {
  test.each([
    ['2,50 €', ['2,50 €']],
    ['2,50 €, 1 200,5 €', ['2,50 €', '1 200,5 €']],
    ['1,2,3', ['1', '2', '3']],
    ['d1,d2, j1,2', ['d1', 'd2', 'j1', '2']],
  ])('the objects %s are %j', (cell, examples) => {
    expect(read(`Classe;Objets\nPrix;${cell}`).classes[0].examples).toEqual(examples);
  });

  test.each(['1.0', '1,0', '1.00', '1E+00', 'couche 1', '01'])('a layer of %s is 1', (cell) => {
    expect(read(`Classe;Couche;Abstraite\nA;${cell};1.0`)).toEqual(
      whole(rowOf('A', { layer: 1, abstract: 'yes' })),
    );
  });

  test.each(['1.5', '0', '-1', '21', 'basse'])('%s is no layer', (cell) => {
    expect(() => read(`Classe;Couche\nA;${cell}`)).toThrow(/Row 2: .* is not a layer/);
  });

  test.each([
    'Total;;2',
    'TOTAL :;2 classes;',
    'Total général;=NBVAL(B2:B3);#REF!',
    'Sous-total;;',
    '#NAME?;x;',
    '#NOM ?;;',
    'Err:502;;',
    '#N/A;;',
  ])('the row %s is no class, and is named', (row) => {
    const found = read(`Classe;Attributs;Couche\nFour;porte;1\n${row}`);
    expect(found.classes).toEqual([rowOf('Four', { attributes: 'porte', layer: 1 })]);
    expect(found.notes).toEqual([expect.stringMatching(/^Row 3 .* left out/)]);
  });

  test('a class may be called Total', () => {
    expect(read('Classe;Attributs\nTotal;somme: Entier')).toEqual(
      whole(rowOf('Total', { attributes: 'somme: Entier' })),
    );
  });

  test('an error is no member, and what goes on with a lost name joins no other class', () => {
    const found = read('Classe;Attributs\nFour;#NAME?\n#REF!;a\n;b\nPlat;c');
    expect(found.classes).toEqual([rowOf('Four'), rowOf('Plat', { attributes: 'c' })]);
    expect(found.notes).toHaveLength(3);
  });

  test.each([
    ['liste de Quartiers', 'Quartier'],
    ['une liste ordonnée des quartiers', 'Quartier'],
    ['set of Cities', 'City'],
    ['listă de cărți', 'Carte'],
    ['ArrayList<Quartier>', 'Quartier'],
    ['[Quartiers]', 'Quartier'],
    ['liste de Personnages', 'Personnage'],
    ['Personnages', 'Personnages'],
    ['liste de joueurs', 'Joueur.euse'],
    ['Cart', undefined],
    ['Cartée', undefined],
    ['liste de Dragons', undefined],
  ])('the type %s leads to %s', (type, name) => {
    const table = tableOf({
      Quartier: {},
      City: {},
      Carte: {},
      Personnages: {},
      Personnage: {},
      'Joueur.euse': {},
    });
    expect(classOfType(table, type)?.name).toBe(name);
  });

  test('notations of students give a sound table', () => {
    const { classes } = read(
      [
        'Classes;Attributs;Associations;Héritage',
        'Navire;lancement: Date, cale: dict, état (À quai/En mer), noms: liste de chaînes;;aucun',
        'Voilier;voiles (list);;hérite de Navire',
        'Cargo;;est un Navire;',
        'Régate;;réunit 3 Voiliers, suit un Cargo;',
      ].join('\n'),
    );
    expect(classes.map(({ parent }) => parent)).toEqual(['', 'Navire', 'Navire', '']);
    expect(classes[3]).toEqual(rowOf('Régate', { associations: 'réunit -> Voiliers 3; suit -> Cargo 1' }));
    expect(reviewTable({ ...EMPTY_TABLE, classes })).toEqual([]);
  });
});

describe('Markdown', () => {
  test('is read as people write it', () => {
    const text = `# Cuisine

\`\`\`markdown
**Classe** | Attributs | Associations
:-- | --- | --:
**Four** | \`plats: List<Plat>\`<br/>- chaleur | Plat *<br>Porte 0..*
\`\`\`

| Qui | Quand |
|-|-|
| moi | lundi |`;
    expect(read(text)).toEqual({
      ...whole(
        rowOf('Four', { attributes: 'plats: List<Plat>; chaleur', associations: 'Plat *; Porte 0..*' }),
      ),
      notes: [expect.stringContaining('row 9')],
    });
  });

  test('loses no cell to a bar', () => {
    expect(() => read('|Class|Attributes|\n|-|-|\n|A|size: S|M|')).toThrow(/Row 3 has more cells/);
  });
});

describe('Mermaid', () => {
  test('is read as people write it', () => {
    const text = `Mon schéma :
\`\`\`mermaid
classDiagram
  direction LR
  %% la cuisine
  class Appareil {
    <<abstract>>
    -String marque
    +allumer(int degrés) bool*
  }
  Appareil <|-- Four
  Four : +List~Plat~ plats
  Four "1" *-- "1..n" Grille : porte
  Plat --o Grille
  Four-->Plat : plats
  note for Four "chaud"
\`\`\`
Fin.`;
    expect(read(text)).toEqual({
      ...whole(
        rowOf('Appareil', {
          abstract: 'yes',
          attributes: 'marque: String',
          methods: 'allumer(degrés: int) -> bool',
        }),
        rowOf('Four', {
          parent: 'Appareil',
          attributes: 'plats: List<Plat>',
          associations: 'porte -> Grille 1..*',
        }),
        rowOf('Grille', { associations: 'Plat' }),
        rowOf('Plat'),
      ),
      notes: [expect.stringContaining('line 16')],
    });
  });
});

test('empty rows at the end do not count against the limit of lines', () => {
  expect(read(`Classe;Rôle\nFour;\n${';\n'.repeat(40_000)}`)).toEqual(whole(rowOf('Four')));
  expect(() => read('Four\n'.repeat(40_000))).toThrow(/30,000 lines/);
});

test.each([
  ['classDiagram\n  A ==> B', /line 2 of the Mermaid/],
  ['classDiagram\n  direction TB', /No class/],
  ['sequenceDiagram\n  A->>B: go', /\(Mermaid\) is not a table/],
  ['@startuml\nclass A\n@enduml', /PlantUML/],
  ['<svg xmlns="x"><text>A</text></svg>', /XML/],
  ['{ "classes": [] }', /JSON/],
  ['CLASS Four:\n  METHOD cuit():', /Row 1: .* does not look like/],
  ['Appareil\n├── Four', /Row 2: .* does not look like/],
])('%j is refused, and makes no classes', (text, cause) => expect(() => importRows(text)).toThrow(cause));
