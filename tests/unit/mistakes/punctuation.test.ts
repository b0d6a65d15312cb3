import { accepts, mends } from './table.ts';

const X = 'let x = 1, y = 2;\n';

mends('for-commas', [
  ['for (let k = 0«‸,→;» k < 4«,→;» k++) Scrie(k);', '`for (let k = 0; k < 4; k++)`'],
  [`${X}for (x = 0«‸,→;» x < 4«,→;» x++) Scrie(x);`, 'three parts'],
  ['for (let k = 0; k < 4«‸,→;» k++) Scrie(k);', 'three parts'],
]);
mends('for-heading', [
  ['‸for (let i = 0; i < 3) Scrie(i);', 'the step'],
  ['‸for let i = 0; i < 3; i++ {}', 'in its brackets'],
  ['for (const a ‸«:→of» [1]) Scrie(a);', '`of`'],
]);
mends('wrong-bracket', [
  ['‸«Scrie "a", 1→Scrie("a", 1)»;', 'round brackets'],
  ['Stinge‸«{1, 2}→(1, 2)»;', 'round brackets'],
  ['‸«Stinge = (1, 2)→Stinge(1, 2)»;', 'round brackets'],
  ['let v = ‸«{1, 2}→[1, 2]»;', 'square brackets'],
  ['let v = ‸«(1, 2)→[1, 2]»;', 'square brackets'],
  ['function f(a) { return ‸«a, 2→[a, 2]»; }', 'square brackets'],
]);
mends('wrong-bracket', [
  ['‸«Aprinde 3 4→Aprinde(3, 4)»', 'round brackets'],
  ['‸«aprinde 3, 4→Aprinde(3, 4)»', 'round brackets'],
  ['for (let i = 1; i < 4; i++) {\n  ‸«aprinde i, 4→Aprinde(i, 4)»\n}', 'round brackets'],
  ['let x = ‸«Aleator 1 10→Aleator(1, 10)»;', 'round brackets'],
  ['‸«aprinde punctul (3, 4)→Aprinde(3, 4)»;', 'round brackets'],
  ['‸«aprinde 3 4 roșu→Aprinde(3, 4, ROSU)»', 'round brackets'],
  ['‸«Aprinde 3 4 ROSU→Aprinde(3, 4, ROSU)»\nAprinde(1, 1, ROSU)', 'round brackets'],
  ['‸«aprinde punctul 3 si 4 cu rosu.→Aprinde(3, 4, ROSU)»', 'round brackets'],
  ['let x = 2, y = 3;\nif (x) ‸«aprinde punctul x, y, ROSU→Aprinde(x, y, ROSU)»;', 'round brackets'],
  ['if (true) { ‸«Aprinde 3 4→Aprinde(3, 4)» }', 'round brackets'],
  ['function pas() {}\n‸«Animeaza pas, 100→Animeaza(pas, 100)»', 'round brackets'],
  ['‸«Scrie ROSU, VERDE→Scrie(ROSU, VERDE)»', 'round brackets'],
  ['‸«Scrie true, false→Scrie(true, false)»', 'round brackets'],
  ['function f(a) { return a; }\n‸«Scrie f(1)→Scrie(f(1))»', 'round brackets'],
  ['‸«Pauza: 500→Pauza(500)»;', 'round brackets'],
  ['‸«Aprinde: 3, 4→Aprinde(3, 4)»', 'round brackets'],
  ["let numar = ‸«Citeste un numar→Citeste('un numar')»;", 'round brackets'],
  ['let n = ‸«aleator 1-6→Aleator(1, 6)»;', 'round brackets'],
  ["‸«Scrie intre 1 si 10→Scrie('intre 1 si 10')»", 'round brackets'],
  ["let n = ‸«Citeste un numar→Citeste('un numar')»;", 'round brackets'],
  ["let n = ‸«citește un număr→Citeste('un număr')»", 'round brackets'],
  ["let n = ‸«Citeste 'Cat?'→Citeste('Cat?')»;", 'round brackets'],
  ["let n = ‸«Citeste numarul→Citeste('numarul')»;", 'round brackets'],
  ["let n = ‸«Citeste n→Citeste('n')»;", 'round brackets'],
  ["const cat = 'Cat?';\nlet n = ‸«Citeste cat→Citeste(cat)»;", 'round brackets'],
  ['let n = ‸«Aleator între 1 și 10→Aleator(1, 10)»;', 'round brackets'],
  // Here a fix would lose a word, or could only guess.
  ['‸Aprinde linia 3', '`Aprinde(x, y'],
  ['‸Aprinde rosu 3 4', '`Aprinde(x, y'],
  ['‸aprinde coloanele 2, 5', '`Aprinde(x, y'],
  ['‸Aprinde x y', '`Aprinde(x, y'],
  ['‸Pauza 1, 2', '`Pauza(ms)`'],
  ['‸StingeTot ecranul', '`StingeTot()`'],
  ['‸Pauza 0,5', '`Pauza(ms)`'],
  ['‸Aprinde intre 3 si 7', '`Aprinde(x, y'],
  ['‸Pauza 2 secunde', '`Pauza('],
  ['let scor = 3;\n‸Scrie scorul este scor', "`Scrie('…' + x)`"],
  ['‸«pauza 100→Pauza(100)»', 'round brackets'],
  ['function f(x, y) {\n  ‸«Aprinde x y→Aprinde(x, y)»;\n}\nf(1, 2);', 'round brackets'],
  ["‸«Scrie salut lume→Scrie('salut lume')»", 'round brackets'],
  ['let c = ROSU;\n‸Aprinde(3, 4«) c→, c)»;', 'round brackets'],
]);
mends('missing-sign', [
  ['let pauza;\n‸pauza«→ =» 100', '`=`'],
  ['let Jucator = 1\n‸Jucator«→ =» 2', '`=`'],
  ['let o = {\n  ‸Culoare«→:» ROSU,\n  x: 2\n};', '`:`'],
]);
mends('unmarked-note', [
  ['‸«→// »Aprinde toate punctele\nScrie(1);', '`//`'],
  ['‸«→// »Aici desenez casa\nScrie(1);', '`//`'],
  ['‸«#→//»casa\nScrie(1);', '`//`'],
]);
mends('bare-text', [
  ["Scrie(‸«Salut lume→'Salut lume'»);", 'in quotes'],
  ["Mesaj(‸«Bravo, ai 3 puncte!→'Bravo, ai 3 puncte!'»);", 'in quotes'],
  ["let nume = ‸«Ana Pop→'Ana Pop'»;", 'in quotes'],
  ["let t = ‸«Scrie numele tau→'Scrie numele tau'»;", 'in quotes'],
  ["AprindeText(1, 1, ‸«Game over→'Game over'», ROSU);", 'in quotes'],
  [`${X}Scrie(‸«Scor:→'Scor:'» + x);`, 'in quotes'],
]);
mends('wrong-separator', [
  ['Stinge(2«‸;→,» 3);', 'commas'],
  ['let v = [1«‸;→,» 2«;→,» 3];', 'commas'],
  ['let p = { x: 1«‸;→,» y: 2 };', 'commas'],
]);
mends('decimal-comma', [
  ['let pret = ‸«12,75→12.75»;', '`12.75`'],
  [`${X}x = y * ‸«1,5→1.5»;`, 'point'],
]);
mends('missing-times', [
  [`${X}y = ‸2«→ * »x + 1;`, '`2 * x`'],
  [`${X}y = ‸2«→ * »(x + 1);`, '`*`'],
  [`${X}y = ‸(x + 1)«→ * »(x - 1);`, '`*`'],
  [`${X}y = ‸(x + 1)«→ * »x;`, '`*`'],
]);
mends('backwards-operator', [
  [`${X}while (x ‸«=>→>=» 5) x--;`, 'wrong way round'],
  [`${X}if (y > 0 && x ‸«=>→>=» 5) x--;`, '`>=`'],
  [`${X}if (x + y ‸«=>→>=» 5) x--;`, '`>=`'],
  [`${X}if (x ‸«=<→<=» 5) x--;`, '`<=`'],
  [`${X}if (x ‸«=!→!=» 5) x--;`, '`!=`'],
  [`${X}x ‸«=+→+=» 1;`, '`+=`'],
  [`${X}x ‸«=-→-=» y;`, '`-=`'],
  [`${X}x ‸«=*→*=» 2;`, '`*=`'],
]);
mends('spaced-operator', [[`${X}if (x ‸«< =→<=» 5) x--;`, 'no space']]);
mends('assignment-to-value', [[`${X}‸x + 1 = y;`, 'not a variable']]);
mends('function-heading', [
  ['function f(‸«let →»a) {}', 'Remove the `let`'],
  ['function ‸«start→start()» {\n}', 'even if they stay empty'],
  ['‸«→function »muta(dx) {\n}', '`function muta(dx)`'],
  ['class A {\n  ‸«function →»pas() {}\n}', 'without `function`'],
  ['class A {\n  ‸«let →»x = 1;\n}', 'without `let`'],
  ['class A {\n  ‸«pas→pas()» {}\n}', 'brackets'],
]);
mends('bad-name', [
  ['let ‸«nr vieti→nrVieti» = 3;\nScrie(«nr vieti→nrVieti»);', 'one word'],
  ['function ‸«muta-jos→mutaJos»() {}', 'hyphens'],
  ['let ‸2jucatori = true;', 'starts with a letter'],
  ['let ‸new = 1;', 'own words'],
]);
mends('stray-exit', [
  ['[1].forEach((n) => { if (n) ‸continue; });', 'inside a loop'],
  ['function f() {}\n‸return 1;', 'inside a function'],
]);

mends('missing-sign', [
  ['function f(x) {\n  if (x‸)«→ {»\n    x++;\n  }\n}', '`{` is missing after `)`'],
  ['‸Aprinde«→(»1, 2);', '`(` is missing after `Aprinde`'],
  ['let ‸scor«→ =» 0;', '`=`'],
  ['let p = { ‸x«→:» 1 };', '`:`'],
  ['switch (1) {\n  case ‸1«→:»\n    Scrie(1);\n}', '`:`'],
  ['for (let i = 0; i < ‸3«→;» i++) Scrie(i);', '`;`'],
  ['let m = [\n  [1, 2],\n  «→[»‸3, 4],\n];', 'before `3`'],
  ['«→/»‸/ a note\nScrie(1);', '`/`'],
]);
mends('extra-sign', [
  ['Aprinde(1,‸«,→» 2);', 'one too many'],
  ['class A {\n  a() {}‸«,→»\n  b() {}\n}', '`,`'],
]);
mends('wrong-sign', [
  ['let x ‸«==→=» 1;', '`=`'],
  [`${X}x‸«:→ =» 5;`, '`x = 5`'],
  ['let p = { x« ‸=→:» 1 };', '`:`'],
  ['let p = {\n  x« ‸=→:» 1,\n  y« =→:» 2,\n};', '`:`'],
  ['switch (1) {\n  case 1‸«;→:»\n    Scrie(1);\n}', '`:`'],
]);
mends('missing-operator', [
  ['if (1 ‸2) {}', 'between `1` and `2`'],
  [`${X}Aprinde(x ‸1, y, ROSU);`, 'between `x` and `1`'],
]);
mends('missing-value', [
  ['if (true) {} else ‸if {}', 'condition'],
  ['let x = 1 ‸+;', 'after `+`'],
  ['let x ‸=', 'after `=`'],
  ['if ‸() {}', 'condition'],
  ['const ‸N;', 'after `N`'],
  [`${X}if (y > 0 && x + 1 >= 2 || «→x + 1 »‸<= 0) x++;`, 'before `<=`'],
]);
mends('missing-name', [['‸function () {}', 'after `function`']]);

accepts([`${X}x=-1; x = -y; y = +x; x = !y; x = 1, y = 2; Scrie([1,5], (() => 1)());`]);
