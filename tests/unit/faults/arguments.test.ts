import { expect, test } from 'vitest';
import { run } from '../support/run.ts';
import { explained } from './explained.ts';

const STEP = 'function Pas() { Scrie(1) }\n';

test.each([
  [`${STEP}Animeaza(«Pas()», 200)`, '`Pas()` calls the function at once', `${STEP}Animeaza(Pas, 200)`],
  [`${STEP}setTimeout(«Pas(2)», 9)`, 'calls the function at once', `${STEP}setTimeout(() => Pas(2), 9)`],
  [`${STEP}Animeaza(«200», Pas)`, 'wrong order', `${STEP}Animeaza(Pas, 200)`],
  ['Aprinde(«ROSU», 1, 2)', 'wrong order', 'Aprinde(1, 2, ROSU)'],
  ['Alege([1, 2], «"care?"»)', 'wrong order', 'Alege("care?", [1, 2])'],
  ['Scrie(«Aleator(6, 1)»)', 'smaller number first', 'Scrie(Aleator(1, 6))'],
  ['Aprinde(1, 1, «"roșu"»)', 'Write `ROSU`', 'Aprinde(1, 1, ROSU)'],
  ["Aprinde(1, 1, «'Blue'»)", 'Write `ALBASTRU`', 'Aprinde(1, 1, ALBASTRU)'],
  ['Aprinde(1, «"3"»)', 'a text and not a number', 'Aprinde(1, 3)'],
  [
    'let t = "3"; Stinge(1, 1); Aprinde(«t», 1)',
    '`"3"` for `x`',
    'let t = "3"; Stinge(1, 1); Aprinde(Number(t), 1)',
  ],
  ['let n = 5; Aprinde(1, «n / 2», GRI)', '`2.5` for `y`', 'let n = 5; Aprinde(1, Math.floor(n / 2), GRI)'],
  ["AprindeText(«'Hi'», 1, 2, ROSU)", 'wrong order', "AprindeText(1, 2, 'Hi', ROSU)"],
  ["AprindeText(«'3'», 1, 2)", 'a text and not a number', 'AprindeText(3, 1, 2)'],
  ["AprindeImagine(«['R']», 1, 2)", 'wrong order', "AprindeImagine(1, 2, ['R'])"],
  ["AprindeText(1, 1, 'a: ', «2 - 1»)", 'Join the parts', "AprindeText(1, 1, 'a: ' + (2 - 1))"],
  ["Animeaza(() => TastaTinuta(«'stânga'»))", "`'stanga'`", "Animeaza(() => TastaTinuta('stanga'))"],
  ['Animeaza(() => TastaTinuta(«1»))', "`'1'`", "Animeaza(() => TastaTinuta('1'))"],
])('%s has a fix that works', async (marked, words, fixed) => {
  const message = expect.stringContaining(words);
  expect(await explained(marked)).toMatchObject({ severity: 'error', marked, message, fixed });
  expect((await run(fixed)).problems).toEqual([]);
});

test.each([
  ['«Aprinde(1)»', 'missing its `y`'],
  ['Aprinde(«1.5», 1)', 'whole number'],
  ['Aprinde(1, 1, «"bej"»)', 'one of the twelve colours'],
  ['let c = "verde"; Aprinde(1, 1, «c»)', 'Write `VERDE`'],
  ['let t = "3"; Aprinde(«t + 1», 1)', 'before you add'],
  ['«Aprinde(...[1, "2"])»', '`"2"` for `y`'],
  ['«["1"].forEach(Aprinde)»', '`"1"` for `x`'],
  ['Aprinde(1, «11»)', 'off the screen'],
  ['Aprinde(«0», 1, ROSU)', 'off the screen'],
  ['AprindeDreptunghi(1, 1, 5, «ROSU»)', 'A value is missing'],
  ['let record = 3; Pastreaza(«record»)', '`Pastreaza(nume, valoare)`'],
  ["let r = Aminteste('r'); Pastreaza('r', «Math.max(r, 5)»)", "`Aminteste('r', 0)`"],
])('%s has no single fix', async (marked, words) => {
  expect(await explained(marked)).toMatchObject({
    marked,
    message: expect.stringContaining(words),
    fixed: undefined,
  });
});

test.each([
  ['let y; Aprinde(1, «y»)', '`undefined` for `y`, because `y` has not been given a value yet.'],
  ['Aprinde(«x», 1); var x = 2', '`x` has not been given a value yet'],
  ['let s; s += 1; Aprinde(«s», 1)', '`NaN` for `x`, because `s` has not been given a value yet'],
  ['let a, s = 0; s += a; Aprinde(«s», 1)', '`a` has not been given'],
  ['let a;\nlet b = a + 1;\nAprinde(«Math.abs(b) * 2», 1)', '`a` has not been given a value yet (line 2)'],
  [
    'let c = [ROSU, GRI]; for (let i = 0; i <= 2; i++) Aprinde(1, 1, «c[i]»)',
    '`c` has 2 elements, and there is none with index 2. Make sure that `i` stays between 0 and 1.',
  ],
  [
    'let m = Matrice(2, 3);\nlet c = m[1][3];\nm[1].push(1); Aprinde(1, 1, «c»)',
    '`m[1]` has 3 elements, and there is none with index 3 (line 2)',
  ],
  ['let p = { x: 1 }; Aprinde(p.x, «p.y»)', '`p` has no value called `y`'],
  ['function f() { 3 } Aprinde(«f()», 1)', '`f` returned no value'],
  ['function d(x, y) { Aprinde(x, «y») }\nd(1, 1);\nd(2)', 'the call `d(2)` gives no value for `y` (line 3)'],
  ['const d = (x) => Aprinde(«x», 1);\nlet v = [1]; d(v[1])', '`v` has 1 element,'],
  ['let n = "doi"; Aprinde(«n * 2», 1)', '`"doi" * 2` does not give a number'],
  ['for (const x of [undefined]) Aprinde(«x», 1)', '`undefined` for `x`, from `x`.'],
  ['let p = {}; Aprinde(«p?.a?.b», 1)', 'from `p?.a?.b`'],
])('%s says where the missing value came from', async (marked, words) => {
  expect(await explained(marked)).toMatchObject({
    kind: 'argument',
    marked,
    message: expect.stringContaining(words),
  });
});
