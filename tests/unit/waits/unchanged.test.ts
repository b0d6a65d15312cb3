import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GALLERY } from '../../../src/features/gallery/gallery.ts';
import { parseJavaScript } from '../../../src/language/parse.ts';
import { mentions } from '../../../src/language/source.ts';
import { sourceOf } from '../../../src/packs/exercise.ts';
import { exerciseOf } from '../../../src/steps/exercise.ts';
import { LESSONS, shippedPack } from '../support/packs.ts';
import { bothWays } from './both-ways.ts';

const PRELUDE = `let n = 1, fuel = 30
function rest(v) { Pauza(1 + (n % 7)); return v }
const ask = (v) => Alege('?', [v, n, 3])
class Base { step(v) { n++; return rest(v) } get slow() { return rest(n) } }
class Hero extends Base { step(v) { return super.step(v) + ask(1) } }
const hero = new Hero()`;

const of = (parts, write) => fc.tuple(...parts).map((given) => write(...given));

const { statement, expression } = fc.letrec((tie) => {
  const [value, one] = [tie('expression'), tie('statement')];
  const list = of([fc.array(one, { maxLength: 3 }), fc.constantFrom('\n', ';\n')], (all, gap) =>
    all.join(gap),
  );
  return {
    expression: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom('n', 'n++', 'Aleator(1, 9)', 'Date.now() % 50', 'v', 'rest(2)', 'ask(4)', 'hero.slow'),
      of([value], (a) => `rest(${a})`),
      of([value], (a) => `hero.step(${a})`),
      of([value], (a) => `hero['step'](...[${a}])`),
      of([value, value], (a, b) => `n + (${a}) * (${b})`),
      of([value, value], (a, b) => `n % 2 ? ${a} : ${b}`),
      of([value, value], (a, b) => `rest(${a}) && ask(${b})`),
      of([value], (a) => `Number([${a}].map(rest))`),
      of([value], (a) => `Number(((k) => k + ${a})(1))`),
      of([value], (a) => `hero?.step(${a})`),
    ),
    statement: fc.oneof(
      { maxDepth: 3 },
      of([value], (a) => `Scrie(${a})`),
      of([value], (a) => `var v = ${a}`),
      of([value], (a) => `n += ${a}, n = n % 97 || 1`),
      of([value], (a) => `Aprinde(n % 12, 1 + ((${a}) % 10 || 0), ROSU)`),
      fc
        .constantFrom('Scrie(late)', 'late = 2', 'rest(null).x', 'n.rest()', 'Pauza(-1)', 'throw n')
        .map((a) => `if (n % 2 === 0) ${a}`),
      of([value, one, one], (test, a, b) => `if (${test}) ${a}\nelse ${b}`),
      of([one], (a) => `for (var i = 0; i < 2 && fuel-- > 0; i += rest(1)) ${a}`),
      of([one, value], (a, b) => `for (const item of [1, ${b}]) ${a}`),
      of([one], (a) => `do ${a}\nwhile (fuel-- > 0 && rest(n) % 2)`),
      of(
        [list, fc.nat()],
        (a, id) => `l${id}: for (let j = 0; j < 2; j++) { for (;;) { ${a}\ncontinue l${id} } }`,
      ),
      of([value, list], (a, b) => `switch (${a}) { case rest(1): break\ndefault: ${b} }`),
      of([list, list], (a, b) => `try { ${a} } catch (e) { Scrie(rest(String(e))) } finally { ${b} }`),
      of([list, fc.nat()], (a, id) => `{ function f${id}(p = n) { ${a}\nreturn p } Scrie(f${id}()) }`),
      of([list], (a) => `AscultaTaste((ev) => { Scrie(ev.key)\n${a} })`),
      of([list], (a) => `AscultaClic(function (x) { ${a} })`),
      of([list], (a) => `setTimeout(() => { ${a} }, n)`),
      of([list], (a) => `Animeaza(() => { ${a} }, 40)`),
      of([list], (a) => `Promise.resolve().then(() => { ${a} })`),
    ),
  };
});

const statements = fc.array(statement, { minLength: 1, maxLength: 3 }).map((all) => all.join('\n'));
const programs = of(
  [statements, expression, statements, fc.constantFrom('let', 'const', 'var'), fc.boolean()],
  (before, value, after, kind, loops) =>
    [PRELUDE, before, `${kind} late = ${value}`, after, loops ? 'while (true) rest()' : '', 'var v'].join(
      '\n',
    ),
).filter((text) => parseJavaScript(text).ast);

test('a generated program does the same whether or not its waits block', async () => {
  const total = { left: 0, blocked: 0, errors: 0 };
  await fc.assert(
    fc.asyncProperty(programs, async (text) => {
      const { seen, expected, waits } = await bothWays(text, { turns: 60 });
      expect(seen).toEqual(expected);
      total.left += waits.left;
      total.blocked += waits.blocked;
      total.errors += Number(seen.error !== undefined);
    }),
    { seed: 13, numRuns: 200 },
  );
  expect(total.left).toBeGreaterThan(2000);
  expect(total.blocked).toBeGreaterThan(200);
  expect(total.errors).toBeGreaterThan(10);
});

test('every shipped program does the same, and none of its waits blocks', async () => {
  const sources = GALLERY.map(({ id, source }) => [id, { text: source('en') }]);
  for (const folder of readdirSync(LESSONS, { withFileTypes: true }).filter((entry) => entry.isDirectory())) {
    const pack = await shippedPack(folder.name);
    for (const step of pack.steps) {
      const exercise = exerciseOf(pack, step, 'en');
      if (step.kind !== 'class-table')
        sources.push([`${pack.id}/${step.id}`, sourceOf(exercise, exercise.solution)]);
    }
  }
  const waited = new Set();
  for (const [id, source] of sources) {
    if (!mentions(source, ['Pauza', 'Alege', 'choisit'])) continue;
    const { seen, expected, waits } = await bothWays(source, { turns: 40 });
    expect(seen, id).toEqual(expected);
    expect(waits.blocked, id).toBe(0);
    if (waits.left > 0) waited.add(id);
  }
  expect([...waited]).toEqual(
    expect.arrayContaining(['sarpe', 'primii-pasi/pauza', 'citadelles/partie-complete']),
  );
});
