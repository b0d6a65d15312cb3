import { describe, expect, test } from 'vitest';
import { COLOURS } from '../../../sandbox/colours.ts';
import { NAMED_KEYS } from '../../../sandbox/keys.ts';
import { LIBRARY_NAMES } from '../../../sandbox/library.ts';
import { libraryText } from '../../../src/language/words/library.ts';
import { LOCALES } from '../../../src/platform/i18n/locale.ts';
import { complete } from '../../../src/language/assist/complete.ts';
import { prose } from '../../../src/language/assist/markdown.ts';
import { atCaret } from './caret.ts';

const suggestions = (marked: string) => complete(...atCaret(marked), 'en')?.suggestions ?? [];
const names = (marked: string) => suggestions(marked).map(({ name }) => name);

test('an empty program is offered the library, the colours and the keywords', () => {
  expect(names('‸')).toEqual(
    expect.arrayContaining([
      ...LIBRARY_NAMES,
      ...COLOURS,
      'let',
      'Math',
      'structuredClone',
      'requestAnimationFrame',
    ]),
  );
});

test.each(LOCALES)('a library call comes with its parameters and its summary in %s', (locale) => {
  expect(complete('Apr', 3, locale)?.suggestions.find(({ name }) => name === 'Aprinde')).toMatchObject({
    suffix: '(x, y, culoare)',
    documentation: prose(libraryText.Aprinde.summary[locale]),
  });
});

test.each([
  ['Apr‸', 'Apr'],
  ['Apr‸inde', 'Apr'],
  ['x = poziț‸', 'poziț'],
  ['x = ‸', ''],
  ['Math.fl‸', 'fl'],
  ["if (tasta == 'st‸')", 'st'],
])('in %j a suggestion replaces %j', (marked, typed) => {
  expect(complete(...atCaret(marked), 'en')?.typed).toBe(typed);
});

describe('names in scope', () => {
  test.each([
    ['let rând = 1;\n‸', 'rând'],
    ['‸\nfunction Later() {}', 'Later'],
    ['function f(size) { ‸ }', 'size'],
    ['function f() { if (a) { var hoisted; } ‸ }', 'hoisted'],
    ['for (let step = 1; ; ) { ‸ }', 'step'],
    ['const { a: [first], ...others } = o; ‸', 'first'],
    ['const { a: [first], ...others } = o; ‸', 'others'],
    ['list.map((item) => ‸)', 'item'],
    ['try {} catch (fault) { ‸ }', 'fault'],
    ['class Snake {}\nnew ‸', 'Snake'],
    ['function f() { score = 0; }\n‸', 'score'],
    ['let n = 1; Scrie(`a ${‸}`)', 'n'],
    ['let n = /[\'"]/; ‸', 'n'],
    ['function f(size) {\n  let inner = 1;\n  ‸', 'inner'],
    ['function f(size) {\n  if (size > ‸\n}', 'size'],
    ['Aprinde(1 2;\nlet after = „X”;\naf‸', 'after'],
    ['let text = "never closed\nlet next;\n‸', 'next'],
  ])('%j offers %s', (marked, name) => {
    expect(names(marked)).toContain(name);
  });

  test.each([
    ['function f(size) {}\n‸', 'size'],
    ['function f() { var local; }\n‸', 'local'],
    ['{ let inner; }\n‸', 'inner'],
    ['for (let step = 1; ; ) {}\n‸', 'step'],
    ['// let ghost\n‸', 'ghost'],
    ['o = { field: 1 };\n‸', 'field'],
    ['halfTyp‸ = 1', 'halfTyp'],
    ['o.halfTyp‸', 'halfTyp'],
  ])('%j does not offer %s', (marked, name) => {
    expect(names(marked)).not.toEqual([]);
    expect(names(marked)).not.toContain(name);
  });

  test('the nearest come first', () => {
    expect(names('let far; function f(near) { let nearest; ‸ }').slice(0, 3)).toEqual([
      'nearest',
      'near',
      'far',
    ]);
  });

  test('the learner’s own definition replaces the library’s', () => {
    const offered = suggestions('// Mine\nfunction Aprinde(point) {}\n‸').filter(
      ({ name }) => name === 'Aprinde',
    );
    expect(offered).toMatchObject([{ suffix: '(point)', documentation: 'Mine' }]);
  });
});

test.each([
  '// Apr‸',
  '/* Apr‸ */',
  '/* never closed\nApr‸',
  "Scrie('Apr‸')",
  'Scrie(`a ${1} Apr‸`)',
  'x = /Apr‸/',
  'x = 1.‸',
  'x = 12‸',
  'let ‸',
  'let a, b‸',
  'function Des‸',
  'function f(a, b‸) {}',
  "if (answer == '‸')",
  "tasta = '‸'",
  "switch (answer) { case '‸'",
])('%j is offered nothing', (marked) => {
  expect(names(marked)).toEqual([]);
});

test.each([
  "if (TastaApasata(ev) == '‸')",
  'const t = TastaApasata(ev); if (t !== "s‸',
  "function Muta(tasta) { if (tasta === '‸') {} }",
  "switch (TastaApasata(ev)) { case 'a': { f(); } break; case '‸'",
  "var k = TastaApasata(e); switch (k) { case '‸': }",
])('%j is offered the named keys', (marked) => {
  expect(names(marked)).toEqual(NAMED_KEYS);
});

test.each([
  ['Math.‸', 'floor', 'push'],
  ['console.‸', 'log', 'floor'],
  ['console.‸', 'table', 'now'],
  ['performance.‸', 'now', 'log'],
  ['let a = []; a.‸', 'push', 'toUpperCase'],
  ['let m = Matrice(3, 3); m.p‸', 'length', 'split'],
  ["let s = 'a'; s.‸", 'toUpperCase', 'push'],
  ['let head = { x: 1 }; head?.‸', 'x', 'Aprinde'],
  ['snake[0].age++; snake[1].‸', 'age', 'snake'],
  ['Math.floor(1); thing.‸', 'push', 'floor'],
  ['class A { constructor() { this.lives = 3; } m() { this.‸ } }', 'lives', 'push'],
  ['let game = { cells: [] }; game.cells.‸', 'push', 'cells'],
])('%j offers %s but not %s', (marked, offered, absent) => {
  expect(names(marked)).toContain(offered);
  expect(names(marked)).not.toContain(absent);
});

test('what an argument has to be comes first', () => {
  expect(names('let a; Aprinde(1, 2, ‸)').slice(0, COLOURS.length)).toEqual(COLOURS);
  expect(names('let a; function OnKey() {} AscultaTaste(‸)')[0]).toBe('OnKey');
  expect(names('let a; Aprinde(‸)')[0]).toBe('a');
});

test.each(['if', 'for', 'while', 'function'])('%s comes with its brackets', (keyword) => {
  const snippet = suggestions('‸').find(({ name }) => name === keyword)?.snippet;
  expect(snippet).toMatch(new RegExp(`^${keyword} .*\\) \\{\\n.*\\n\\}$`));
});
