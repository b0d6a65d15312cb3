import type { Page } from '@playwright/test';
import { expect, test } from './support/lesson.ts';

// A service worker would answer for the pack before the test could.
test.use({ simpleEditor: true, serviceWorkers: 'block' });

// The page fetches files ahead when it is idle, so one may be on its way.
test.afterEach(({ page }) => page.unrouteAll({ behavior: 'ignoreErrors' }));

function serveChangedPack(page: Page, change: (pack) => void) {
  return page.route('**/assets/pack-primii-pasi-*.json', async (route) => {
    const pack = await (await route.fetch()).json();
    change(pack);
    await route.fulfill({ json: pack });
  });
}

test('finds each answer with its step after the steps are retitled and reordered', async ({
  lesson,
  playground,
  page,
}) => {
  await lesson.open('primii-pasi/culori');
  await playground.setText('// my flower');
  await lesson.open('primii-pasi/primul-punct');
  await lesson.edit({ '// The eyes go below this line': 'Aprinde(4, 7); Aprinde(7, 7);' });
  const face = await playground.text();
  await lesson.pass();

  await serveChangedPack(page, (pack) => {
    pack.version += 1;
    pack.steps[0].title = 'A face';
    pack.steps[1].title = 'A flower';
    pack.steps.reverse();
  });
  await page.goto('#/pack/primii-pasi');
  await page.reload();
  await expect(lesson.passedSteps).toHaveText(['A face']);
  await page.locator('.step-list a').last().click();
  await expect(lesson.title).toHaveText('A face');
  await playground.expectText(face);
  await playground.button('One step back').click();
  await expect(lesson.title).toHaveText('A flower');
  await playground.expectText('// my flower');
});

test('reads HTML and script links in a pack as plain text', async ({ lesson, playground, page }) => {
  const html = '<img src=x onerror="window.ran = true"><script>window.ran = true</script>';
  const links = '[one](javascript:window.ran=true) [two](JaVaScRiPt&#58;ran=1) <javascript:ran=1>';
  const text = `${html}\n\n${links} [three](data:text/html,x) ![four](x.png) [gallery](#/gallery)`;
  await serveChangedPack(page, (pack) => {
    pack.title = pack.description = html;
    Object.assign(pack.steps[0], { title: html, text, hints: [text], parsed: [] });
    Object.assign(pack.steps[0].checks[0], { title: html, message: html });
    pack.steps[0].mistakes = [];
  });
  const planted = page.locator('ap-app :is(img[src^="x"], script, [onerror])');

  await page.goto('#/pack/primii-pasi');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(html);
  await expect(planted).toHaveCount(0);
  await page.locator('.step-list').getByText(html).click();
  await playground.button('Hint 1 of 1').click();
  await lesson.check();
  await expect(lesson.title).toHaveText(html);
  const prose = page.locator('.explanation > .prose');
  for (const place of [prose, lesson.hints, page.locator('.check-list'), lesson.verdict])
    await expect(place).toContainText(html);
  await expect(page.locator('ap-lesson-text a')).toHaveText(['gallery', 'gallery']);
  await expect(planted).toHaveCount(0);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

test('a teacher copies a shipped pack into the studio', async ({ playground, page }) => {
  await page.goto('#/teachers');
  await playground.button('Copy a pack').click();
  await page.getByRole('dialog').getByRole('button', { name: 'First steps' }).click();
  await page.getByRole('link', { name: 'Go to the first step' }).click();
  await expect(page.getByRole('textbox', { name: 'Title of the step' })).toHaveValue('Your first point');
});
