import fc from 'fast-check';
import { readCell } from '../../../src/steps/class-table/model/notation.ts';
import { EMPTY_CLASS, EMPTY_TABLE } from '../../../src/steps/class-table/model/table.ts';

/** A row from its cells, as they would be typed. */
export function rowOf(name, cells = {}) {
  return Object.entries({ name, ...cells }).reduce(
    (row, [column, text]) => readCell(row, column, String(text)),
    EMPTY_CLASS,
  );
}

export function tableOf(classes, more = {}) {
  return {
    ...EMPTY_TABLE,
    classes: Object.entries(classes).map(([name, cells]) => rowOf(name, cells)),
    ...more,
  };
}

const piece = fc.constantFrom(
  ...'A B a é ș 名 2 self if CLASS True IHM Aprinde constructor __proto__ ajoute Entier -> ... \' " \\ # : ; , ( ) [ ] { } < > = * \n'.split(
    ' ',
  ),
  ' ',
);
const typed = fc.array(piece, { maxLength: 4 }).map((pieces) => pieces.join(''));
const few = (shape) => fc.array(fc.record(shape), { maxLength: 3 });

/** Tables in which anything at all was typed anywhere. */
export const wildTable = few({
  name: typed,
  sure: fc.boolean(),
  abstract: fc.boolean(),
  parent: typed,
  responsibility: typed,
  attributes: few({ name: typed, type: typed }),
  methods: few({ name: typed, parameters: few({ name: typed, type: typed }), result: typed }),
  associations: few({ name: typed, target: typed, multiplicity: typed }),
}).map((rows) => ({ ...EMPTY_TABLE, classes: rows.map((row) => ({ ...EMPTY_CLASS, ...row })) }));
