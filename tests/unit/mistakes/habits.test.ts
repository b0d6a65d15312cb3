import { expect, test } from 'vitest';
import { findMistakes } from '../../../src/language/mistakes/find-mistakes.ts';
import { applyEdits, problemMessage } from '../../../src/language/problem.ts';
import { run } from '../support/run.ts';
import { accepts, mends } from './table.ts';

const X = 'let n = 5, v = [1];\n';

mends('python', [
  [`${X}‸«print(f"n = {n + 1}")→Scrie("n = " + (n + 1))»`, 'Python'],
  ['‸«for i in range(3):→for (let i = 0; i < 3; i++) {»\n  Scrie(i)«→\n}»', 'Python'],
  [`${X}‸«for a in v:→for (const a of v) {»\n  Scrie(a)«→\n}»`, '`for (const a of v) { … }`'],
  ['‸«#→//» a note\nScrie(1);', '`// a note`'],
  [`${X}Scrie(‸v«[-1]→.at(-1)»);`, 'Python'],
  [`${X}Scrie(‸«n in [1, 2]→[1, 2].includes(n)»);`, 'Python'],
  [`${X}Scrie(‸'*'« * n→.repeat(n)»);`, 'Python'],
]);
mends('floor-division', [
  [`${X}n = «n ‸// 5→Math.floor(n / 5)»\n// the next digit`, 'starts a comment'],
  [`${X}n = «n ‸// 10→Math.floor(n / 10)»\nScrie(n);`, 'starts a comment'],
  [`${X}«n ‸//= 10→n = Math.floor(n / 10)»`, 'starts a comment'],
  [`${X}Scrie(«v.length ‸// 2→Math.floor(v.length / 2)»);`, 'starts a comment'],
]);
mends('foreign-word', [
  [`${X}n = n ‸div 2;`, 'Math.floor'],
  [`${X}if (n) ‸and (n) {}`, '`&&`'],
  ['‸«#define N 9→const N = 9;»', 'const'],
  [`${X}if (‸«not→!» n) n++;`, '`!`'],
]);
mends('school-code', [
  [`${X}‸n «←→=» n + 1;`, '`n = n + 1;`'],
  ['let n ‸«←→=» 1;', '`=`'],
]);
mends('sized-array', [
  ['let m‸«[2][3]→ = Matrice(2, 3)», v«[4]→ = Vector(4)»;', 'Matrice(2, 3)'],
  ['const v‸«[] = {1, 2}→ = [1, 2]»;', 'size'],
]);
mends('wrapper', [['‸«<script type="module">→»Scrie(1);«</script>→»', 'do not need']]);
mends('unknown-name', [
  [`${X}Scrie(‸«→Math.»pow(n, 2));`, '`Math.pow(n, 2)`'],
  [`${X}Scrie(‸«max(v)→Math.max(...v)»);`, 'Math.max'],
  [`${X}Scrie(‸«strlen('a' + n)→('a' + n).length»);`, 'length'],
  [`${X}n = ‸«input→Citeste»('n?');`, 'Citeste'],
  [`${X}n = ‸«random.randint→Aleator»(1, 6);`, 'Aleator'],
  [`${X}n = ‸«random→Aleator»(1, 6);`, 'Aleator'],
  ['‸wait(1);', '`Pauza(1000)`'],
  [`${X}if (n == ‸da) n++;`, '`"da"`'],
  [`${X}n = ‸«None→null»;`, '`null`'],
  [`${X}‸vector<n> v;`, '`let v = [];`'],
]);
mends('foreign-member', [
  [`${X}v.‸«push_back→push»(2);`, '`push(2)`'],
  [`${X}Scrie(v.‸«size()→length»);`, '`length`'],
]);

accepts([
  `${X}n = n + 1 // 6\nn = v[0]; // 2\nn = 3 // 3\nn = v[0] // the first`,
  'class Stiva { #v = []; size() { return this.#v.length; } }\nScrie(new Stiva().size());',
  'function len(v) { return v.length; }\nScrie(len([]));',
]);

test.each([
  [
    `def par(n):  # even?
    if n % 2 == 0 and n > 0:
        return True
    elif n < 0:
        pass
    else:
        return False
for i in range(4, 0, -1):
    print(par(i), "a and b")`,
    ['true a and b', 'false a and b', 'true a and b', 'false a and b'],
  ],
  [
    `citește a, b (numere naturale)
┌pentru i ← a, b execută
│┌dacă i % 2 = 0 și i ≠ 4 atunci
││ scrie [i/2]
││altfel
││ scrie "nu"
│└■
└■
┌repetă
│ a ← a + 1
└până când a ≥ 5
scrie a`,
    ['1', 'nu', 'nu', '5'],
  ],
  ['lire a\npour i de 1 à a faire\n  si i = 2 alors\n    afficher i\n  finsi\nfinpour', ['2']],
  ['citeste a\ncat timp a > 0 executa\n  scrie a\n  a <- a - 1\nscrie "gata"', ['2', '1', 'gata']],
])('one fix turns %j into a program that does the same', async (text, output) => {
  const fixed = applyEdits(text, findMistakes({ text })[0].fix.edits);
  expect(await run(fixed, { lines: ['2', '4'] })).toMatchObject({ output, problems: [] });
});

test.each([
  ['x <- 1', 'Write `=`'],
  ['x := 1', 'Write `=`'],
  ['si 1 > 0 alors\n  pass', '`if …:`'],
  ['if 1 > 0 alors\n  pass', 'Write `:`'],
  ['if 1 > 0 et True:\n  pass', '`and`'],
  ['if 1 > 0:\n  pass\nsinon\n  pass', '`else:`'],
  ['if 1 > 0:\n  pass\nfin si', 'Remove this line'],
  ['tant que True faire\n  pass', '`while …:`'],
  ['pour i de 1 à 3\n  pass', '`for i in 1 à n:`'],
  ['fonction f(x)\n  pass', '`FUNCTION`'],
])('the pseudo-code %j is told its own word', (text, words) => {
  expect(problemMessage('en', findMistakes({ text, language: 'pseudo' })[0])).toContain(words);
});
