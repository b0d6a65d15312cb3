import { readFileSync } from 'node:fs';
import { readPackFile } from '../../src/packs/pack-file.ts';
import { expect, test } from './support/lesson.ts';

const NOTE = 'trace the axes with a finger';

test.use({ simpleEditor: true });

test('a learner sees chapters, and no file that their browser fetches ahead has a note or the model test', async ({
  page,
  request,
}) => {
  await page.goto('#/pack/primii-pasi');
  await expect(page.getByRole('heading', { name: 'Chapter 4: Loops' })).toBeVisible();
  await expect(page.locator('.step-list a')).toHaveCount(49);
  const ahead = await (await request.get('site-files.json')).json();
  expect(ahead).toContainEqual(expect.stringContaining('files-primii-pasi'));
  const holders = ahead.filter((path) =>
    [NOTE, 'CateTrec'].some((words) => readFileSync(`dist/${path}`).includes(words)),
  );
  expect(holders).toEqual([]);
  expect(readFileSync('dist/service-worker.js', 'utf8')).not.toMatch(/notes-primii-pasi|test-primii-pasi/);
});

test('a teacher prints a plan and a worksheet, and opens the model test', async ({ page, playground }) => {
  await page.goto('#/teachers');
  await playground.link('First steps').click();
  await expect(page.getByRole('article')).toHaveCount(9);
  await page.getByRole('link', { name: 'Points and colours' }).click();
  await expect(page.getByRole('article')).toHaveCount(1);
  await expect(page.getByRole('article')).toContainText(NOTE);
  await expect(page.getByRole('article')).toContainText('min 12–45');

  await playground.link('Worksheet').click();
  await expect(page.getByRole('article')).toContainText('Draw the eyes');
  await expect(page.getByRole('article')).not.toContainText(NOTE);
  await page.evaluate(() => (window.print = () => (window.wasPrinted = true)));
  await playground.button('Print').click();
  expect(await page.evaluate(() => window.wasPrinted)).toBe(true);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.worksheet-grid')).toBeVisible();
  await expect(page.getByRole('button').or(page.getByRole('navigation'))).toHaveCount(0);
  await page.emulateMedia({ media: 'screen' });

  await page.goto('#/teachers');
  await playground.button('Open a copy of the test').click();
  await playground.link('Worksheet').click();
  await expect(page.getByRole('article')).toContainText('20 points');
  await expect(page.getByRole('article')).not.toContainText(/cate \+ 1|never called/);
});

test('notes that are written in the studio reach the plan and a colleague’s file, and not the learners’', async ({
  page,
  playground,
}) => {
  await page.goto('#/teachers');
  await playground.button('Copy a pack').click();
  await playground.button('A small example').click();
  await playground.button('Add a chapter').click();
  await playground.dialog.getByRole('button', { name: /^1\./ }).click();
  await page.getByRole('textbox', { name: 'What to show first' }).fill('A <b>real</b> lawn');
  await playground.link('Lesson plan').click();
  await expect(page.getByRole('article')).toContainText('A <b>real</b> lawn');

  await page.goBack();
  await playground.button('Give out').click();
  const filesFrom = async (name) => {
    const [download] = await Promise.all([page.waitForEvent('download'), playground.button(name).click()]);
    return JSON.stringify(await readPackFile(readFileSync(await download.path())));
  };
  const forLearners = await filesFrom('Download the pack file');
  expect(forLearners).toContain('New chapter');
  expect(forLearners).not.toContain('lawn');
  expect(await filesFrom('Download with the notes')).toContain('lawn');
});
