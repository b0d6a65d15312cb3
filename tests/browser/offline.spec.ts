import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { examplePack } from '../../src/features/studio/model/example-pack.ts';
import { expect, test } from './support/lesson.ts';
import { emptyHttpCache, expectKeptOffline } from './support/offline.ts';
import { startServe } from './support/serve.ts';
import { startStaticHost } from './support/static-host.ts';

test.use({ serviceWorkers: 'allow' });

function writePack(packs: string, id: string) {
  for (const [name, text] of Object.entries(examplePack(id, 'en'))) {
    const path = join(packs, id, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}

test('after one visit to a static host, a lesson not yet visited opens, runs and is checked offline', async ({
  page,
  playground,
  lesson,
}) => {
  const host = await startStaticHost();
  try {
    await page.goto(host.url);
    await expectKeptOffline(page);
  } finally {
    await host.close();
  }
  await emptyHttpCache(page);

  await playground.open(`${host.url}?from=a-message#/lesson/primii-pasi/taste`);
  await playground.play();
  await page.keyboard.press('ArrowRight');
  await playground.expectLit({ '6,5': 'R' });
  await lesson.check();
  await expect(lesson.verdict.getByRole('heading')).toHaveText('Not yet');
  await expect(page.locator('ap-update-notice')).toHaveText('');
});

test('a teacher’s packs stay fresh, and with the server off the page is still isolated and has them', async ({
  page,
  playground,
  lesson,
}, testInfo) => {
  const packs = testInfo.outputPath('packs');
  writePack(packs, 'monday');
  const server = await startServe('--packs', packs);
  const isKept = (path) => page.evaluate(async (url) => !!(await caches.match(url)), server.url + path);
  try {
    await page.goto(server.url);
    await expectKeptOffline(page);
    expect(await isKept('packs/monday.json')).toBe(true);

    writePack(packs, 'tuesday');
    await expect.poll(async () => (await fetch(`${server.url}packs/tuesday.json`)).ok).toBe(true);
    await page.reload();
    await expect(page.locator('a[href*="tuesday"]').first()).toBeVisible();
    // The build's own copy of this file says that there is no relay.
    expect(await page.evaluate(async () => (await fetch('relay.json')).json())).toEqual({ relay: true });
    await expect.poll(() => isKept('packs/tuesday.json')).toBe(true);
  } finally {
    await server.close();
  }
  await emptyHttpCache(page);

  await page.reload();
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
  await playground.open(`${server.url}#/lesson/tuesday/grass`);
  await playground.setText('for (let x = 1; x <= 10; x++) Aprinde(x, 1, VERDE);');
  await lesson.pass();
});

test('nothing is copied for offline use while the editor loads, and storage is asked for with the first work', async ({
  page,
  playground,
}) => {
  await page.addInitScript(() => {
    window.asked = [];
    navigator.storage.persist = async () => !!window.asked.push('storage');
    navigator.serviceWorker.register = () => new Promise(() => window.asked.push('service worker'));
  });
  const asked = () => page.evaluate(() => window.asked);
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/assets/monaco-*.js', (route) => released.then(() => route.continue()));
  await page.clock.install();
  await Promise.all([
    page.waitForRequest('**/assets/monaco-*.js'),
    page.goto('#/new', { waitUntil: 'commit' }),
  ]);
  await page.clock.runFor(20_000);
  expect(await asked()).toEqual([]);
  expect(fetched.filter((url) => url.includes('keep-offline'))).toEqual([]);

  release();
  await expect.poll(asked).toEqual(['service worker']);
  await playground.run('Aprinde(1, 1);');
  await expect.poll(asked).toEqual(['service worker', 'storage']);
});
