import { expectKeptOffline, emptyHttpCache } from './support/offline.ts';
import { expect, test as base } from './support/playground.ts';
import { copySite, publishNewVersion } from './support/site-copy.ts';
import { startStaticHost } from './support/static-host.ts';

const test = base.extend<{ site: { url: string; publish: () => Promise<void> } }>({
  site: async ({ page }, use, testInfo) => {
    const folder = copySite(testInfo.outputPath('site'));
    const host = await startStaticHost(folder);
    await use({ url: host.url, publish: () => publishNewVersion(folder).then(() => emptyHttpCache(page)) });
    await host.close();
  },
});

test.use({ simpleEditor: true, serviceWorkers: 'allow' });

const noticeOf = ({ page }) => page.locator('ap-update-notice');
const isNew = ({ page }) => page.locator('script[type="module"][src$="-new.js"]');
const reloadFromNotice = (tab) => noticeOf(tab).getByRole('button', { name: 'Reload the page' }).click();

test('an old tab works on after an update, and is told to reload once another tab takes it', async ({
  page,
  playground,
  newTab,
  site,
}) => {
  await playground.open(`${site.url}#/new`);
  await playground.play('AscultaTaste((ev) => Mesaj(TastaApasata(ev)));');
  await expectKeptOffline(page);

  await site.publish();
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(noticeOf(playground)).toContainText('There is a new version', { timeout: 90_000 });
  await page.keyboard.press('k');
  await expect(playground.caption).toHaveText('k');
  // The host no longer has the scripts for this.
  await playground.useTool('Share');
  await expect(playground.dialog.getByRole('textbox', { name: 'The link' })).toHaveValue(/#\/share\//);
  await page.keyboard.press('Escape');

  const other = await newTab();
  await other.page.goto(`${site.url}#/programs`);
  await expect(isNew(other)).toHaveCount(0);
  await reloadFromNotice(other);
  await expect(isNew(other)).toHaveCount(1);

  await expect(noticeOf(playground)).toContainText('this page is still the old version');
  await playground.setText('// typed in the old tab');
  await reloadFromNotice(playground);
  await expect(isNew(playground)).toHaveCount(1);
  await playground.expectText('// typed in the old tab');
});

test('over plain http, an old tab whose scripts are gone says that it must reload', async ({
  page,
  playground,
  site,
}) => {
  await page.goto(site.url.replace('127.0.0.1', 'classroom.test'));
  expect(await page.evaluate(() => 'serviceWorker' in navigator)).toBe(false);
  const rows = () => playground.rows(page.locator('ap-home-demo ap-led-screen'));
  await expect.poll(rows).not.toEqual(await rows());

  await site.publish();
  await playground.link('Reference').click();
  await expect(noticeOf(playground)).toContainText('this page is still the old version');
  await reloadFromNotice(playground);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Reference');
});
