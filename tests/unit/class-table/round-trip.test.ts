import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LOCALES } from '../../../src/platform/i18n/locale.ts';
import { toCsv, toMarkdown, toMermaid } from '../../../src/steps/class-table/model/export.ts';
import { importRows } from '../../../src/steps/class-table/model/import-rows.ts';
import { svgWithCsv } from '../../../src/steps/class-table/model/svg-metadata.ts';
import { EMPTY_TABLE } from '../../../src/steps/class-table/model/table.ts';
import { withImported } from '../../../src/steps/class-table/view/with-imported.ts';
import { rowOf } from './tables.ts';

const oneOf = (list) => fc.constantFrom(...list.split(' | '));
const joined = (item, sign, maxLength = 3) => fc.array(item, { maxLength }).map((items) => items.join(sign));
const filled = (write, ...parts) => fc.tuple(...parts).map((values) => write(...values));

const sign = fc.constantFrom(
  ...'a É ș 名 🂡 2,50 € <br> &amp; & | \\ ` * ** _ ~ $ # #35; %% " \' = - @ ; , : ( ) [ ] { } < > --- </metadata> classDiagram'.split(
    ' ',
  ),
  ' ',
);
const prose = joined(sign, '', 6);
const className = oneOf(
  'Carte | Cité | Joueur.euse | Tas de cartes | Classe | C1 | A&B | <b> | 名 | a_b_ | x*y* | "Q"',
);
const word = oneOf('nom | coût | points de vie | __init__ | n°1 | a|b | $x | direction TB');
const type = fc.oneof(
  className,
  oneOf('Entier | [Carte] | {Cité} | {A, B} | List<Carte> | liste de Cartes | A/B'),
);
const typed = fc.oneof(
  word,
  filled((name, its) => `${name}: ${its}`, word, type),
);
const method = filled(
  (name, list, result) => `${name}(${list})${result && ` -> ${result}`}`,
  word,
  joined(fc.oneof(typed, oneOf('Carte | [Carte] | List<Carte> | liste de Cartes | N')), ', '),
  joined(type, '', 1),
);
const link = filled(
  (name, target, count) => `${name && `${name} -> `}${target} ${count}`,
  joined(word, '', 1),
  className,
  oneOf('1 | * | 0..1 | 2..* | '),
);

const row = fc.record({
  name: className,
  sure: oneOf('yes | maybe'),
  abstract: oneOf('yes | no'),
  parent: joined(className, '', 1),
  responsibility: prose,
  examples: joined(oneOf('Temple | 2,50 € | Temple, 1 | =A1 | a|b | <br> | *x*'), '\n'),
  attributes: joined(typed, '\n'),
  methods: joined(method, '\n'),
  associations: joined(link, '\n'),
  ownership: oneOf('shared | owned | '),
  layer: oneOf('1 | 20 | '),
});
const tables = fc
  .uniqueArray(row, { selector: ({ name }) => name, minLength: 1, maxLength: 4 })
  .map((rows) => ({ ...EMPTY_TABLE, classes: rows.map(({ name, ...cells }) => rowOf(name, cells)) }));

const EXPORTS = {
  CSV: toCsv,
  Markdown: toMarkdown,
  Mermaid: toMermaid,
  SVG: (table, locale) => svgWithCsv('<svg></svg>', toCsv(table, locale)),
};

describe.each(Object.entries(EXPORTS))('%s', (_, write) => {
  test('reads back the same, and changes nothing in the table that it came from', () => {
    fc.assert(
      fc.property(tables, fc.constantFrom(...LOCALES), (table, locale) => {
        const imported = importRows(write(table, locale));
        expect(imported).toEqual({ classes: table.classes, leftOut: [], notes: [] });
        expect(withImported(table.classes, imported.classes)).toEqual(table.classes);
      }),
      { seed: 1, numRuns: 150 },
    );
  });

  test('does not pour a row without a name into the class above', () => {
    const classes = [rowOf('A', { attributes: 'a' }), rowOf('', { attributes: 'b' })];
    expect(withImported(classes, importRows(write({ ...EMPTY_TABLE, classes }, 'fr')).classes)).toEqual(
      classes,
    );
  });
});
