import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ScriptedDriver } from '../../../sandbox/scripted-driver.ts';
import { compile } from '../../../src/language/compile.ts';
import { Lines } from '../../../src/language/lines.ts';
import { sandbox } from '../support/run.ts';

/** Each defines a function with these parameters and this body, and says how to call it. */
const FORMS = [
  { call: 'f', define: (head, body) => `function f(${head}) {\n${body}\n}` },
  { call: 'f', define: (_, body) => `function f(n, k) { 'use strict'\n${body} // }\n}` },
  { call: '(f /* ( */)', define: (head, body) => `let f = (${head}) => {\n${body}\n}\n[0].map(note)` },
  { call: 'f', define: (head, body) => `var f = (${head}) /* => */ => (((n, k) => {\n${body}\n})(n, k))` },
  { call: 'o.f', define: (head, body) => `const o = { tag: 'o', f(${head}) {\n${body}\n} }` },
  { call: '(note(1), o)?.f', define: (head, body) => `const o = { f: function (${head}) {\n${body}\n} }` },
  { call: "A['f']", define: (head, body) => `class A { static tag = 'A'; static f(${head}) {\n${body}\n} }` },
  {
    call: 'f',
    define: (head, body) => `function f(${head}) {\n${body}\n}
      f = ((inner) => (...all) => note(inner(...all)))(f)`,
  },
  {
    call: 'f',
    define: (head, body) => `function f(${head}) {\n${body}\n}
      f = [(inner) => (...all) => note(inner(...all))][0](f)`,
  },
  {
    call: 'g',
    define: (head, body) => `function g(${head}) { return f(n, k) }\nfunction f(${head}) {\n${body}\n}`,
  },
];

const HEADS = ['n, k', 'n, k = note(n)', 'n, [k] = [small(2)], ...rest', 'n, k = { n },'];

const ASIDES = [
  'note(this?.tag)',
  'note(typeof arguments === "object" && arguments.length)',
  'if (typeof arguments === "object") { k = 7; note((() => arguments[1])()) }',
  'var n; note(n)',
  'kept.push(() => n); k = n % 3',
  'note(later(n)); { note(0) }',
  'note(small(3))',
  'out: for (const a of [1, 2]) for (;;) { note(a); continue out }',
  'note(`ă😀${n}`)',
  'var later',
  '{ let yield_ = { n }; note(yield_.n) }',
];

/** Ways to make the call, which stands for `@`, once. */
const DESCENTS = [
  'r = @',
  'r = 1\n@',
  'r = [note(1), @, note(2)][1]',
  'try { r = @ } finally { note(n) }',
  'try { r = @ } catch (error) { if (n % 50) throw error; note(error?.message) }',
  'try { return @ } finally { if (n === 170) return 5 }',
  'for (const d of { *[Symbol.iterator]() { try { yield 1 } finally { note(n) } } }) { r = @; break }',
  'switch (n % 2) { case 0: r = @; break; default: r = `${@}`.length }',
  '({ r = @ } = {})',
  'next: for (r of (note(1), [@, 2])) { note(r); continue next }',
  'for (const key in { [@]: 1 }) r = key',
  'for (const [x = @] of [[]]) r = x',
  'r = new (class { field = @ })().field',
  'r = [, 4].forEach(function (v, i, all) { note(this.a + v + i + all.length); @ }, { a: 1 })',
  'r = [, 4, ,].map(() => @); note(Object.keys(r) + r.length); r = r[1]',
  'r = [1, 2].flatMap((v) => (v > 1 ? [, [v]] : [@])).length',
  'r = [1, 2].filter((v) => v > 1 || @).length',
  'r = [1, 2, 3].some((v) => (note(v), v === 2 && (@, 1)))',
  'r = [1, 2, 3].every((v) => (note(v), v !== 2 || @))',
  'r = [, 2, 3].find((v) => (note(v), v === 2 && @))',
  'r = [, 2, 3].findIndex((v) => (note(v), v === 2 && @))',
  'r = [, 2, 3].reduce((total, v, i) => total + i + @)',
  'r = [2].reduce((total) => @ ?? total, undefined)',
  'new Set([1]).forEach((v, key, all) => { note([v, key]); if (v < 2) all.add(2); else r = @ })',
  'new Map([[1, 2]]).forEach((v, key) => { note([v, key]); r = @ })',
  'new Uint8Array(1).forEach(() => { r = @ })',
];

const ENDINGS = [
  'return 1',
  'return',
  'throw new Error("bottom")',
  'throw 5',
  'return k.a.b.c',
  'Aprinde("x", 1)',
  'r = [].reduce(() => small(1) + CALL(0))',
  '{ const lost = { f: 1 }; lost.f(0) }',
  '{ const lost = {}; lost.none.f(0) }',
];

const plans = fc.record({
  form: fc.constantFrom(...FORMS),
  head: fc.constantFrom(...HEADS),
  before: fc.subarray(ASIDES, { maxLength: 2 }),
  descent: fc.constantFrom(...DESCENTS),
  after: fc.subarray(ASIDES, { maxLength: 2 }),
  ending: fc.constantFrom(...ENDINGS),
});

function programOf({ form, head, before, descent, after, ending }) {
  const body = [
    'let r;',
    ...before.map((aside) => `${aside};`),
    `if (n <= 0) ${ending.replace('CALL', form.call)};`,
    // Only some levels take the roundabout way, so that the program also fits the engine's own stack.
    `if (n % 10 === 0) { ${descent.replaceAll('@', `${form.call}(n - 1, ...[],)`)} }`,
    `else r = ${form.call}(n - 1);`,
    ...after.map((aside) => `${aside};`),
    'return note(r);',
    'function later(x) { return x + 1 }',
  ];
  return `let hash = 0; const kept = [];
      function note(value) { for (const c of String(value)) hash = (hash * 31 + c.charCodeAt(0)) | 0; return value }
      function small(n) { return n && n + small(n - 1) }
      ${form.define(head, body.join('\n'))}
      try { Scrie(${form.call}(185)) } finally { kept.forEach((read) => note(read())); Scrie(hash) }`;
}

const programs = plans.map(programOf);
/** Every way to call is tried at least once, whatever the seed. */
const examples = DESCENTS.map((descent) => [
  programOf({ form: FORMS[0], head: HEADS[0], before: [], descent, after: [], ending: ENDINGS[0] }),
]);

/** The engine places a call in `return f()` at the word `return`, unless a `try` is round it. So callers have only lines. */
async function outcome(text, program, offsetOf) {
  const { log, error } = await sandbox.play(program, new ScriptedDriver([], 0), { seed: 1 });
  const stack = error?.stack.slice(0, 20).map((frame, index) => {
    const { line, column } = new Lines(text).positionOf(offsetOf(frame));
    return [frame.functionName, line, index === 0 ? column : 0];
  });
  return { lines: log.since(0).map(({ text }) => text), error: error && { ...error, stack } };
}

test('a recursive program does the same as when it is run as written, down to the places in its errors', async () => {
  let twinned = 0;
  await fc.assert(
    fc.asyncProperty(programs, async (text) => {
      const { compiled } = compile({ text });
      const asWritten = { ...compiled.program, scripts: [{ name: 'file0', code: text }] };
      const expected = await outcome(text, asWritten, (frame) => new Lines(text).offsetOfCodePoint(frame));
      expect(expected.error?.kind).not.toBe('recursion');
      expect(await outcome(text, compiled.program, (frame) => compiled.locate(frame).offset)).toEqual(
        expected,
      );
      if (compiled.main.code.split('function*$$twin').length > 2) twinned++;
    }),
    { seed: 13, numRuns: 200, examples },
  );
  expect(twinned).toBeGreaterThan(120);
});
