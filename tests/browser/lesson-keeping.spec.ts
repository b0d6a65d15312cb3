import { expect, Lesson, test } from './support/lesson.ts';

const EYES = { '// The eyes go below this line': 'Aprinde(4, 7); Aprinde(7, 7); // my eyes' };
const ROW = 'for (let i = 1; i < 11; i++) Aprinde(i, 5);';

test.use({ simpleEditor: true });

test('takes code, designs and progress to a wiped computer in one file', async ({
  lesson,
  playground,
  page,
  newProfile,
}) => {
  await lesson.open('primii-pasi/primul-punct');
  await lesson.edit(EYES);
  const face = await playground.text();
  await lesson.pass();
  await lesson.open('primii-pasi/bucla-for');
  await playground.setText(ROW);
  await lesson.pass();
  await lesson.open('labirint/interfata');
  await lesson.paint('red', '2,2');
  await lesson.paint('green', '9,9');
  await page.locator('ap-design-editor').getByText('Victory').click();
  await lesson.paint('yellow', '2,1');
  for (const number of [2, 3, 4]) await lesson.fill(`Key ${number}`, { 'What it does': `my move ${number}` });
  await lesson.pass();
  await playground.link('My programs').click();
  await playground.button('Download all my work').click();
  await playground.dialog.getByRole('textbox').fill('Ana');
  const file = await playground.download(() => playground.button('Download').click());

  const wiped = new Lesson(await newProfile());
  await wiped.page.goto('#/programs');
  await wiped.playground.chooseFile(file, () => wiped.playground.button('Open a file').click());
  await expect(wiped.playground.dialog).toContainText('Added (3):');
  await wiped.page.goto('#/pack/primii-pasi');
  await expect(wiped.passedSteps).toHaveText(['Your first point', 'Count with for']);
  await wiped.page.goto('#/pack/labirint');
  await expect(wiped.passedSteps).toHaveText(['The interface: what you see']);
  await wiped.open('primii-pasi/primul-punct');
  await wiped.playground.expectText(face);
  await wiped.open('primii-pasi/bucla-for');
  await wiped.playground.expectText(ROW);
  await wiped.open('labirint/interfata');
  await expect(wiped.page.locator('ap-design-summary')).toContainText('my move 4');
  await wiped.page.locator('ap-design-editor').getByText('Victory').click();
  const bottomRow = () => wiped.page.locator('ap-screen-painter').evaluate(({ rows }) => rows.at(-1));
  await expect.poll(bottomRow).toBe('.G........');
});

test('keeps the attempt through a look at the solution, a reset and a reload', async ({
  lesson,
  playground,
  page,
}) => {
  await lesson.open('primii-pasi/bucla-for');
  await playground.editor.waitFor({ state: 'attached' });
  const starter = await playground.text();
  await playground.setText('Scrie("attempt");');
  await playground.button('The solution').click();
  await expect(playground.dialog).toContainText('Scrie("attempt");');
  await expect(playground.dialog).toContainText(/for\s\(let/);
  await playground.dialog.getByRole('button', { name: 'Close' }).click();
  await playground.expectText('Scrie("attempt");');

  await playground.useTool('Reset');
  await playground.expectText(starter);
  await page.reload();
  await playground.expectText(starter);
  await playground.useTool('Earlier versions');
  await playground.dialog.getByRole('button', { name: 'Before a reset' }).click();
  await playground.button('Go back to this version').click();
  await playground.expectText('Scrie("attempt");');
});

test('continues where they stopped, and after a passed step with the next', async ({ lesson, page }) => {
  const resume = async (address: string) => {
    const link = page.getByRole('link', { name: /^Continue/ });
    await page.goto(address);
    // The link is read from the store, so the last visit has been written by then.
    await link.waitFor();
    await page.reload();
    await link.click();
  };
  await lesson.open('primii-pasi/bucla-for');
  await lesson.playground.setText(ROW);
  await lesson.open('labirint/schita');
  await resume('#/');
  await lesson.expectStep('schita');

  await resume('#/pack/primii-pasi');
  await lesson.expectStep('bucla-for');
  await lesson.playground.expectText(ROW);
  await lesson.pass();
  await resume('#/');
  await lesson.expectStep('bucla-in-bucla');
});
