import { expect, test } from 'vitest';
import { libraryText } from '../../../src/language/words/library.ts';
import { prose } from '../../../src/language/assist/markdown.ts';
import { parameterHint } from '../../../src/language/assist/parameter-hint.ts';
import { atCaret } from './caret.ts';

/** The signature, with the parameter being written between « and ». */
function shown(marked: string): string | undefined {
  const hint = parameterHint(...atCaret(marked), 'en');
  const active = hint?.parameters[hint.active];
  if (!hint || !active) return hint?.signature;
  const { signature } = hint;
  return `${signature.slice(0, active.start)}«${signature.slice(active.start, active.end)}»${signature.slice(active.end)}`;
}

test.each([
  ['Aprinde(‸', 'Aprinde(«x», y, culoare)'],
  ['Aprinde(1,‸)', 'Aprinde(x, «y», culoare)'],
  ['Aprinde(1‸, 2)', 'Aprinde(«x», y, culoare)'],
  ['Aprinde(\n  1, // a, b\n  2,\n  ‸', 'Aprinde(x, y, «culoare»)'],
  ['Aprinde(1, 2, ROSU, ‸', 'Aprinde(x, y, culoare)'],
  ['Aprinde(Aleator(1, ‸', 'Aleator(min, «max»)'],
  ['Aprinde(Aleator(1, 2), ‸', 'Aprinde(x, «y», culoare)'],
  ['Aprinde(1, (a + ‸', 'Aprinde(x, «y», culoare)'],
  ["Alege('a, (b‸', [])", 'Alege(«mesaj», optiuni, jucator)'],
  ["Alege('a', [1, 2, 3, ‸", 'Alege(mesaj, «optiuni», jucator)'],
  ['Scrie(1, 2, ‸', 'Scrie(«...valori»)'],
  ['Math.max(1, ‸', 'max(a, «b»)'],
  ['function Square(x, side = 2) {}\nSquare(1, ‸', 'Square(x, «side = 2»)'],
  ['const twice = (n) => 2 * n;\ntwice(‸', 'twice(«n»)'],
  ['class Dot { constructor(x, y) {} }\nnew Dot(‸', 'Dot(«x», y)'],
  ['class Dot { move(dx, dy) {} }\ndot.move(1, ‸', 'move(dx, «dy»)'],
  ['function Aprinde(point) {}\nAprinde(‸', 'Aprinde(«point»)'],
  ['Aprinde(1, 2)‸', undefined],
  ['// Aprinde(‸', undefined],
  ['if (‸', undefined],
  ['Unknown(‸', undefined],
  ['let Matrice = 3; Matrice(‸', undefined],
  ['function Square(x, ‸', undefined],
  ['AscultaTaste(function (ev) { ‸', undefined],
  ['AscultaTaste(function (‸', undefined],
])('%j shows %s', (marked, expected) => {
  expect(shown(marked)).toBe(expected);
});

test('each parameter is explained in the reader’s language', () => {
  const hint = parameterHint(...atCaret('Aprinde(‸'), 'ro');
  const expected = Object.values(libraryText.Aprinde.parameters).map(({ ro }) => prose(ro));
  expect(hint?.parameters.map(({ documentation }) => documentation)).toEqual(expected);
});
