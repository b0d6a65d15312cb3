import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EMPTY_DESIGN } from '../../../src/steps/design/model/design.ts';
import { DESIGN_LIMITS } from '../../../src/steps/design/model/limits.ts';
import { paintLine, resizeRows } from '../../../src/packs/painting.ts';
import { isEmptyDesign, readDesign } from '../../../src/steps/design/model/read-design.ts';

test.each([undefined, null, 7, 'text', [], { screens: 1, main: {} }])('%j is an empty design', (value) => {
  expect(readDesign(value)).toEqual(EMPTY_DESIGN);
});

test('what is sound is kept, spaces included, and the rest is mended', () => {
  const design = readDesign({
    screens: [null, { name: 'half a ', rows: ['R?x', 'A', {}] }],
    functions: [{ name: {}, runs: 'never', steps: [3] }],
  });
  expect(design.screens).toEqual([{ name: 'half a ', rows: ['R?.', 'A..', '...'], keys: '' }]);
  expect(design.functions).toEqual([{ name: '', parameters: '', job: '', runs: 'called', steps: ['3'] }]);
});

test('lists, texts and screens are cut to their limits', () => {
  const many = Array(1000).fill('R'.repeat(1000));
  const { main, screens } = readDesign({ main: many, screens: [{ rows: many }] });
  expect(main).toEqual(Array(DESIGN_LIMITS.rows).fill('R'.repeat(DESIGN_LIMITS.text)));
  expect(screens[0].rows).toEqual(Array(256).fill('R'.repeat(256)));
});

test('reading twice changes nothing more', () => {
  const row = fc.dictionary(fc.constantFrom('name', 'rows', 'steps', 'runs', 'key'), fc.jsonValue());
  const value = fc.dictionary(fc.constantFrom(...Object.keys(EMPTY_DESIGN)), fc.array(row));
  fc.assert(
    fc.property(value, (given) => void expect(readDesign(readDesign(given))).toEqual(readDesign(given))),
    { seed: 1 },
  );
});

test('a design of blank rows is empty, and one lit point is not', () => {
  expect(isEmptyDesign(readDesign({ screens: [{}], functions: [{ steps: [' '] }], main: [''] }))).toBe(true);
  expect(isEmptyDesign(readDesign({ screens: [{ rows: ['.R'] }] }))).toBe(false);
});

test('painting and resizing count from the bottom left', () => {
  const rows = paintLine(['...', '...', '...'], { x: 1, y: 1 }, { x: 3, y: 3 }, 'R');
  expect(rows).toEqual(['..R', '.R.', 'R..']);
  expect(resizeRows(rows, 4, 2)).toEqual(['.R..', 'R...']);
  expect(resizeRows(rows, 1, 4)).toEqual(['.', '.', '.', 'R']);
});
