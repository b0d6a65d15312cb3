import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import {
  addChapter,
  draftChapters,
  removeChapter,
  startChapterAt,
} from '../../../src/features/studio/model/chapters.ts';
import { faultsOfTexts } from '../../../src/features/studio/model/faults.ts';
import { duplicateStep, moveStep, removeStep } from '../../../src/features/studio/model/steps.ts';
import { sectionsOf } from '../../../src/packs/chapters.ts';
import { withField } from '../../../src/packs/editing/yaml-edit.ts';
import { decodePackLink, encodePackLink } from '../../../src/packs/pack-file.ts';
import { packChecksum } from '../../../src/packs/pack-versions.ts';
import { earnedBy, worthOf } from '../../../src/packs/points.ts';
import { textFaults } from '../../../src/packs/prove-texts.ts';
import { withoutTeacherNotes } from '../../../src/packs/teacher-notes/file.ts';
import { readTeacherNotes } from '../../../src/packs/teacher-notes/read.ts';
import { stepLabels } from '../../../src/packs/step-labels.ts';
import { say } from '../../../src/platform/i18n/message.ts';
import { readPackFolder } from '../../../src/server/pack-folder.ts';
import { exerciseOf } from '../../../src/steps/exercise.ts';
import { grade } from '../../../src/steps/grading.ts';
import { readPack } from '../../../src/steps/read-pack.ts';
import { issueLines, LESSONS, packOf, shippedFiles, shippedPack } from '../support/packs.ts';
import { sandbox } from '../support/run.ts';

const NOTES = 'teacher-notes.yaml';
const STEPS = ['a', 'b', 'c', 'd'];
const chapter = (id, from, more = {}) => ({ id, from, title: id, minutes: 50, ...more });

function filesWith(chapters, notes?, format = 2) {
  return {
    'pack.yaml': stringify({ format, id: 'mine', languages: ['en'], title: 'Mine', steps: STEPS, chapters }),
    ...(notes && { [NOTES]: stringify(notes) }),
    ...Object.fromEntries(
      STEPS.flatMap((id) => [
        [`${id}/step.yaml`, 'kind: predict\ntitle: Guess\nask: { value: x }'],
        [`${id}/text.en.md`, 'Guess.'],
        [`${id}/program.js`, 'let x = 1;'],
      ]),
    ),
  };
}

function layoutOf(files) {
  const pack = packOf(files);
  const ids = pack.steps.map(({ id }) => id);
  return sectionsOf(pack).map(
    ({ chapter, start, end }) => `${chapter?.id ?? '-'}:${ids.slice(start, end).join('')}`,
  );
}

const two = filesWith([chapter('one', 'a'), chapter('two', 'c')], {
  one: { show: 'SECRET' },
  two: { quick: 'More' },
});

describe('chapters', () => {
  test('each runs to the next, in the order of the steps, and no step is left out', () => {
    expect(layoutOf(filesWith([chapter('late', 'd'), chapter('early', 'b')]))).toEqual([
      '-:a',
      'early:bc',
      'late:d',
    ]);
    expect(layoutOf(filesWith(undefined, undefined, 1))).toEqual(['-:abcd']);
  });

  test.each([
    [[chapter('one', 'z')], 2, 'chapters[1].from: The chapter starts at `z`'],
    [[chapter('one', 'a'), chapter('two', 'a')], 2, 'chapters[2].from: Another chapter'],
    [[chapter('one', 'a'), chapter('one', 'b')], 2, 'chapters[2].id: Two chapters'],
    [[chapter('one', 'a', { minutes: 0 })], 2, 'chapters[1].minutes:'],
    [[chapter('one', 'a', { goals: { fr: 'But' } })], 2, 'chapters[1].goals:'],
    [[chapter('one', 'a', { notes: 'In the wrong file' })], 2, 'chapters[1].notes:'],
    [[chapter('one', 'a')], 1, 'format: 2'],
  ])('a fault is named with its field: %#', (chapters, format, words) => {
    expect(issueLines(readPack(filesWith(chapters, undefined, format)).issues)).toEqual([
      expect.stringContaining(words),
    ]);
  });
});

describe('notes for the teacher', () => {
  test.each([NOTES, 'Teacher-Notes.YAML'])(
    '%s is in no pack that was read, no link, and no version',
    (name) => {
      const plain = withoutTeacherNotes(two);
      const files = { ...plain, [name]: two[NOTES] };
      expect(readTeacherNotes(files).notes.get('one')).toEqual({ show: 'SECRET' });
      const given = [packOf(files), withoutTeacherNotes(files), decodePackLink(encodePackLink(files))];
      expect(JSON.stringify(given)).not.toContain('SECRET');
      expect(packChecksum(files)).toBe(packChecksum(plain));
    },
  );

  test.each([
    ['three: { show: Hi }', 'teacher-notes.yaml:1 three: These notes are for `three`'],
    ['one:\n  shw: Hi', 'teacher-notes.yaml:2 one.shw:'],
    ['one: { showMinutes: 40, closeMinutes: 10 }', 'no time left'],
    ['one: [', 'teacher-notes.yaml:1 -:'],
  ])('proving finds the fault in %j, and learners can still open the pack', (text, words) => {
    const files = { ...two, [NOTES]: text };
    expect(issueLines(textFaults(files))).toEqual([expect.stringContaining(words)]);
    expect(readPack(files).pack).toBeDefined();
  });

  test('the studio names the chapter of a fault', () => {
    const files = withField(
      withField(two, NOTES, ['two', 'showMinutes'], 50),
      'pack.yaml',
      ['chapters', 0, 'title'],
      '',
    );
    expect(faultsOfTexts(files).map(({ part }) => say('en', part))).toEqual(['Chapter 1', 'Chapter 2']);
  });
});

describe('in the studio', () => {
  test('a new chapter takes its place in order, and raises the format', () => {
    const added = addChapter(addChapter(filesWith(undefined, undefined, 1), 'late', 'c'), 'early', 'a');
    expect(layoutOf(added)).toEqual(['early:ab', 'late:cd']);
    expect(draftChapters(startChapterAt(added, 0, 'd')).map(({ id }) => id)).toEqual(['late', 'early']);
  });

  test('chapters stay whole while steps are moved, copied and deleted', () => {
    expect(layoutOf(moveStep(two, 0, 1))).toEqual(['one:ba', 'two:cd']);
    expect(layoutOf(moveStep(two, 2, 1))).toEqual(['one:ac', 'two:bd']);
    expect(layoutOf(duplicateStep(two, 'b', 'e'))).toEqual(['one:abe', 'two:cd']);
    expect(layoutOf(removeStep(two, 'c'))).toEqual(['one:ab', 'two:d']);
  });

  test('a chapter’s notes go with it, and only then', () => {
    const chaptersWithNotes = (files) => [...readTeacherNotes(files).notes.keys()];
    expect(chaptersWithNotes(removeStep(two, 'a'))).toEqual(['one', 'two']);
    const emptied = removeStep(removeStep(two, 'a'), 'b');
    expect([layoutOf(emptied), chaptersWithNotes(emptied)]).toEqual([['two:cd'], ['two']]);
    const none = removeChapter(emptied, draftChapters(emptied)[0]);
    expect([layoutOf(none), none[NOTES]]).toEqual([['-:cd'], undefined]);
  });
});

test.each(readdirSync(LESSONS))(
  'every step of %s is in a lesson of 50 minutes with a whole plan',
  async (id) => {
    const [files, pack] = [await shippedFiles(id), await shippedPack(id)];
    const { notes, issues } = readTeacherNotes(files);
    const text = { ro: expect.any(String), en: expect.any(String), fr: expect.any(String) };
    const time = expect.any(Number);
    expect(issueLines(issues)).toEqual([]);
    for (const { chapter, start, end } of sectionsOf(pack)) {
      expect(chapter).toMatchObject({ minutes: 50, title: text, goals: text });
      const plan = notes.get(chapter.id);
      expect(plan).toEqual({
        show: text,
        stumbles: text,
        quick: text,
        close: text,
        showMinutes: time,
        closeMinutes: time,
      });
      // A step that is put into the pack shifts the numbers by which the notes name steps.
      const named = [plan.show.en, plan.stumbles.en].flatMap((words) => [
        ...words.matchAll(/step (\d+[a-z]?)/gi),
      ]);
      for (const [, label] of named)
        expect(stepLabels(pack.steps).slice(start, end), chapter.id).toContain(label);
    }
  },
);

describe('the model test', async () => {
  const pack = packOf(
    await readPackFolder(fileURLToPath(new URL('../../../model-tests/primii-pasi', import.meta.url))),
  );

  test('is worth the 90 points that it says', () => {
    expect(pack.steps.reduce((sum, step) => sum + worthOf(step), 0)).toBe(90);
    expect(pack.description.en).toContain('90 points');
  });

  test.each([
    ['termometrul', 'the starter', (solution, starter) => starter, 0],
    ['termometrul', 'a wrong boundary', (solution) => solution.replace('<= 25', '< 25'), 16],
    [
      'termometrul',
      'only the examples',
      () => 'let grade = 30;\nAprinde(5, 5, grade === 30 ? ROSU : grade === 12 ? VERDE : ALB);',
      8,
    ],
    ['podul', 'the starter', (solution, starter) => starter, 0],
    [
      'podul',
      'fixed numbers',
      (solution) => solution.replace('x = stanga; x <= dreapta', 'x = 3; x <= 7'),
      5,
    ],
    ['numaratoarea', 'the starter', (solution, starter) => starter, 0],
    ['numaratoarea', 'a wrong boundary', (solution) => solution.replace('>= prag', '> prag'), 15],
    ['numaratoarea', 'a constant', () => 'function CateTrec() { return 2; }', 0],
    ['numaratoarea', 'other words', () => 'const CateTrec = (v, p) => v.filter((n) => n >= p).length;', 20],
  ])('gives %s, with %s, its share', async (id, _name, answerFrom, points) => {
    const step = pack.steps.find((each) => each.id === id);
    const exercise = exerciseOf(pack, step, 'en');
    const source = answerFrom(exercise.solution.source, exercise.starter.source);
    expect(earnedBy(step, await grade(sandbox, { exercise, answer: { source } }))).toBe(points);
  });
});
