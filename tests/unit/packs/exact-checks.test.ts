import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checksOfMoment, trialOf } from '../../../src/features/studio/model/demonstration.ts';
import { withFormat } from '../../../src/packs/editing/format.ts';
import { readField, withField, withItemMoved } from '../../../src/packs/editing/yaml-edit.ts';
import { exerciseOf } from '../../../src/steps/exercise.ts';
import { judge, oneExercise, onePack, packOf } from '../support/packs.ts';

const printing = (lines) => lines.map((line) => `Scrie(${JSON.stringify(line)});`).join('\n');
const passes = async (exercise, answer) => (await judge(exercise, answer)).passed;

describe('a demonstration', () => {
  function demonstrated(lines, caption = '') {
    const source = { text: `${printing(lines)} Mesaj(${JSON.stringify(caption)})` };
    const moment = { source, inputs: [], clock: 0, hasEnded: true, rows: ['.'] };
    const [check] = checksOfMoment(onePack({}), { ...moment, wordsIn: () => ({ caption, lines }) });
    return trialOf(source, check);
  }

  test('of stars accepts only those stars', async () => {
    const pyramid = ['  *', ' ***', '*****'];
    const exercise = demonstrated(pyramid);
    expect(await passes(exercise, printing(pyramid.map((line) => `${line} `)))).toBe(true);
    expect(await passes(exercise, printing(['cat', 'dog', 'fish']))).toBe(false);
    expect((await judge(exercise, printing(['*', '***', '*****']))).message).toBe(
      'Line 1 of the console is “*”, but it should be “␣␣*”.',
    );
  });

  test('of shapes in the later colours accepts the same points, however they are drawn', async () => {
    const source = { text: "Ecran(4, 1); AprindeLinie(1, 1, 2, 1, MARO); AprindeImagine(3, 1, ['PZ'])" };
    const moment = { source, inputs: [], clock: 0, hasEnded: true, rows: ['MMPZ'] };
    const [check] = checksOfMoment(onePack({}), { ...moment, wordsIn: () => ({ caption: '', lines: [] }) });
    const exercise = trialOf(source, check);
    const answer = 'Ecran(4, 1); AprindeDreptunghi(1, 1, 4, 1, MARO); Aprinde(3, 1, PORTOCALIU);';
    expect(await passes(exercise, `${answer} Aprinde(4, 1, ROZ);`)).toBe(true);
    expect(await passes(exercise, `${answer} Aprinde(4, 1, VIOLET);`)).toBe(false);
  });

  test('of a caption is literal, and still forgives case and spacing', async () => {
    const exercise = demonstrated([], 'Deci 2 * 3');
    expect(await passes(exercise, 'Mesaj("deci 2*3")')).toBe(true);
    expect(await passes(exercise, 'Mesaj("Deci 2 + 3")')).toBe(false);
  });
});

describe.each([
  ['play', (line) => oneExercise({ checks: [{ kind: 'play', console: [line] }] })],
  [
    'same',
    (line) =>
      oneExercise({ checks: [{ kind: 'same', compare: ['console'] }] }, { 'solution.js': printing([line]) }),
  ],
])('a line in a %s check', (_, expecting) => {
  test.each([
    ['1 23', '12 3', false],
    ['1 23', '123', false],
    ['ab c', 'a bc', false],
    ['a = b', 'a ≠ b', false],
    ['1 23', ' 1   23 ', true],
    ['Scor: 1, 2', 'scor:1,2', true],
    ['Ai 5 puncte', 'Ai5puncte', true],
  ])('%j takes %j: %s', async (wanted, written, isTaken) => {
    expect(await passes(expecting(wanted), printing([written]))).toBe(isTaken);
  });

  test('is quoted where it differs, however long it is', async () => {
    const { message } = await judge(expecting(`${'a'.repeat(300)}b`), printing([`${'a'.repeat(300)}c`]));
    expect(message).toMatch(/is “…a+c”, but it should be “…a+b”/);
  });
});

test('a star is a wildcard unless the check is literal', async () => {
  const exercise = oneExercise({ checks: [{ kind: 'play', console: ['*', '1 * 3', '/\\*'] }] });
  expect(await passes(exercise, printing(['cat', '1 2 3', '/\\ roof']))).toBe(true);
});

test('a literal check needs the format that tells an older Aprinde that the pack is newer', () => {
  const files = onePack({ checks: [{ kind: 'play', console: ['*'], literal: true }] });
  expect(() => packOf(files)).toThrow(/literal.*`format: 2`/);
  expect(packOf(withFormat(files, 2)).steps[0].checks[0].literal).toBe(true);
});

describe('a function check', () => {
  const returning = (value) => `function f() { return ${value}; }`;
  const like = (value, more = {}) =>
    oneExercise(
      { checks: [{ kind: 'function', name: 'f', cases: [{ call: 'f()', ...more }] }] },
      { 'solution.js': returning(value) },
    );
  const ring = (next) => `(() => { const a = { n: 1 }; a.next = ${next}; return a; })()`;
  const chain = (end) => `Vector(2000).reduce((next) => ({ next }), ${end})`;

  test.each([
    ['new Set([1, 2])', '{}', 'returned `{}`, but it should return `Set {1, 2}`'],
    ['Infinity', 'NaN', 'returned `NaN`, but it should return `Infinity`'],
    ['"1,2"', '"1, 2"', 'returned `"1, 2"`, but it should return `"1,2"`'],
    ['"a b"', '"a  b"', 'returned `"a␣␣b"`, but it should return `"a␣b"`'],
    ['new Map([[1, 2]])', 'new Map([[1, 3]])', '`Map {1 => 3}`'],
    ['[undefined]', '[,]', '`[<empty>]`'],
    ['undefined', 'null', 'should return `undefined`'],
    ['10n', '10', 'should return `10n`'],
    ['10000000000', '10000000001', '`10000000001`'],
    ['6.67e-11', '0', '`6.67e-11`'],
    ['new Date(0)', 'new Date(0).toISOString()', 'should return `Date("1970'],
    ['() => 1', '1', 'should return `function`'],
    [ring('a'), ring('{ n: 2, next: a }'), '`.next.n` is `2`, but it should be `1`'],
    [chain(1), chain(2), '.next` is `2`, but it should be `1`'],
    ['Vector(500)', 'Vector(499)', 'lacks `0`, at `[499]`'],
  ])('tells %s from %s', async (wanted, given, said) => {
    expect((await judge(like(wanted), returning(given))).message).toContain(said);
  });

  test.each([
    ['new Set([[1], [2]])', 'new Set([[2], [1]])'],
    ['{ x: 1, y: 2 }', 'new (class Point { y = 2; x = 1; })()'],
    ['0.3', '0.1 + 0.2'],
    ['0.1 + 0.2 - 0.3', '0'],
    ['0 * -1', '0'],
    ['0', '0 * -1'],
    ['2n ** 70n', '2n ** 70n'],
    ['(a) => a', 'function (b) { return b; }'],
    [ring('a'), ring('a')],
    ['Aprinde(1, 1)', '(Aprinde(1, 1), true)'],
  ])('takes %s and %s for the same', async (wanted, given) => {
    expect(await judge(like(wanted), returning(given))).toMatchObject({ passed: true });
  });

  test.each([
    [null, 'NaN', false],
    [{}, 'new Set([1])', false],
    [-0, '0', false],
    ['1970-01-01T00:00:00.000Z', 'new Date(0)', true],
    [['1'], '"a1".match(/\\d/)', true],
  ])('that is to return %o takes %s: %s', async (returns, given, isTaken) => {
    expect(await passes(like('0', { returns }), returning(given))).toBe(isTaken);
  });

  // Each value has one way of being written here, so two different texts are two different values.
  const literal = fc.oneof(
    fc.constantFrom('undefined', 'null', 'NaN', 'Infinity', '-Infinity', 'true', 'false', '(() => 0)', '/a/'),
    fc.constantFrom('0', '1', '1.5', '1e-7', '9007199254740990', '9007199254740991', '0n', '1n'),
    fc.constantFrom('new Date(0)', 'new Date(1)', 'new Date(NaN)', 'new Error("a")', '[,]', 'Symbol("a")'),
    fc
      .constantFrom('', ' ', '1', '1,1', '1, 1', '1,  1', 'null', 'é', 'e\u0301', '`')
      .map((text) => JSON.stringify(text)),
  );
  const wrappers = [
    (value) => `[${value}]`,
    (value) => `[1, ${value}]`,
    (value) => `[...Vector(150), ${value}]`,
    (value) => `({ a: ${value} })`,
    (value) => `({ 0: ${value} })`,
    (value) => `new Set([${value}])`,
    (value) => `new Map([[1, ${value}]])`,
    (value) => `new Map([[${value}, 2]])`,
  ];
  const wrapping = (maxLength) =>
    fc
      .array(fc.constantFrom(...wrappers), { maxLength })
      .map((chosen) => (value) => chosen.reduce((inner, wrap) => wrap(inner), value));
  const value = fc.tuple(literal, wrapping(1)).map(([inner, wrap]) => wrap(inner));

  test('tells any two different values apart, and never shows them alike', async () => {
    const property = fc.asyncProperty(value, value, wrapping(3), async (first, second, wrap) => {
      fc.pre(first !== second);
      const exercise = like(wrap(first));
      expect(await passes(exercise, returning(wrap(first)))).toBe(true);
      const { passed, code, what } = await judge(exercise, returning(wrap(second)));
      expect([passed, code]).toEqual([false, expect.stringMatching(/^(wrong|no)-result$/)]);
      const { expected = '', actual = '' } = what.values.what.values;
      const seen = (text) => text.normalize().replace(/\s+/g, ' ');
      expect(seen(actual)).not.toBe(seen(expected));
    });
    await fc.assert(property, { seed: 14, numRuns: 100 });
  });
});

test("a script's message does not show a text like a number", async () => {
  const check = { kind: 'script', file: 'check.js', messages: { gold: '{actual} instead of {expected}' } };
  const exercise = oneExercise(
    { checks: [check] },
    { 'check.js': "check.fail('gold', { actual: gold, expected: 2 })" },
  );
  expect((await judge(exercise, 'let gold = "2"')).message).toBe('"2" instead of 2');
});

describe('YAML', () => {
  const SPELLINGS = [
    '3.50',
    '0123',
    '0x1F',
    '1e3',
    '+1',
    '.inf',
    'True',
    'null',
    '~',
    '2024-01-01',
    '12345678901234567890',
  ];
  const stepYaml = `title: { en: 1.0 }
goal: False
words: { 01: 007 }
checks:
  - kind: play
    title: 2.10
    keys: 0123
    seed: 0x10
    with: { x: 3.50 }
    console: [${SPELLINGS.join(', ')}]
`;
  const files = { ...onePack({}), 'one/step.yaml': stepYaml };

  test('keeps its spelling where a text is meant, and its value elsewhere', () => {
    expect(packOf(files).steps[0]).toMatchObject({
      title: { en: '1.0' },
      settings: { goal: false },
      words: { '01': '007' },
      checks: [{ title: '2.10', keys: '0123', seed: 16, with: { x: 3.5 }, console: SPELLINGS }],
    });
  });

  test.each([
    ['console: [3.50, True]', 'Scrie("3.50"); Scrie(true)', 'Scrie(3.5); Scrie(true)'],
    ['console: [3.50, True]', 'Scrie(3.5); Scrie(true)', 'Scrie("3.50"); Scrie(true)'],
    ['caption: { en: 1e3 }', 'Mesaj(1000)', 'Mesaj("1e3")'],
    ['keys: 012, caption: "1"', 'let n = 0; AscultaTaste(() => Mesaj(n++))', 'Mesaj(2)'],
  ])('%s is read as in release 1 only where the solution needs that: %s', async (fields, solution, wrong) => {
    const pack = packOf({
      ...onePack({}, { 'solution.js': solution }),
      'one/step.yaml': `title: One\nchecks: [{ kind: play, title: A check, ${fields} }]`,
    });
    const exercise = exerciseOf(pack, pack.steps[0], 'en');
    expect(await passes(exercise, `// In my own words\n${solution}`)).toBe(true);
    expect(await passes(exercise, wrong)).toBe(false);
  });

  test('keeps it in a design and in a class table', () => {
    const solutionOf = (kind, check, yaml) =>
      JSON.stringify(oneExercise({ kind, checks: [{ kind: check }] }, { 'solution.yaml': yaml }).solution);
    expect(solutionOf('variables', 'variables', 'variables: [{ name: a, initial: 0.50 }]')).toContain(
      '"0.50"',
    );
    expect(solutionOf('classes', 'table', 'classes: [{ name: Agent, examples: 007 }]')).toContain('007');
  });

  test('keeps it in the studio, through edits of other fields', () => {
    const at = (draft, ...route) => readField(draft, 'one/step.yaml', ['checks', 0, ...route]);
    expect([at(files, 'keys'), at(files, 'console'), at(files, 'with')]).toEqual([
      '0123',
      SPELLINGS,
      { x: 3.5 },
    ]);
    const edited = withField(files, 'one/step.yaml', ['checks', 0, 'title'], '2.20');
    const moved = withItemMoved(edited, 'one/step.yaml', ['checks'], 0, 0);
    expect(moved['one/step.yaml']).toBe(stepYaml.replace('2.10', '"2.20"').replace(/\{ (.*) \}/g, '{$1}'));
    const retyped = packOf(withField(files, 'one/step.yaml', ['checks', 0, 'with', 'x'], '3.50'));
    expect(exerciseOf(retyped, retyped.steps[0], 'en').checks[0].with).toEqual({ x: '3.50' });
  });
});

test.each([
  ['10', '10.0', true],
  ['10', 'x = 10,00', true],
  ['0.5', '.50', true],
  ['12000', '12 000', true],
  ['[1, -2.5]', '[1.0, −2.50]', true],
  ['"a=b"', 'a=b', true],
  ['"123"', '1 2 3', true],
  ['"10"', '10.0', false],
  ['"1 23"', '12 3', false],
  ['123', '12 3', false],
  ['10', '10.01', false],
  ['new Map([[1, 2]])', 'Map {5 => 2}', false],
])('for the value %s, the prediction %s passes: %s', async (value, answer, isRight) => {
  const exercise = oneExercise({ kind: 'predict', ask: { value } }, { 'program.js': '' });
  expect(await passes(exercise, { source: '', answer })).toBe(isRight);
});
