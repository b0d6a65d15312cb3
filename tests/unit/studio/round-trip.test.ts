import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isDesignPart } from '../../../src/steps/design/model/design.ts';
import { LOCALES } from '../../../src/platform/i18n/locale.ts';
import { examplePack } from '../../../src/features/studio/model/example-pack.ts';
import { expandDiffs } from '../../../src/packs/expand-diffs.ts';
import { readPackFile, writePackFile } from '../../../src/packs/pack-file.ts';
import { withFile } from '../../../src/packs/editing/draft-files.ts';
import { UndoStack } from '../../../src/platform/undo-stack.ts';
import { addLanguage, removeLanguage } from '../../../src/features/studio/model/languages.ts';
import { newCheck } from '../../../src/packs/editing/new-check.ts';
import { stepIdsOf } from '../../../src/packs/editing/step-files.ts';
import * as steps from '../../../src/features/studio/model/steps.ts';
import { languagesOf, rewritten, writtenIn } from '../../../src/packs/editing/texts.ts';
import { readField, withField, withItem } from '../../../src/packs/editing/yaml-edit.ts';
import { draftField } from '../../../src/packs/draft-field.ts';
import { playCheck } from '../../../src/steps/checks/play/check.ts';
import { STEP_KINDS } from '../../../src/steps/kinds.ts';
import { LESSONS, packOf, shippedFiles } from '../support/packs.ts';
import { exerciseOf } from '../../../src/steps/exercise.ts';
import { designIn, withDesign } from '../../../src/steps/design/design-file.ts';
import { tableIn, withTable } from '../../../src/steps/class-table/table-file.ts';
import { stepFilesOf } from '../../../src/features/studio/model/step-files.ts';

const throughDraftAndFile = (files) =>
  readPackFile(writePackFile(draftField.read({ answer: JSON.parse(JSON.stringify(files)) })));

const troublesome = [
  'no',
  'null',
  '~',
  '3',
  '0x1F',
  '- a',
  'a: b',
  '# a',
  '*a',
  '"',
  "'",
  '|',
  '---',
  '\n',
  ' ',
  '\t',
  'ș',
  '\u00A0',
  ':\u00A0',
  '\n\u00A0',
  '{{a}}',
];
const words = fc
  .array(fc.oneof(fc.constantFrom(...troublesome), fc.string()), { minLength: 1, maxLength: 4 })
  .map((parts) => parts.join(''))
  .filter(Boolean);

const NEW_STEPS = [...STEP_KINDS.map((kind) => ({ kind })), { kind: STEP_KINDS[0], language: 'pseudo' }];

const EDITS = {
  add(files, { newId, number }) {
    const { kind, language } = NEW_STEPS[number % NEW_STEPS.length];
    const added = steps.addStep(files, newId, kind, language);
    const needsCheck = kind.checks.includes(playCheck);
    return needsCheck ? withItem(added, `${newId}/step.yaml`, ['checks'], newCheck(files, playCheck)) : added;
  },
  duplicate: (files, { id, newId }) => steps.duplicateStep(files, id, newId),
  move: (files, { id, number }) =>
    steps.moveStep(files, stepIdsOf(files).indexOf(id), number % stepIdsOf(files).length),
  remove: (files, { id }) => (stepIdsOf(files).length > 1 ? steps.removeStep(files, id) : files),
  addMistake: (files, { id }) => steps.addMistake(files, id),
  removeMistake: (files, { id, number }) => steps.removeMistake(files, id, number % 2),
  addAlternative: (files, { id }) => steps.addAlternative(files, id),
  addHint: (files, { id, text }) => withItem(files, `${id}/step.yaml`, ['hints'], text),
  retitle(files, { id, number, text }) {
    const [file, languages] = [`${id}/step.yaml`, languagesOf(files)];
    const language = languages[number % languages.length];
    const next = withField(
      files,
      file,
      ['title'],
      rewritten(readField(files, file, ['title']), languages, language, text),
    );
    expect(writtenIn(packOf(next).steps.find((step) => step.id === id).title, language)).toBe(text);
    return next;
  },
  dropLanguage: (files, { number }) => removeLanguage(files, LOCALES[number % 3]),
};

test('random edits keep a pack readable, lose nothing, and can all be undone', async () => {
  const example = LOCALES.reduce(addLanguage, examplePack('mine', 'en'));
  const start = {
    ...withFile(example, 'pack.yaml', `# For 6B\n${example['pack.yaml']}`),
    'notes.txt': 'Mine.\n',
  };
  const edit = fc.record({
    name: fc.constantFrom(...Object.keys(EDITS)),
    number: fc.nat(100),
    at: fc.nat(100),
    text: words,
  });
  await fc.assert(
    fc.asyncProperty(fc.array(edit, { minLength: 4, maxLength: 12 }), async (edits) => {
      const history = new UndoStack(start);
      for (const [index, { name, at, ...rest }] of edits.entries()) {
        const ids = stepIdsOf(history.value);
        history.change(
          EDITS[name](history.value, { ...rest, id: ids[at % ids.length], newId: `step-${index}` }),
        );
      }
      const files = history.value;
      expect(packOf(files).steps.map(({ id }) => id)).toEqual(stepIdsOf(files));
      expect(files['pack.yaml']).toContain('# For 6B');
      expect(files['notes.txt']).toBe('Mine.\n');
      expect(await throughDraftAndFile(files)).toEqual(files);
      while (history.canUndo) history.undo();
      expect(history.value).toBe(start);
      while (history.canRedo) history.redo();
      expect(history.value).toBe(files);
    }),
    { seed: 6, numRuns: 150 },
  );
});

describe.each(readdirSync(LESSONS))('the shipped pack %s', (id) => {
  test('is the same after the studio and a pack file', async () => {
    const files = await shippedFiles(id);
    expect(await throughDraftAndFile(files)).toEqual(files);
  });

  test('means the same once its forms have written every file again', async () => {
    const files = await shippedFiles(id);
    let edited = expandDiffs(files).files;
    for (const step of stepIdsOf(files).map((stepId) => stepFilesOf(files, stepId))) {
      const title = readField(files, step.yaml, ['title']);
      edited = withField(withField(edited, step.yaml, ['title'], 'Another'), step.yaml, ['title'], title);
      for (const path of [step.solution, step.starter, ...step.alternatives].filter(
        (path) => path in files,
      )) {
        if (step.kind.name === 'classes')
          edited = withTable({ ...edited, [path]: '' }, path, tableIn(files, path));
        if (isDesignPart(step.kind.name))
          edited = withDesign({ ...edited, [path]: '' }, path, step.kind.name, designIn(files, path));
      }
    }
    const exercises = (pack) =>
      pack.steps.map((step) => [step.title, step.hints, exerciseOf(pack, step, 'fr')]);
    expect(exercises(packOf(edited))).toEqual(exercises(packOf(files)));
  });

  test('keeps what its last required step needs when the others are deleted', async () => {
    const files = await shippedFiles(id);
    const ids = stepIdsOf(files).filter((stepId) => stepFilesOf(files, stepId).kind.name !== 'interface');
    const last = packOf(files).steps.findLast(({ practice }) => !practice).id;
    const rest = ids.filter((stepId) => stepId !== last).reduce(steps.removeStep, files);
    expect(packOf(rest).steps.at(-1).id).toBe(last);
  });
});
