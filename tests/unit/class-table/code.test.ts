import fc from 'fast-check';
import { expect, test } from 'vitest';
import { differences, tableOfCode } from '../../../src/steps/class-table/model/from-code.ts';
import { writeClassSkeleton } from '../../../src/steps/class-table/model/skeleton.ts';
import { say } from '../../../src/platform/i18n/message.ts';
import { shippedPack } from '../support/packs.ts';
import { run } from '../support/run.ts';
import { tableOf, wildTable } from './tables.ts';
import { templatesOf } from '../../../src/steps/class-table/templates.ts';

async function expectToRun(code) {
  const { problems, output } = await run(code, { language: 'pseudo' });
  expect(
    problems.map(({ message }) => message),
    code,
  ).toEqual([]);
  expect(output).toHaveLength(1);
}

test('each template’s skeleton runs, and does not differ from its table', async () => {
  for (const { table } of templatesOf(await shippedPack('citadelles'), 'fr')) {
    const code = writeClassSkeleton(table, 'fr');
    await expectToRun(code);
    expect(differences(table, tableOfCode(code))).toEqual({ onlyInTable: [], onlyInCode: [] });
  }
});

test('a bare type gets a name in the skeleton, and a parent keeps its child despite a remark', () => {
  const table = tableOf({ 'Carte (abstraite)': {}, Roi: { parent: 'Carte', methods: 'vole(Roi)' } });
  const code = writeClassSkeleton(table, 'fr');
  expect(code).toContain('METHOD vole(roi: Roi):');
  expect(differences(table, tableOfCode(code))).toEqual({ onlyInTable: [], onlyInCode: [] });
});

test('a skeleton runs whatever was typed', async () => {
  await fc.assert(
    fc.asyncProperty(wildTable, (table) => expectToRun(writeClassSkeleton(table, 'ro'))),
    { seed: 1, numRuns: 60 },
  );
});

test('a skeleton runs with a cycle, and with names that are taken', () =>
  expectToRun(
    writeClassSkeleton(
      tableOf({
        Scrie: { parent: 'if', attributes: 'a' },
        if: { parent: 'Scrie', methods: 'texte(self, a, a)' },
        example: {},
      }),
      'en',
    ),
  ));

const CODE = `
CLASS Carte:
  CONSTRUCTOR Carte(nom: Texte): self.nom = nom
CLASS Quartier INHERITS Carte:
  METHOD rase(): self.nom, self.coût = "", 0
CLASS Quartier:
  METHOD vaut(bonus: Entier) -> Entier: ...
`;

test('a table is read off the code, reopened classes included', () => {
  expect(tableOfCode(CODE)).toEqual(
    tableOf({
      Carte: { attributes: 'nom: Texte' },
      Quartier: {
        parent: 'Carte',
        attributes: 'coût: Entier',
        methods: 'rase(); vaut(bonus: Entier) -> Entier',
      },
    }),
  );
  expect(tableOfCode('CLASS :')).toBeUndefined();
});

test('differences are listed both ways', () => {
  const table = tableOf({
    Carte: {},
    quartier: { attributes: 'cout; couleur', methods: 'rase(); vaut()' },
    Main: {},
    Or: { sure: 'maybe' },
  });
  const { onlyInTable, onlyInCode } = differences(table, tableOfCode(CODE));
  expect(onlyInTable.map((what) => say('en', what))).toEqual([
    'the attribute `couleur` of `quartier`',
    'the method `vaut()` of `quartier`',
    'the class `Main`',
  ]);
  expect(onlyInCode.map((what) => say('en', what))).toEqual([
    'the attribute `nom` of `Carte`',
    '`Carte` as the parent of `Quartier`',
    'the method `vaut(bonus)` of `Quartier`',
  ]);
});

test.each([
  [{ Pauza: {} }, '“Pauza” from your table is taken or will not do in code, so here it is Pauza_'],
  [{ A: { attributes: 'x, x' } }, 'so here it is x_2'],
  [{ A: { methods: 'f(if)' } }, 'so here it is if_'],
  [{ A: { attributes: 'score', methods: 'score()' } }, 'The attribute score hides this method'],
  [{ A: { attributes: 'n' }, B: { parent: 'A', methods: 'n()' } }, 'The attribute n hides this method'],
  [{ A: { methods: 'f(), f(x)' } }, 'This method replaces the f above'],
  [{ A: { parent: 'Missing' } }, 'It does not inherit from “Missing” here'],
])('the skeleton of %j says what it could not keep', (classes, remark) => {
  expect(writeClassSkeleton(tableOf(classes), 'en')).toContain(remark);
});
