import { accepts, finds } from './table.ts';

const X = 'let x = 1;\n';
const KEY = (test: string) => `function f(ev) {\n  const t = TastaApasata(ev);\n  ${test}\n}`;

finds('assignment-in-condition', [
  [`${X}if (x /* = */ ‸= 2) x++;`, 'does not compare', `${X}if (x /* = */ === 2) x++;`],
  [`${X}while (x > 0 && (x ‸= 2)) x++;`, '`===`', `${X}while (x > 0 && (x === 2)) x++;`],
  [`${X}if (x % 2 ‸= 0) x++;`, '`===`', `${X}if (x % 2 === 0) x++;`],
]);
finds('empty-body', [
  [`${X}if (x > 2)‸;\nx++;`, 'ends the `if`', `${X}if (x > 2)\nx++;`],
  [`${X}while (x < 2)‸; { x++; }`, '`while`', `${X}while (x < 2) { x++; }`],
  [`${X}for (; x < 9; x++)‸;\n  Scrie(x);`, '`for`', `${X}for (; x < 9; x++)\n  Scrie(x);`],
  [`${X}if (x)‸;`, '`if`'],
]);
finds('chained-comparison', [
  [`${X}Scrie(‸1 < x < 10);`, '`1 < x && x < 10`', `${X}Scrie(1 < x && x < 10);`],
  [`${X}Scrie(‸x == 1 == x == 2);`, 'maths', `${X}Scrie(x == 1 && 1 == x && x == 2);`],
  ['Scrie(‸1 < Aleator(1, 9) < 5);', 'two values at a time'],
]);
finds('comma-in-index', [
  ['let m = Matrice(2, 2);\nm‸[0, 1] = 1;', '`m[0][1]`', 'let m = Matrice(2, 2);\nm[0][1] = 1;'],
]);
finds('handler-called', [
  [
    'function f(ev) { return; }\nAscultaTaste(‸f());',
    '`AscultaTaste` does not get',
    'function f(ev) { return; }\nAscultaTaste(f);',
  ],
  ['function f(ev) {}\nAscultaTaste(‸f(ev));', 'just the name `f`', 'function f(ev) {}\nAscultaTaste(f);'],
  ['const f = (n) => {};\nsetTimeout(‸f(3), 100);', '`setTimeout`'],
]);
finds('function-not-called', [
  ['‸StingeTot;', '`StingeTot()`', 'StingeTot();'],
  ['function gata() {}\nif (!‸gata) Scrie(1);', '`gata()`', 'function gata() {}\nif (!gata()) Scrie(1);'],
  ['function linie(y) {}\n‸linie;', '`linie(y)`'],
]);
finds('impossible-key', [
  [KEY("if (t === ‸'A') return;"), "never gives `'A'`", KEY("if (t === 'a') return;")],
  [KEY('if (‸"stânga" == t) return;'), '"stanga"', KEY('if ("stanga" == t) return;')],
  [KEY("if (TastaApasata(ev) == ‸'ArrowUp') return;"), 'sus', KEY("if (TastaApasata(ev) == 'sus') return;")],
  [KEY("switch (t) { case ‸' ': }"), 'spatiu', KEY("switch (t) { case 'spatiu': }")],
  [KEY('if (t === ‸1) return;'), "`'1'`", KEY("if (t === '1') return;")],
  [KEY("if (t === ‸'Escape') return;"), 'a small letter'],
]);
finds(
  'impossible-key',
  [
    "AscultaTaste(({ key }) => { if (key === ‸'ArrowUp') Scrie(1); });",
    "function go(k) { if (k == ‸'ArrowUp') Scrie(1); } AscultaTaste((ev) => go(ev.key));",
    'const down = { ‸ArrowUp: 0 }; AscultaTaste((ev) => down[ev.key]++); Scrie(down.ArrowUp, down["ArrowUp"]);',
    "AscultaTaste((ev) => [‸'ArrowUp', 'w'].includes(TastaApasata(ev)));",
    "AscultaTaste((ev) => ev.key.toLowerCase() === ‸'arrowup');",
    "Animeaza(() => TastaTinuta(‸'ArrowUp'));",
  ].map((text) => [text, 'Romanian names', text.replace('‸', '').replace(/arrowup/gi, 'sus')]),
);
finds('unreachable-code', [
  ['function f() {\n  return 1;\n  ‸Scrie(2);\n}', 'after `return`'],
  ['function f(x) {\n  return\n    ‸x + 1;\n}', 'same line'],
  ['while (true) { break; ‸Scrie(1); }', 'after `break`'],
]);

accepts([
  "AscultaTaste(({ code }) => code === 'ArrowUp');",
  "const names = { sus: 'ArrowUp' }; AscultaTaste((ev) => names[ev.key] === 'ArrowUp');",
  "Scrie('ArrowUp');",
  'let n, v = [1]; while (n = v.pop()) Scrie(n); if ((n = 2)) Scrie(n);',
  `${X}while (x++ < 9);\nfor (; x > 0; x--);\nScrie(x);`,
  `${X}Scrie((x < 1) < 2, x < 1 === x < 2, [1, 2][x]);`,
  'function make() { return () => {}; } AscultaTaste(make());',
  'let f = () => {}; f = null; if (f) f();',
  KEY("if (t == 1 || t === '+' || t === 'enter') return;"),
  "function f(ev) { let t = TastaApasata(ev); t = t.toUpperCase(); return t === 'A'; }",
  'function f(x) { switch (x) { case 1: return g(); break; } return 2; function g() {} }',
]);
