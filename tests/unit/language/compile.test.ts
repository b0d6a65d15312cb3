import { expect, test } from 'vitest';
import { compile } from '../../../src/language/compile.ts';
import { testedKeys } from '../../../src/language/tested-keys.ts';
import { litPoints, run } from '../support/run.ts';

test.each([
  ['labels', 'let n = 0; a: while (n < 3) { n++; for (;;) continue a }\nScrie(n)', '3'],
  [
    'no braces, no semicolons',
    'let n = 0\nif (n == 0) while (n < 2) n++\nelse n = 9\ndo n++\nwhile (n < 4)\nScrie(n)',
    '4',
  ],
  [
    'a loop as the body of a loop',
    'let n = 0; for (const a of [1, 2]) for (const b in [1, 2]) while (n < 5) n++; Scrie(n)',
    '5',
  ],
  ['a local Aprinde', 'function f(Aprinde) { Aprinde(1, 2, 3) } f(Scrie)', '1 2 3'],
  ['Aprinde assigned to', 'Aprinde = Scrie; Aprinde(1, 2, 3)', '1 2 3'],
])('counting loops changes no meaning: %s', async (_, source, line) => {
  expect(await run(source)).toMatchObject({ output: [line], problems: [] });
});

test('Aprinde works as a value too', async () => {
  const { screen } = await run('const f = Aprinde; f(1, 1); f(2, 1, ROSU); Aprinde(...[3, 1], GRI)');
  expect(litPoints(screen)).toEqual(['1,1#', '2,1R', '3,1+']);
});

test("a fault's column is the author's, whatever was added before it", async () => {
  const line = 'let s = "ș😀"; while (s) { Aprinde(1, 1, ROSU); zz }';
  expect((await run(`// țară\n${line}`)).problems).toMatchObject([
    { line: 2, column: line.indexOf('zz') + 1 },
  ]);
});

test.each([
  ['for (let i = 0; i < 9; i++) {}', 0],
  ['function f() { for (var i = 0; i < 9; i++) {} for (var i = 1; i <= 3; i++) {} }', 0],
  ['for (let i = 0; i < 9; i++) i--', 1],
  ['function g() { i = 0 } for (var i = 0; i < 9; i++) g()', 1],
  ['for (let i = 0; i < 9; j++) {}', 1],
  ['for (let i = 0; i < 9; i--) {}', 1],
  ['for (let i = 0; i < 1e9; i++) {}', 1],
])('in %s, %i loops could be the busy one', (text, count) => {
  expect(compile({ text }).compiled.program.loopCount).toBe(count);
});

test.each([
  ['var t = TastaApasata(ev); if (t == "a" || "sus" === t) {} if (other == "z") {}', 'a sus'],
  ['switch (TastaApasata(ev)) { case "w": case "spatiu": }', 'w spatiu'],
  ['function move(k) { if (k != "d") return } move(TastaApasata(ev))', 'd'],
  ['const hero = { x: 1, move(k) { if (k == "d") this.x++ } }; hero.move(TastaApasata(ev))', 'd'],
  ['class Hero { move(k) { if (k == "q") return } } new Hero().move(TastaApasata(ev))', 'q'],
  ['const steps = { jos: 1, "s": 2 }; steps[TastaApasata(ev)]', 'jos s'],
  ['const t = TastaApasata(ev); "xy".includes(t); ["enter"].indexOf(t)', 'x y enter'],
  ['const t = TastaApasata(ev); if (t >= "1" && t <= "3") {}', '1 2 3'],
  ['if (TastaApasata(ev) == "ArrowUp") {}', ''],
])('the pad for %s has: %s', (text, keys) => {
  expect(testedKeys([compile({ text }).compiled.main.ast]).join(' ')).toBe(keys);
});
