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

  await playground.open();
  await playground.setText('let jucator');
  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.press('ControlOrMeta+i');
  await expect(page.getByRole('tooltip')).toContainText('Romanian for “player”.');
});
