import { saveExport } from './support/exported-game.ts';
import { expect, test } from './support/playground.ts';
import { boxOf } from './support/places.ts';
import { choose } from './support/settings.ts';

async function centreOf(control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A double click whose second half comes only when the page has answered the first. */
async function doubleClick(control, answered) {
  const { mouse } = control.page();
  await control.click();
  await answered();
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
}

const question = (page, number) => page.getByRole('group', { name: `Question ${number}` });
const yes = (page) => page.getByRole('button', { name: 'yes' });

/** Prints both answers, so that a stray one shows. */
const TWO_QUESTIONS = `Scrie(Alege('Question 1', ['yes', 'no']), Alege('Question 2', ['yes', 'no']));`;

async function answerYesTwiceThenNo(page) {
  await doubleClick(yes(page), () => question(page, 2).waitFor());
  await page.keyboard.press('2');
  await expect(page.getByRole('log', { name: 'Console' })).toHaveText('yes no');
}

test.use({ simpleEditor: true });

test('a double click answers one question, also in an exported game', async ({ page, playground }) => {
  await playground.open();
  await playground.run(TWO_QUESTIONS);
  await answerYesTwiceThenNo(page);
  await page.goto(await saveExport(playground, () => playground.useTool('Export the game as a web page')));
  await answerYesTwiceThenNo(page);
});

test('quick clicks all count while the same question is asked again, however slow the program', async ({
  page,
  playground,
}) => {
  await playground.open();
  await playground.run(`let count = 0;
while (Alege('More?', ['yes', 'no']) === 'yes') {
  for (let n = 0; n < 200000; n++);
  Mesaj(++count);
}
${TWO_QUESTIONS}`);
  await yes(page).click({ clickCount: 5 });
  await expect(playground.caption).toHaveText('5');
  await playground.game.press('2');
  await question(page, 1).waitFor();
  // Both come before the next question does.
  await yes(page).evaluate((button) => [button.click(), button.click()]);
  await question(page, 2).waitFor();
  await page.keyboard.press('2');
  await expect(playground.console).toHaveText('yes no');
});

test('a double click makes one copy, deletes one program and opens one dialog', async ({
  page,
  playground,
}) => {
  const rows = page.getByRole('list', { name: 'My programs' }).getByRole('listitem');
  await playground.open();
  await playground.setText('// mine');
  await playground.link('My programs').click();
  await doubleClick(playground.button('Duplicate'), () => expect(rows).toHaveCount(2));
  await doubleClick(playground.button('Delete').first(), () => expect(rows).toHaveCount(1));
  // This write comes after any that a second click would have caused.
  await playground.button('Undo').click();
  await expect(rows).toHaveCount(2);
  await expect(page.getByText('Deleted programs')).toBeHidden();

  // Two separate presses, both before the dialog's code has come.
  await playground.button('Settings').evaluate((button) => [button.click(), button.click()]);
  await playground.dialog.last().waitFor();
  await expect(page.locator('dialog[open]')).toHaveCount(1);
});

test('a double click or a held Enter shows one hint, and a menu stays open', async ({ page, playground }) => {
  const hint = page.getByRole('button', { name: /hint/i });
  const hints = page.locator('.hints .notice');
  await playground.open('#/lesson/x-si-0/joc-complet');
  await hint.dblclick();
  await expect(hints).toHaveCount(1);
  await hint.focus();
  for (let stroke = 0; stroke < 3; stroke++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await playground.button('More tools').dblclick();
  await expect(page.getByRole('group', { name: 'More tools' })).toBeVisible();
  await expect(hints).toHaveCount(2);
});

test('quick presses still select a word, press a point and step in the debugger', async ({
  page,
  playground,
}) => {
  await playground.open();
  await choose(playground, 'Simple editor', false);
  await playground.run('let clicks = 0;\nAscultaClic(() => Mesaj(++clicks));\nAprinde(1, 1);');
  await playground.expectLit({ '1,1': '#' });
  await page.locator('ap-stage canvas').click({ clickCount: 3 });
  await expect(playground.caption).toHaveText('3');

  const controls = page.getByRole('region', { name: 'Debugger' });
  await playground.button('Debug').click();
  await expect(controls).toContainText('At the end');
  await page.getByRole('slider', { name: 'Timeline' }).fill('0');
  await playground.button('Step').dblclick();
  await expect(controls).toContainText('Step 3 of');
  for (let stroke = 0; stroke < 2; stroke++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(controls).toContainText('Step 5 of');

  const line = await boxOf(page.locator('.view-line', { hasText: 'Aprinde' }));
  await page.mouse.dblclick(line.x + 20, line.y + 8);
  await page.keyboard.insertText('Stinge');
  await expect.poll(() => playground.text()).toContain('\nStinge(1, 1);');
});

test.describe('by touch', () => {
  test.use({ hasTouch: true });

  /** The taps carry their own times, so a slow computer does not part them. */
  async function doubleTap(control, answered = async () => {}) {
    const point = await centreOf(control);
    const browser = await control.page().context().newCDPSession(control.page());
    const start = Date.now() / 1000;
    const touch = (type, touchPoints, delay) =>
      browser.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + delay });
    await touch('touchStart', [point], 0);
    await touch('touchEnd', [], 0.05);
    await answered();
    await touch('touchStart', [point], 0.2);
    await touch('touchEnd', [], 0.25);
  }

  test('a double tap answers one question, and presses a key of the pad twice', async ({
    page,
    playground,
  }) => {
    await playground.open();
    await playground.run(`${TWO_QUESTIONS}\nlet keys = 0;\nAscultaTaste(() => Mesaj(++keys));`);
    await doubleTap(yes(page), () => question(page, 2).waitFor());
    await playground.game.press('2');
    await expect(playground.console).toHaveText('yes no');
    await doubleTap(playground.button('Space'));
    await expect(playground.caption).toHaveText('2');
  });
});
