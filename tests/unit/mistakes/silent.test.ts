import { expect, test } from 'vitest';
import { explained } from '../faults/explained.ts';
import { run } from '../support/run.ts';
import { accepts, mends } from './table.ts';

const V = "let v = [1, 2], n = 1, s = 'a';\n";

mends('constant-condition', [
  [`${V}if (‸typeof n == 'text') n++;`, "typeof n == 'number'"],
  [`${V}if (‸«!n == 5→n != 5») n++;`, 'never true'],
  [`${V}if (‸n == n) n++;`, 'always true'],
  [`${V}if (‸«'n > 5'→n > 5») n++;`, 'always true'],
  [`${V}if (‸Culoare(1, 1) != 'rosu') n++;`, 'always true'],
  [`${V}if (‸s.toLowerCase() == '«DA→da»') n++;`, 'never true'],
  [`${V}if (‸v.includes([1, n])) n++;`, 'e[0] === 1 && e[1] === n'],
]);

mends('loop-bounds', [
  ['for (let i = 1; ‸i > 10; i++) Scrie(i);', 'i = 1; i <= 10; i++'],
  ['for (let i = 10; ‸i <= 1; i--) Scrie(i);', 'i = 10; i >= 1; i--'],
  ['for (let i = 1; ‸«i++; i < 9→i < 9; i++») Scrie(i);', 'three parts'],
  [`${V}for (let i = 0; ‸i «<=→<» v.length; i++) Scrie(v[i]);`, 'one step too far'],
]);

mends('in-for-of', [[`${V}for (const x ‸«in→of» v) Scrie(x);`, 'indices']]);
mends('plain-template', [[`${V}Scrie(‸«'Score: \${v.length}'→'Score: ' + v.length»);`, 'plain text']]);
mends('too-many-values', [
  ['Scrie(‸Math.random(1, 6));', 'Aleator(min, max)'],
  ['Scrie(Math.round(2.55, ‸1));', 'Math.round(x)'],
]);
mends('missing-operator', [['Scrie(Math.floor(7 ‸2));', 'between `7` and `2`']]);
mends('defined-twice', [['function f(a, ‸a) {}', 'different names']]);
mends('hidden-variable', [[`${V}if (n) { «let →»‸n = n + 1; Scrie(n); }`, 'second variable']]);
mends('library-clash', [['function scor() {}\nvar scor = 2;\nScrie(‸scor());', 'On line 2']]);
mends('function-not-called', [["AscultaTaste((ev) => Scrie(‸TastaApasata == 'a'));", 'TastaApasata(ev)']]);
mends('never-listened', [['‸onkeydown = () => Scrie(1);', 'AscultaTaste']]);
mends('missing-new', [['function P(x) { this.x = x; }\nlet p = «→new »‸P(1);', 'new P(1)']]);
mends('missing-super', [['class A {}\nclass B extends A { ‸constructor() {} }', 'super(x)']]);

mends('array-as-number', [
  [`${V}for (let i = 0; i < ‸v«→.length»; i++) Scrie(i);`, 'whole array'],
  [`${V}Scrie(Math.max(«→...»‸v));`, 'whole array'],
]);

mends('assigned-push', [
  [`${V}‸«v = →»v.push(3);`, 'its length'],
  [`${V}‸v.push« = 3→(3)»;`, 'round brackets'],
]);

mends('no-effect', [
  [`${V}‸«n = →»n++;`, 'changes nothing'],
  ['class A { constructor(x) { «→this.»‸x = x; } }', 'changes nothing'],
  ['function f(a) { «→return »‸a * 2; }', 'return a * 2'],
  [`${V}function f() { «→n = »‸n * 2; }`, 'n = n * 2'],
  ['Aprinde(4, 7); ‸ROSU', 'Aprinde(x, y, ROSU)'],
]);

mends('replaced-handler', [
  ['AscultaTaste(() => Scrie(1));\nfunction f() {}\n‸AscultaTaste(f);', 'line 1'],
  ['Animeaza(() => Scrie(1));\n‸Animeaza(() => Scrie(2));', 'both jobs'],
]);

mends('misspelt-keyword', [
  ['class A { ‸«constructer→constructor»() {} }', '`new` does not call'],
  ['class A { ‸«A→constructor»() {} }', '`new` does not call'],
  ['switch (1) { case 1: break; ‸«defualt→default»: Scrie(1); }', '`default`'],
]);

mends('unknown-name', [
  [`${V}if (typeof n == ‸«number→'number'») n++;`, 'quotes'],
  [`AscultaTaste((ev) => Scrie(TastaApasata(ev) == ‸«a→'a'»));`, 'quotes'],
  ['class A { constructor() { «→this.»‸x = 1; } f() { return this.x; } }', 'this.x'],
  ['‸«Console.WriteLine→Scrie»(1);', 'Scrie'],
  ['‸printf("%d", 3);', 'Scrie'],
]);

accepts([
  `${V}if (n !== n || !n == 0 || typeof n == 'string' || Culoare(1, 1) == 'ROSU' || s.toUpperCase() == '1') n++;`,
  `${V}for (let i = 0; i <= v.length; i++) Scrie(i < v.length ? v[i] : 0);`,
  `${V}for (let i = 1; i <= v.length; i++) Scrie(v[i - 1]);\nfor (let i = 2; i <= n; i++) Scrie(i);`,
  `${V}for (const x in v) Scrie(x, v[x]);\nfor (const i in v) Scrie(i);`,
  `${V}n = v.push(3);\nScrie('\${other}', Math.max(v[0], n));`,
  'Animeaza(() => Scrie(1));\nPauza(500);\nAnimeaza(() => Scrie(2));\nAnimeaza();',
  'AscultaTaste(() => {\n  AscultaTaste();\n  setInterval(() => Scrie(1), 500);\n});',
  'let n = 120;\nwhile (n > 0) {\n  Scrie(n % 10);\n  n = n / 10;\n  n = Math.floor(n);\n}',
  'let n = 120;\nwhile (n >= 1) {\n  Scrie(Math.floor(n % 10));\n  n = n / 10;\n}',
  `${V}for (let i = 0; i <= v.length; i++) if (v[i]) Scrie(v[i]);\nif (s.includes([1, 2])) n++;`,
  'function P(x) { this.x = x; if (!new.target) return new P(x); }\nlet p = P(1);',
  'class A { construct() {} }\nnew A().construct();',
  'function f() {}\nAnimeaza(f, 100);\nAnimeaza(f, 20);',
]);

test.each([
  ['Aprinde(«4.7»);', 'not by `.`', 'Aprinde(4, 7);'],
  ['Aprinde(«4.7», ROSU);', 'not by `.`', 'Aprinde(4, 7, ROSU);'],
  ['Aprinde(«4.7», 2);', 'whole number', undefined],
  ['class A {}\nclass B extends A { «constructor»() { this.x = 1; } }\nnew B();', 'super', undefined],
])('the run of %j fails with its cause', async (marked, words, fixed) => {
  expect(await explained(marked)).toMatchObject({
    severity: 'error',
    marked,
    message: expect.stringContaining(words),
    fixed,
  });
});

test('a call typed on a comment’s line is pointed out, and a plain comment is not', async () => {
  expect((await run('// Write here Aprinde(4, 6)')).problems).toMatchObject([
    { line: 1, message: expect.stringContaining('on a new line') },
  ]);
  expect((await run('// Write here')).problems).toEqual([]);
});
