import { expect, test } from './support/playground.ts';

test('sharing carries the title, warns of an error, and has a QR code only where one fits', async ({
  page,
  playground,
  baseURL,
}) => {
  const site = baseURL.replace('127.0.0.1', 'classroom.test');
  const { dialog } = playground;
  const code = dialog.getByRole('img', { name: 'The link as a QR code' });
  const title = dialog.getByRole('textbox', { name: 'The title of your game' });
  await page.addInitScript(() => location.host && localStorage.setItem('aprinde.v1.setting.editor', 'plain'));
  await playground.open(`${site}#/new`);
  await playground.setText('Aprinde(1, 1);\nAnimeaza(() => Aprinde(scor, 1), 100);');
  await playground.button('Share').click();
  await expect(dialog.getByRole('alert')).toContainText(/as soon as it starts\.\s+Line 2: .*scor/);
  await expect(dialog).toContainText('It will not open at a friend’s home');
  await expect(code).toBeVisible();
  await title.fill('Șarpele meu');
  await playground.button('Show me where').click();

  await playground.play('AscultaTaste(() => Aprinde(0.5, 1));');
  await page.keyboard.press('a');
  await expect(playground.console.locator('.notice.error')).toBeVisible();
  await playground.button('Share').click();
  await expect(dialog.getByRole('alert')).toContainText('Its last run ended with an error');
  await expect(title).toHaveValue('Șarpele meu');
  await page.keyboard.press('Escape');

  await playground.setText('Aprinde(2, 2);');
  await playground.button('Share').click();
  const link = await dialog.getByRole('textbox', { name: 'The link' }).inputValue();
  await page.locator('ap-share-form').evaluate((form) => form.trial.result.then(() => form.updateComplete));
  await expect(dialog.getByRole('alert')).toHaveCount(0);
  const file = await playground.download(() => playground.button('Export the game as a web page').click());
  expect(file.name).toBe('Șarpele meu.html');
  await page.goto(link);
  await expect(page.getByRole('heading', { name: 'Șarpele meu' })).toBeVisible();

  await playground.open(`${site}#/lesson/drumuri/a-stea`);
  const saved = await playground.download(() => playground.useTool('Download as a file'));
  expect(String(saved.buffer)).toContain('// casute.js');
  await playground.useTool('Share');
  await expect(dialog).toContainText('No QR code: this program is too long');
  await expect(code).toHaveCount(0);
  await expect(dialog).toContainText('Some chat apps cut a link as long as this');
  await expect(title).toHaveValue('My game');
  await title.fill('Drumul meu');
  await page.keyboard.press('Escape');
  const exported = await playground.download(() => playground.useTool('Export the game'));
  expect(exported.name).toBe('Drumul meu.html');
});
