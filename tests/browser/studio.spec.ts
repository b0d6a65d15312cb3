import { writePackFile } from '../../src/packs/pack-file.ts';
import { LIGHT_PACK } from '../unit/classroom/classroom.ts';
import { expect, Lesson, test } from './support/lesson.ts';
import { choose } from './support/settings.ts';
import { box, mark, openTab, paste, startPack, writeStep } from './support/studio.ts';

const DOT = 'Aprinde(2, 3, ROSU);';
const WALK = `let x = 5;
function LaTasta(ev) {
  const tasta = TastaApasata(ev);
  Stinge(x, 1);
  if (tasta === 'd' && x < 10) x = x + 1;
  Aprinde(x, 1, VERDE);
}
Aprinde(x, 1, VERDE);
AscultaTaste(LaTasta);`;

const stepLinks = (page) =>
  page.getByRole('navigation', { name: 'Steps' }).getByRole('listitem').getByRole('link');

async function addStep(teacher, kind, number) {
  await teacher.button('Add a step').click();
  await teacher.button(kind).click();
  await expect(box(teacher.page, 'Title of the step')).toHaveValue(`Step ${number}`);
}

async function copyExample(teacher) {
  await teacher.page.goto('#/teachers');
  await teacher.button('Copy a pack').click();
  await teacher.button('A small example').click();
  await teacher.link('Go to the first step').click();
}

test.use({ simpleEditor: true });

test('a teacher demonstrates two steps, closes a hole, gives the pack out and sees who solved it', async ({
  playground: teacher,
  page,
  newProfile,
}) => {
  await startPack(teacher, 'Class 6B');
  await writeStep(teacher, 'A dot', 'Light a **red** dot.', DOT);
  await teacher.expectLit({ '2,3': 'R' });
  await mark(teacher, 1);

  await addStep(teacher, 'Program', 2);
  await writeStep(teacher, 'A walk', 'D moves the dot, as far as the edge.', WALK);
  await expect(teacher.status).toHaveText(/The game has the keys/);
  await page.keyboard.type('dd');
  await teacher.expectLit({ '7,1': 'V' });
  await mark(teacher, 1);
  await expect(page.getByRole('group', { name: 'Check 1' })).toContainText('After dd');

  await teacher.link('Prove').click();
  await expect(page.getByText('Every step works.')).toBeVisible();
  const edge = page
    .getByRole('listitem')
    .filter({ hasText: 'it behaves differently' })
    .filter({ hasText: 'dddddd' });
  await edge.first().getByRole('button', { name: 'Add the missing check' }).click({ timeout: 90_000 });
  await expect(edge).toHaveCount(0);
  await teacher.button('Give out').click();
  const packFile = await teacher.download(() => teacher.button('Download the pack file').click());

  const learner = await newProfile();
  const lesson = new Lesson(learner);
  await learner.page.goto('#/programs');
  await learner.chooseFile(packFile, () => learner.button('Open a file').click());
  await learner.button('Add these lessons').click();
  await learner.page.getByRole('link', { name: /A dot/ }).click();
  await learner.setText(DOT);
  await lesson.pass();
  await learner.link('Next step').click();
  await expect(lesson.title).toHaveText('A walk');
  await learner.setText(WALK.replace(' && x < 10', ''));
  await lesson.check();
  await expect(lesson.verdict).toContainText('Not yet');
  await learner.setText(WALK);
  await lesson.pass();
  await learner.link('My programs').click();
  await learner.button('Download all my work').click();
  await learner.dialog.getByRole('textbox').fill('Ana');
  const work = await learner.download(() => learner.button('Download').click());

  await page.goto('#/teachers');
  await teacher.link('See the whole class').click();
  const packs = page.getByRole('combobox', { name: 'Pack' });
  await packs.selectOption(await packs.getByRole('option', { name: /Class 6B/ }).getAttribute('value'));
  await teacher.chooseFile(work, () => teacher.button('Add files').click());
  await expect(page.getByRole('table').getByRole('link', { name: /^Ana, .*: passed/ })).toHaveCount(2);
});

test('a teacher hides a check, and gives out a test in which nothing passes', async ({
  playground: teacher,
  page,
  newProfile,
}) => {
  await startPack(teacher, 'Term test');
  await writeStep(teacher, 'A walk', 'D moves the dot.', WALK);
  await expect(teacher.status).toHaveText(/The game has the keys/);
  await page.keyboard.type('dd');
  await teacher.expectLit({ '7,1': 'V' });
  await mark(teacher, 1);
  const check = page.getByRole('group', { name: 'Check 1' });
  await check.getByRole('button', { name: /After dd/ }).click();
  await box(page, 'Points').fill('2,5');
  await page.getByRole('checkbox', { name: /^Hidden/ }).check();
  await expect(check).toContainText('2.5 points · hidden');
  await teacher.run();
  await teacher.expectLit({ '5,1': 'V' });
  await mark(teacher, 2);
  await teacher.button('Give out').click();
  const testFile = await teacher.download(() => teacher.button('Download the file for a test').click());
  const wholeFile = await teacher.download(() => teacher.button('Download the pack file').click());

  const learner = await newProfile();
  const lesson = new Lesson(learner);
  const open = async (file) => {
    await learner.page.goto('#/programs');
    await learner.chooseFile(file, () => learner.button('Open a file').click());
    await learner.dialog.locator('.button.primary').click();
    await learner.page.getByRole('link', { name: /A walk/ }).click();
  };
  const text = learner.page.locator('ap-lesson-text');
  await open(wholeFile);
  await learner.setText('Aprinde(5, 1, VERDE);');
  await lesson.check();
  await expect(lesson.verdict).toContainText('A hidden check does not pass');
  await expect(text.locator('.check-list li')).toHaveText([/Hidden check\s*failed/, /passed/]);
  await expect(text).not.toContainText(/\bdd\b/);
  await learner.setText(WALK);
  await lesson.pass();

  await open(testFile);
  await learner.button('Try the examples').click();
  await expect(text).toContainText('Your answer fits the examples');
  await expect(text).toContainText('Worth 2.5 points');
  await expect(text).not.toContainText(/passed|solution|hidden/i);
  await learner.setText('');
  await learner.button('Try the examples').click();
  await expect(text).toContainText('does not fit');
});

test('a sum of digits that could be guessed gets hidden cases, and its checks show what they demand', async ({
  playground: teacher,
  page,
}) => {
  const sum = 'let n = 1234;\nlet s = 0;\nfor (; n > 0; n = Math.floor(n / 10)) s += n % 10;\nScrie(s);';
  await startPack(teacher, 'Digits');
  await writeStep(teacher, 'A sum', 'Print the sum of the digits of `n`.', sum);
  await mark(teacher, 1);
  await expect(page.getByRole('group', { name: 'Check 1' })).toContainText(/only this\s+10/);

  await teacher.link('Prove').click();
  await expect(page.locator('.studio-guess')).toContainText('Scrie(10);');
  await teacher.button('Cases from the solution').click();
  await box(page, 'Visible cases').fill('12');
  await box(page, 'Hidden cases').fill('9876\n2,5');
  const results = page.getByRole('list', { name: 'What the solution gives' });
  await expect(results).toContainText('Exactly one value is needed');
  await expect(teacher.button('Use these cases')).toBeDisabled();
  await box(page, 'Hidden cases').fill('9876');
  await expect(results.getByRole('listitem')).toHaveText([/n = 12\s[^]*\s3\s/, /n = 9876\s[^]*\s30\s/]);
  await teacher.button('Use these cases').click();
  await expect(page.getByText('The pack can be given out.')).toBeVisible();
  await expect(page.locator('.studio-guess')).toHaveCount(0);

  await stepLinks(page).first().click();
  await teacher.link('Try as a learner').click();
  const lesson = new Lesson(teacher);
  await expect(page.locator('ap-check-demands').getByRole('listitem')).toHaveText([
    /only this\s+10/,
    /n = 12\s[^]*\s3\s/,
  ]);
  await teacher.setText('let n = 1234;\nScrie(n === 12 ? 3 : 10);');
  await lesson.check();
  await expect(lesson.verdict).toContainText('Not yet');
  await expect(page.locator('ap-lesson-text')).not.toContainText('9876');
});

test('stars that a teacher demonstrates are stars, and no wildcards', async ({
  playground: teacher,
  page,
  newProfile,
}) => {
  const triangle = "for (let row = 1; row <= 3; row++) Scrie('*'.repeat(row));";
  await startPack(teacher, 'Stars');
  await writeStep(teacher, 'A triangle', 'Print a triangle of stars.', triangle);
  await mark(teacher, 1);
  await page.getByRole('button', { name: /^The program shows what it should/ }).click();
  await expect(page.getByRole('checkbox', { name: /stands for any text/ })).not.toBeChecked();
  await teacher.link('Prove').click();
  await expect(page.getByText('Every step works.')).toBeVisible();
  await teacher.button('Give out').click();
  const packFile = await teacher.download(() => teacher.button('Download the pack file').click());

  const learner = await newProfile();
  const lesson = new Lesson(learner);
  await learner.page.goto('#/programs');
  await learner.chooseFile(packFile, () => learner.button('Open a file').click());
  await learner.button('Add these lessons').click();
  await learner.page.getByRole('link', { name: /A triangle/ }).click();
  await learner.setText("Scrie('cat'); Scrie('dog'); Scrie('fish');");
  await lesson.check();
  await expect(lesson.verdict).toContainText('is “cat”, but it should be “*”');
  await learner.setText(triangle);
  await lesson.pass();
});

test('a mistake that was written as a diff is a whole program, and outlives a change of the solution', async ({
  playground: teacher,
  page,
}) => {
  const grassUpTo = (last) => `for (let x = 1; x <= ${last}; x++) {\n  Aprinde(x, 1, VERDE);\n}\n`;
  await copyExample(teacher);
  await choose(teacher, 'Simple editor', false);
  await openTab(page, 'Solution and checks');
  await paste(page, 'for (let i = 10; i > 0; i--) Aprinde(i, 1, VERDE);');
  await openTab(page, 'Other answers');
  await page.getByRole('button', { name: /^Mistake 1/ }).click();
  await expect(page.locator('ap-file-editor')).toHaveJSProperty('text', grassUpTo(9));
});

test('giving out says what is wrong, and leads to it', async ({ playground: teacher, page }) => {
  await startPack(teacher, 'Unfinished');
  await writeStep(teacher, 'A dot', 'Light it.', DOT);
  await teacher.expectLit({ '2,3': 'R' });
  await mark(teacher, 1);
  await openTab(page, 'Starter');
  await teacher.button('Start from a copy of the solution').click();
  await teacher.button('Give out').click();
  const faults = page.getByRole('list', { name: 'To mend' });
  await expect(faults).toContainText('The starter already passes every check');
  await expect(teacher.dialog).toHaveCount(0);
  await faults.getByRole('link').click();
  await expect(page.getByRole('tab', { name: 'Starter' })).toHaveAttribute('aria-selected', 'true');
  await teacher.button('Undo').click();
  await teacher.button('Give out').click();
  const file = await teacher.download(() => teacher.button('Download the pack file').click());

  await page.goto('#/teachers');
  await teacher.chooseFile(file, () => teacher.button('Edit a pack file').click());
  await expect(teacher.button('Open “Unfinished”')).toBeVisible();
  await teacher.button('Make a second draft').click();
  await box(page, 'Title of the pack').fill('Finished');
  await teacher.button('Give out').click();
  await expect(teacher.dialog).toContainText('so this is version 2');
  const second = await teacher.download(() => teacher.button('Download the pack file').click());
  expect([file.name, second.name]).toEqual(['Unfinished v1.aprindepack', 'Finished v2.aprindepack']);

  await page.keyboard.press('Escape');
  await teacher.button('Undo').click();
  await page.getByRole('link', { name: 'About the pack' }).click();
  await page.locator('ap-pack-editor summary').click();
  await expect(page.getByRole('spinbutton', { name: 'Version' })).toHaveValue('2');

  // The first draft has not changed, but learners now hold a higher version than its own.
  await page.goto('#/teachers');
  await page
    .getByRole('link', { name: /Unfinished/ })
    .last()
    .click();
  await teacher.button('Give out').click();
  await expect(teacher.dialog).toContainText('version 3');
});

test('a task that changed in one language is a fault, until the others are said to hold', async ({
  playground: teacher,
  page,
}) => {
  const buffer = Buffer.from(writePackFile(LIGHT_PACK));
  await page.goto('#/teachers');
  await teacher.chooseFile({ name: 'light.aprindepack', buffer }, () =>
    teacher.button('Edit a pack file').click(),
  );
  await stepLinks(page).first().click();
  await box(page, 'What the learner has to do').fill('Light it in red.');
  await teacher.link('Prove').click();
  const faults = page.getByRole('list', { name: 'To mend' });
  await expect(faults).toContainText('changed in English, but is still the old one in French');
  await faults.getByRole('link').click();
  await expect(box(page, 'What the learner has to do')).toHaveValue('Allume-le.');
  await teacher.link('Prove').click();
  await teacher.button('The other languages still hold').click();
  await expect(page.getByText('Every step works.')).toBeVisible();

  await page.goto('#/class');
  await page.getByRole('combobox', { name: 'Pack' }).selectOption({ label: 'Light, version 1 (draft)' });
  await expect(page.getByText('You have changed this draft since you gave it out')).toBeVisible();
});

test('a draft outlives a reload, and trying it as a learner keeps nothing', async ({
  playground: teacher,
  lesson,
  page,
}) => {
  await copyExample(teacher);
  await box(page, 'Title of the step').fill('<b>Grass</b>');
  await page.reload();
  await page.getByRole('button', { name: /^Move, copy or delete/ }).click();
  await teacher.button('Duplicate').click();
  await expect(stepLinks(page)).toHaveText(['1<b>Grass</b>', '2<b>Grass</b> (copy)']);

  await teacher.link('Try as a learner').click();
  await teacher.setText('for (let x = 1; x <= 10; x++) Aprinde(x, 1, VERDE);');
  await lesson.pass();
  await teacher.link('Next step').click();
  await expect(lesson.title).toHaveText('<b>Grass</b> (copy)');
  await teacher.link('Back to the studio').click();
  await expect(box(page, 'Title of the step')).toHaveValue('<b>Grass</b> (copy)');

  await teacher.link('My programs').click();
  await teacher.button('Download all my work').click();
  await teacher.dialog.getByRole('textbox').fill('Teacher');
  const { buffer } = await teacher.download(() => teacher.button('Download').click());
  const { works, progress } = JSON.parse(buffer.toString());
  expect(works.map(({ id }) => id.split('/')[0])).toEqual(['draft']);
  expect(progress).toEqual([]);
});

test('Earlier versions in a trial are those of the trial', async ({ playground: teacher, page }) => {
  await startPack(teacher, 'Dots');
  await writeStep(teacher, 'A dot', 'Light it.', DOT);
  await mark(teacher, 1);
  await teacher.link('Try as a learner').click();
  await teacher.run('Aprinde(7, 7); // on trial');
  await teacher.useTool('Earlier versions');
  await expect(teacher.dialog.getByRole('listitem')).toHaveCount(1);
  await expect(page.locator('ap-versions pre')).toHaveText('Aprinde(7, 7); // on trial');
});

test('a teacher writes a painted check, a prediction, pseudo-code and a rubric with forms alone', async ({
  playground: teacher,
  lesson,
  page,
}) => {
  const task = box(page, 'What the learner has to do');
  await startPack(teacher, 'Every kind');
  await writeStep(teacher, 'A walk', 'Walk.', WALK);
  await page.getByRole('checkbox', { name: 'Behaves like my solution on random keys' }).click();
  await page.getByRole('group', { name: 'Check 1' }).getByRole('button', { expanded: false }).click();
  await page.getByRole('checkbox', { name: /^Also accept other colours/ }).check();
  await page.getByRole('combobox', { name: 'In place of green' }).selectOption({ label: 'blue' });
  await box(page, 'Keys to draw from').fill('dx');
  await expect(page.getByRole('combobox', { name: 'In place of green' }).locator(':checked')).toHaveText(
    'blue',
  );
  await teacher.button('Paint the expected screen').click();
  await lesson.paint('green', '5,1');

  await addStep(teacher, 'Prediction', 2);
  await task.fill('Guess.');
  await openTab(page, 'The program');
  await paste(page, 'let x = 2 + 3 * 4;');
  await box(page, 'The value to predict').fill('x');
  await openTab(page, 'Other answers');
  await teacher.button('Add a mistake').click();
  await box(page, 'What to tell the learner').fill('Multiply first.');
  await box(page, 'The wrong answer').fill('20');

  await addStep(teacher, 'Pseudo-code', 3);
  await writeStep(teacher, 'Write', 'Write seven.', 'Scrie(3 + 4)');
  await mark(teacher, 1);

  await addStep(teacher, 'Class table', 4);
  await task.fill('Find the classes.');
  await openTab(page, 'Solution and checks');
  const names = page.locator('ap-class-editor').getByLabel('Class', { exact: true });
  await names.fill('Card');
  await teacher.button('Add a class').click();
  await names.nth(1).fill('Deck');
  await teacher.button('Add a role').click();
  await box(page, 'Name').fill('Deck');
  await teacher.button('Save').click();
  await box(page, 'Question to ask when it is missing').fill('Where do cards come from?');
  await teacher.button('Add a check').click();
  await teacher.button('A rubric by role').click();
  await teacher.button('Add a requirement').click();

  await teacher.link('Prove').click();
  await expect(page.getByText('Every step works.')).toBeVisible();
  await stepLinks(page).nth(1).click();
  await expect(task).toHaveValue('Guess.');
  await teacher.link('Try as a learner').click();
  await page.getByRole('textbox', { name: /What is the value/ }).fill('20');
  await lesson.check();
  await expect(lesson.verdict).toContainText('Multiply first.');
});
