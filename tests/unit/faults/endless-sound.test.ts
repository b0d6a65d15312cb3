import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ScriptedDriver } from '../../../sandbox/scripted-driver.ts';
import { compile } from '../../../src/language/compile.ts';
import { sandbox } from '../support/run.ts';

const pick = (...options) => fc.constantFrom(...options);
const fill = (write, ...parts) => fc.tuple(...parts).map((values) => write(...values));

const variable = pick('a', 'b', 'c');
const place = fc.oneof({ arbitrary: variable, weight: 4 }, pick('o.x', 'same.x', 'v[0]', 'v[a]', 'v[b % 3]'));
const constant = pick(
  '0',
  '1',
  '2',
  '3',
  '7',
  '10',
  '40',
  '(-1)',
  '(-25)',
  '0.5',
  '"1"',
  'true',
  'undefined',
);
const leaf = fc.oneof(
  place,
  constant,
  constant,
  pick('v.length', 'Aleator(0, 9)', 'Math.random()', 'late', 'o.late', 'Date.now()'),
);
const comparison = pick('<', '<=', '>', '>=', '==', '!=', '===', '!==');

const { condition, statement } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    leaf,
    leaf,
    fill(
      (a, sign, b) => `(${a} ${sign} ${b})`,
      tie('value'),
      pick('+', '-', '*', '/', '%', '&', '||', '&&', '??'),
      leaf,
    ),
    fill((name, a) => `${name}(${a})`, pick('Math.floor', 'Math.abs', '-', '!', 'step'), tie('value')),
    fill((name, a, b) => `Math.${name}(${a}, ${b})`, pick('min', 'max'), tie('value'), leaf),
  ),
  comparing: fill((a, sign, b) => `${a} ${sign} ${b}`, fc.oneof(place, tie('value')), comparison, leaf),
  condition: fc.oneof(
    { arbitrary: tie('comparing'), weight: 4 },
    fill((a, sign, b) => `(${a}) ${sign} !(${b})`, tie('comparing'), pick('&&', '||'), tie('comparing')),
  ),
  simple: fc.oneof(
    fill((target, sign) => `${target}${sign};`, place, pick('++', '--')),
    fill(
      (target, sign, value) => `${target} ${sign} ${value};`,
      place,
      pick('=', '+=', '-=', '*=', '/='),
      tie('value'),
    ),
    fill((call, value) => `${call}(${value}, 1);`, pick('Culoare', 'Aleator', 'v.push'), tie('value')),
  ),
  leaving: pick(
    'break;',
    'break all;',
    'continue;',
    'return;',
    'throw 1;',
    'Pauza(1);',
    'Alege("?", [1]);',
    'v[9].x;',
  ),
  statement: fc.oneof(
    { maxDepth: 2 },
    tie('simple'),
    tie('simple'),
    fill(
      (test, then) => `if (${test}) ${then}`,
      tie('condition'),
      fc.oneof(tie('leaving'), tie('statement')),
    ),
    fill(
      (test, a, b) => `if (${test}) {${a}} else {${b}}`,
      tie('condition'),
      tie('statement'),
      tie('statement'),
    ),
    fill((name, body) => `for (${name} = 0; ${name} < 3; ${name}++) {${body}}`, variable, tie('statement')),
  ),
}));

const loop = fill(
  (write, test, body) => write(test, body.join(' ')),
  pick(
    (test, body) => `while (${test}) {${body}}`,
    (test, body) => `do {${body}} while (${test});`,
    (test, body) => `for (; ${test}; c++) {${body}}`,
  ),
  fc.oneof({ arbitrary: condition, weight: 4 }, pick('true')),
  fc.array(statement, { minLength: 1, maxLength: 3 }),
);

const start = fc.integer({ min: -30, max: 30 });
const program = fill(
  (a, b, text) => `let a = ${a}, b = ${b}, c = 0, late = 0;
    const v = [1, 2, 3], o = { x: 0, get late() { return late++ } }, same = o;
    function step(n) { if (n > 20) return b--; return n + 1 }
    (function () { all: ${text} })();`,
  start,
  start,
  loop,
);

/** Has the outermost loop examined in its first turn, when its end, if it has one, still lies ahead. */
async function trial(text) {
  const { program: whole } = compile({ text }).compiled;
  const { loopGuide } = whole;
  const outermost = whole.loopCount - 1;
  let reason;
  const watched = {
    ...whole,
    scripts: [{ name: 'library', code: `$$suspect = ${outermost}` }, ...whole.scripts],
    loopGuide: {
      guarded: [],
      lineOf: () => undefined,
      whyEndless(...given) {
        reason = loopGuide.whyEndless(...given);
      },
    },
  };
  const { error, turn } = await sandbox
    .allowing(40_000)
    .play(watched, new ScriptedDriver([], 0), { seed: 1 });
  return { isProved: reason !== undefined, runsOn: /^(endless|memory)$/.test(error?.kind) && turn === 0 };
}

test('a loop that is proved endless never ends, fails or waits when it is left to run', async () => {
  const seen = { proved: 0, ended: 0 };
  await fc.assert(
    fc.asyncProperty(program, async (text) => {
      const { isProved, runsOn } = await trial(text);
      if (isProved) expect(runsOn).toBe(true);
      seen.proved += Number(isProved);
      seen.ended += Number(!runsOn);
    }),
    { seed: 13, numRuns: 300 },
  );
  expect(Math.min(seen.proved, seen.ended)).toBeGreaterThan(30);
});
