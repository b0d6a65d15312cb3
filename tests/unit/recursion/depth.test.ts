import { expect, test } from 'vitest';
import { LIMITS } from '../../../sandbox/limits.ts';
import { compile } from '../../../src/language/compile.ts';
import { DebugSession } from '../../../src/runs/debug/debug-session.ts';
import { explained } from '../faults/explained.ts';
import { run, sandbox } from '../support/run.ts';

const SUM = 'function sum(n) {\n  if (n === 0) return 0\n  return n + sum(n - 1)\n}';

test.each([
  ['a declaration', 'function f(n) { return n ? 1 + f(n - 1) : 0 }'],
  ['an arrow', 'const f = n => n ? 1 + f(n - 1) : 0'],
  ['a function in a variable', 'var f = function (n) { return n ? 1 + f(n - 1) : 0 }'],
  ['a named function expression', 'const f = function me(n) { return n ? 1 + me(n - 1) : 0 }'],
  [
    'an inner function',
    'function f(n) { let k = 0; function go() { if (k < n) { k++; go() } } go(); return k }',
  ],
  ['a method', 'const o = { m(n) { return n ? 1 + this.m(n - 1) : 0 } }, f = n => o.m(n)'],
  [
    'a private method',
    'class A { #m(n) { return n ? 1 + this.#m(n - 1) : 0 } static f = n => new A().#m(n) } f = A.f',
  ],
  [
    'a prototype',
    'function A() {} A.prototype.m = function (n) { return n && 1 + this.m(n - 1) }; f = n => new A().m(n)',
  ],
  [
    'two functions',
    'function f(n) { return n ? 1 + g(n - 1) : 0 } function g(n) { return n ? 1 + f(n - 1) : 0 }',
  ],
  ['for … of', 'function f(n) { for (const d of [1]) if (n) return 1 + f(n - d); return 0 }'],
  [
    'the list of for … of',
    'function g(n) { if (!n) return [0]; a: for (const k of g(n - 1)) { if (k < 0) continue a; return [k + 1] } } f = n => g(n)[0]',
  ],
  ['forEach', 'function f(n) { let k = 0; if (n) [1].forEach(d => { k = 1 + f(n - d) }); return k }'],
  [
    'forEach of a set',
    'let k = -1; function f(n) { k++; if (n) new Set([n - 1]).forEach(m => f(m)); return k }',
  ],
  ['forEach by name', 'let k = -1; function f(n) { k++; if (n) [n - 1].forEach(f); return k }'],
  ['map in reduce', 'const f = n => n && [1].reduce((a, d) => a + [n - d].map(m => f(m))[0], 1)'],
  ['some', 'let k = -1; function g(n) { k++; return !n || [1].some(d => g(n - d)) } f = n => g(n) && k'],
  [
    'call and apply',
    'function f(n) { return n && 1 + (n % 2 ? f.call(null, n - 1) : f.apply(null, [n - 1])) }',
  ],
  ['a default value', 'function f(n, seen = new Set()) { return n ? f(n - 1, seen.add(n)) : seen.size }'],
  ['arguments', 'function f() { return arguments[0] && 1 + f(arguments[0] - 1) }'],
  [
    'a list with ?.',
    `class L { constructor(next) { this.next = next } size() { return 1 + (this.next?.size() ?? 0) } }
     function f(n) { let list; while (n--) list = new L(list); return list.size() }`,
  ],
])('10,000 calls fit in %s', async (_, text) => {
  expect(await run(`${text}\nScrie(f(10000))`)).toMatchObject({ output: ['10000'], problems: [] });
});

test.each([
  ['four calls', 'fill(x + 1, y); fill(x - 1, y); fill(x, y + 1); fill(x, y - 1)', 100],
  ['forEach', '[[1, 0], [-1, 0], [0, 1], [0, -1]].forEach(([a, b]) => fill(x + a, y + b))', 100],
  ['a function that is handed a callback', 'around(x, y, (a, b) => fill(a, b))', 50],
])('a flood fill by %s covers the screen', async (_, neighbours, side) => {
  const { screen, problems } = await run(`Ecran(${side}, ${side});
    function around(x, y, visit) { visit(x + 1, y); visit(x - 1, y); visit(x, y + 1); visit(x, y - 1) }
    function fill(x, y) {
      if (x < 1 || y < 1 || x > ${side} || y > ${side} || Culoare(x, y) === ROSU) return;
      Aprinde(x, y, ROSU);
      ${neighbours}
    }
    fill(1, 1)`);
  expect(problems).toEqual([]);
  expect(screen.join('')).toBe('R'.repeat(side * side));
});

test('recursion may pass through a wrapper, whose calls count too', async () => {
  const { output, problems } = await run(`function remember(work) {
      const known = new Map();
      return (n) => known.get(n) ?? known.set(n, work(n)).get(n);
    }
    const sum = remember((n) => n && n + sum(n - 1));
    Scrie(sum(5000))`);
  expect({ output, problems }).toEqual({ output: ['12502500'], problems: [] });
});

test('recursion may pass from one file to another', async () => {
  const support = [{ name: 'odd.js', text: 'function isOdd(n) { return n > 0 && isEven(n - 1) }' }];
  const text = 'function isEven(n) { return n === 0 || isOdd(n - 1) }\nScrie(isEven(10000))';
  expect(await run(text, { support })).toMatchObject({ output: ['true'], problems: [] });
});

test.each([
  'FUNCTION f(n):\n  if n == 0: return 0\n  return 1 + f(n - 1)\nScrie(f(10000))',
  'CLASS A\n  METHOD f(n):\n    if n == 0: return 0\n    return 1 + self.f(n - 1)\nScrie(A().f(10000))',
])('10,000 calls fit in pseudo-code (%#)', async (text) => {
  expect(await run(text, { language: 'pseudo' })).toMatchObject({ output: ['10000'], problems: [] });
});

test('the limit is a count, and all of it is there again after an error', async () => {
  const most = LIMITS.recursiveCalls;
  const { output, problems } = await run(`${SUM}
    try { sum(-1) } catch {}
    Scrie(sum(${most - 1}))
    sum(${most})`);
  expect(output).toEqual([String((most * (most - 1)) / 2)]);
  expect(problems).toMatchObject([{ kind: 'recursion', line: 3 }]);
  expect(problems[0].message).toContain('limit of 12,000 unfinished calls');
});

test('the function that never stops is blamed, and not the deep one that called it', async () => {
  const marked = 'function down(n) { n ? down(n - 1) : spin() }\nfunction spin() { «spin()» }\ndown(3000)';
  expect(await explained(marked)).toMatchObject({
    marked,
    message: expect.stringContaining('`spin` called'),
  });
});

test.each([
  ['a constructor', 'class A { constructor(n) { if (n) new A(n - 1) } }\nconst f = (n) => new A(n)', 600],
  ['a getter', 'const f = (n) => n && { get next() { return f(n - 1) } }.next', 300],
])(
  'recursion through %s keeps the depth that it had, and is told the truth past it',
  async (_, text, depth) => {
    expect((await run(`${text}\nScrie(f(${depth}))`)).problems).toEqual([]);
    const [{ kind, message }] = (await run(`${text}\nf(5000)`)).problems;
    expect(kind).toBe('recursion');
    expect(message).toContain('calls itself directly');
    expect(message).not.toContain('12,000');
  },
);

test('an error far down is explained as it is near the top', async () => {
  const at = (depth) => explained(`function f(n, m) {\n  n ? f(n - 1, m) : m[3][0]\n}\nf(${depth}, [[1]])`);
  expect(await at(5000)).toEqual({ ...(await at(5)), marked: expect.any(String) });
});

test('a line that draws off the screen at every depth gets one warning', async () => {
  const { problems } = await run('function f(n) {\n  Aprinde(11 + n, 1)\n  if (n) f(n - 1)\n}\nf(500)');
  expect(problems).toMatchObject([{ kind: 'off-screen', line: 2 }]);
});

test('a program with no recursion gains no code', () => {
  const text = 'function fill(a) { a.fill(0); show(a) }\nfunction show(a) { a.forEach((x) => Scrie(x)) }';
  expect(compile({ text }).compiled.program.scripts).toMatchObject([{ code: text }]);
});

test('the debugger shows the calls and variables far down, and steps over and out there', async () => {
  const text = 'function f(n) {\n if (n)\n  f(n - 1)\n Scrie(n)\n}\nf(1000)';
  const recording = { seed: 1, inputs: [] };
  const session = await DebugSession.start(sandbox, { source: { text }, recording, until: 0 });
  const where = ({ place, variables, calls }) => [place.start.line, variables[0].value.text, calls.length];
  const step = 2 * 990;
  const moment = await session.perform({ go: 'to', step });
  expect(where(moment)).toEqual([3, '11', 991]);
  expect(moment.calls).toMatchObject([...Array(990).fill({ name: 'f', line: 3 }), { name: '', line: 6 }]);
  expect(where(await session.perform({ go: 'over', from: step }))).toEqual([4, '11', 991]);
  expect(where(await session.perform({ go: 'out', from: step }))).toEqual([4, '12', 990]);
  for (const calls of [150, 151]) {
    const over = await session.perform({ go: 'over', from: 2 * calls });
    expect(where(over)).toEqual([4, String(1001 - calls), calls + 1]);
  }
});
