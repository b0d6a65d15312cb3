import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { findGuess, proveStep } from '../../../src/steps/grading.ts';
import { LESSONS, onePack, packOf, shippedPack } from '../support/packs.ts';
import { sandbox } from '../support/run.ts';

const SUM =
  'function Suma(n) {\n  let s = 0;\n  for (; n > 0; n = Math.floor(n / 10)) s += n % 10;\n  return s;\n}\n';
const OF_VARIABLE = `let n = 1234;\n${SUM}Scrie(Suma(n));`;
const OF_TYPED = `${SUM}Scrie(Suma(Citeste('n?')));`;

const prints = (line, more = {}) => ({ kind: 'play', console: [line], ...more });
const returns = (call, value, more = {}) => ({
  kind: 'function',
  name: 'Suma',
  cases: [{ call, returns: value }],
  ...more,
});
const paints = (x, more = {}) => ({
  kind: 'play',
  screen: [...Array(9).fill('..........'), '#'.padStart(x, '.').padEnd(10, '.')],
  ...more,
});

/** The step must be sound, so that "no guess" never means "nothing passes". */
async function guessOf(solution, checks, step = {}, ending = 'js') {
  const files = onePack({ checks, ...step });
  delete files['one/solution.js'];
  delete files['one/starter.js'];
  const pack = packOf({
    ...files,
    'pack.yaml': files['pack.yaml'].replace('format: 1', 'format: 2'),
    [`one/solution.${ending}`]: solution,
    [`one/starter.${ending}`]: '',
  });
  expect(await proveStep(sandbox, { pack, stepId: 'one', examples: [] })).toEqual([]);
  return findGuess(sandbox, { pack, stepId: 'one' });
}

describe('a step that computes can be guessed', () => {
  test.each([
    ['a variable', OF_VARIABLE, [prints('10')], 'Scrie(10);'],
    ['a typed line', OF_TYPED, [prints('10', { lines: ['1234'] })], 'Scrie(10);'],
    ['no input at all', 'Scrie(1 + 2 + 3 + 4);', [prints('10')], 'Scrie(10);'],
    ['a wildcard', OF_VARIABLE, [prints('*10')], 'Scrie(10);'],
    ['a comparison with the solution', OF_VARIABLE, [{ kind: 'same', compare: ['console'] }], 'Scrie(10);'],
    ['a function', SUM, [returns('Suma(1234)', 10)], 'function Suma(p1) {\n  return 10;\n}'],
    [
      'a choice of words',
      "let v = 20;\nif (v >= 18) Mesaj('da'); else Mesaj('nu');",
      [{ kind: 'play', caption: 'da' }],
      'Mesaj("da");',
    ],
    [
      'a picture that follows a variable',
      'let x = 2;\nAprinde(2 * x, 1);',
      [paints(4)],
      'Aprinde(4, 1, NEGRU);',
    ],
    [
      'a hidden case with the same result',
      OF_VARIABLE,
      [prints('10'), prints('10', { with: { n: 55 }, hidden: true })],
      'let n = 1234;\nScrie(10);',
    ],
  ])('with %s', async (_, solution, checks, guess) => {
    expect(await guessOf(solution, checks)).toBe(guess);
  });

  test('in pseudo-code', async () => {
    expect(await guessOf('IHM.affiche(1 + 2 + 3 + 4)', [prints('10')], {}, 'pseudo')).toBe('Scrie(10)');
  });

  test.each([
    [
      'a variable',
      OF_VARIABLE,
      (n, sum, more) => prints(String(sum), { with: { n }, ...more }),
      'if (n === 12)',
    ],
    [
      'typed lines',
      OF_TYPED,
      (n, sum, more) => prints(String(sum), { lines: [String(n)], ...more }),
      'if (t1 === "12")',
    ],
    ['arguments', SUM, (n, sum, more) => returns(`Suma(${n})`, sum, more), 'if (p1 === 12)'],
  ])('by telling visible cases of %s apart, until one is hidden', async (_, solution, check, test) => {
    const visible = [check(1234, 10), check(12, 3)];
    expect(await guessOf(solution, visible)).toContain(test);
    expect(await guessOf(solution, [...visible, check(99, 18, { hidden: true })])).toBeUndefined();
  });

  test('by painting each case, only where points are at stake', async () => {
    const checks = (more) => [1, 3].map((x) => paints(2 * x, { with: { x }, ...more }));
    expect(await guessOf('let x = 2;\nAprinde(2 * x, 1);', checks())).toBeUndefined();
    expect(await guessOf('let x = 2;\nAprinde(2 * x, 1);', checks({ points: 1 }))).toContain('if (x === 3)');
  });
});

test.each([
  ['fixed words', "Scrie('Salut,', 'lume');", [prints('Salut, lume')]],
  ['fixed words from a function', "function Salut() { Scrie('Salut'); }\nSalut();", [prints('Salut')]],
  ['a fixed picture', 'let unused = 1;\nfor (let x = 4; x < 5; x++) Aprinde(x, 1);', [paints(4)]],
  ['words that no check reads', 'Aprinde(4, 1);\nScrie(1 + 1);', [paints(4)]],
  ['a loop that is asked for', OF_VARIABLE, [prints('10'), { kind: 'uses', what: 'loop' }]],
  ['an open step', OF_VARIABLE, [prints('10')], { open: true }],
])('there is no warning for %s', async (_, solution, checks, step) => {
  expect(await guessOf(solution, checks, step)).toBeUndefined();
});

test.each(readdirSync(LESSONS))('no step of %s can be guessed', async (id) => {
  const pack = await shippedPack(id);
  const guessed = {};
  for (const { id: stepId } of pack.steps) {
    const guess = await findGuess(sandbox, { pack, stepId });
    if (guess !== undefined) guessed[stepId] = guess;
  }
  expect(guessed).toEqual({});
});
