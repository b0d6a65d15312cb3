import { expect, test } from 'vitest';
import { findMistakes } from '../../../src/language/mistakes/find-mistakes.ts';
import { explained } from '../faults/explained.ts';
import { run } from '../support/run.ts';
import { accepts, mends } from './table.ts';

const V = "let v = [1, 2], n = 1, s = 'ab', d = { a: 1 };\n";
const BY_VALUE = '(«→(a, b) => a - b»)';

mends('text-order', [
  [`let v = [9, 10];\nv.‸sort${BY_VALUE};`, '`10` comes before `9`'],
  [`Scrie([-2, -1].‸toSorted${BY_VALUE});`, '`-1` comes before `-2`'],
  [`v = [120, 45];\nScrie([...v].‸sort${BY_VALUE}.reverse());`, '`120`'],
  [`let v = [];\nv.push(Aleator(1, 10));\nv.slice().‸sort${BY_VALUE};`, 'as texts'],
  [`let v = Vector(2);\nv[0] = Number(prompt('n'));\nv.‸sort${BY_VALUE};`, 'as texts'],
]);

mends('past-end', [
  ['function last(v) { return v[‸v.length«→ - 1»]; }', 'past the last'],
  [`${V}Scrie(s[Aleator(0, ‸s.length«→ - 1»)]);`, 'start at 0'],
  [`${V}Scrie(v[Aleator(«1→0», ‸v.length«→ - 1»)]);`, 'Aleator(0, v.length - 1)'],
  [`${V}for (let i = ‸v.length«→ - 1»; i >= 0; i--) Scrie(v[i], v[i]);`, 'start at 0'],
  [`${V}for (let i = ‸v.length«; i > 0→ - 1; i >= 0»; i--) Scrie(v[i]);`, 'start at 0'],
  [`${V}for (let i = ‸v.length«; i >= 1→ - 1; i >= 0»; i--) Scrie(v[i]);`, 'start at 0'],
  ['let m = Matrice(2, 2);\nm[‸m.length«→ - 1»][0] = 1;', 'start at 0'],
]);

mends('assigned-push', [
  [`${V}‸v« += 3→.push(3)»;`, 'turns it into a text'],
  [`${V}‸v« = v + 3→.push(3)»;`, 'turns it into a text'],
  [`${V}‸v« += [n]→.push(n)»;`, '`v.push(n)`'],
  [`${V}for (let i = 0; i < v.length; i++) ‸v = v + 1;`, '`v[i] += …`'],
  [`${V}for (const x of v) ‸v += 1;`, '`v[i] += …`'],
  ['let sarpe = [[1, 1]];\n‸sarpe += [2, 1];', '`sarpe.push(…)`'],
]);

mends('python', [
  ['let v = [3, 5];\nif (‸«5 in v→v.includes(5)») Scrie(1);', 'Python'],
  [`${V}let x = Citeste('x');\nif (‸«x in v→v.includes(x)») Scrie(v[0]);`, 'Python'],
]);

accepts([
  `${V}v += '';\nScrie(v, 7 in [1, 2].concat(v));`,
  "let s = [];\ns = '';\ns += 1;\nfor (let [n] of [[1]]) Scrie((n += 1), s);",
  'let [n] = [1];\nn += 1;\nfor (let x of [1, 2]) Scrie((x += 1), n);',
  "let r = [];\nfor (let i = 1; i < 4; i++) { r += i * 2; r += ' '; }\nScrie(r);",
  "let r = [];\nfor (let i = 1; i < 4; i++) { r = r + i; r = r + ' '; }\nScrie(r);",
  'let v = [1, 2];\nfor (let i = v.length; i >= 1; i--) Scrie(v[i - 1]);',
  'let v = [1, 2];\nfor (let i = v.length; i >= 1; i--) v[i] = v[i - 1];',
  'let v = [1, 2];\nfor (let i = v.length; i >= 1; i--) if (v[i]) Scrie(v[i]);',
  'let v = [1, 2];\nfor (let i = v.length; i > 0; i--) if (v[i] !== undefined) Scrie(v[i]);',
  'function f(n) { if (n < 0) n = []; else n += 1; return n; }\nScrie(f(2));',
  'let s = [3, 2];\nfor (let i = s.length; i > 0; i--) { s[i] = s[i - 1]; Aprinde(s[i], 5); }',
  'let s = [{}];\nfor (let i = s.length; i > 0; i--) { s[i] = {}; s[i].x = 1; }',
  'let v = [1, 2];\nfor (let i = v.length; i > 0; ) { i--; Scrie(v[i]); }',
  'let v = [1, 2];\nfor (let i = v.length; i > 0; i--) if (v[i] !== v[i - 1]) Scrie(v[i - 1]);',
  'let v = [1, 2];\nfor (var i = v.length; i > 0; i--) Scrie(1);\nScrie(v[i]);',
  'let v = [10, 20];\nfunction exista(i) { return i in v; }\nScrie(exista(1));',
  'let v = [10, 20], n = 1, z = 0;\nif (n in v) Scrie(v.at(n));\nif (z in v) Scrie(v[ z ]);',
  'let v = [3, 5];\nScrie(1 in v, 7 in v, "length" in v);',
  'let v = [3, , 5];\nfor (let i = 0; i < 3; i++) Scrie(i in v);',
  'let v = [];\nv[4] = true;\nfor (let i = 0; i < 9; i++) Scrie(i in v);',
  'let v = [3, 5];\ndelete v[0];\nfor (let i = 0; i < 2; i++) Scrie(i in v);',
  "let v = [3, 5], i = Citeste('i');\nif (i in v) Scrie(v[i]);",
]);

mends('foreign-member', [
  ...['size', 'count', 'len', 'Count', 'lungime', 'size()', 'len()'].flatMap((name) =>
    ['v', 's', "s.split('')"].map((owner) => [`${V}Scrie(${owner}.‸«${name}→length»);`, '`length`']),
  ),
  ['let v = [{ size: 1 }];\nv = v.slice(1);\nScrie(v.‸«size→length»);', '`length`'],
  ['function f(v) { return v.‸«size→length»; }', '`length`'],
  [`${V}Scrie(‸s.length«()→»);`, 'without brackets'],
  [`${V}v.‸«add→push»(3);`, '`push(3)`'],
  [`${V}v.‸remove(2);`, '`v = v.filter((e) => e !== 2)`'],
  [`${V}s.‸append('c');`, "`s += 'c'`"],
  [`${V}Scrie(«v.‸max()→Math.max(...v)»);`, 'nothing called `max`'],
  [`${V}Scrie(«'-'.‸join(v)→v.join('-')»);`, 'nothing called `join`'],
  [`${V}Scrie(«d.‸length→Object.keys(d).length»);`, 'nothing called `length`'],
]);

mends('misspelt-member', [[`${V}Scrie(s.‸«toUppercase→toUpperCase»());`, 'Capital']]);
mends('function-not-called', [[`${V}Scrie('s:', ‸s.toUpperCase«→()»);`, 'does not run']]);
mends('constant-condition', [[`${V}while (‸v«→.length») v.pop();`, 'always true']]);

mends('defined-twice', [
  [`${V}[n, ‸n] = v;\nScrie(n);`, 'two values'],
  [`${V}[v[0], ‸v[0]] = [v[1], v[0]];`, 'two values'],
  [`${V}var { a: r, b: ‸r } = d;\nScrie(r);`, 'two values'],
]);
mends('no-effect', [[`${V}[v[0], v[1]] = ‸[v[1], v[«1→0»]];`, '`v[1] = v[1]` changes nothing']]);
mends('declared-twice', [
  ['let [r, ‸r] = [1, 2];', 'different names'],
  ['let a = 1, ‸a = 2;', 'another name'],
  ['const f = (a, ‸a) => a;', 'different names'],
]);

mends('text-as-number', [
  [`${V}Scrie(‸'Left: ' + «n - 1→(n - 1)»);`, '`NaN`'],
  [`${V}Scrie(‸s[0] - 'a');`, "`s[0].charCodeAt(0) - 'a'.charCodeAt(0)`"],
  ["let n = ‸«prompt→Citeste»('n');\nScrie(n + 1);", 'joins texts'],
]);

mends('no-result', [
  ['function f(x) { Scrie(x * x); }\nlet y = ‸f(3);\nScrie(y);', 'returns no value'],
  ['function f(x) { Scrie(x); }\nif (‸f(3)) Scrie(1);', '`return`'],
]);
mends('too-few-values', [['function f(a, b) { return a + b; }\nScrie(‸f(3));', 'no value here for `b`']]);

mends('function-for-variable', [
  ['function f(culoare) { Aprinde(1, 3, ‸«Culoare→culoare»); }\nf(ROSU);', 'not your variable `culoare`'],
  ['let matrice = Matrice(3, 3);\n‸«Matrice→matrice»[1][1] = 2;', 'Capital and small letters'],
  ['let vector = [];\n‸«Vector→vector».push(3);', '`Vector` is a function'],
  ["let mesaj = 'a';\nMesaj(‸«Mesaj→mesaj» + '!');", 'write `mesaj`'],
  ['let culoare = ROSU;\n‸«Culoare→culoare» = VERDE;\nAprinde(1, 1, culoare);', 'write `culoare`'],
  ['function Scor() { return 1; }\nlet scor = Scor();\nScrie(‸«Scor→scor» * 2);', 'write `scor`'],
]);

mends('unknown-name', [
  ['Aprinde(1, 1, ‸culoare);', 'The colours are'],
  ['Scrie(‸matrice[0][0]);', 'declare it first'],
  ['Scrie(‸«culoare→Culoare»(1, 1));', 'write `Culoare`'],
]);

accepts([
  'function Pas() { Scrie(pas); }\nlet pas = 1;\nAscultaTaste(Pas);\n[1].forEach(Pas);',
  'function Om() {}\nOm.prototype.ani = 1;\nlet om = new Om();\nScrie(om instanceof Om);',
  "let mesaj = ['a'];\nMesaj.apply(null, mesaj);",
  "let mesaj = 'a';\nMesaj = mesaj + '!';\nScrie(Mesaj);",
]);

test('a name that is taken for a function gets one message, and no advice to call it', () => {
  const text = 'let matrice = Matrice(3, 3);\nif (Matrice[1][1] == 2) Scrie(Matrice * 2);';
  expect(findMistakes({ text }).map(({ kind }) => kind)).toEqual(Array(2).fill('function-for-variable'));
});

test('a run that stops at such a name has the same fix', async () => {
  const { fixed } = await explained('let culoare = ROSU;\nAprinde(1, 5, Culoare);');
  expect(fixed).toBe('let culoare = ROSU;\nAprinde(1, 5, culoare);');
});

test('the fix for a sort gives the order of numbers', async () => {
  const { fixed } = await explained('Scrie([10, 9, 100].sort().join());');
  expect(await run(fixed)).toMatchObject({ output: ['9,10,100'], problems: [] });
});

test('two answers that are added and multiplied are both mended', async () => {
  const typed = { lines: ['2', '4'] };
  const { fixed } = await explained("let a = prompt('a'), b = prompt('b');\nScrie(a + b, a * b);", typed);
  expect(await run(fixed, typed)).toMatchObject({ output: ['6 8'], problems: [] });
});
