import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findMistakes } from '../../../src/language/mistakes/find-mistakes.ts';
import { MOST_OF_A_RULE } from '../../../src/language/mistakes/legal-mistakes.ts';
import { parseJavaScript } from '../../../src/language/parse.ts';
import { applyEdits } from '../../../src/language/problem.ts';
import { RIGHT_PROGRAMS } from './programs.ts';

const SCRAPS = [
  '',
  '\n',
  '\r\n',
  '\u200b',
  'int ',
  'int main() {',
  'int v[',
  '\nbegin\n',
  'cât timp ',
  'if ',
  ':=',
  '/*',
  '${',
  '&lt;',
  '🍎',
  ...'()[]{}"\'`„”–,;=<\\/#x',
];
const damage = fc.record({ place: fc.nat(), length: fc.nat(4), scrap: fc.constantFrom(...SCRAPS) });
const texts = fc.constantFrom(
  '',
  ...RIGHT_PROGRAMS.map(({ source }) => source.text).filter(({ length }) => length < 1500),
);

test('a damaged program gives problems that lie in it, and fixes that fit it', () => {
  const property = fc.property(texts, fc.array(damage, { minLength: 1, maxLength: 4 }), (right, damages) => {
    const text = damages.reduce((text, { place, length, scrap }) => {
      const start = place % (text.length + 1);
      return applyEdits(text, [{ start, end: start + length, text: scrap }]);
    }, right);
    const problems = findMistakes({ text });
    if (!parseJavaScript(text).ast) expect(problems).toHaveLength(1);
    for (const { line, column, length, fix } of problems) {
      expect(column).toBeGreaterThan(0);
      expect(column).toBeLessThanOrEqual(text.split('\n')[line - 1].length);
      expect(length).toBeGreaterThan(0);
      const edits = fix?.edits.toSorted((a, b) => a.start - b.start) ?? [];
      const offsets = [0, ...edits.flatMap(({ start, end }) => [start, end]), text.length];
      expect(offsets).toEqual(offsets.toSorted((a, b) => a - b));
      if (fix) expect(applyEdits(text, edits)).not.toBe(text);
    }
  });
  fc.assert(property, { seed: 4, numRuns: 2000 });
});

// Work that grew with the square of the size would never end here.
test.each([
  '(',
  '„',
  '"\\',
  'int a;',
  'a b ',
  'x = „a”;\n',
  'if (a) {\n ',
  'int main() {',
  'int v[',
  'begin\n',
  'Aprnde(1);',
  'if (a = 1);',
])('a megabyte of %j gives a few problems', (piece) => {
  const { length } = findMistakes({ text: piece.repeat(1e6 / Buffer.byteLength(piece)) });
  expect(length).toBeGreaterThan(0);
  expect(length).toBeLessThanOrEqual(2 * MOST_OF_A_RULE);
});
