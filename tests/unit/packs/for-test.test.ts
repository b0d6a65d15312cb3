import { stringify } from 'yaml';
import { describe, expect, test } from 'vitest';
import { withoutPractice } from '../../../src/packs/practice.ts';
import { say } from '../../../src/platform/i18n/message.ts';
import { worthOf } from '../../../src/packs/points.ts';
import { answerToJudge, exerciseOf } from '../../../src/steps/exercise.ts';
import { giveawaysIn, testFilesOf } from '../../../src/steps/for-test.ts';
import { onePack, packOf, shippedFiles } from '../support/packs.ts';
import { inFormat2, jobs, SECRETS, SUM, TEST_PACK } from './test-pack.ts';

const given = await testFilesOf(TEST_PACK, jobs);

function tryExamples(files, index, answer, locale = 'en') {
  const pack = packOf(files);
  return jobs.run('grade', { exercise: exerciseOf(pack, pack.steps[index], locale), answer });
}

const refusalOf = (files) => testFilesOf(files, jobs).catch((error) => say('en', error.phrase));

test('no secret is in any name or byte', () => {
  const secretsIn = (files) => SECRETS.filter((secret) => JSON.stringify(files).includes(secret));
  expect(secretsIn(TEST_PACK)).toEqual(SECRETS);
  expect(secretsIn(given)).toEqual([]);
  expect(Object.keys(given).sort()).toEqual([
    'double/starter.js',
    'double/step.yaml',
    'double/text.en.md',
    'guess/program.js',
    'guess/step.yaml',
    'guess/text.en.md',
    'pack.yaml',
    'sum/starter.js',
    'sum/step.yaml',
    'sum/text.en.md',
    'tools.js',
  ]);
  expect(giveawaysIn(TEST_PACK, given)).toEqual([]);
});

test('a learner has the starter, the worth, and what the visible checks demand', () => {
  const pack = packOf(given);
  expect(pack.steps.map(worthOf)).toEqual([6, 3, 1]);
  expect(exerciseOf(pack, pack.steps[0], 'en').starter.source).toContain('Write here');
  expect(pack.steps[0].checks).toMatchObject([{ console: ['3'] }, { with: { n: 505 }, console: ['10'] }]);
  expect(pack.steps[1]).toMatchObject({ checks: [{ cases: [{ returns: 8 }] }], laterChecks: ['Any number'] });
});

test.each([
  [0, { source: SUM }, 'not-marked'],
  [0, { source: 'let n = 12; Scrie(3)' }, 'wrong-line'],
  [1, { source: 'const Twice = (x) => x + x + TOOL - 1' }, 'not-marked'],
  [1, { source: 'const Twice = (x) => x' }, 'wrong-result'],
  [2, { answer: '42' }, 'not-marked'],
  [2, { answer: '13' }, 'not-marked'],
])('examples can fail, but nothing passes: step %d, %j', async (index, answer, code) => {
  expect(await tryExamples(given, index, answer)).toMatchObject({ passed: false, failure: { code } });
});

describe('the goal’s picture', () => {
  const task = async (checks) => {
    const files = onePack({ checks }, { 'solution.js': 'let x = 1; Aprinde(x, 10, ROSU);' });
    return (await testFilesOf(inFormat2(files), jobs))['one/text.en.md'];
  };

  test('goes into the task', async () => {
    expect(await task([{ kind: 'same', with: { x: 2 }, hidden: true }])).toContain('```screen\nR.........\n');
  });

  test('is left out where it is what only a hidden check expects', async () => {
    expect(await task([{ kind: 'same', hidden: true }])).toBe('Do it.');
  });
});

describe('a step that is given an earlier one’s solution', () => {
  const withLater = (fields, files) => ({
    ...TEST_PACK,
    'pack.yaml': TEST_PACK['pack.yaml'].replace('- guess', '- guess\n  - later'),
    'later/step.yaml': stringify({
      title: 'Later',
      checks: [{ kind: 'play', title: 'A', caption: 'a' }],
      ...fields,
    }),
    'later/text.en.md': 'Go on.',
    'later/starter.js': '',
    'later/solution.js': "Mesaj('a');",
    ...files,
  });

  test('to go on from gets that step’s starter instead', async () => {
    const files = await testFilesOf(withLater({ startFrom: 'sum' }, { 'later/starter.js': SUM }), jobs);
    expect(JSON.stringify(files)).not.toContain('SECRET');
    const pack = packOf(files);
    expect(exerciseOf(pack, pack.steps[3], 'en').starter.source).toBe('let n = 12;\n// Write here\n');
  });

  test('as its very file is refused', async () => {
    expect(await refusalOf(withLater({ support: ['double/solution.js'] }))).toContain(
      'loads the solution double/solution.js',
    );
  });

  test.each([
    ['later/starter.js', {}],
    ['later/text.en.md', {}],
    ['given.js', { support: ['given.js'] }],
  ])('as a copy in %s is named to the author', async (file, fields) => {
    const whole = withLater(fields, { [file]: SUM });
    const found = giveawaysIn(whole, await testFilesOf(whole, jobs));
    expect(found.map((issue) => [issue.file, issue.what.values.step])).toEqual([[file, 'sum']]);
  });
});

test('a result that cannot be written is left for the marking', async () => {
  const cases = ['new Set([1])', 'NaN', '[1, { a: "2.50" }, null]', '-0'].map((value) => ({
    call: `Same(${value})`,
  }));
  const solution = 'function Same(x) { return x; }';
  const files = await testFilesOf(
    onePack({ checks: [{ kind: 'function', name: 'Same', cases }] }, { 'solution.js': solution }),
    jobs,
  );
  expect(packOf(files).steps[0].checks[0].cases.map(({ returns }) => returns)).toEqual([
    [1, { a: '2.50' }, null],
    0,
  ]);
  expect((await tryExamples(files, 0, { source: solution })).failure.code).toBe('not-marked');
});

test.each([
  [
    {
      kind: 'question',
      choices: [
        { text: 'A', right: true },
        { text: 'B', explanation: 'SECRET' },
      ],
    },
    {},
  ],
  [{ kind: 'free', sample: 'SECRET', points: 2 }, {}],
  [
    { kind: 'order', checks: [{ kind: 'same' }] },
    { 'solution.js': '// SECRET\nAprinde(1, 1);\nStinge(1, 1);\nAprinde(2, 2);' },
  ],
  [
    { kind: 'interface', checks: [{ kind: 'keys' }] },
    {
      'solution.yaml': 'keys: [{ key: w, does: SECRET }]',
      'starter.yaml': "keys: [{ key: w, does: '' }] # SECRET",
    },
  ],
  [
    {
      kind: 'classes',
      roles: { hero: { question: 'SECRET', names: ['SECRET'] } },
      checks: [{ kind: 'roles', require: [{ role: 'hero' }] }],
    },
    { 'solution.yaml': 'classes: [{ name: SECRET }]' },
  ],
])('nor does another kind of step hold a secret: %j', async (step, files) => {
  expect(JSON.stringify(await testFilesOf(inFormat2(onePack(step, files)), jobs))).not.toMatch(
    /SECRET|right/,
  );
});

test('a file for a test is not made twice', async () => {
  expect(await refusalOf(given)).toContain('Use the whole pack');
});

test.each(['primii-pasi'])(
  'every right answer of %s fits its examples, in a file with no answers',
  async (id) => {
    const whole = await shippedFiles(id);
    const files = await testFilesOf(whole, jobs);
    expect(Object.keys(files).filter((path) => /solution|alternatives|mistakes/.test(path))).toEqual([]);
    const [pack, forTest] = [withoutPractice(packOf(whole)), packOf(files)];
    for (const [index, step] of pack.steps.entries()) {
      const { solution, alternatives, project } = exerciseOf(pack, step, 'fr');
      const exercise = exerciseOf(forTest, forTest.steps[index], 'fr');
      expect(exercise.surroundings.language).toBe(step.language);
      for (const right of [solution, ...alternatives.map(({ answer }) => answer)]) {
        const { failure } = await jobs.run('grade', {
          exercise,
          answer: answerToJudge(step, right, project),
        });
        expect(failure.code, `${step.id}: ${say('en', failure.what)}`).toBe('not-marked');
      }
    }
  },
);
