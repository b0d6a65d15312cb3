import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { labelOf } from '../../../src/features/classroom/grades/model/step-label.ts';
import { gradedSteps } from '../../../src/features/classroom/grades/model/table.ts';
import { classCsv } from '../../../src/features/classroom/marking/class-csv.ts';
import { stepNames } from '../../../src/features/classroom/marking/describe.ts';
import { scoreOf, worthOfPack } from '../../../src/features/classroom/marking/score.ts';
import { wayOnFromPractice } from '../../../src/features/lesson/way-on.ts';
import { PackProgress } from '../../../src/features/pack-library/pack-progress.ts';
import { removeStep, withPractice } from '../../../src/features/studio/model/steps.ts';
import { sectionsOf } from '../../../src/packs/chapters.ts';
import { plainCoverOf } from '../../../src/packs/pack.ts';
import { nextRequired, practiceAfter, practiceFor } from '../../../src/packs/practice.ts';
import { stepLabels } from '../../../src/packs/step-labels.ts';
import { examPackFrom, ExamPacks } from '../../../src/server/classroom/exams/exam-packs.ts';
import { testFilesOf } from '../../../src/steps/for-test.ts';
import { predictionField } from '../../../src/steps/predict/kind.ts';
import { readPack } from '../../../src/steps/read-pack.ts';
import { issueLines, judge, packOf, shippedExercise, shippedPack } from '../support/packs.ts';
import { jobs } from './test-pack.ts';

function filesWith(steps, format = 2) {
  const files = {
    'pack.yaml': stringify({ format, id: 'p', languages: ['en'], title: 'P', steps: Object.keys(steps) }),
  };
  const checks = [{ kind: 'play', title: 'Writes 1', console: ['1'] }];
  for (const [id, fields] of Object.entries(steps)) {
    files[`${id}/step.yaml`] = stringify({ title: id, checks, ...fields });
    files[`${id}/text.en.md`] = 'Write 1.';
    files[`${id}/starter.js`] = '';
    files[`${id}/solution.js`] = 'Scrie(1);';
  }
  return files;
}

const practice = true;
const FILES = filesWith({ a: {}, b: { practice, helpsWith: ['a', 'c'] }, c: {}, d: { practice } });
const pack = packOf(FILES);
const idsOf = (steps) => steps.map(({ id }) => id).join('');

/** Steps in the order of their visits. A capital is one that passed. */
function after(visits) {
  const all = [...visits].map((id, at) => ({
    id: `p/${id.toLowerCase()}`,
    visitedAt: at + 1,
    passedAt: /[A-Z]/.test(id) ? 1 : undefined,
  }));
  return new PackProgress(plainCoverOf(pack), all);
}

test.each([
  ['', 'a', 0],
  ['A', 'c', 1],
  ['Ab', 'c', 1],
  ['aB', 'a', 0],
  ['acD', 'c', 0],
  ['AC', undefined, 2],
  ['ABCd', undefined, 2],
])('after “%s”, Continue leads to %s and %i of 2 are passed', (visits, next, passed) => {
  const progress = after(visits);
  expect([progress.resumeAt, progress.passed, progress.passable]).toEqual([next, passed, 2]);
});

test('the next step is a required one, and practice stands beside it', () => {
  expect(pack.steps.map((step) => nextRequired(pack, step)?.id)).toEqual(['c', 'c', undefined, undefined]);
  expect(pack.steps.map((step) => idsOf(practiceAfter(pack, step)))).toEqual(['b', '', 'd', '']);
  expect(pack.steps.map((step) => idsOf(practiceFor(pack, step)))).toEqual(['b', '', 'b', '']);
});

test('required steps are numbered as progress counts them, and practice takes letters', () => {
  const labelsOf = (steps) => stepLabels([...steps].map((step) => ({ practice: step === 'p' })));
  expect(labelsOf('prrpprp').join(' ')).toBe('0a 1 2 2a 2b 3 3a');
  expect(labelsOf(`r${'p'.repeat(28)}`).slice(-3)).toEqual(['1z', '1aa', '1ab']);
});

test.each([
  ['aD', 'a', true],
  ['AcB', 'c', true],
  ['acB', 'c', true],
  ['AD', 'c', false],
  ['ACB', undefined, false],
  ['B', 'c', false],
])('after “%s”, the practice leads to %s (back: %s)', (visits, id, isBack) => {
  const last = pack.steps.find((step) => step.id === visits.at(-1).toLowerCase());
  const way = wayOnFromPractice(pack, last, after(visits));
  expect([way.step?.id, way.isBack]).toEqual([id, isBack]);
});

test('a teacher sees which steps are practice, and no grade depends on them', () => {
  expect(stepNames('en', pack).slice(0, 2)).toEqual(['1. a', '1a. b (practice)']);
  const gradeFor = (passed) => {
    const cells = pack.steps.map(({ id }) =>
      passed.includes(id) ? { state: 'passed', verdict: { passed: true } } : { state: 'not-started' },
    );
    return scoreOf(pack, { cells }).points / worthOfPack(pack);
  };
  expect(['ac', 'abcd', 'abd'].map(gradeFor)).toEqual([1, 1, 0.5]);
});

test('a test holds no practice, for its learners or for the server that marks it', async () => {
  const learnerFiles = await testFilesOf(FILES, jobs);
  expect(idsOf(packOf(learnerFiles).steps)).toBe('ac');
  const { files } = examPackFrom('e1', { files: FILES, learnerFiles });
  expect(idsOf(new ExamPacks({ filesOf: () => files }).of({ classroomId: 'c', id: 'e1' }).steps)).toBe('ac');
});

test('a step that the studio makes required, or practice, leaves a pack that can be read', () => {
  const required = packOf(withPractice(FILES, 'b', false)).steps[1];
  expect([required.practice, required.helpsWith]).toEqual([undefined, undefined]);
  expect(packOf(withPractice(filesWith({ a: {}, b: {} }, 1), 'b', true)).steps[1].practice).toBe(true);
});

test('grades call a step by its number in its pack, unless two would share one', () => {
  const labels = (...steps) =>
    gradedSteps({ steps: steps.map(([from, at]) => ({ pack: from, step: from.steps[at] })) }).map(labelOf);
  expect(labels([pack, 1], [pack, 2], [pack, 3])).toEqual(['1a', '2', '2a']);
  expect(labels([pack, 2], [packOf(FILES), 2])).toEqual(['1', '2']);
});

test('a learner’s totals in the spreadsheet leave practice out', () => {
  const cells = ['passed', 'passed', 'not-started', 'failing'].map((state) => ({ state, hints: 0 }));
  const row = { label: 'Ana', older: [], handIn: { file: { name: 'a' }, learnerName: 'Ana', cells } };
  expect(classCsv(pack, [row], 'en').split('\r\n')[1]).toMatch(/^Ana,a,,,1,0,/);
});

test('practice alone earns no grade, not even the lowest', () => {
  const cells = pack.steps.map((step) => ({ state: step.practice ? 'failing' : 'not-started' }));
  expect(scoreOf(pack, { cells }, 10)).toBeUndefined();
});

test('deleting a step in the studio takes it out of what practice helps with', () => {
  expect(packOf(removeStep(FILES, 'a')).steps[0].helpsWith).toEqual(['c']);
});

test.each([
  [{ a: { practice } }, 2, 'At least one must be required'],
  [{ a: {}, b: { practice } }, 1, 'format'],
  [{ a: {}, b: { helpsWith: ['a'] } }, 2, 'Only a practice step'],
  [{ a: {}, b: { practice, helpsWith: ['z'] } }, 2, '`z` is not another step'],
  [{ a: { practice }, b: { startFrom: 'a' } }, 2, 'may leave out'],
])('%j in format %i is refused', (steps, format, words) => {
  expect(issueLines(readPack(filesWith(steps, format)).issues).join()).toContain(words);
});

describe('primii-pasi', async () => {
  const first = await shippedPack('primii-pasi');
  const chapters = sectionsOf(first).map(({ start, end }) => first.steps.slice(start, end));

  test('ends every chapter with practice', () => {
    for (const steps of chapters)
      expect(steps.map((step) => (step.practice ? 'p' : 'r')).join('')).toMatch(/^r+p+$/);
  });

  test.each([
    ['24 de puncte', 'Write the number alone'],
    ['e 24', 'Write the number alone'],
    ['25 points', 'Write the number alone'],
    ['puncte = 25', 'It is not'],
    ['nothing', 'It is not'],
  ])('answers the prediction “%s” with “%s”', async (prediction, words) => {
    const exercise = await shippedExercise('primii-pasi', 'la-limita');
    const verdict = await judge(exercise, { source: '', ...predictionField.write(prediction) });
    expect(verdict).toMatchObject({ passed: false, message: expect.stringContaining(words) });
  });

  test('answers keys in its first lesson', () => {
    expect(chapters[0].some((step) => !step.practice && step.checks.some(({ keys }) => keys))).toBe(true);
  });

  test.each([
    ['perimetrul', 'const a = Citeste("a"); Citeste("b"); Scrie(a === 5 ? 16 : 22);'],
    ['suma-cifrelor', 'Scrie({ 472: 13, 1005: 6 }[Citeste("n")] ?? 0);'],
    ['divizorii', 'for (const d of Citeste("n") === 6 ? [1, 2, 3, 6] : [1]) Scrie(d);'],
  ])('%s fails an answer that only repeats the examples', async (id, source) => {
    const exercise = await shippedExercise('primii-pasi', id);
    const visible = { ...exercise, checks: exercise.checks.filter(({ hidden }) => !hidden) };
    expect((await judge(visible, source)).passed).toBe(true);
    expect((await judge(exercise, source)).passed).toBe(false);
  });
});
