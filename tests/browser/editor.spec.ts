import type { Page } from '@playwright/test';
import { expect, test } from './support/playground.ts';

const FAULTY_HANDLER = `// Șarpele își caută mărul 🍎
let x = 1;
// „Țintește” întâi, apoi apasă
function onKey(ev) {
  x++;
  // încă o poziție: ăâîșț
  Aprinde(x, rand);
}
AscultaTaste(onKey);`;

/** The numbers of the lines on which a kind of mark is drawn. */
const markedLines = (page: Page, mark: string) =>
  page.locator(mark).evaluateAll((marks) => {
    const top = (element) => element.getBoundingClientRect().top;
    const numbers = [...document.querySelectorAll('.line-numbers')];
    return marks.map((each) =>
      Number(numbers.find((number) => Math.abs(top(number) - top(each)) < 5)?.textContent),
    );
  });

test.beforeEach(({ playground }) => playground.open());

test('a fault in a key handler marks its line, and the mark moves with the text', async ({
  page,
  playground,
}) => {
  const expectMarks = async (lines: number[]) => {
    for (const mark of ['.code-error-line', '.squiggly-error'])
      await expect.poll(() => markedLines(page, mark)).toEqual(lines);
  };
  await playground.play(FAULTY_HANDLER);
  await page.keyboard.press('a');
  await expect(playground.console).toContainText('Line 7 I do not know the name rand.');
  await expectMarks([7]);
  await playground.editor.press('ControlOrMeta+Home');
  await page.keyboard.type('\n\n');
  await expectMarks([9]);
  await page.keyboard.insertText('let rand = 1;');
  await playground.play();
  await expectMarks([]);
});

test('the editor suggests and explains the library’s names and the learner’s own', async ({
  page,
  playground,
}) => {
  await playground.setText('function racheta(inaltime) {}\n');
  await page.keyboard.type('Aprin');
  await expect(page.locator('.suggest-widget').getByText('Aprinde', { exact: true })).toBeVisible();
  await expect(page.locator('.suggest-details')).toContainText('Lights a point on the screen.');
  await page.keyboard.press('Tab');
  await expect.poll(() => playground.text()).toMatch(/\nAprinde/);

  await playground.setText('function racheta(inaltime) {}\n');
  await page.keyboard.type('rach');
  await expect(page.locator('.suggest-widget').getByText('racheta', { exact: true })).toBeVisible();
  await page.keyboard.type('eta(');
  const hints = page.locator('.parameter-hints-widget');
  await expect(hints).toContainText('racheta(inaltime)');
  await page.keyboard.type('1);\nStinge(1, ');
  await expect(hints.locator('.parameter.active')).toHaveText('y');
  await expect(hints).toContainText('The row, counted from 1 at the bottom.');
  await page.keyboard.press('Escape');

  for (const [name, explanation] of [
    ['Stinge', 'Turns a point off.'],
    ['racheta', 'racheta(inaltime)'],
  ]) {
    await page
      .locator('.view-lines')
      .getByText(name)
      .first()
      .hover({ position: { x: 20, y: 10 } });
    await expect(page.getByRole('tooltip').filter({ hasText: explanation })).toBeVisible();
  }
});

test('a program can be tidied, commented and searched', async ({ page, playground }) => {
  await playground.setText('if(true){Aprinde(1,2)\nStinge(1,2)}');
  await playground.useTool('Tidy the program');
  await playground.expectText('if (true) {\n  Aprinde(1, 2);\n  Stinge(1, 2);\n}\n');

  await playground.setText('Aprinde(1, 2);\nAprinde(3 4);');
  await page.keyboard.press('Shift+Alt+F');
  await expect(playground.toast).toContainText('a mistake near line 2');

  await playground.useTool('Comment or uncomment');
  await playground.expectText('Aprinde(1, 2);\n// Aprinde(3 4);');
  await page.keyboard.press('ControlOrMeta+/');
  await playground.expectText('Aprinde(1, 2);\nAprinde(3 4);');

  await playground.useTool('Find and replace');
  await page.getByRole('textbox', { name: 'Find' }).fill('aprinde');
  await expect(page.getByRole('dialog', { name: 'Find' })).toContainText(/of 2/);

  const close = page.getByRole('dialog', { name: 'Find' }).getByRole('button', { name: /^Close/ });
  await close.hover();
  await expect(async () => {
    const tooltip = await page.getByRole('tooltip').boundingBox();
    expect(tooltip.y + tooltip.height).toBeLessThanOrEqual((await close.boundingBox()).y);
  }).toPass();
});

test('Ctrl+Enter runs and stops, and a program that needs no keys gives them back', async ({
  page,
  playground,
}) => {
  await playground.setText('while (true) Pauza(100);');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(playground.status).toHaveText('The program is running.');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(playground.status).toHaveText('You stopped the program.');
  await expect(playground.editor).toBeFocused();
  expect(await playground.text()).toBe('while (true) Pauza(100);');
});
