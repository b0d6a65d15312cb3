import { expect, test } from 'vitest';
import { compile } from '../../../src/language/compile.ts';
import { withoutBlocking } from '../../../src/language/waits/without-blocking.ts';
import { bothWays } from './both-ways.ts';

const REST = 'function rest(n) { Pauza(5); return n }\n';
const pseudo = (text) => ({ text, language: 'pseudo' });

test.each(
  Object.entries({
    'a game loop': 'AscultaTaste((ev) => Scrie(TastaApasata(ev))); while (true) Pauza(150)',
    'a function': `${REST}Scrie(rest(1) + rest(2), [rest(3), ...[rest(4)]], \`\${rest(5)}\`)`,
    'arrows and aliases':
      'const nap = Pauza, f = (n) => nap(n), g = function (n) { f(n) }; g(4); Scrie(f.name, g.length)',
    'a callback of the program': 'function twice(f) { f(); f() } twice(() => { Pauza(3); Scrie(1) })',
    'a table of functions':
      'const states = { a() { Pauza(3); Scrie(this === states) } }; for (const k in states) states[k]()',
    'methods, private names and super': `class A { set v(n) { Scrie(n) } go(n) { Pauza(n); return this.k } }
      class B extends A { k = 2; #own() { return super.go(3) } go() { super.v = 7; return this.#own() + (() => super.go(1))() }
        static make() { Pauza(1); return new this() } }
      Scrie(B.make().go(), A.prototype.go.call({ k: 9 }, 2))`,
    parameters:
      'function f(a, { b } = { b: 2 }, ...c) { var a; Pauza(1); Scrie(a, b, c) } f(1); f(1, { b: 3 }, 4, 5)',
    'strict mode': `'use strict'\nfunction f() { Pauza(1); Scrie(this) } f(); Pauza(1); unknown = 1`,
    'a strict function': `function f() { 'use strict'\nPauza(1); Scrie(this); unknown = 1 } f()`,
    'key and click handlers': `${REST}AscultaTaste((ev) => Scrie(rest(ev.key))); AscultaClic(function (x) { Scrie(Alege('?', [x, 0])) })`,
    timers: `${REST}Animeaza(() => Scrie(rest(1)), 4); setTimeout(rest, 9); const t = setInterval(() => { rest(); clearInterval(t) }, 7); rest()`,
    promises: `${REST}Promise.resolve().then(() => Scrie('job')); AscultaTaste(() => { Promise.resolve(2).then(Scrie); rest(); Scrie(3) }); rest(); Scrie(1)`,
    'declarations that wait': `${REST}let a = 1, b = rest(a), c; const { d } = rest({ d: b }); var e = rest(4), [g] = [5], h
      Scrie(a, b, c, d, e, g, h, globalThis.a, globalThis.e, Object.keys(globalThis).sort())`,
    'variables in a waiting statement': `function show() { Scrie(i, k, v, w) }
      for (var i = 0, w; i < 2; i++) for (var k in [1]) for (var v of [3]) { if (i) var w = 1; else var w\nPauza(1); show() }`,
    'the list of a loop': `${REST}a: for (const x of rest([1, 2])) for (var y of rest([x])) { Scrie(y); continue a } for (const y of rest(y));`,
    'a list that is none': `${REST}for (const x of rest(3));`,
    hoisting:
      'Scrie(late(), v); Pauza(1); var v = 1; function late() { return 1 } function late() { return 2 }',
    'a function in a block':
      'Scrie(inner); { Pauza(1); function inner() { Pauza(2) } inner() } Scrie(inner.name)',
    'a let that is read too early': 'function f() { return x }\nPauza(1); f(); let x',
    'a let that is set too early': 'Pauza(1); x = 1; Pauza(1); let x',
    'a let in its own value': `const f = () => x\nPauza(1)\nlet x = f()`,
    'a class that is used too early': 'AscultaTaste(() => new A()); Pauza(100); class A {}',
    'a changed constant': `function f() { c = 2 }\nconst c = Alege('?', [1]); Pauza(1); f()`,
    'a name of JavaScript': 'Pauza(1); const Set = 1; Pauza(1); Scrie(Set, typeof globalThis.Set)',
    'an error some calls down': `function a() { Pauza(1); /* 😀 */ null.x }\nconst o = { b: () => a /* ( */ () }\no.b()`,
    'an error in a handler': `${REST}AscultaTaste(function key() { rest(); missing() }); rest()`,
    'a wrong argument': `${REST}rest(); (function () { Pauza('a') })()`,
    'a wrong argument after return': `function f() { Pauza(1); return Alege('?', []) } f()`,
    'an arrow that fails in an ordinary call': `const f = (n) => Pauza(n); f(1); [-1].map(f)`,
    'a missing method': `const o = { go() { Pauza(1) } }; o.go(); [].go()`,
    'try and finally': `function f() { try { Pauza(1); throw 1 } finally { Pauza(2); Scrie('f') } } try { f() } catch (e) { Pauza(3); Scrie(e) } f()`,
    'one warning for a line': `function f(n) { if (n) Pauza(1); Aprinde(0, n) } f(1); [0].map(f)`,
    'lines with no semicolon': `${REST}let n = 1\nrest(n)\nn++\nif (n) rest(1)\nelse rest(2)\nfunction f() { return(rest)(3) }\nScrie(f())`,
    recursion:
      'function down(n) { if (n % 20 === 0) Pauza(1); return n && 1 + down(n - 1) } Scrie(down(100))',
    'recursion in the list of a loop': `function all(n) { if (!n) return [Alege('?', [1])]; const found = []; for (const x of all(n - 1)) found.push(x, n); return found } Scrie(all(3))`,
    'an endless loop after a wait': 'function f() { Pauza(1); let y = 1; while (y < 11) Aprinde(3, y) } f()',
    'an endless loop that might wait':
      'Pauza(1); var y = 1; if (y) { Pauza(1); while (y < 11) Aprinde(3, y) }',
    'a supporting file': {
      support: [{ name: 'a.js', text: `${REST}const one = rest(1)` }],
      text: 'Scrie(rest(one)); rest(null).x',
    },
    'pseudo-code': pseudo(`CLASS A:
  METHOD demande(choix):
    return IHM.choisit("?", choix)
CLASS B INHERITS A:
  METHOD demande(choix):
    Pauza(2)
    return super.demande(choix) + 1
FUNCTION joue():
  for i in 1 à 3:
    IHM.affiche(B().demande([1, 2, 2]))
  B().demande([])
joue()`),
  }),
)('%s: no wait blocks, and nothing else changes', async (_, source) => {
  const { seen, expected, waits } = await bothWays(source);
  expect(seen).toEqual(expected);
  expect(waits.left).toBeGreaterThan(0);
  expect(waits.blocked).toBe(0);
});

test.each(
  Object.entries({
    'a callback of map': `${REST}AscultaTaste(() => Scrie(rest(0))); Scrie([1, 2].map(rest), rest(3))`,
    'a getter': `${REST}Scrie({ get x() { return rest(1) } }.x, rest(2))`,
    'a constructor': `${REST}class A { v = rest(1); constructor() { rest() } } function B() { this.v = rest(2) } Scrie(new A(), new B(), rest(3))`,
    'a default value': `${REST}function f(a = rest(1)) { return rest(a) } Scrie(f())`,
    'an optional call': `${REST}const o = { rest }; Scrie(o?.rest(rest(1)), o.no?.rest(2).rest(3))`,
    'the variable of a loop': `${REST}try { for (const [a = rest(1)] of [[]]) Scrie(rest(a)) } finally { rest() }`,
    arguments: 'function f() { Pauza(1); Scrie(arguments.length) } f(1, 2)',
    'an async function': 'async function f() { Pauza(1); await 0; Pauza(2); null.x } f(); Pauza(3)',
    'a generator': 'function* g() { Pauza(1); yield 1 } Scrie([...g()])',
    eval: 'for (;;) { eval("var v = 1"); Pauza(1); break } Scrie(v)',
    'a variable named yield': 'var yield = 1; Pauza(yield)',
    'a name declared in two files': {
      support: [{ name: 'a.js', text: 'let a; Pauza(1)' }],
      text: 'Scrie(1); Pauza(1); let a',
    },
    'deeply nested functions': `${'(() => { Pauza(1); '.repeat(30)}${'})()'.repeat(30)}`,
  }),
)('%s: a wait blocks, and nothing else changes', async (_, source) => {
  const { seen, expected, waits } = await bothWays(source);
  expect(seen).toEqual(expected);
  expect(waits.blocked).toBeGreaterThan(0);
});

test("the learner's own Pauza wins, however it is defined", async () => {
  for (const own of ['function Pauza(n) { Scrie(n) }', 'Pauza = Scrie;', 'const Pauza = (n) => Scrie(n);']) {
    const { seen } = await bothWays(`${own} Pauza(7); Alege('?', [1])`);
    expect(seen).toMatchObject({ output: ['7'], moments: [{ clock: 0 }] });
  }
});

test('endless recursion through a waiting function is told as such', async () => {
  const { seen } = await bothWays('function f(n) { if (n < 0) Pauza(1); f(n + 1) } f(0)');
  expect(seen.error.kind).toBe('recursion');
});

test.each([
  'Aprinde(1, 1)',
  'Animeaza(() => Aprinde(1, 1), 50) // with no Pauza',
  'function Pauza() {} Pauza()',
])('a program that never waits is left as it is: %s', (text) => {
  const { program } = compile({ text }).compiled;
  expect(withoutBlocking(program)).toBe(program);
});
