import { expect, test } from 'vitest';
import { KeyScriptError, parseMoves, writeMove } from '../../../sandbox/key-script.ts';
import { compile } from '../../../src/language/compile.ts';
import { run } from '../support/run.ts';

const frames = async (expression, keys) =>
  (await run(`Animeaza(() => Scrie(+(${expression})), 100)`, { keys, until: 400 })).output.join('');

test.each([
  ["TastaTinuta('a')", '<+a><wait 250><-a>', '1100'],
  ["TastaTinuta('A')", '<wait 150><+A>', '0111'],
  ["TastaTinuta(' ')", '<+spatiu>', '1111'],
  ["TastaTinuta('a')", 'a', '0000'],
  ["TastaTinuta('a')", '<+a><wait 150>a', '1000'],
  ["TastaTinuta('a')", '<+a><+a><wait 150><-a><-a>', '1000'],
  ["TastaTinuta('w') + TastaTinuta('sus')", '<+w><wait 150><+sus><wait 100><-w>', '1211'],
  ["TastaTinuta('a', 1)", '<2:+a>', '0000'],
  ["TastaTinuta('a', 2)", '<2:+a><+a><wait 150><-a><wait 100><2:-a>', '1100'],
  ["TastaTinuta('a')", '<2:+a>', '1111'],
])('%s under %s gives %s', async (expression, keys, expected) => {
  expect(await frames(expression, keys)).toBe(expected);
});

test('a listener hears presses and no releases, and finds its own key down', async () => {
  const text = `AscultaTaste((ev) => Scrie(TastaApasata(ev), TastaTinuta('a'), TastaTinuta('b')))`;
  const { output } = await run(text, { keys: '<+a>b<-a>c' });
  expect(output).toEqual(['a true false', 'b true true', 'c false false']);
});

test.each([
  ['aa', '00'],
  ['<+a><+a><+a>', '011'],
  ['<+a><-a><+a>', '00'],
  ['<+a><+b><+a>', '001'],
  ['<+a><2:+a><2:+a>', '001'],
])('under %s the repeats are %s, also for handlers that start late', async (keys, expected) => {
  for (const wait of ['', 'Pauza(100)']) {
    const text = `AscultaTaste((ev) => { Scrie(+ev.repeat); ${wait} })`;
    expect((await run(text, { keys })).output.join('')).toBe(expected);
  }
});

test('a handler that waits sees its key go up, and the next handler starts after it', async () => {
  const text = `AscultaTaste((ev) => {
    let n = 0;
    while (TastaTinuta('a')) { n++; Pauza(100); }
    Scrie(TastaApasata(ev), n);
  })`;
  expect((await run(text, { keys: '<+a><wait 50>b<wait 200><-a>a' })).output).toEqual(['a 3', 'b 0', 'a 1']);
});

test('a loop that looks at a key and never waits is called endless', async () => {
  const { problems } = await run(`let x = 1;\nwhile (true) { if (TastaTinuta('a')) x = 2; }`);
  expect(problems).toMatchObject([{ kind: 'endless', line: 2 }]);
});

test.each(["'ArrowUp'", '1', "''"])('%s is no key, and the error names the real ones', async (key) => {
  expect((await run(`TastaTinuta(${key})`)).problems[0].message).toMatch(/tasta.*'stanga'/s);
});

test.each([
  ["TastaTinuta('a')", true],
  ['const held = TastaTinuta', true],
  ["// TastaTinuta('a')", false],
  ["function TastaTinuta() {} TastaTinuta('a')", false],
  ['AscultaTaste((ev) => { if (ev.repeat) return; })', true],
  ["AscultaTaste((ev) => Scrie(ev['repeat']))", true],
  ['AscultaTaste(({ key, repeat }) => Scrie(key, repeat))', true],
  ["AscultaTaste(() => Scrie('*'.repeat(3), { repeat: 2 }))", false],
  ['const song = { repeat: true }; Scrie(song.repeat)', false],
])('whether %s reads held keys: %s', (text, reads) => {
  expect(compile({ text }).compiled.program.readsHeldKeys).toBe(reads);
});

test('a program that only tells repeats does not listen once its listener is gone', async () => {
  const text = 'AscultaTaste((ev) => ev.repeat || AscultaTaste()); Animeaza(() => {});';
  expect((await run(text, { keys: 'a', until: 400 })).listening).toBe(false);
});

test('every held key can be written and read back, and the signs stay keys', () => {
  const moves = ['a', '+', '-', '<', '>', ':', 'sus'].flatMap((key) =>
    [{}, { player: 2 }].flatMap((by) => [
      { kind: 'key', key, isHeld: true, ...by },
      { kind: 'release', key, ...by },
      { kind: 'key', key, ...by },
    ]),
  );
  for (const move of moves) expect(parseMoves(writeMove(move))).toEqual([move]);
  expect(parseMoves('<+>>').map(({ key }) => key)).toEqual(['+', '>']);
  expect(() => parseMoves('<+up>')).toThrow(KeyScriptError);
});

test('a game of held keys is listening for as long as it runs', async () => {
  const game = `Animeaza(() => TastaTinuta('q') && Animeaza(), 100)`;
  expect((await run(game, { until: 400 })).listening).toBe(true);
  expect((await run(game, { keys: '<+q>', until: 400 })).listening).toBe(false);
});
