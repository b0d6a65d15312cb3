import { describe, expect, test } from 'vitest';
import { ScriptedDriver } from '../../../sandbox/scripted-driver.ts';
import { compile } from '../../../src/language/compile.ts';
import { explainFault } from '../../../src/language/explain-fault.ts';
import { problemMessage } from '../../../src/language/problem.ts';
import { withoutBlocking } from '../../../src/language/waits/without-blocking.ts';
import { sandbox } from '../support/run.ts';

/** Plays with a hundredth of the usual allowance, so a proof has to come early. */
async function play(text, source = {}) {
  const { compiled, problems } = compile({ text, ...source });
  expect(problems).toBeUndefined();
  const machine = await sandbox
    .allowing(1_600_000)
    .play(compiled.program, new ScriptedDriver([], 1000), { seed: 1 });
  const { error } = machine;
  return { error, message: error && problemMessage('en', explainFault(error, compiled)) };
}

const unchanged = (name) => `\`${name}\` never changes`;
const NO_EXIT = 'it never reaches a `break` or a wait';
const STAYS_TRUE = 'nothing in it can make its condition false';

describe('a loop that cannot end is proved so, with its line and why', () => {
  test.each([
    ['let y = 1;\nwhile (y < 11) { Aprinde(3, y); }', unchanged('y')],
    ['let y = 1;\nwhile (y < 11) { console.log("y = " + y, `${y}`); Mesaj(y) }', unchanged('y')],
    ['let x = 1, y = 1;\nwhile (y <= 10) { Aprinde(x, y, ROSU); x++; }', unchanged('y')],
    ['var j = 0;\nfor (var i = 0; i < 5; j++) {}', unchanged('i')],
    ['for (let y = 1; y < 4; y++)\nfor (let x = 1; x < 4; y++) Aprinde(x, y)', unchanged('x')],
    ['\nfor (let i = 0; i < 5; i + 1) Stinge(i, 1)', unchanged('i')],
    ['let i = 0;\ndo { i = i++ } while (i < 3)', STAYS_TRUE],
    ['let i = 0;\nwhile (i < 9) { if (i == 4) continue; i++ }', unchanged('i')],
    ['let i = 0;\nwhile (i < 9) { if (i > 20) break; if (i % 2) i++ }', unchanged('i')],
    ['let n = 123, s = 0;\nwhile (n > 0) { s += n % 10; Math.floor(n / 10) }', unchanged('n')],
    ['let v = [1, 2], i = 0, s = "";\nwhile (i < v.length) { s += v[i]; Scrie(v) }', unchanged('i')],
    ['let v = [], i = 0;\nwhile (i < 5) v.push(i)', unchanged('i')],
    ['let v = [], cell = [1, 2];\nwhile (cell !== 0) v.unshift(cell)', unchanged('cell')],
    ['let m = Matrice(3, 3), i = 0;\nwhile (i < 3) m[i][0] = Aleator(1, 6)', unchanged('i')],
    [
      'let lo = 0, hi = 9;\nwhile (lo < hi) { const mid = Math.floor((lo + hi) / 2); lo = mid }',
      unchanged('lo'),
    ],
    ['function f(n) {\nwhile (n > 0) Aprinde(n, 1) }\nAnimeaza(() => f(2), 10)', unchanged('n')],
    ['let y = 1; const next = (y) => y + 1;\nwhile (y < 9) next(y)', unchanged('y')],
    ['let gata = false; AscultaTaste(() => (gata = true));\nwhile (!gata) {}', unchanged('gata')],
    ['let y = 1;\nwhile (y < 11); { y++ }', 'the `;` after its bracket'],
    ['\nwhile (true) {}', NO_EXIT],
    [
      '\nfor (;;) Aprinde(Aleator(1, 10), Math.floor(Math.random() * 10) + 1, Math.random() < 0.5 ? ROSU : GRI)',
      NO_EXIT,
    ],
    ['let x = 1;\nwhile (true) { StingeTot(); Aprinde(x, 1); x++; if (x > 10) x = 1 }', NO_EXIT],
    [
      `const m = Matrice(10, 10);\nwhile (true) draw();
       function draw() { for (let i = 0; i < 10; i++) for (let j = 0; j < m[i].length; j++) if (m[i][j] == 0) Aprinde(i + 1, j + 1) }`,
      NO_EXIT,
    ],
    ['\nfor (let x = 1; x <= 10; x--) Aprinde(x, 1)', '`x` keeps falling'],
    ['\nfor (let x = 10; x > 0; x++) Scrie(x)', '`x` keeps growing'],
    ['let x = 0;\nwhile (x != 10) x += 3', '`x` keeps growing'],
    ['let x = 0;\nwhile (x !== 1) x += 0.1', '`x` keeps growing'],
    ['let x = 0;\nwhile (x != 1 || x != 2) x = 1 - x', STAYS_TRUE],
    ['let x = 0;\nwhile (x = 5) Scrie(x)', STAYS_TRUE],
    ['let p = { x: 0, y: 0 };\nwhile (p.x < 5) p.y++', STAYS_TRUE],
    ['class A { n = 1; go() {\nwhile (this.n > 0) this.n++ } }\nnew A().go()', STAYS_TRUE],
    ['var i;\nfor (i = 0; i < 10; i++) for (i = 0; i < 5; i++) Aprinde(i + 1, 1)', STAYS_TRUE],
  ])('%s', async (text, why) => {
    const { error, message } = await play(text);
    expect(message).toContain(`line 2 does not end, because ${why}`);
    expect(error.reason).toBeDefined();
  });

  test.each([
    ['y = 1\nwhile y < 11:\n  Aprinde(3, y)', unchanged('y')],
    ['y = 1\nwhile y <= 10:\n  IHM.affiche("y = " + y)\n  x = y + 1', unchanged('y')],
    ['y = 1\nwhile y < 11:\n  Scrie(y mod 2)\n  y = y - 1', '`y` keeps falling'],
    ['\nwhile True:\n  for x in 1 à 3:\n    Aprinde(x, hasard(1, 9))', NO_EXIT],
    ['gata = False\nwhile not gata:\n  pass', unchanged('gata')],
    ['FUNCTION f(v, i):\n  while i <= v.taille():\n    s = v[i] * 2\nf([1, 2], 1)', unchanged('i')],
    ['i = 1\nFUNCTION f(n):\n  return n + 1\nwhile i < 3:\n  f(i)', unchanged('i')],
  ])('in pseudo-code: %s', async (text, why) => {
    const line = text.split('\n').findIndex((row) => row.includes('while')) + 1;
    const { message } = await play(text, { language: 'pseudo' });
    expect(message).toContain(`line ${line} does not end, because ${why}`);
    expect(message).not.toContain('Pauza');
  });

  test('in a program that waits elsewhere, as a live run plays it', async () => {
    const text =
      'let y = 1; Pauza(5); const dot = () => Aprinde(1, y); function f() { dot() } while (y < 5) f()';
    const program = withoutBlocking(compile({ text }).compiled.program);
    const { error } = await sandbox.allowing(1e6).play(program, new ScriptedDriver([], 1000), { seed: 1 });
    expect(error.reason).toEqual({ why: 'unchanged', name: 'y' });
  });

  test('through a function of a supporting file', async () => {
    const support = [
      { name: 'dot.js', text: 'const colour = ROSU; function dot(y) { Aprinde(1, y, colour) }' },
    ];
    expect((await play('let y = 1; while (y < 5) dot(y)', { support })).error.reason).toEqual({
      why: 'unchanged',
      name: 'y',
    });
  });
});

describe('no alarm', () => {
  // Each goes round long enough to be examined more than once. `LATE` is true only in the last turn.
  const LATE = '++n > 100000';
  test.each([
    'while (false) {} let z = 5; while (z < 3) {}',
    `while (true) if (${LATE}) break`,
    `out: for (;;) for (;;) if (${LATE}) break out`,
    `(() => { while (true) if (${LATE}) return })()`,
    `try { while (true) if (${LATE}) throw 1 } catch {}`,
    `try { while (true) if (${LATE}) missing } catch {}`,
    `try { while (true) if (${LATE}) y.a.b } catch {}`,
    `try { while (true) { if (${LATE}) early; let early } } catch {}`,
    `const c = 1; try { while (true) if (${LATE}) c = 1 } catch {}`,
    `try { while (true) Aprinde(1, ${LATE} ? 0.5 : 1) } catch {}`,
    `try { while (true) Aprinde(1, 1, ${LATE} ? "mov" : ROSU) } catch {}`,
    `try { while (true) { Culoare(y, 1); if (${LATE}) y *= 2 } } catch {}`,
    `const o = Object.freeze({ a: 1 }); try { (() => { "use strict"; while (true) if (${LATE}) o.a = 1 })() } catch {}`,
    `const big = 1n; try { while (true) if (${LATE}) big + 1 } catch {}`,
    `function f() { if (${LATE}) y = 11 } while (y < 11) f()`,
    `function f() {} this.f = () => { if (${LATE}) y = 11 }; while (y < 11) f()`,
    `Scrie = () => { if (${LATE}) y = 11 }; while (y < 11) Scrie()`,
    `Math.abs = () => { if (${LATE}) y = 11 }; while (y < 11) Math.abs(1)`,
    `const v = []; v.push = () => { if (${LATE}) y = 11 }; while (y < 11) v.push(1)`,
    `const o = { get a() { return ${LATE} } }; while (!o.a);`,
    `const o = { set a(v) { if (${LATE}) y = 11 } }; while (y < 11) o.a = 1`,
    `const o = { valueOf: () => ${LATE} }; while (o < 1);`,
    `Object.defineProperty(this, "g", { get: () => ${LATE} }); while (!g);`,
    `const o = new Proxy({ a: false }, { get: () => ${LATE} }); while (!o.a);`,
    `with ({ get y() { return ${LATE} } }) while (!y);`,
    `var g = 1; const all = this; while (g < 2) if (${LATE}) all.g = 2`,
    `(function (a) { const all = arguments; while (a < 2) if (${LATE}) all[0] = 2 })(1)`,
    `const a = { k: 0 }, b = a; while (a.k == 0) if (${LATE}) b.k = 1`,
    `const a = [0], b = [a]; while (a[0] == 0) if (${LATE}) b[0][0] = 1`,
    'const v = []; v[-100000] = 1; while (v[n] === undefined) n--',
    'const v = Vector(100000); v.push(1); while (v[n] == 0) n++',
    `const v = [1, 0]; while (v[1] == 0) if (${LATE}) v.unshift(0)`,
    `const v = []; v.unshift = () => { if (${LATE}) y = 11 }; while (y < 11) v.unshift(1)`,
    'const v = []; while (v.length < 100000) v.push(0)',
    'while (Aleator(1, 30000) != 1);',
    'while (Math.random() > 0.00003);',
    'while (Date.now() % 100000 != 500);',
    `while (true) if (${LATE}) Pauza(2000)`,
    `while (true) if (${LATE}) Alege("?", [1])`,
    'while (y > 1e-300) y *= 0.99',
    'while (y != Infinity) y *= 1.01',
    `while (y == y) if (${LATE}) y = 0 / 0`,
    'const v = []; try { while (true) v.push(0) } catch {}',
  ])('%s', async (text) => {
    expect((await play(`let y = 1, n = 0; ${text}`)).error?.reason).toBeUndefined();
  });

  test('a loop that only needs too long is not said to be endless for certain', async () => {
    const { message } = await play('let i = 0; while (i < 1e15) i++');
    expect(message).toContain('does not end, or goes round more often than is allowed');
  });
});
