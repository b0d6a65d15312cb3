import { accepts, mends } from './table.ts';

mends('class-heading', [
  ['‸class A«()→» {}', '`class A`'],
  ['class B {}\n‸class A«(B)→ extends B» {}', 'extends'],
  ['class B {}\n‸class A« : public B→ extends B» {}', 'extends'],
  ['‸class A(x, y) {}', 'constructor(x)'],
  ['‸class A:\n  pass', 'curly bracket'],
]);

mends('function-heading', [
  ['class A { ‸«this.→»x = 1; }', 'without `this`'],
  ['class A { ‸«private →»x = 1; }', 'without `private`'],
  ['class A { ‸constructor«→()» { this.x = 1; } }', 'Round brackets'],
  ['‸function f(1, 2) {}', 'names of the parameters'],
]);

mends('declared-twice', [
  ['class A { constructor() {} ‸constructor(x) {} }', 'keep only one'],
  ['class A {}\nclass ‸A {}', 'keep only one'],
]);

mends('extra-word', [
  ['class A { constructor() { ‸«let →»this.x = 1; } }', 'new variable'],
  ['let v = [];\n‸«let →»v[0] = 2;', '`v[0]`'],
  ['Aprinde(‸«let x = →»1, 2);', 'new variable'],
  ['‸let« var→» x = 3;', '`var`'],
  ['Pauza(‸500«ms→»);', '`ms`'],
  ['function f() {}\n‸«function →»f();', '`f();`'],
]);

mends('wrong-sign', [
  ['class A { ‸x«:→ =» 1; }', '`x = 1`'],
  ['let n = 0;\n‸n «++→+=» 1;', '`n += 1`'],
  ['let m = Matrice(2, 2);\n‸m«(1)(1)→[1][1]» = 2;', '`m[1][1]`'],
  ['Scrie(‸6 «:→/» 2);', '`6 / 2`'],
  ['let p = ‸«[x: 1]→{ x: 1 }»;', '`[`'],
  ['switch (1) { case 1: break; ‸«else→default»: }', '`default`'],
]);

mends('wrong-separator', [['Aprinde(‸1«.→,» 2);', 'not by `.`']]);
mends('wrong-bracket', [
  ['let v = ‸«1, 2, 3→[1, 2, 3]»;', 'array'],
  ['‸Aprinde(3, 4«) ROSU→, ROSU)»;', 'round brackets'],
]);
mends('missing-times', [['Scrie(‸3 «x→*» 2);', '`3 * 2`']]);
mends('spaced-operator', [['let n = ‸1« →»000;', '`1000`']]);
mends('pasted-sign', [['Scrie(3‸«²→ ** 2»);', '** 2']]);
mends('wrapper', [['‸«```js\n→»Scrie(1);\n«```→»', 'not part of the program']]);
mends('stray-else', [['if (1) {\n  Scrie(1);\n  ‸else {\n  }\n}', '`}` is missing before `else`']]);

mends('quote-in-text', [
  [`Scrie(‸«'it's'→"it's"»);`, 'too early'],
  [`Scrie(‸«'c'est l'été'→"c'est l'été"», 1);`, 'too early'],
  [`Scrie(‸«"Say "hi" to me"→'Say "hi" to me'»);`, 'too early'],
]);

// Either of two places would close these, so neither is offered.
mends('unclosed-quote', [
  [`let a = Citeste(a =‸');`, 'never closed'],
  [`let n = 1;\nPastreaza(‸'n, n);`, 'never closed'],
]);

const V = 'let v = [1, 2], n = 1;\n';
mends('python', [
  [`${V}Scrie(v‸«[1:2]→.slice(1, 2)»);`, 'Python'],
  [`${V}Scrie(v‸«[:n]→.slice(0, n)»);`, 'Python'],
  [`${V}if (n ‸«is not→!==» 1) n++;`, 'Python'],
  [`${V}if (‸«n not in v→!v.includes(n)») n++;`, 'Python'],
  ['let n = 0; // 1 or 2\n‸«if n:\n  n++→if (n) {\n  n++\n}»', 'Python'],
  ['let f = ‸«lambda x:→(x) =>» x;', 'Python'],
  [`${V}‸«v, n = n, v→[v, n] = [n, v]»;`, 'Python'],
  ['let v = ‸«[0] * 10→Array(10).fill(0)»;', 'Python'],
]);

mends('foreign-word', [
  [`${V}if (n ‸«!<→>=» 5) n++;`, '`>=`'],
  ['let f = x ‸«->→=>» x;', '`=>`'],
  ['let ‸x«: number→» = 3;', '`: number`'],
  ['‸repeat (5) {\n}', 'for (let i'],
  [`${V}‸foreach (x in v) {\n}`, 'of v'],
  ['‸struct P { int x; };', 'class A'],
]);

mends('foreign-word', [
  ['‸forever {\n}', 'while (true)'],
  ['‸repeta 4 ori {\n}', 'for (let i'],
  ['‸when key pressed {\n}', 'AscultaTaste'],
  [`${V}‸«set n to 0→n = 0»`, '`n = 0`'],
  [`${V}‸«change n by 1→n += 1»`, '`n += 1`'],
  [`${V}if (n) {} ‸«if else→else if» (v[0]) {}`, '`else if`'],
  [`${V}n = ‸«(int) n→Math.trunc(n)»;`, '`(int)`'],
  ['‸Aprinde(1, 1)« si→;» Aprinde(2, 2);', '`si`'],
]);
mends('python', [
  [`${V}Scrie(‸«v[::-1]→[...v].reverse()»);`, 'Python'],
  [`${V}n = ‸«1 if n > 2 else 0→n > 2 ? 1 : 0»;`, 'Python'],
  [`${V}v = ‸[a * a for a in v];`, 'push'],
  [`${V}‸«del v[0]→v.splice(0, 1)»;`, 'Python'],
  [`${V}v = ‸v« + [3]→.concat([3])»;`, 'Python'],
  [`Scrie(‸«'a' in 'ab'→'ab'.includes('a')»);`, 'Python'],
]);
mends('extra-word', [
  ['Aprinde(‸«x: →»1, «y: →»2);', '`x:`'],
  ['Pauza(‸2 «secunde→* 1000»);', '`secunde`'],
]);
mends('wrong-sign', [['Scrie(50 * ‸20«%→ / 100»);', '`20 / 100`']]);
mends('assignment-to-value', [['‸«Culoare(1, 2) = ROSU→Aprinde(1, 2, ROSU)»;', 'not a variable']]);
mends('bad-name', [
  ['‸«Stinge tot→StingeTot»();', 'one word'],
  ['function mutaBila() {}\n‸«muta bila→mutaBila»();', 'one word'],
]);

mends('wrong-form', [
  ['‸for (i = 1 to 10) {}', 'for (let i = 1; i <= 10; i++)'],
  ['‸for (let i = 1: i < 9: i++) {}', 'for (let i = 1; i <= 10; i++)'],
  ['‸do { Scrie(1); }\nScrie(2);', 'while'],
  ['‸try { Scrie(1); }', 'catch'],
  ['‸function f() Scrie(1);', 'function f(a, b) { … }'],
  ['Scrie(2 > 1 ‸? 3);', 'a : b'],
  ['let f = a, b ‸=> a + b;', '(a, b) =>'],
]);

accepts(['let is = 1, x = 2, ms = 3, repeat = (n) => n;\nScrie(repeat(is) ? x : ms, "it\'s 1 000 -> n²");']);
