import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toCsv, toMarkdown, toMermaid } from '../../../src/steps/class-table/model/export.ts';
import { importRows } from '../../../src/steps/class-table/model/import-rows.ts';
import { LOCALES } from '../../../src/platform/i18n/locale.ts';
import { UserError } from '../../../src/platform/i18n/user-error.ts';
import { writeCsv } from '../../../src/platform/files/csv.ts';
import { rowOf, tableOf, wildTable } from './tables.ts';

describe('importing', () => {
  const rows = [
    rowOf('Carte', { attributes: 'nom: Texte' }),
    rowOf('Cité', { attributes: 'a: Entier\nb: Texte', methods: 'f(x, y)' }),
  ];
  test.each([
    ['tabs', 'Class\tAttributes\tMethods\nCarte\tnom: Texte\nCité\ta: Entier; b: Texte\tf(x, y)'],
    [
      'a mark, a title and empty rows',
      '\uFEFFClasses;;\r\n;;\r\nCLASSE;Attributs;Méthodes\r\nCarte;nom: Texte;\r\n;;\r\nCité;"a: Entier\r\nb: Texte";f(x, y)',
    ],
    [
      'a stated separator, and another order',
      'sep=,\nmetode,clasa,atribute\n,Carte,nom: Texte\n"f(x, y)",Cité,"a: Entier, b: Texte"',
    ],
    ['continuation rows', 'Nom;Attribut(s);Méthode\nCarte;nom: Texte\nCité;a: Entier;f(x, y)\n;b: Texte'],
    ['a name on each row', 'Nom;Attribut;Méthode\nCarte;nom: Texte\nCité;a: Entier;f(x, y)\nCité;b: Texte'],
    ['no header', 'Carte\t\tnom: Texte\nCité\tf(x, y)\ta: Entier; b: Texte'],
    [
      'other columns',
      'No;Class;Attributes;Methods;Notes\n1;Carte;nom: Texte;;ok\n2;Cité;a: Entier, b: Texte;f(x, y)',
    ],
  ])('takes %s', (_, text) => expect(importRows(text).classes).toEqual(rows));

  test('takes a bare list of names', () =>
    expect(importRows('```\nCarte\nClasse\n```\n').classes).toEqual([rowOf('Carte'), rowOf('Classe')]));

  test.each([
    ['\n;;\n', /No class/],
    ['Attributes;Methods\na;b()', /row 1 has no column for the names/],
    ['Class;Methods\nA;"f()\nB;g()', /Row 2: a cell’s quotation marks/],
    ['Class,Methods\nA,f(x, y)', /Row 2 has more cells/],
    ['Class;Abstract\nA;sometimes', /Row 2, column “Abstract”/],
    ['Class;Methods\n;f()', /Row 2 does not say/],
    ['Class;Name\nA;B', /Two columns/],
    ['A\tsome\twords\tmore', /Add a header/],
    [`Class;Attributes\nA;${Array.from({ length: 61 }, (_, n) => `a${n}`).join()}`, /Row 2: .* at most 60/],
    [Array.from({ length: 101 }, (_, n) => `C${n}`).join('\n'), /at most 100/],
  ])('names what is wrong with text %#', (text, cause) => expect(() => importRows(text)).toThrow(cause));

  test('gives rows or a refusal for any text', () => {
    const unit = fc.constantFrom('Class', 'Methods', 'A', ';', ',', '\t', '\n', '"', '(', 'sep=', ' ', '->');
    fc.assert(
      fc.property(fc.string({ unit, maxLength: 30 }), (text) => {
        try {
          return importRows(text).classes.every(({ name }) => name !== '');
        } catch (error) {
          return error instanceof UserError;
        }
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe('exporting', () => {
  const table = tableOf({
    Carte: { abstract: 'yes', responsibility: '=1+1', layer: 1, examples: 'Temple, 1;' },
    Cité: {
      sure: 'maybe',
      parent: 'Carte',
      responsibility: 'a "b"; c|<d>',
      ownership: 'owned',
      attributes: 'q: {Carte}',
      methods: 'f(a: Entier, b) -> [Carte]\ng()',
      associations: 'next -> Cité 0..1',
    },
  });

  test.each(LOCALES)('CSV in %s reads back the same', (locale) => {
    expect(importRows(toCsv(table, locale)).classes).toEqual(table.classes);
  });

  test('CSV follows the language’s Excel, and holds no formula', () => {
    expect(writeCsv([['=1+1', -1.5, 'a;b']], 'fr')).toBe('\uFEFF\'=1+1;-1,5;"a;b"\r\n');
    expect(writeCsv([['@x', 1.5]], 'en')).toBe("\uFEFF'@x,1.5\r\n");
    expect(
      writeCsv(
        [
          ['a;=1', 'b\t=1'],
          [' =1', '"'],
        ],
        'en',
      ),
    ).toBe('\uFEFF"a;=1","b\t=1"\r\n\' =1,""""\r\n');
  });

  test('Markdown keeps signs as text', () => expect(toMarkdown(table)).toContain('| a "b"; c\\|\\<d> |'));

  test('Mermaid draws parents and links', () => {
    expect(toMermaid(table)).toContain('  C1 <|-- C2\n  C2 --> "0..1" C2 : next\n  C2 --> "*" C1 : q\n');
  });

  test('Mermaid has a statement even for an empty table', () =>
    expect(toMermaid(tableOf({}))).toBe('classDiagram\n  direction TB\n'));

  test('Mermaid gets a name for a method that has none yet', () =>
    expect(toMermaid(tableOf({ A: { methods: '(x)' } }))).toContain(' _(x)\n'));

  test('nothing typed becomes Mermaid syntax', () => {
    const text = String.raw`(?:[\p{L}\p{N} _,.[\]]|#\d+;)*`;
    const forms = [
      `class C\\d\\["${text}"\\]( \\{)?`,
      '\\}',
      'direction TB',
      `%% C\\d [a-z]+: ${text}`,
      'C\\d <\\|-- C\\d',
      `C\\d --> ("(${text}|[\\d.*]+)" )?C\\d( : ${text})?`,
      '  <<abstract>>',
      `  [^"{}<>]*`,
    ];
    const line = new RegExp(`^  (${forms.join('|')})$`, 'u');
    fc.assert(
      fc.property(wildTable, (wild) =>
        toMermaid(wild)
          .split('\n')
          .slice(1, -1)
          .every((one) => line.test(one)),
      ),
      { seed: 1 },
    );
  });
});
