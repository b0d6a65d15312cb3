import { expect, test } from 'vitest';
import { seededRandom } from '../../../sandbox/random.ts';
import {
  aspectsShown,
  fieldsOfCase,
  flawOf,
  withCases,
  writtenCases,
} from '../../../src/features/studio/cases/case-checks.ts';
import { checksIn } from '../../../src/features/studio/model/step-files.ts';
import { suggestRows } from '../../../src/features/studio/cases/suggest.ts';
import { ownValues, readRow, whatCanVary } from '../../../src/features/studio/cases/varying.ts';
import { say } from '../../../src/platform/i18n/message.ts';
import { outcomeOf } from '../../../src/steps/code/outcome.ts';
import { exerciseOf } from '../../../src/steps/exercise.ts';
import { judge, onePack, packOf } from '../support/packs.ts';
import { sandbox } from '../support/run.ts';

const YAML = 'one/step.yaml';
const SUM =
  'function Suma(n) {\n  let s = 0;\n  for (; n > 0; n = Math.floor(n / 10)) s += n % 10;\n  return s;\n}\n';
const OF_VARIABLE = `let n = 1234;\n${SUM}Scrie(Suma(n));`;
const N = { kind: 'variables', names: ['n'] };
const SUMA = { kind: 'function', name: 'Suma', parameters: ['n'] };
const LINES = { kind: 'lines' };

const draftOf = (solution, checks) => onePack({ checks }, { 'solution.js': solution });

async function makeCases(files, varying, visible, hidden, points) {
  const text = files['one/solution.js'];
  const cases = [];
  for (const row of [...visible, ...hidden]) {
    const { input } = readRow(varying, row, text);
    const outcome = await outcomeOf(sandbox, { source: { text }, input });
    expect(flawOf(input, outcome)).toBeUndefined();
    const fields = fieldsOfCase(input, ['en'], () => outcome, aspectsShown([outcome]));
    cases.push({ row, isHidden: hidden.includes(row), fields });
  }
  return withCases(files, YAML, varying, cases, points);
}

async function passes(files, answer) {
  const pack = packOf(files);
  return (await judge(exerciseOf(pack, pack.steps[0], 'en'), answer)).passed;
}

test('what can vary is read off the solution', () => {
  const text = `let n = 1234, t = Aleator(1, 2);\n${SUM}const Dublu = (a, b = 2) => a * b;\nfunction Gata() {}\nScrie(Suma(n), Citeste());`;
  expect(whatCanVary({ text })).toEqual([
    LINES,
    SUMA,
    { kind: 'function', name: 'Dublu', parameters: ['a', 'b = 2'] },
    N,
  ]);
  expect(ownValues(text, SUMA)).toEqual([1234]);
  expect(whatCanVary({ text: 'Scrie(10);' })).toEqual([]);
  expect(whatCanVary({ text: 'let n = (' })).toEqual([]);
});

test.each([
  [
    'a variable',
    N,
    OF_VARIABLE,
    'let n = 1;\nScrie(10);',
    'let n = 1;\nScrie([...`${n}`].reduce((s, d) => s + +d, 0));',
  ],
  [
    'arguments',
    SUMA,
    SUM,
    'const Suma = () => 10;',
    'const Suma = (k) => [...`${k}`].reduce((s, d) => s + +d, 0);',
  ],
  [
    'typed lines',
    LINES,
    `${SUM}Scrie(Suma(Citeste()));`,
    'Scrie(10);',
    'Scrie([...prompt()].reduce((s, d) => s + +d, 0));',
  ],
])('cases of %s pass right answers, and refuse a guess', async (_, varying, solution, guess, other) => {
  const files = await makeCases(draftOf(solution), varying, ['1234'], ['0', '99'], 2);
  expect(checksIn(files, YAML).map(({ title, hidden, points }) => [title, hidden, points])).toEqual([
    ['Example 1', undefined, 2],
    ['Hidden case 1', true, 2],
    ['Hidden case 2', true, 2],
  ]);
  expect([await passes(files, solution), await passes(files, other), await passes(files, guess)]).toEqual([
    true,
    true,
    false,
  ]);
  expect(writtenCases(checksIn(files, YAML), varying).map(({ row }) => row)).toEqual(['1234', '0', '99']);
});

test.each([
  [
    'texts that look like numbers',
    'let s = "a";\nScrie(typeof s, s);',
    { kind: 'variables', names: ['s'] },
    ['"007"', 'true', '3.50'],
  ],
  [
    'several values',
    'let v = [1], o = { a: -1 };\nMesaj(v.length + o.a); Aprinde(v[0], 1);',
    { kind: 'variables', names: ['v', 'o'] },
    ['[2, 3], { a: -4 }'],
  ],
  ['decimal commas', 'Scrie(Citeste() * Citeste());', LINES, ['2,5; 4', '007; 3.50']],
  ['results that YAML cannot hold', 'function Suma(n) { return n ? new Set([n]) : NaN; }', SUMA, ['0', '1']],
  ['null, and a result that is missing', 'function Suma(n) { if (n) return null; }', SUMA, ['0', '1']],
  ['a function that draws', 'function Suma(n) { Aprinde(n, n, ROSU); }', SUMA, ['2', 'Suma(3);']],
])('the solution passes its own cases with %s', async (_, solution, varying, rows) => {
  const files = await makeCases(draftOf(solution), varying, rows, []);
  expect(await passes(files, solution)).toBe(true);
  expect(await passes(files, 'let s = "", v = 0, o = 0;\nfunction Suma() { return 5; }')).toBe(false);
});

test('a case that is added later has points, as the others do', async () => {
  const first = await makeCases(draftOf(OF_VARIABLE), N, ['12'], ['99'], 3);
  const again = await makeCases(first, N, ['12'], ['99', '0']);
  expect(checksIn(again, YAML).map(({ points }) => points)).toEqual([3, 3, 3]);
});

test('cases made again follow the solution, keep their words and points, and leave other checks alone', async () => {
  const others = [
    { kind: 'play', console: ['*'], with: { n: 7 } },
    { kind: 'uses', what: 'loop' },
  ];
  const first = await makeCases(draftOf(OF_VARIABLE, others), N, ['12', '13', '14'], ['99'], 3);
  const edited = {
    ...first,
    [YAML]: first[YAML].replace('Example 1', 'Twelve').replace('Example 2', 'Thirteen'),
    'one/solution.js': OF_VARIABLE.replace('Scrie(', "Scrie('Suma:', "),
  };
  const again = await makeCases(edited, N, ['12'], ['13', '99']);
  expect(checksIn(again, YAML).map((check) => [check.title, check.points, check.console?.[0]])).toEqual([
    ['A check', undefined, '*'],
    ['Twelve', 3, 'Suma: 3'],
    ['Hidden case 2', 3, 'Suma: 4'],
    ['Hidden case 1', 3, 'Suma: 18'],
    ['A check', undefined, undefined],
  ]);
  expect(checksIn(await makeCases(again, N, ['12'], ['13', '99']), YAML)).toEqual(checksIn(again, YAML));
});

test.each([
  [N, '2,5', /Exactly one value.*point/],
  [N, 'Ana', /cannot be read/],
  [N, '1); Scrie(2', /cannot be read/],
  [SUMA, '1, 2', /Exactly one value/],
  [N, 'n = 7', /only the values/],
  [SUMA, 'n = 7', /only the values/],
  [SUMA, '[1', /cannot be read/],
  [LINES, '1'.repeat(1001), /at most 1,?000/],
])('a row that cannot be a case says why: %#', (varying, row, why) => {
  expect(say('en', readRow(varying, row, OF_VARIABLE).error)).toMatch(why);
});

test.each([
  ['function Suma(n) { Scrie(n); }', /returns nothing and draws nothing/],
  ['function Suma(n) { return n.a.b; }', /line 1/],
])('a case is refused where the solution is %s', async (text, why) => {
  const { input } = readRow(SUMA, '1', text);
  expect(say('en', flawOf(input, await outcomeOf(sandbox, { source: { text }, input })))).toMatch(why);
});

test('a text without its quotes is the case’s fault, and no learner’s', async () => {
  const { input } = readRow(SUMA, 'Ana', SUM);
  const flaw = flawOf(input, await outcomeOf(sandbox, { source: { text: SUM }, input }));
  expect(say('en', flaw)).toMatch(/^I do not know the name `Ana`/);
});

test('suggested cases start with the solution’s own values, differ, and can be read', () => {
  const varying = { kind: 'variables', names: ['a', 'b', 'c'] };
  const rows = suggestRows(varying, [-2.5, 'Ana', [1, true]], 5, seededRandom(1));
  expect(rows[0]).toBe('-2.5, "Ana", [1,true]');
  expect(new Set(rows).size).toBe(5);
  expect(rows.filter((row) => readRow(varying, row, '').error)).toEqual([]);
  expect(suggestRows({ kind: 'variables', names: ['a'] }, [true], 5, seededRandom(1))).toEqual([
    'true',
    'false',
  ]);
});
