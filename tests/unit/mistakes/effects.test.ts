import { expect, test } from 'vitest';
import { explained } from '../faults/explained.ts';
import { accepts, mends } from './table.ts';

const X = "let n = Aleator(1, 99), v = [1], s = 'ab';\n";
const BALL = 'class Bila { y = 1; cade() { Aprinde(1, this.y); } }\n';

mends('no-effect', [
  [`${X}‸v[0] «===→=» 2;`, 'only compares'],
  [`${X}‸n «<-→=» 2;`, 'pseudo-code'],
  [`${X}‸«→n = »n + 1;`, 'not kept'],
  ['for (let i = 0; i < 9; ‸«→i = »i + 2) Scrie(i);', '`i = i + 2`'],
  [`${X}‸«→s = »s.toUpperCase();`, 'not kept'],
  [`${X}‸«→n = »Math.abs(n);`, 'not kept'],
  [`${X}‸2 * n;`, '`Scrie`'],
]);
mends('text-write', [
  [`${X}‸«s[n] = 'c'→s = s.slice(0, n) + 'c' + s.slice(n + 1)»;`, 'is a text'],
  ["const h = ['..'];\n‸«h[0][1] = '#'→h[0] = h[0].slice(0, 1) + '#' + h[0].slice(2)»;", 'is a text'],
]);
mends('caret-power', [
  [`${X}Scrie(n ‸«^→**» 2 + 1);`, 'power'],
  [`${X}Scrie(2 ‸«^→**» n);`, 'power'],
]);
mends('square-call', [
  [`${X}‸v.push«[2]→(2)»;`, 'round brackets'],
  ['‸Stinge«[1, 2]→(1, 2)»;', 'round brackets'],
  ['function f(a) {}\n‸f«[1]→(1)»;', 'round brackets'],
]);
mends('too-many-values', [['Stinge(1, 2, ‸ROSU);', '`Stinge(x, y)`']]);
mends('function-not-called', [
  ['Scrie(‸Math.random«→()» < 0.5);', 'does not run'],
  ['function zar() { return 4; }\nScrie(2 * ‸zar«→()»);', '`zar()`'],
]);
mends('hidden-variable', [
  ['let scor = 0;\nfunction f() { «let →»‸scor = 5; }\nf(); Scrie(scor);', 'on line 1'],
  ['let m;\nif (true) { «const →»‸m = 5; Scrie(m); }\nScrie(m);', 'second variable'],
]);
mends('defined-twice', [
  ['function f() {}\nfunction ‸f(a) {}', 'only this last one'],
  ['class A {\n  f() {}\n  ‸f() {}\n}', 'line 2'],
  ['let p = { x: 1, ‸x: 2 };', '`x`'],
]);
mends('event-as-key', [
  ["function f(e) { switch (‸«e→TastaApasata(e)») { case 'w': } }\nAscultaTaste(f);", 'whole event'],
]);
mends('never-listened', [
  ['const ‸f = (e) => Scrie(TastaApasata(e));«→\nAscultaTaste(f);»\nStingeTot();', '`AscultaTaste(f);`'],
]);
mends('stacked-timer', [
  ["AscultaTaste((e) => { if (e.key === 'a') ‸setInterval(StingeTot, 9); });", 'one more'],
  ['function f() { ‸setInterval(f, 9); }\nf();', 'one more'],
]);
mends('timer-not-stopped', [
  ['function f() {}\nsetTimeout(f, 9);\n‸clearTimeout(f);', '`setTimeout` returns'],
  ['‸clearInterval();', 'stops nothing'],
]);
mends('missing-new', [['let m = ‸«→new »Map();', '`new Map()`']]);
mends('lost-this', [
  [`${BALL}const b = new Bila();\nsetTimeout(‸«b.cade→() => b.cade()», 9);`, '`this`'],
  ['class A { f() { Animeaza(‸«function () →() => »{ this.x++; }); } }', '`this`'],
]);
mends('shared-row', [
  ['let m = ‸«new Array(2).fill(Vector(4))→Matrice(2, 4)»;', 'no copies'],
  ['let m = ‸«Array(2).fill([])→Array.from(Array(2), () => [])»;', 'no copies'],
]);
mends('fraction', [
  [`${X}while (n > 0) ‸«n /= 2→n = Math.floor(n / 2)»;`, 'keeps the decimals'],
  [`${X}Scrie(‸«n / 10→Math.floor(n / 10)» % 10);`, 'keeps the decimals'],
  [`${X}let z = ‸«[n / 10]→Math.floor(n / 10)»;\nScrie(z * 2);`, 'whole part'],
  [`${X}Scrie(v[‸«Math.random() * 3→Math.floor(Math.random() * 3)»]);`, 'whole number'],
  [`${X}const m = (n + v[0]) / 2;\nv[‸«m→Math.floor(m)»] = 1;`, 'whole number'],
]);
mends('unknown-name', [
  ['Aprinde(1, 1, ‸AURIU);', '`ROSU`, `VERDE`'],
  ['Scrie(‸Bravo);', '`"Bravo"`'],
  ['class A { x = 1; f() { return ‸«→this.»x; } }', '`this.x`'],
  ['const Pas = 1;\n‸pas++;', 'declare it first'],
]);

accepts([
  `${X}n ^= 1; Scrie(n ^ 2); s = 'c'; n && Scrie(n);`,
  `${X}while (n > 1) n = n % 2 === 0 ? n / 2 : 3 * n + 1;\nwhile (n % 2 === 0) n /= 2;`,
  `${X}while (n > 0) { const c = n % 10; n -= c; n /= 10; }\nScrie([n / 2], v[n / 5]);`,
  `${X}function f() { let n = 2; return n; }\nfor (let n = 0; ; ) break;`,
  'const Nivel = 1;\nnivel = Nivel + 1;\nScrie(nivel);',
  'let on = false;\nAscultaClic(() => { if (!on) setInterval(StingeTot, 9); on = true; });',
  `${BALL}const b = new Bila();\nb.cade = b.cade.bind(b);\nAnimeaza(b.cade);`,
  'Scrie(Array(2).fill(0), Array(2).fill([]).map(() => []));',
  'function memo(n) { return memo[n]; }',
]);

test.each([
  [`${BALL}«Bila»();`, 'missing-new'],
  [`${BALL}const b = new Bila();\nAnimeaza(«b.cade»);`, 'lost-this'],
  ['const x = Math.ceil(«Math.random» * 9);\nAprinde(x, 1);', 'function-not-called'],
  ['const v = [];\nv.«append»(1);', 'foreign-member'],
])('the run of %j fails with the words of its cause', async (marked, kind) => {
  expect(await explained(marked)).toMatchObject({
    severity: 'error',
    kind,
    marked,
    fixed: expect.any(String),
  });
});
