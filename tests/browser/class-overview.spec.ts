import { readPackFolder } from '../../src/server/pack-folder.ts';
import { LIGHT_PACK, RIGHT, SWAPPED, workFile } from '../unit/classroom/classroom.ts';
import { expectNoDrift } from './support/learner-grid.ts';
import { expect, Lesson, test } from './support/lesson.ts';
import { exerciseOf } from '../../src/steps/exercise.ts';
import { FIRST_PERSON_ID } from '../../src/platform/storage/people-list.ts';
import { placesOf } from '../../src/platform/storage/people-places.ts';
import { readPack } from '../../src/steps/read-pack.ts';

const { pack } = readPack(await readPackFolder('lessons/x-si-0'));
const exercise = (id) =>
  exerciseOf(
    pack,
    pack.steps.find((step) => step.id === id),
    'en',
  );
const noughts = (name, answers) => workFile(name, answers, { pack: pack.id });
const cell = (page, name) => page.getByRole('table').getByRole('link', { name });
const expectDone = (page) =>
  expect(page.getByText('Every answer has been checked.')).toBeVisible({ timeout: 90_000 });

async function openOverview(page, choice) {
  await page.goto('#/class');
  await page.getByRole('combobox', { name: 'Pack' }).selectOption(choice);
  await page.locator('.overview-drop').waitFor();
}

async function drop(page, texts) {
  const dataTransfer = await page.evaluateHandle((all) => {
    const transfer = new DataTransfer();
    all.forEach((text, index) => transfer.items.add(new File([text], `${index + 1}.aprinde`)));
    return transfer;
  }, texts);
  await page.locator('.overview').dispatchEvent('drop', { dataTransfer });
}

/** Keeps the store of handed-in files busy, as a slow disk would, and gives the function that frees it. */
async function holdKeptFiles(page) {
  const hold = await page.evaluateHandle(async (name) => {
    const request = indexedDB.open(name);
    await new Promise((resolve) => (request.onsuccess = resolve));
    const store = request.result.transaction('files', 'readwrite').objectStore('files');
    const state = { isHeld: true };
    const stay = () => (state.isHeld ? (store.count().onsuccess = stay) : request.result.close());
    stay();
    return state;
  }, placesOf(FIRST_PERSON_ID).handIns);
  return () => hold.evaluate((state) => (state.isHeld = false));
}

test.use({ simpleEditor: true });

test('a learner hands in, and the teacher debugs the answer without touching their own', async ({
  lesson,
  playground,
  page,
  newProfile,
}) => {
  const learner = await newProfile();
  await new Lesson(learner).open('x-si-0/grila');
  await learner.setText('Aprinde(4, 4);');
  await learner.page.getByRole('button', { name: /^Hint 1/ }).click();
  await expect(new Lesson(learner).hints).toHaveCount(1);
  await learner.page.goto('#/pack/x-si-0');
  await learner.button('Hand in').click();
  await learner.dialog.getByRole('textbox').fill('<b>Ana</b>');
  const file = await learner.download(() => learner.button('Download').click());
  await expect(learner.toast).toContainText(`Look for “${file.name}” among your downloads`);

  await lesson.open('x-si-0/grila');
  await playground.setText('// The teacher’s own');
  await openOverview(page, 'x-si-0');
  await playground.chooseFile(file, () => playground.button('Add files').click());
  const failing = cell(page, /^<b>Ana<\/b>, 4\. .*: failing, 1 hint$/);
  await failing.click();
  await playground.expectText('Aprinde(4, 4);');
  await playground.run();
  await playground.expectLit({ '4,4': '#' });
  await page.locator('.verdict').getByRole('button', { name: /debug/i }).click();
  await expect(page.locator('ap-debug-controls')).toBeVisible();
  await playground.setText(exercise('grila').solution.source);
  await lesson.check();
  await expect(page.getByText('The answer passes every check.')).toBeVisible();
  await page
    .locator('.toolbar')
    .getByRole('button', { name: /handed in/i })
    .click();
  await expect(playground.toast).toHaveText(/^\s*You are back at the start\.\s+Undo\s*$/);
  await playground.link('Back to the class').click();
  await expect(failing).toBeFocused();

  await expect(page.getByText('stays in this browser until you empty')).toBeVisible();
  await page.goBack();
  await playground.expectText('Aprinde(4, 4);');
  await page.reload();
  await playground.expectText('Aprinde(4, 4);');
  await playground.link('Back to the class').click();
  await expect(failing).toBeVisible();
  await playground.button('Empty the overview').click();
  await expect(playground.toast).toContainText('emptied');
  await page.reload();
  await expect(page.locator('.overview-drop')).toBeVisible();

  await lesson.open('x-si-0/grila');
  await playground.expectText('// The teacher’s own');
  await page.goto('#/pack/x-si-0');
  await expect(playground.link('Continue')).toBeVisible();
  await expect(lesson.passedSteps).toHaveCount(0);
});

test('the files choose a teacher’s draft, and the teacher adds files, moves by arrows and exports', async ({
  playground,
  page,
}) => {
  const draft = JSON.parse(workFile('Teacher', { point: { source: '', answer: LIGHT_PACK } }));
  Object.assign(draft.works[0], { id: 'draft/one', name: 'Light' });
  await page.goto('#/programs');
  const buffer = Buffer.from(JSON.stringify(draft));
  await playground.chooseFile({ name: 'mine.aprinde', buffer }, () =>
    page.getByRole('button', { name: /^Open/ }).first().click(),
  );
  await expect(playground.dialog).toContainText('Added (1): Light');

  await page.goto('#/class');
  await page.locator('.overview-drop').waitFor();
  const twice = workFile('=1+1', { point: RIGHT });
  await drop(page, [twice, workFile('Bogdan', { point: SWAPPED }), twice.slice(0, 99)]);
  await expect(page.getByRole('row', { name: '3.aprinde' })).toContainText('damaged');
  await expect(page.locator('.overview-pack option:checked')).toHaveText('Light, version 1 (draft)');
  await expect(page.getByText('Marked against version 1')).toBeVisible();
  await drop(page, [twice]);
  await expect(page.getByRole('table')).toContainText('Handed in 2 times');
  await expectDone(page);
  await expect(page.getByRole('article')).toContainText(/Known mistake: x comes first\.\s+Bogdan/);
  await cell(page, '=1+1, 1. A point: passed').press('ArrowDown');
  await expect(cell(page, 'Bogdan, 1. A point: failing')).toBeFocused();

  await playground.button('Empty the overview').click();
  await expect(page.getByRole('table')).toBeHidden();
  await drop(page, [workFile('Carmen', { point: RIGHT })]);
  await expect(page.getByRole('row', { name: 'Carmen' })).toBeVisible();
  await playground.button('Undo').click();
  await expect(page.getByText('stays in this browser until you empty')).toBeVisible();
  await page.reload();
  await expect(cell(page, 'Carmen, 1. A point: passed')).toBeVisible();
  await expectDone(page);
  // The notes of two rows stretch the columns.
  await expectNoDrift(page);
  const csv = await playground.download(() => playground.button('Export CSV').click());
  expect(csv.buffer.toString()).toContain("\r\n'=1+1,1.aprinde,");

  await page.getByRole('combobox', { name: 'Pack' }).selectOption('x-si-0');
  await expect(page.getByRole('row', { name: 'Bogdan' })).toContainText('no work on this pack');

  // A file that comes while the old ones are still being removed begins the new overview. A second press changes nothing.
  const free = await holdKeptFiles(page);
  await playground.button('Empty the overview').click();
  await drop(page, [workFile('Ana', { one: RIGHT }, { pack: 'elsewhere' })]);
  await playground.button('Empty the overview').press('Enter');
  await free();
  await expect(page.getByText('the pack elsewhere, which is not in this browser')).toBeVisible();
  await expect(page.getByRole('row', { name: 'Ana' })).toBeVisible();
  await expect(page.getByRole('row', { name: 'Bogdan' })).toBeHidden();
  await playground.button('Undo').click();
  for (const name of ['Ana', 'Bogdan']) await expect(page.getByRole('row', { name })).toBeVisible();
});

test('a class of 30 fits the width, can be cancelled, and shows a design', async ({ playground, page }) => {
  await openOverview(page, 'x-si-0');
  // The checks wait for the engine, so that there is something to cancel.
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/*.wasm', (route) => released.then(() => route.continue()));
  const { solution } = exercise('variabile');
  await drop(
    page,
    Array.from({ length: 30 }, (_, index) => noughts(`Learner ${index + 1}`, { variabile: solution })),
  );
  await expect(page.getByText('Answers checked: 0 of 30')).toBeVisible();
  await playground.button('Cancel').click();
  release();
  await expect(page.getByText('The checking is not finished.')).toBeVisible();
  await playground.button('Continue').click();
  await expectDone(page);
  expect(await page.locator('ap-learner-grid').evaluate((grid) => grid.scrollWidth - grid.clientWidth)).toBe(
    0,
  );

  await cell(page, /^Learner 30, 2\. .*: passed$/).click();
  const name = new Lesson(playground)
    .row('Variable 1')
    .getByRole('textbox', { name: 'Name of the variable' });
  await expect(name).toHaveValue(solution.design.variables[0].name);
});
