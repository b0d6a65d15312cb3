import { describe, expect, test } from 'vitest';
import { faultWordsText } from '../../../src/features/studio/words/proof.ts';
import { readPack } from '../../../src/steps/read-pack.ts';
import { faultOf, faultsOfTexts } from '../../../src/features/studio/model/faults.ts';
import { addLanguage } from '../../../src/features/studio/model/languages.ts';
import { withField, withItemMoved } from '../../../src/packs/editing/yaml-edit.ts';
import { proofRequest } from '../../../src/packs/examples.ts';
import { withLineOfField } from '../../../src/packs/field-issue.ts';
import { packChecksum } from '../../../src/packs/pack-versions.ts';
import { textFaults } from '../../../src/packs/prove-texts.ts';
import { recordTranslations, staleTranslations } from '../../../src/packs/translations.ts';
import { say } from '../../../src/platform/i18n/message.ts';
import { packFoldersIn } from '../../../src/server/pack-folder.ts';
import { proveStep } from '../../../src/steps/grading.ts';
import { kindFaults } from '../../../src/steps/prove-pack.ts';
import { issueLines, LESSONS, onePack, packOf, shippedFiles } from '../support/packs.ts';
import { sandbox } from '../support/run.ts';

/** Every pack here can still be read, and so opens for learners. */
async function faultsOf(files) {
  const pack = packOf(files);
  const tried = await proveStep(sandbox, proofRequest(pack, 'one'));
  return [
    ...textFaults(files),
    ...(await kindFaults(files, pack)),
    ...tried.map((issue) => withLineOfField(files, issue)),
  ];
}

async function expectFaults(files, expected) {
  expect(issueLines(await faultsOf(files))).toEqual(expected.map((words) => expect.stringContaining(words)));
}

function inStudio({ stepId = 'pack', tab = '-', part }) {
  return `${stepId} ${tab} ${part && say('en', part)}`;
}

test.each([
  ['', {}, ['program.js:1 -: The program is empty']],
  ['// Soon.\n;', { value: '1 + 1' }, ['The program is empty']],
  ['let x = Aleator(1, 6);', { value: 'x' }, ['program.js:1 -: The answer depends on chance']],
  ['let x = Math.random() < 0.1;', { value: 'x' }, ['depends on chance']],
  ['let x = 2;', { value: 'Aleator(1, x)' }, ['depends on chance']],
  ['Aprinde(Aleator(1, 2), 1);', {}, ['depends on chance']],
  ['let x = Aleator(1, 6) > 0;', { value: 'x' }, []],
  ['Aprinde(1, 1); Stinge(1, 1);', {}, ['step.yaml:3 ask: The screen stays blank']],
  ['AscultaTaste(() => Aprinde(1, 1));', {}, ['The screen stays blank']],
  ['AscultaTaste(() => Aprinde(1, 1));', { keys: 'a' }, []],
  ['Ecran(4, 4); Aprinde(1, 1);', {}, ['has another size']],
  ['let x;', { value: 'x' }, ['step.yaml:4 ask.value: `x` has no value']],
  ['let x = "";', { value: 'x' }, ['passes without writing anything']],
  ['let x = 0;', { value: 'x' }, []],
])('a prediction of `%s`, asked as %j', (program, ask, expected) =>
  expectFaults(onePack({ kind: 'predict', ask }, { 'program.js': program }), expected),
);

const DOT = { checks: [{ kind: 'same', keys: [''] }] };
const dotPack = (step = {}, files = {}) =>
  onePack({ ...DOT, ...step }, { 'solution.js': 'Aprinde(1, 1)', ...files });

test.each([
  [{ title: ' ' }, 'step.yaml:1 title: The title is blank', 'one task The title'],
  [{ title: { en: '``\u200B' } }, 'title.en: The title is blank. (English)', 'one task The title'],
  [{ hints: ['Look.', ''] }, 'hints[2]: The hint is blank', 'one task Hint 2'],
  [{ checks: [{ ...DOT.checks[0], title: '' }] }, 'checks[1].title: The title', 'one solution Check 1'],
  [{ checks: [{ ...DOT.checks[0], message: '' }] }, 'would be told nothing', 'one solution Check 1'],
  [{ mistakes: [{ file: 'm.js', message: '' }] }, 'would be told nothing', 'one answers Mistake 1'],
])('a blank text is a fault: %j', async (step, words, place) => {
  const files = dotPack(step, { 'm.js': 'Aprinde(2, 2)' });
  await expectFaults(files, [words]);
  expect(faultsOfTexts(files).map(inStudio)).toEqual([place]);
});

test('so are a pack’s own blank title and an unwritten task, but not a caption that must be empty', async () => {
  const step = { checks: [...DOT.checks, { kind: 'play', caption: '' }] };
  const files = withField(dotPack(step, { 'text.en.md': '\n' }), 'pack.yaml', ['title'], '');
  await expectFaults(files, ['pack.yaml:4 title: The title is blank', 'text.en.md:1 -: The task is not']);
  expect(faultsOfTexts(files).map(inStudio)).toEqual(['pack - The title', 'one task The task']);
});

test.each([
  ['~~~js\nAprind(1, 1)\n~~~', 'text.en.md:2 -: The code in the text does not run'],
  ['> Look:\n>\n> ```js\n> Aprind(1, 1)\n> ```', 'text.en.md:4 -: The code in the text'],
  ['1. Look:\n\n   ````js part\n   if (\n   ````', 'The code in the text'],
  ['Look:\n\n```javascript\nAprind(1, 1)\n```', 'text.en.md:3 -: A block marked `javascript`'],
  ['```JS\nAprind(1, 1)\n```', 'A block marked `JS`'],
  ['```screen\n..\n.\n```', 'must be equally long'],
  ['```screen\n.!\n```', 'only the signs'],
])('a broken example is found in %j', (text, words) =>
  expectFaults(dotPack({}, { 'text.en.md': text }), [words]),
);

test('a broken example in a hint is placed on the hint’s line', () =>
  expectFaults(dotPack({ hints: ['Look.', '~~~js\nAprind()\n~~~'] }), [
    'step.yaml:9 hints[2].en: The code in the text',
  ]));

describe('a rubric', () => {
  const deck = { names: ['Deck'], question: 'Where do cards come from?' };
  const card = { names: ['Card'], question: 'What is dealt?' };
  const rubric = (roles, requirement, check = {}) =>
    onePack(
      {
        kind: 'classes',
        roles,
        checks: [{ kind: 'roles', require: [{ role: 'deck', ...requirement }], ...check }],
      },
      { 'solution.yaml': 'classes: [{ name: Deck, abstract: yes }, { name: Card }]' },
    );

  test.each([
    [rubric({ deck, card }), 'roles.card: No check uses the role `card`', 'The role `card`'],
    [
      withField(rubric({ deck }), 'pack.yaml', ['roles'], { card }),
      'pack.yaml:7 roles.card',
      'The role `card`',
    ],
    [rubric({ deck: { ...deck, question: '' } }), 'roles.deck.question: A learner who', 'The role `deck`'],
    [rubric({ deck }, { question: ' ' }), 'require[1].question: A learner who', 'Check 1, requirement 1'],
    [rubric({ deck }, { abstract: true }), 'would not be told what is missing', 'Check 1, requirement 1'],
  ])('has its fault named (%#)', async (files, words, part) => {
    await expectFaults(files, [words]);
    const faults = (await faultsOf(files)).map((issue) => faultOf(files, issue));
    expect(faults.map(inStudio)).toEqual([`one solution ${part}`]);
  });

  test.each([
    rubric({ deck }),
    rubric({ deck }, { abstract: true }, { message: 'Is there a plain deck?' }),
    rubric({ deck, card }, { noneOf: [{ descendsFrom: 'card' }], question: 'Is a deck a card?' }),
  ])('is sound (%#)', (files) => expectFaults(files, []));
});

test.each([
  [{ checks: [] }, 'noChecks'],
  [{ checks: [{ kind: 'play' }] }, 'expectsNothing'],
  [{ checks: [{ kind: 'path' }] }, 'noRoutes'],
  [{ checks: [{ kind: 'painted' }] }, 'nothingPainted'],
  [{ checks: [{ kind: 'play', caption: 'a' }], startFrom: 'gone' }, 'badStart'],
])('the studio finds its own words for %j, however the reader words it', (step, name) => {
  const files = onePack(step);
  const what = { message: { ro: '?', en: '?', fr: '?' } };
  const faults = readPack(files).issues.map((issue) => faultOf(files, { ...issue, what }).what.message);
  expect(faults).toEqual([faultWordsText[name]]);
});

describe('translations', () => {
  const hints = [
    { en: 'First', fr: 'Premier' },
    { en: 'Second', fr: 'Deuxième' },
  ];
  const written = withField(
    dotPack({ hints }, { 'text.fr.md': 'Fais-le.' }),
    'pack.yaml',
    ['languages'],
    ['en', 'fr'],
  );
  const agreed = recordTranslations(written);
  const changed = { ...agreed, 'one/text.en.md': 'Do it twice.' };
  const staleIn = (files) => issueLines(staleTranslations(files).map(({ issue }) => issue));

  test('a task that changed in one language is a fault in the other, however often it is recorded', () => {
    expect(staleIn(agreed)).toEqual([]);
    for (const files of [changed, recordTranslations(recordTranslations(changed))])
      expect(staleIn(files)).toEqual([
        expect.stringContaining(
          'one/text.fr.md:1 -: This text was changed in English, but is still the old one in French',
        ),
      ]);
  });

  test('updating the other language mends it, and the next change is noticed too', () => {
    const updated = recordTranslations({ ...changed, 'one/text.fr.md': 'Fais-le deux fois.' });
    expect(staleIn(updated)).toEqual([]);
    expect(staleIn({ ...updated, 'one/text.fr.md': 'Trois fois.' })).toHaveLength(1);
  });

  test('confirming mends that one text, as it is then', () => {
    const both = withField(changed, 'one/step.yaml', ['hints', 1, 'fr'], 'Second indice');
    const confirmed = staleTranslations(both)[0].confirm(both);
    expect(staleIn(confirmed)).toEqual([
      expect.stringContaining('hints[2].en: This text was changed in French'),
    ]);
    expect(staleIn({ ...confirmed, 'one/text.en.md': 'Thrice.' })).toHaveLength(2);
  });

  test('moving a hint, wrapping a line and adding a language change no meaning', () => {
    expect(staleIn(withItemMoved(agreed, 'one/step.yaml', ['hints'], 0, 1))).toEqual([]);
    expect(staleIn({ ...agreed, 'one/text.en.md': 'Do\nit.\n' })).toEqual([]);
    const three = recordTranslations(addLanguage(agreed, 'ro'));
    expect(staleIn({ ...three, 'one/text.ro.md': 'Fă-o.' })).toEqual([]);
  });

  test('a change is still noticed while a new language is being written', () => {
    const three = recordTranslations(addLanguage(agreed, 'ro'));
    expect(staleIn({ ...three, 'one/text.en.md': 'Do it twice.' })).toHaveLength(1);
  });

  test('the record makes no new version, and a pack in one language has none', () => {
    expect(packChecksum(agreed)).toBe(packChecksum(written));
    expect(packOf(agreed)).toEqual(packOf(written));
    expect(recordTranslations(dotPack())).toEqual(dotPack());
  });

  test.each(['agreed: [', 'agreed: { one: 3 }', 'agreed: { one: [x, {}] }'])(
    'a damaged record is begun anew: %s',
    (text) => {
      expect(recordTranslations({ ...written, 'translations.yaml': text })).toEqual(agreed);
    },
  );
});

test.each(await packFoldersIn(LESSONS))('%s has no fault in its texts or its rubrics', async (id) => {
  const files = await shippedFiles(id);
  expect(issueLines([...textFaults(files), ...(await kindFaults(files, packOf(files)))])).toEqual([]);
});
