import type { Page } from '@playwright/test';
import { encodeShare } from '../../src/platform/transfer/share-link.ts';
import { expect, test } from './support/playground.ts';
import { lampPlace } from './support/places.ts';

const tab = (page: Page, name: string) =>
  page.getByRole('region', { name: 'Work' }).getByRole('tab', { name, exact: true });
const field = (page: Page, row: string, name: string) =>
  page.getByRole('group', { name: row, exact: true }).getByRole('textbox', { name, exact: true });
const summary = (page: Page) => page.locator('ap-design-summary');
const painted = (page: Page) => page.locator('ap-screen-painter').evaluate(({ rows }) => rows);
const bottomRow = async (page: Page) => (await painted(page)).at(-1);
const screenWith = (bottom: string) => [...Array(9).fill('..........'), bottom];
const shared = (source: string, design: unknown) =>
  `#/share/${encodeShare({ name: 'Game', source, design })}/copy`;

const lampAt = (page: Page, x: number, y: number) =>
  lampPlace(page.locator('ap-screen-painter ap-led-screen'), x, y);

async function typeFields(page: Page, ...texts: string[]) {
  for (const text of texts) {
    await page.keyboard.type(text);
    await page.keyboard.press('Enter');
  }
}

test.use({ simpleEditor: true });

test('paints with the mouse, and undoes a stroke as a whole', async ({ playground, page }) => {
  await playground.open();
  await tab(page, 'Interface').click();
  await page.getByRole('radio', { name: 'blue' }).click();
  await page.mouse.move(...(await lampAt(page, 2, 1)));
  await page.mouse.down();
  await page.mouse.move(...(await lampAt(page, 6, 1)));
  await page.mouse.up();
  await page.getByRole('radio', { name: 'does not matter' }).click();
  await page.mouse.click(...(await lampAt(page, 10, 1)));
  expect(await painted(page)).toEqual(screenWith('.AAAAA...?'));
  await page.keyboard.press('ControlOrMeta+z');
  expect(await bottomRow(page)).toBe('.AAAAA....');
  await playground.button('Undo the last stroke').click();
  expect(await bottomRow(page)).toBe('..........');
  await playground.button('Redo the stroke').click();
  expect(await bottomRow(page)).toBe('.AAAAA....');
  await playground.button('Clear the picture').click();
  expect(await bottomRow(page)).toBe('..........');
});

test('paints by keyboard, and copies, resizes, deletes and brings back a screen', async ({
  playground,
  page,
}) => {
  await playground.open();
  await tab(page, 'Interface').click();
  await page.getByRole('textbox', { name: 'Name of the screen' }).focus();
  await typeFields(page, 'Start');
  for (const key of ['Space', 'ArrowRight', 'ArrowRight', '4', 'Enter']) await page.keyboard.press(key);
  expect(await bottomRow(page)).toBe('R.V.......');
  await expect(page.locator('ap-screen-painter .coordinates')).toHaveText('x 3 · y 1 · VERDE');

  await playground.button('Duplicate this screen').click();
  await page.getByText('The keys that lead here, and the size').click();
  await page.getByRole('spinbutton', { name: 'Width' }).fill('2');
  await page.getByRole('spinbutton', { name: 'Width' }).blur();
  await expect.poll(() => bottomRow(page)).toBe('R.');
  await playground.button('Delete “Start (copy)”').click();
  await expect(summary(page).getByRole('img')).toHaveCount(1);
  await expect.poll(() => bottomRow(page)).toBe('R.V.......');
  await playground.button('Undo').click();
  await expect.poll(() => bottomRow(page)).toBe('R.');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 800 }, hasTouch: true });

  test('paints by touch, and no part is wider than the window', async ({ playground, page }) => {
    await playground.open();
    await tab(page, 'Interface').tap();
    await page.touchscreen.tap(...(await lampAt(page, 3, 5)));
    await expect.poll(async () => (await painted(page))[5]).toBe('..R.......');
    for (const name of ['Interface', 'Variables', 'Sketch']) {
      await tab(page, name).tap();
      const spill = await page
        .locator('.pane.work .pane-scroll')
        .evaluate((pane) => pane.scrollWidth - pane.clientWidth);
      expect(spill, name).toBe(0);
    }
  });
});

test('goes from a typed design to a skeleton that runs, and back to the old code', async ({
  playground,
  page,
}) => {
  await playground.open();
  await playground.setText('Scrie("old");');
  await tab(page, 'Interface').click();
  await field(page, 'Key 1', 'Press a key').press('ArrowUp');
  await typeFields(page, 'jumps');
  await page.keyboard.type('dgoes right');

  await tab(page, 'Variables').click();
  await field(page, 'Variable 1', 'Thing in the game').focus();
  await typeFields(page, 'the hero', 'my lives', 'lives left', '0 to 3', '3');
  await expect(field(page, 'Variable 2', 'Thing in the game')).toBeFocused();
  await expect(page.getByText('Try my_lives.')).toBeVisible();
  await field(page, 'Variable 1', 'Name of the variable').fill('lives');
  await expect(page.getByText('Try my_lives.')).toBeHidden();

  await tab(page, 'Sketch').click();
  await field(page, 'Function 1', 'Name of the function').fill('Draw');
  await field(page, 'Function 1', 'Step 1').focus();
  await typeFields(page, 'second');
  await page.keyboard.type('first');
  await page.keyboard.press('Alt+ArrowUp');
  await playground.button('Draw').click();
  await playground.button('Write the skeleton').click();

  await expect.poll(() => playground.text()).toContain('function Draw() {\n  // first\n  // second\n}');
  expect(await playground.text()).toMatch(/let lives = 3;[^]*'sus'\) \{\s+\/\/ jumps[^]*'d'[^]*\nDraw\(\);/);
  await tab(page, 'Sketch').click();
  await playground.button('Write the skeleton').click();
  await playground.play();
  await playground.toast.getByRole('button', { name: 'Undo' }).click();
  await playground.expectText('Scrie("old");');
  await page.reload();
  await expect(summary(page)).toContainText('the hero – lives left');
});

test('undoing a deletion keeps what was typed since', async ({ playground, page }) => {
  await playground.open(shared('', { main: ['one', 'two'] }));
  await tab(page, 'Sketch').click();
  const main = page.locator('ap-design-editor').getByRole('region', { name: 'Main program' });
  await main.getByRole('button', { name: 'Delete “Step 1”' }).click();
  await main.getByRole('textbox').fill('<b>2</b>');
  await playground.button('Undo').click();
  await expect(summary(page).locator('ol > li')).toHaveText(['one', '<b>2</b>']);
});

test('a deletion cannot be undone once the row is back by other means', async ({
  playground,
  page,
  newTab,
}) => {
  await playground.open(shared('', { main: ['one', 'two'] }));
  await playground.run('// with both rows');
  await tab(page, 'Sketch').click();
  await page.getByRole('button', { name: 'Delete “Step 1”', disabled: false }).click();
  await expect(playground.button('Undo')).toBeVisible();
  const other = await newTab();
  await other.page.goto(page.url());
  await other.useTool('Earlier versions');
  await other.button('Go back to this version').click();
  await expect(summary(page).locator('ol > li')).toHaveText(['one', 'two']);
  await expect(playground.button('Undo')).toBeHidden();
});

test('marks where the code has drifted, even while it is broken', async ({ playground, page }) => {
  await playground.open(shared('let score;', { variables: [{ name: 'lives' }] }));
  await expect(summary(page).getByRole('listitem')).toHaveText(/lives\s+not in the code yet/);
  await expect(summary(page)).toContainText('In the code, but not in the design: score');
  await playground.setText('let lives = 3;\nif (');
  await expect(summary(page).getByRole('img', { name: 'in the code' })).toBeVisible();
  await expect(summary(page)).not.toContainText('score');
});

test('compares a painted screen with the program, after that screen’s keys', async ({ playground, page }) => {
  const source = 'let x = 0;\nAscultaTaste(() => Aprinde(++x, 1, ROSU));';
  const screens = ['dd', 'd'].map((keys) => ({ name: keys, rows: screenWith('RR........'), keys }));
  await playground.open(shared(source, { screens }));
  await playground.button('Compare with my program').first().click();
  await expect(playground.dialog).toContainText('Your program shows just what you painted.');
  await page.keyboard.press('Escape');
  await playground.button('Compare with my program').last().click();
  await expect(playground.dialog.locator('.notice.warning')).toContainText('red');
  expect(
    await playground.dialog
      .locator('ap-led-screen')
      .last()
      .evaluate(({ marks }) => marks),
  ).toEqual([{ x: 2, y: 1 }]);
});

test('a problem leads back to the code from a design tab', async ({ playground, page }) => {
  await playground.open(shared('Boom();', undefined));
  await tab(page, 'Sketch').click();
  await playground.run();
  await page.locator('ap-console .place').click();
  await expect(playground.editor).toBeFocused();
});

for (const count of [2, 50]) {
  test(`prints a design with ${count} of everything whole, on one page`, async ({ playground, page }) => {
    const many = (make) => Array.from({ length: count }, (_, index) => make(index));
    const design = {
      screens: many((index) => ({ name: `Screen ${index}`, rows: screenWith('RVA.......') })),
      variables: many((index) => ({ name: `v${index}`, meaning: 'a few words '.repeat(8), initial: '0' })),
      functions: many((index) => ({ name: `f${index}`, job: 'works', steps: Array(5).fill('a step') })),
      main: many((index) => `line ${index}`),
    };
    await playground.open(shared('', design));
    await page.evaluate(() => void (window.print = () => undefined));
    await playground.button('Print').click();
    await page.emulateMedia({ media: 'print' });
    await expect(page.locator('ap-app')).toBeHidden();
    const sheet = await page.locator('.design-sheet').boundingBox();
    const content = await page.locator('.design-sheet > div').boundingBox();
    expect(content.height).toBeLessThanOrEqual(sheet.height + 1);
    await expect(page.locator('.design-sheet').getByText(`line ${count - 1}`)).toBeVisible();
    const pdf = await page.pdf({ format: 'A4', margin: { top: '15mm', bottom: '15mm' } });
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  });
}
