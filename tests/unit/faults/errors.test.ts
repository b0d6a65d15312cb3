import { expect, test } from 'vitest';
import { explained, explainedSoon } from './explained.ts';

const BOARD = 'let m = Matrice(3, 4);\n';

test.each([
  [
    'index',
    `${BOARD}Scrie(«m[3]»[0])`,
    'I cannot read `m[3][0]`, because `m` has 3 rows, and there is no row with index 3. Use an index from 0 to 2.',
  ],
  ['index', `${BOARD}for (let i = 1; i <= 3; i++) «m[i]»[0] = Math.abs(i)`, 'put a value into `m[i][0]`'],
  ['index', `${BOARD}let i = 0; «m[i - 1]»[0]++`, 'index -1. Make sure that `i - 1` stays between 0 and 2.'],
  ['index', `${BOARD}«m[3 / 2]»[0] += 1`, 'the index 1.5 into `m` is not a whole number'],
  ['index', 'let m = []; «m[0]»[0] = 1', '`m` is empty'],
  ['index', `${BOARD}let r = m[5];\n«r».x = Math.abs(1)`, 'no row with index 5 (line 2)'],
  ['no-value', `${BOARD}let i; Scrie(«m[i]»[0])`, '`i` has not been given a value'],
  ['no-value', 'let p; Scrie(«p».x)', '`p` has not been given a value'],
  ['no-value', 'let p = null; «p».muta()', 'because `p` is `null`'],
  ['no-value', 'let j = { cap: {} }; Scrie(«j.cpa».x)', '`j` has no value called `cpa`'],
  ['no-value', 'let a = {}, b = null;\nlet { x } = a;\nlet { y } = «b»', 'its value is `null`'],
  ['not-a-function', 'let n = 3; Scrie(«n»(2 + 1))', '`n` is not a function: its value is `3`'],
  ['not-a-function', 'let v = []; «v.pus»(1)', '`v` has no function called `pus`'],
  ['error', '«[1].map(3)»', 'could not do'],
  ['too-early', 'Scrie(1 + «a»);\nlet a = 1', 'before its declaration on line 2'],
  ['too-early', 'function f() { let a = «a» + 1 } f()', 'without using `a`'],
  ['not-iterable', 'let n = 3;\nfor (const a of [1]) Scrie(a);\nfor (const i of «n») {}', 'i < n; i++'],
  ['not-iterable', 'let p;\nScrie(1);\nlet [x, y] = «p»', '`p` has not been given a value'],
  ['not-iterable', 'Scrie(..."ab", ...«{ a: 1 }»)', 'its value is `{a: 1}`'],
  ['thrown', 'if (1) «throw new Error("Tabla e plină")»', 'Tabla e plină'],
  ['thrown', '«throw new TypeError("not a function")»', '`throw`: not a function'],
  ['thrown', 'class E extends Error {}\n«throw new E("gata")»', '`throw`: gata'],
  ['thrown', 'try { throw 1 } catch {}\nif (1) «throw"stop"»\nthrow 2', '"stop"'],
  ['recursion', 'const g = () => 1;\nfunction f(n) { return g() + «f(n)» }\nf(1)', '`f` called itself'],
  ['recursion', 'function f() {\n  Aprinde(1, 1);\n  «f()»;\n}\nf()', 'Move the call out of the function'],
  ['recursion', 'let n = 1;\nfunction f() { if (n++) «f()» }\nf()', 'needs a case in which it stops'],
  ['recursion', 'function f(n) { «f(n - 1)» }\nf(1)', 'needs a case in which it stops'],
  ['recursion', 'function a() { b() }\nfunction b() { «a()» }\na()', '`a` and `b` called each other'],
])('%s: %s', async (kind, marked, words) => {
  const message = expect.stringContaining(words);
  expect(await explained(marked)).toMatchObject({ kind, marked, message, fixed: undefined });
});

test.each([
  ['let v = [1]; Scrie(«v.length»())', 'let v = [1]; Scrie(v.length)'],
  [`${BOARD}Scrie(«m»(1, 2))`, `${BOARD}Scrie(m[1][2])`],
  ['const n = 1; Scrie(n); «n» += Math.abs(n)', 'let n = 1; Scrie(n); n += Math.abs(n)'],
  ['for (const i = 0; i < 3; «i»++) Scrie(i)', 'for (let i = 0; i < 3; i++) Scrie(i)'],
  ['const n = 1; Scrie(n); ++«n»', 'let n = 1; Scrie(n); ++n'],
])('%s has a fix', async (marked, fixed) => {
  expect(await explained(marked)).toMatchObject({ severity: 'error', marked, fixed });
});

test.each([
  ['let i = 0, n = 5;\n«while (i < n)» { Aprinde(1, 1) }', 'i'],
  ['var j = 0;\n«for (var i = 0; 5 > i; j++)» {}', 'i'],
  ['let i = 0;\n«while (i < 5)» { let i = 1; i++ }', 'i'],
  ['let v = [1], i = 0;\n«while (v[i] > 0)» {}', 'i'],
  ['let gata = false; AscultaTaste(() => (gata = true));\n«while (!gata)» {}', 'gata'],
  ['let i = 0;\n«while (i < 5)» [i].sort()', 'i'],
  ['let i = 0, n = 5;\n«while (n > i)» [i--].sort()', undefined],
  ['let i = 0; const f = () => [i--];\n«while (i < 5)» f()', undefined],
  ['let v = [], n = 5;\n«while (v.length < n)» v.sort()', undefined],
  ['Scrie(1);\n«while (true)» [].sort()', undefined],
])('the endless loop in %s is blamed on %s', async (marked, name) => {
  const words = `line 2 does not end, ${name ? `because \`${name}\` never changes` : 'or goes round more often'}`;
  expect(await explainedSoon(marked)).toMatchObject({ marked, message: expect.stringContaining(words) });
});

test('a fault in a key handler is traced with the same keys and dice', async () => {
  const marked = `// tablă și piese\n${BOARD}let i = Aleator(0, 1);\nAscultaTaste(() => { «m[++i]»[0] = 1 })`;
  const message = expect.stringContaining('no row with index 3');
  expect(await explained(marked, { keys: 'a<wait 50>aa', seed: 9 })).toMatchObject({
    line: 4,
    marked,
    message,
  });
});

test('a getter is read no more often for the explanation', async () => {
  const marked = `${BOARD}let n = 2; const o = { get i() { return ++n } }; «m[o.i]»[0]`;
  expect((await explained(marked)).message).toContain('no row with index 3');
});

test('the explanation stays plain when the second run goes another way', async () => {
  const marked = `${BOARD}function f() { «m[5]»[0] }\nif (String(f).length > 30) Scrie(1); f()`;
  expect(await explained(marked)).toMatchObject({
    marked,
    message: expect.stringContaining('`m[5]` is `undefined`'),
  });
});

test("a fault in a supporting file is shown at the learner's call, and blames none of their code", async () => {
  const support = [{ name: 'ajutor.js', text: 'function pune(m) { m[9][0] = 1 }' }];
  const marked = 'let m = [[1]]; m[0][0] = «pune(m)»';
  expect(await explained(marked, { support })).toMatchObject({ kind: 'error', marked });
});
