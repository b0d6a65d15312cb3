import { expect, test } from 'vitest';
import { isKeptValues } from '../../../sandbox/kept-values.ts';
import { compile } from '../../../src/language/compile.ts';
import { withoutBlocking } from '../../../src/language/waits/without-blocking.ts';
import { run, sandbox } from '../support/run.ts';

test.each([
  ['7', 7],
  [' -2,5 ', -2.5],
  ['+2.50', 2.5],
  [',5', 0.5],
  ['−3', -3],
  ['', ''],
  ['  ', '  '],
  ['1,2,3', '1,2,3'],
  ['3 4', '3 4'],
  ['0x10', '0x10'],
  ['Infinity', 'Infinity'],
  ['9'.repeat(400), '9'.repeat(400)],
  ['Ștefan 😀', 'Ștefan 😀'],
])('Citeste reads line %#, and prompt leaves it a text', async (line, value) => {
  const { output } = await run(`Scrie(JSON.stringify([Citeste('?'), prompt()]))`, { lines: [line, line] });
  expect(JSON.parse(output[0])).toEqual([value, line]);
});

test('lines and choices are taken apart, and the run ends at the question that has no line', async () => {
  const text = `Scrie(Citeste(), Alege('?', ['a', 'b']), Citeste()); try { Citeste('More?') } finally { Scrie('no') }`;
  expect(await run(text, { lines: ['x', 'y'], answers: 'random' })).toMatchObject({
    output: [expect.stringMatching(/^x [ab] y$/)],
    question: { text: 'More?', choices: [] },
    problems: [],
  });
});

test.each([
  [{ text: `function ask() { return Citeste('?') } Scrie(ask() + 1)` }, '5'],
  [{ text: `Scrie(prompt('?') + 1)` }, '41'],
  [{ text: `n = Citeste("?")\nIHM.affiche(n + 1)`, language: 'pseudo' }, '5'],
])('%j waits for its line outside the engine', async (source, expected) => {
  const driver = { wait: () => 'end', answer: (machine) => (machine.isBlocked ? 'end' : { line: '4' }) };
  const machine = await sandbox.play(withoutBlocking(compile(source).compiled.program), driver, { seed: 1 });
  expect(machine.log.since(0).map(({ text }) => text)).toEqual([expected]);
});

test('a program may have a prompt of its own', async () => {
  expect((await run(`const prompt = '> '; Scrie(prompt)`)).output).toEqual(['> ']);
});

test('a kept value comes back as a copy, under any name', async () => {
  const text = `const top = [{ nume: 'Ană', scor: 1.5 }, null, false];
    Pastreaza('__proto__', top); top.pop();
    Scrie(JSON.stringify([Aminteste('__proto__'), Aminteste('old', 1), Aminteste('toString', 'none')]), Aminteste('x'))`;
  expect((await run(text, { kept: [['old', '0']] })).output).toEqual([
    '[[{"nume":"Ană","scor":1.5},null,false],0,"none"] undefined',
  ]);
});

test.each(['undefined', 'NaN', '() => 1', '[new Map()]', '{ a: undefined }', 'ring', 'new (class A {})()'])(
  '%s is refused, since it would not come back the same',
  async (value) => {
    const { problems } = await run(`const ring = []; ring.push(ring, ring);\nPastreaza('a', ${value})`);
    expect(problems).toMatchObject([{ kind: 'argument', line: 2 }]);
  },
);

test.each([
  `for (let n = 0; n < 100; n++) Pastreaza('n' + n, n); Pastreaza('n0', 1);\nPastreaza('more', 1)`,
  `Pastreaza('a', 'x'.repeat(19998));\nPastreaza('b', 1)`,
  `\nPastreaza('a', Matrice(1000, 1000))`,
])('keeping too much is an error that states the limit: %#', async (text) => {
  const { problems } = await run(text);
  expect(problems).toMatchObject([
    { kind: 'kept-too-much', line: 2, message: expect.stringContaining('100') },
  ]);
});

test('pseudo-code keeps values and reads held keys', async () => {
  const text = `Pastreaza("top", [3, Aminteste("n", 4)])\nIHM.affiche(Aminteste("top")[2], TastaTinuta("a"))`;
  expect((await run(text, { language: 'pseudo' })).output[0]).toBe('4 False');
});

test('stored values are checked before they are used', () => {
  expect(isKeptValues([['a', '[1]']])).toBe(true);
  for (const wrong of [null, {}, [['a']], [['a', 1]], [['a', '{']], [['a', `"${'x'.repeat(20_000)}"`]]])
    expect(isKeptValues(wrong)).toBe(false);
});

test('pseudo-code holds keys, reads lines and keeps sequences', async () => {
  const text = `scores = Aminteste("scores", [])
scores.ajoute(Citeste("Score ?") + 1)
Pastreaza("scores", scores)
while not TastaTinuta("sus"): Pauza(50)
Scrie(Aminteste("scores").taille(), Aminteste("scores")[2], Aminteste("autre") == Aucun)`;
  const given = { language: 'pseudo', lines: ['2,5'], kept: [['scores', '[9]']] };
  expect(await run(text, { ...given, keys: '<wait 120><+sus>' })).toMatchObject({
    output: ['2 3.5 True'],
    problems: [],
  });
  expect((await run(text, given)).output).toEqual([]);
});
