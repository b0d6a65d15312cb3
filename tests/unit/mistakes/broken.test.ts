import { expect, test } from 'vitest';
import { findMistakes } from '../../../src/language/mistakes/find-mistakes.ts';
import { applyEdits } from '../../../src/language/problem.ts';
import { run } from '../support/run.ts';
import { accepts, finds } from './table.ts';

finds('curly-quotes', [
  ['let s = ‸„X”;', 'straight quotes', 'let s = "X";'],
  ['Scrie(‸“a”, ‘it’s’, 3 – 1); // „da”', 'quotes', `Scrie("a", 'it’s', 3 - 1); // „da”`],
  ['Scrie(‸„a zis „da” – // ok”);', 'quotes', 'Scrie("a zis „da” – // ok");'],
  ['Scrie(‸"X”);', 'quotes', 'Scrie("X");'],
  ['Scrie(‸&quot;X&quot;);', 'quotes', 'Scrie("X");'],
]);
finds('pasted-sign', [
  ['let x = 5 ‸– 1, s = "a – b", r = /–/;', '`-`', 'let x = 5 - 1, s = "a – b", r = /–/;'],
  ['Scrie(‸…[1]);', '`...`', 'Scrie(...[1]);'],
  ['if (1 ‸&lt; 2 &amp;&amp; 2 ≤ 3) Scrie(1);', '`&lt;`', 'if (1 < 2 && 2 <= 3) Scrie(1);'],
  ['let a = 1 ‸&lt; 2;', '`<`', 'let a = 1 < 2;'],
]);
finds('invisible-character', [['Aprinde(1,‸\u200b 2);', 'cannot be seen', 'Aprinde(1, 2);']]);
accepts(['Scrie("a zis „da”");', "Scrie('a – b …', `“c”`); /* &lt; */ // ‘d’"]);

finds('wrapper', [
  [
    '‸#include <iostream>\nusing namespace std;\nint main() {\n  Aprinde(1, 1);\n  return 0;\n}\n',
    '`#include <iostream>`',
    '  Aprinde(1, 1);\n',
  ],
  ['‸int main() { Aprinde(1, 1); }', '`int main() {`', ' Aprinde(1, 1); '],
  [
    '‸public class Main {\n  public static void main(String[] args) {\nScrie(1);\n  }\n}',
    'do not need',
    'Scrie(1);\n',
  ],
  ['‸program joc;\nScrie(1);', '`program joc;`', 'Scrie(1);'],
]);
finds('typed-declaration', [
  [
    '‸int x = 3;\nfor (int i = 0; i < x; i++) Scrie("int a");',
    '`let x`',
    'let x = 3;\nfor (let i = 0; i < x; i++) Scrie("int a");',
  ],
  ['‸void f(int a, int v[]) {}', '`function f`', 'function f(a, v) {}'],
  ['function f(‸int a) {}', 'keep the name `a`', 'function f(a) {}'],
  ['const ‸int N = 3;', '`N`', 'const N = 3;'],
  ['‸long long v[5], m[3][4];', '`long long`', 'let v = Vector(5), m = Matrice(3, 4);'],
  ['‸int[][] m = {{1}, {2}};', '`int[][]`', 'let m = [[1], [2]];'],
]);
finds('pascal', [
  ['let x;\nx ‸:= 3;\nif (x <> 2) x := 1;', '`:=`', 'let x;\nx = 3;\nif (x != 2) x = 1;'],
  ['var x, y‸: integer;', 'Remove the type', 'var x, y;'],
  ['‸begin\n  Scrie(1);\nend.', '`{` for `begin`', '{\n  Scrie(1);\n}'],
  ['if (true)\n‸begin\n  Scrie(1);\nend;', 'Pascal', 'if (true)\n{\n  Scrie(1);\n}'],
]);
finds('foreign-word', [
  ['‸dacă (1 < 2) {}', '`if`', 'if (1 < 2) {}'],
  ['‸cât timp (false) {}', '`cât timp`', 'while (false) {}'],
  ['if (true) {} ‸altfel {}', '`else`', 'if (true) {} else {}'],
  ['‸pentru (let i = 0; i < 3; i++) {}', '`for`', 'for (let i = 0; i < 3; i++) {}'],
  ['‸funcție f() {}', '`function`', 'function f() {}'],
  ['if (true ‸și false) {}', '`&&`', 'if (true && false) {}'],
]);
finds('misspelt-keyword', [
  ['‸Let x = 1;', 'Capital and small', 'let x = 1;'],
  ['‸Function f() {}', '`function`', 'function f() {}'],
  ['‸fuction f() {}', 'Did you mean `function`?', 'function f() {}'],
  ['‸If (true) {}', '`if`', 'if (true) {}'],
  ['if (true) {} ‸esle {}', '`else`', 'if (true) {} else {}'],
  ['function f(x) { ‸retrun x; }', '`return`', 'function f(x) { return x; }'],
]);
finds('bare-condition', [
  ['‸if 1 < 2 {}', 'round brackets', 'if (1 < 2) {}'],
  ['‸if (1) && (2) {}', 'all of it', 'if ((1) && (2)) {}'],
  ['‸if (1 < 2) atunci Scrie(1);', 'just the condition', 'if (1 < 2) Scrie(1);'],
  ['‸while 1 > 2 do\n  Scrie(1);', '`while`', 'while (1 > 2)\n  Scrie(1);'],
]);

finds('unclosed-bracket', [
  ['if (1) ‸{\n  Scrie(1);\n{\nScrie(2);', '`}`', 'if (1) {\n  Scrie(1);\n}\nScrie(2);'],
  ['Aprinde‸(1, 2', 'Put `)`', 'Aprinde(1, 2)'],
  ['Aprinde‸(1, 2;\nAprinde(3, 4);', '`(`', 'Aprinde(1, 2);\nAprinde(3, 4);'],
  ['Aprinde‸(1, 2\nAprinde(3, 4)', '`(`', 'Aprinde(1, 2)\nAprinde(3, 4)'],
  ['if ‸(1 < 2 {\n}', '`(`', 'if (1 < 2) {\n}'],
  ['function f() {\n  let v = ‸[1, 2;\n}', '`]`', 'function f() {\n  let v = [1, 2];\n}'],
  ['Aprinde‸(Aleator(1, 10, 3);', '`(`'],
  [
    'function f(x) {\n  if (x) ‸{\n    x++; // more\n  Scrie(x);\n}',
    '`}`',
    'function f(x) {\n  if (x) {\n    x++; // more\n  }\n  Scrie(x);\n}',
  ],
  [
    'function f(x)\n{\n  if (x)\n  ‸{\n    x++;\n}',
    '`}`',
    'function f(x)\n{\n  if (x)\n  {\n    x++;\n  }\n}',
  ],
  ['function f() ‸{\n  Scrie(1);\n\nf();', '`}`', 'function f() {\n  Scrie(1);\n}\n\nf();'],
  ['function f() ‸{\nScrie(1);\nf();', '`}`'],
]);
finds('stray-bracket', [
  ['Aprinde(1, 2)‸);', 'nothing to close', 'Aprinde(1, 2);'],
  ['Scrie(1);\n‸}\nScrie(2);\n}', '`}`'],
]);
finds('wrong-bracket', [['Aprinde(1, 2‸];', 'Close with `)`', 'Aprinde(1, 2);']]);
finds('unclosed-quote', [
  ['Scrie(‸"salut);\nScrie("pa");', 'never closed', 'Scrie("salut");\nScrie("pa");'],
  ['Scrie(‸"salut\');', 'same kind', 'Scrie("salut");'],
  ['Scrie(‸`salut);\n', 'never closed'],
]);
finds('unclosed-comment', [['Scrie(1);\n‸/* notes\n', '`*/`']]);
finds('missing-comma', [
  ['Aprinde(1 ‸2)', 'before `2`', 'Aprinde(1, 2)'],
  ['let p = {\n  x: 1\n  ‸y: 2\n};', 'before `y`', 'let p = {\n  x: 1,\n  y: 2\n};'],
  ['function f(a ‸b) {}', 'before `b`', 'function f(a, b) {}'],
  ['[[1,2] ‸[3,4]]', 'before `[3,4]`', '[[1,2], [3,4]]'],
  ['let m = [\n  [1]\n  ‸[2]\n];', 'before `[2]`', 'let m = [\n  [1],\n  [2]\n];'],
]);
finds('stray-await', [
  ['const sleep = (ms) => new Promise((done) => setTimeout(done, ms));\n‸await sleep(10);', '`async`'],
  ['function f() {\n  Scrie(‸await new Promise(f));\n}', '`async`'],
]);

finds('declared-twice', [['let x = 1;\nlet ‸x = 2;', '`x = …`']]);
finds('syntax', [
  ['let x = 1 + ‸@ @ 2;', 'past `@`'],
  ['let x = 1; ‸try', 'middle of a statement'],
  ['let x = ‸;\nint y = 5 – 1;', 'past `;`'],
]);

test('the parser’s English is only a detail', () => {
  expect(findMistakes({ text: 'Aprinde(1 2)' })[0].details).toBe('Unexpected token');
});

test('one fix after another turns a C++ program into one that runs', async () => {
  let text = `#include <iostream>
using namespace std;
int dublu(int n) { return 2 * n; }
int main() {
  int v[3];
  for (int i = 0; i < 3; i++) v[i] = dublu(i);
  std::cout << “ultimul” << v[2] << std::endl;
  return 0;
}`;
  for (let fixes = 0; fixes < 4; fixes++) text = applyEdits(text, findMistakes({ text })[0].fix.edits);
  expect(await run(text)).toMatchObject({ output: ['ultimul 4'], problems: [] });
});
