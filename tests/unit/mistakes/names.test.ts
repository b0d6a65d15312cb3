import { expect, test } from 'vitest';
import { findMistakes } from '../../../src/language/mistakes/find-mistakes.ts';
import { GIVEN_NAMES } from '../../../src/language/mistakes/legal/given-names.ts';
import { run } from '../support/run.ts';
import { accepts, finds } from './table.ts';

finds('unknown-name', [
  ['‸Aprnde(1, 1); Aprnde(2, 2);', 'Did you mean `Aprinde`?', 'Aprinde(1, 1); Aprinde(2, 2);'],
  ['‸aprinde(1, 1);', 'Capital and small', 'Aprinde(1, 1);'],
  ['Aprinde(1, 1, ‸ROȘU);', 'marks on letters', 'Aprinde(1, 1, ROSU);'],
  ['Aprinde(1, 1, ‸RED);', 'Romanian names', 'Aprinde(1, 1, ROSU);'],
  ['Aprinde(1, 1, ‸bleu);', '`ALBASTRU`', 'Aprinde(1, 1, ALBASTRU);'],
  [
    'let poziție = 2;\nScrie(‸pozi\u0163ie);',
    '`\u0163` is a different letter',
    'let poziție = 2;\nScrie(poziție);',
  ],
  ['‸\u0410prinde(1, 1);', 'different letter', 'Aprinde(1, 1);'],
  ['‸Apr\u200dinde(1, 1);', 'hidden sign', 'Aprinde(1, 1);'],
  ['function f(scor) { return ‸scro; }\nScrie(1);', '`scor`', 'function f(scor) { return scor; }\nScrie(1);'],
  ['let scor1 = 0, scor2 = 0; Scrie(‸scor);', '`scor1` or `scor2`'],
  ['let gata = ‸True;', '`true`', 'let gata = true;'],
  ['let gata = ‸adevărat;', '`true`', 'let gata = true;'],
  ['‸daca (1 < 2)\n{\n}', '`if`', 'if (1 < 2)\n{\n}'],
  ['‸print(1);', '`Scrie`', 'Scrie(1);'],
  ['‸cout << "a" << 1 + 2 << endl;', 'use `Scrie`', 'Scrie("a", 1 + 2);'],
  ['‸System.out.println(1);', '`System.out.println`', 'Scrie(1);'],
  ['let n = 0; ‸cin >> n;', 'Citeste', "let n = 0; n = Citeste('n?');"],
  ['for (let i = 0; i < 3; i++) {}\nScrie(‸i);', 'on line 1'],
  ['let x = 1; Scrie(‸y);', 'declare it first'],
  ['‸total++;', 'declare it first'],
  ['‸Deseneaza();', 'with `function`'],
]);
finds('misspelt-assignment', [
  ['let scor = 0;\n‸scorr = scor + 1;', '`scor` does not change', 'let scor = 0;\nscor = scor + 1;'],
  ['let scor = 0;\n‸Scor = 1; Scrie(Scor);', 'Capital', 'let scor = 0;\nscor = 1; Scrie(scor);'],
]);
finds('misspelt-member', [
  ['Math.‸Floor(1.5);', '`floor`', 'Math.floor(1.5);'],
  ['Scrie([1].‸lenght);', '`length`', 'Scrie([1].length);'],
]);
finds('library-clash', [
  ['let Matrice = 3;\n‸Matrice(3, 3);', 'On line 1 you named a variable `Matrice`'],
  ['var Vector = ‸Vector(3);', 'another name'],
  ['Culoare = ROSU;\n‸Culoare(1, 1);', '`Culoare`'],
]);
finds('never-given-value', [
  ['let x;\nAprinde(‸x, 1);', '`x = 0`'],
  ['var scor;\n‸scor++;', 'first value'],
]);

accepts([
  'let matrice, rand, name, top',
  'let rând = 1, poziție = 2',
  'for (i = 0; i < 3; i++) Scrie(i);',
  'var cx = 1, linie = 1, scor1 = 0; cy = 2; linia = 3; scor2 = 0; Scrie(linia);',
  'matrice = Matrice(3, 3); culoare = ROSU;',
  'Vector = Vector(3);',
  'function Matrice() {} Matrice(); const Aprinde = () => 1; Aprinde(); let Culoare = ROSU;',
  'if (true) { function f() {} } f();',
  'if (typeof window !== "undefined") Scrie(window);',
  'function f() { return arguments.length; }',
  'let x; function f() { x = 1; } f(); Scrie(x); for (let k in {}) Scrie(k);',
  'let p = { lenght: 1 }; Scrie(p.lenght);',
  'let begin = 1, end = 2, lt = 3; Scrie(begin & lt, end);',
]);

test('what supporting files declare is known, and is suggested', () => {
  const support = [{ name: 'a.js', text: 'function Deseneaza() {} nivel = 1; function f() { scor = 0; }' }];
  expect(findMistakes({ text: 'let scor; Deseneaza(nivel, scor);', support })).toEqual([]);
  expect(findMistakes({ text: 'Desenaza();', support })[0].fix.edits[0].text).toBe('Deseneaza');
});

test('the names taken for given are those of the engine', async () => {
  const { output } = await run('for (const name of Object.getOwnPropertyNames(globalThis)) Scrie(name);');
  expect(output.filter((name) => /^[a-z]/i.test(name) && !GIVEN_NAMES.has(name))).toEqual([]);
  const missing = await run(
    `Scrie(${JSON.stringify([...GIVEN_NAMES])}.filter((name) => !(name in globalThis)).length)`,
  );
  expect(missing.output).toEqual(['0']);
});
