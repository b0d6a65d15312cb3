import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import { expect, Playground, test } from './support/playground.ts';
import { startServe } from './support/serve.ts';

let server: Awaited<ReturnType<typeof startServe>>;

test.beforeEach(async () => {
  server = await startServe();
});
test.afterEach(() => server.close());

test('a teacher restores a class on a new server, backs it up and exports it', async ({ page }) => {
  const app = new Playground(page);
  const pick = async (file) => {
    const chooser = page.waitForEvent('filechooser');
    await app.button('Restore a backup').click();
    await (await chooser).setFiles(file);
  };
  const restore = async (file, part) => {
    await pick(file);
    await expect(app.button('Restore')).toBeDisabled();
    await app.dialog.getByRole('checkbox', { name: part }).check();
    await app.button('Restore').click();
  };
  const download = async (label) => {
    const [file] = await Promise.all([page.waitForEvent('download'), app.button(label).click()]);
    return { name: file.suggestedFilename(), buffer: readFileSync(await file.path()) };
  };
  const report = page.getByRole('dialog', { name: 'What came back' });
  await page.goto(`${server.url.replace('127.0.0.1', 'classroom.test')}#/teacher/${server.key}`);

  await pick('tests/fixtures/storage/work-v1.aprinde');
  await expect(page.getByText('This file is not an Aprinde backup.')).toBeVisible();
  await restore('tests/fixtures/storage/backup-v1.jsonl.gz', '7A Not among your classes');
  await expect(report).toContainText('3 learners: Ana Țurcanu, Bob, Cora');
  await expect(report).not.toContainText('My drafts');
  await app.button('Done').click();

  const backup = await download('Download a backup');
  expect(backup.name).toMatch(/^aprinde-\d{4}-\d\d-\d\d\.jsonl\.gz$/);
  await restore(
    { name: 'unzipped.jsonl', mimeType: 'text/plain', buffer: gunzipSync(backup.buffer) },
    '7A You have this class',
  );
  await expect(report).toContainText('Nothing was added.');
  await app.button('Done').click();

  await app.button('Actions for 7A').click();
  const exported = await download('Export work and marks');
  expect(exported.name).toBe('7A.zip');
  expect(Object.keys(unzipSync(exported.buffer))).toEqual(
    expect.arrayContaining(['Ana Țurcanu.aprinde', 'Marks - First steps.csv']),
  );

  await page.getByRole('combobox').first().selectOption('ro');
  await expect(app.button('Acțiuni pentru 7A')).toBeVisible();
});
