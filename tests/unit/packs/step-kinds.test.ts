import { expect, test } from 'vitest';
import { buildExercise } from '../../../src/packs/exercise.ts';
import { gradeByChecks } from '../../../src/packs/grade.ts';
import { packReader } from '../../../src/packs/read-pack.ts';
import { contentField } from '../../../src/platform/storage/content-field.ts';
import { answerToJudge, exerciseOf, untouchedTest } from '../../../src/steps/exercise.ts';
import { kindOf, STEP_KINDS } from '../../../src/steps/kinds.ts';
import { readPack } from '../../../src/steps/read-pack.ts';
import { packFoldersIn } from '../../../src/server/pack-folder.ts';
import { issueLines, LESSONS, onePack, packOf, shippedPack } from '../support/packs.ts';

const tooSmall = { message: { ro: 'Prea mic', en: 'Too small', fr: 'Trop petit' } };
const amount = contentField('answer', (stored) => (typeof stored === 'number' ? stored : 0));
const atLeast = {
  name: 'atLeast',
  fields: ({ count }) => ({ least: count(100) }),
  judge: async () => ({
    judge: ({ least }, answer) => (amount.read(answer) < least ? { what: tooSmall } : undefined),
  }),
};
const numberStep = {
  name: 'number',
  answer: amount,
  files: {
    solution: 'solution',
    starter: 'none',
    format: {
      ending: 'yaml',
      read: (file) => file.yaml(({ z }) => z.number()),
      answerOf: (read = 0) => read,
    },
  },
  fields: ({ words }) => ({ unit: words }),
  checks: [atLeast],
};
const kinds = [...STEP_KINDS, numberStep];
const numberPack = (step) =>
  onePack(
    { kind: 'number', unit: 'kg', checks: [{ kind: 'atLeast', least: 5 }], ...step },
    { 'solution.yaml': '7', 'small.yaml': '2' },
  );

test('a kind that the product has never seen is read and graded from its definition alone', async () => {
  const { pack } = packReader(kinds)(
    numberPack({ mistakes: [{ file: 'small.yaml', message: 'Add more.' }] }),
  );
  const exercise = buildExercise(kinds, pack, pack.steps[0], 'en');
  const grade = (answer) => gradeByChecks(answer, { kind: numberStep, exercise, report: () => undefined });
  expect([exercise.settings, exercise.solution]).toEqual([{ unit: 'kg' }, { source: '', answer: 7 }]);
  expect((await grade(exercise.solution)).passed).toBe(true);
  expect((await grade({ source: '', answer: 3 })).failure).toMatchObject({ what: tooSmall, mistake: 0 });
});

test.each([
  [{ unit: undefined }, 'unit'],
  [{ checks: [{ kind: 'atLeast', least: 500 }] }, 'checks[1].least'],
  [{ checks: [{ kind: 'actions' }] }, 'checks[1].kind'],
])('its own schema and checks are held: %j', (step, field) => {
  expect(packReader(kinds)(numberPack(step)).issues.map((issue) => issue.field)).toEqual([field]);
});

test('a kind that is not registered is refused with the list of those that are', () => {
  expect(issueLines(readPack(onePack({ kind: 'number' })).issues)).toEqual([
    expect.stringMatching(/ kind: .*code, predict, interface/),
  ]);
});

test('a field that format 1 allows on any step is still read, and a later kind’s is not', () => {
  const checks = [{ kind: 'play', caption: 'Hi' }];
  expect(packOf(onePack({ checks, ask: { value: 'x' }, roles: {} })).steps[0].settings).toEqual({ goal: '' });
  expect(packReader(kinds)(onePack({ checks, unit: 'kg' })).issues).toMatchObject([{ field: 'unit' }]);
});

test('a stored value is decoded once, whatever else in the content changes', () => {
  let decodings = 0;
  const field = contentField('design', (stored) => ({ stored, decoding: ++decodings }));
  const content = { source: 'a', design: { rows: [] } };
  expect(field.read({ ...content, source: 'b' })).toBe(field.read(content));
  const written = { stored: 'new' };
  expect(field.read(field.write(written))).toBe(written);
});

test.each([null, 3, 'text', true, [[]], { classes: 4, screens: 'x' }])(
  'every kind reads the stored value %j as an answer',
  (value) => {
    const content = { source: '', design: value, answer: value, map: value };
    for (const kind of STEP_KINDS) {
      const answer = kind.answer.read(content);
      expect(kind.answer.read(structuredClone(kind.answer.write(answer)))).toEqual(answer);
    }
  },
);

test.each(await packFoldersIn(LESSONS))('in %s a starter is untouched, and a solution is not', async (id) => {
  const pack = await shippedPack(id);
  const isUntouched = untouchedTest(pack);
  for (const step of pack.steps.filter(({ kind }) => !kindOf({ kind }).files.answerOfText)) {
    const { starter, solution } = structuredClone(exerciseOf(pack, step, 'fr'));
    expect([step.id, isUntouched(step, starter), isUntouched(step, solution)]).toEqual([
      step.id,
      true,
      false,
    ]);
  }
});

test('the learner’s project goes to the judge only where a check reads it', async () => {
  const pack = await shippedPack('labirint');
  const { project } = exerciseOf(pack, pack.steps[0], 'en');
  const programs = pack.steps.filter(({ kind }) => kind === 'code');
  const withDesign = programs.filter((step) => answerToJudge(step, { source: 'x' }, project).design);
  expect(withDesign).toEqual(programs.filter(({ checks }) => checks.some(({ kind }) => kind === 'painted')));
  expect(withDesign.length).toBeGreaterThan(0);
  expect(withDesign.length).toBeLessThan(programs.length);
});
