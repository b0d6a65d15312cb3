import { encodePackLink } from '../../src/packs/pack-file.ts';
import { workFile } from '../unit/classroom/classroom.ts';
import { moreKindsPack, SAMPLE } from '../unit/support/more-kinds.ts';
import { violations } from './support/access-audit.ts';
import { expect, test } from './support/lesson.ts';

test.use({ simpleEditor: true, hasTouch: true });

async function addPack({ page, playground }) {
  await page.goto(`#/add/${encodePackLink(moreKindsPack())}`);
  await playground.button('Add these lessons').click();
  await playground.link('Start learning').waitFor();
}

test('a learner answers a question, orders lines by touch, keys and dragging, and writes freely', async ({
  lesson,
  playground,
  page,
}) => {
  await addPack(lesson);
  await lesson.open('loops/count');
  await expect(page.locator('.pane.screen')).toBeHidden();
  await page.getByRole('radio', { name: 'C <b>None</b>' }).check();
  await page.keyboard.press('Enter');
  await expect(lesson.verdict).toContainText('The test holds at the start.');
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press('ArrowUp');
  await lesson.passAndGoOn('row');

  const program = page.getByRole('list', { name: 'The program' }).getByRole('listitem');
  const named = (start) => page.getByRole('button', { name: new RegExp(`^${start}`) });
  // By the keyboard, since two quick taps in one place count as one.
  for (const start of ['for', '}', 'Aprinde', 'Mesaj']) await named(`Place: ${start}`).press('Enter');
  await lesson.check();
  await expect(lesson.verdict).toContainText('You have 1 line left to place.');
  expect(await violations(page)).toEqual([]);
  await named('Place: let').tap();
  await named('Move up: Aprinde').tap();
  await lesson.check();
  await expect(lesson.verdict).toContainText('Give y its value first.');
  await named('Take out: let').focus();
  for (const key of ['ArrowUp', 'ArrowUp']) await page.keyboard.press(key);
  await expect(program).toContainText(['for', 'Aprinde', 'let', '}', 'Mesaj']);
  await program
    .nth(2)
    .locator('.order-grip')
    .dragTo(program.first(), { targetPosition: { x: 9, y: 2 } });
  await expect(program).toContainText(['let', 'for', 'Aprinde', '}', 'Mesaj']);
  await playground.button('Debug').click();
  await expect(program.and(page.locator('[aria-current]'))).toHaveCount(1);
  await lesson.passAndGoOn('why');

  const box = page.getByRole('textbox', { name: 'The answer' });
  await box.fill('It is <i>shorter</i>.');
  await playground.button('I have finished').click();
  await expect(lesson.verdict.getByRole('heading')).toHaveText('Waits for the teacher');
  expect(await violations(page)).toEqual([]);
  await page.reload();
  await expect(box).toHaveValue('It is <i>shorter</i>.');
  await page.goto('#/pack/loops');
  await expect(lesson.passedSteps).toHaveText(['How many?', 'A row']);
});

test('a teacher sees that a free answer waits, and reads it beside the sample', async ({
  lesson,
  playground,
  page,
}) => {
  await addPack(lesson);
  await page.goto('#/class');
  await page.getByRole('combobox', { name: 'Pack' }).selectOption('loops');
  const text = workFile('Ana', { why: { source: '', answer: 'It is shorter.' } }, { pack: 'loops' });
  const file = { name: 'ana.aprinde', buffer: Buffer.from(text) };
  await playground.chooseFile(file, () => playground.button('Add files').click());
  await page.getByRole('link', { name: /^Ana, 3\. .*: has a written answer$/ }).click();
  await expect(page.getByRole('textbox')).toHaveValue('It is shorter.');
  await expect(page.getByText(SAMPLE)).toBeVisible();
  await expect(page.locator('.verdict.failed')).toHaveCount(0);
});

test('a teacher writes a question, and tries it as a learner', async ({
  lesson,
  playground: teacher,
  page,
}) => {
  const box = (name) => page.getByRole('textbox', { name, exact: true });
  await page.goto('#/teachers');
  await teacher.button('Copy a pack').click();
  await teacher.button('A small example').click();
  await teacher.button('Add a step').click();
  await teacher.button('Question with choices').click();
  await box('What the learner has to do').fill('Where does `y` start?');
  await page.getByRole('tab', { name: 'The choices' }).click();
  await box('Choice A').fill('At the top');
  await box('Choice B').fill('At the bottom');
  const isRight = page.getByRole('checkbox', { name: 'This is the right one' });
  await isRight.first().check();
  await isRight.last().check();
  await expect(isRight.first()).not.toBeChecked();
  await box('Why it is wrong').fill('It is as on a graph.');
  await teacher.link('Try as a learner').click();
  await page.getByRole('radio', { name: 'A At the top' }).check();
  await lesson.check();
  await expect(lesson.verdict).toContainText('It is as on a graph.');
});
