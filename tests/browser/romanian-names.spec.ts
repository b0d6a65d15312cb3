import { expect, test } from './support/lesson.ts';

test.use({ simpleEditor: true });

test('a Romanian name is translated without a mouse, under the lesson and at the caret', async ({
  lesson,
  playground,
  page,
}) => {
  await lesson.open('labirint/linii-si-y');
  await page.getByText('What the Romanian names mean').press('Enter');
  await expect(page.getByRole('listitem').filter({ hasText: 'coloana column' })).toBeVisible();

  let sendHelp;
  const helpMayCome = new Promise((resolve) => (sendHelp = resolve));
  await page.route('**/help-text-*.js', (route) => helpMayCome.then(() => route.continue()));
  await playground.open();
  await playground.setText('let jucator');
  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.press('ControlOrMeta+i');
  // On a slow computer, the editor marks its problems while the answer is still on its way.
  await page.locator('ap-code-editor').evaluate(({ session }) => session.editor.markLines([1]));
  sendHelp();
  await expect(page.getByRole('tooltip')).toContainText('Romanian for “player”.');

  await page.keyboard.press('Escape');
  await expect(page.getByRole('tooltip')).toBeHidden();
  await expect(playground.editor).toBeFocused();
  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.press('ControlOrMeta+i');
  await expect(page.getByRole('tooltip')).toBeVisible();
  await playground.button('Run').focus();
  await expect(page.getByRole('tooltip')).toBeHidden();
});
