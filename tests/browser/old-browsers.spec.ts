import { readFileSync } from 'node:fs';
import { expect, test } from './support/lesson.ts';
import { actAsOldBrowser } from './support/old-browser.ts';
import { startStaticHost } from './support/static-host.ts';

test('with only what the oldest browsers have, a learner runs, tidies and passes on plain http', async ({
  context,
  lesson,
  playground,
  page,
}) => {
  const host = await startStaticHost();
  try {
    await actAsOldBrowser(context);
    await playground.open(`${host.url.replace('127.0.0.1', 'classroom.test')}#/lesson/primii-pasi/bucla-for`);
    const whatIsLeft = () => [crossOriginIsolated, typeof Object.groupBy, typeof URL.canParse].join();
    expect(await page.evaluate(whatIsLeft)).toBe('false,undefined,undefined');

    await playground.run('for(let x=1;x<=2;x++)Aprinde(x,1)');
    await playground.expectLit({ '1,1': '#', '2,1': '#' });
    // Workers come and go, so the newest may be ending or still loading.
    await expect(async () =>
      expect(await page.workers().at(-1).evaluate(whatIsLeft)).toBe('false,undefined,undefined'),
    ).toPass();
    await playground.useTool('Tidy');
    await expect.poll(() => playground.text()).toContain('for (let x = 1; x <= 2; x++)');
    await playground.setText(readFileSync('lessons/primii-pasi/bucla-for/solution.js', 'utf8'));
    await lesson.pass();
  } finally {
    // A spare Worker may still be loading.
    await context.unrouteAll({ behavior: 'ignoreErrors' });
    await host.close();
  }
});

test('a browser that cannot read the site is told that it is too old', async ({ context, page }) => {
  await context.route('**/assets/index-*.js', (route) => route.abort());
  await context.addInitScript(() => delete window.structuredClone);
  await page.goto('');
  await expect(page.getByRole('alert')).toContainText(/prea vechi.*too old.*Chrome 109.*trop ancien/);
  await expect(page.getByRole('alert')).toBeInViewport({ ratio: 1 });
  await page.getByRole('button', { name: 'Try anyway' }).click();
  await expect(page.getByRole('alert')).toBeHidden();
});

test('a script that fails is our fault, and only a missing one blames the connection', async ({
  context,
  page,
}) => {
  const gallery = '**/assets/gallery-*.js';
  await context.route(gallery, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `[].toNowhere();${await response.text()}` });
  });
  await page.goto('#/gallery');
  await expect(page.getByRole('alert')).toContainText('The fault is ours');
  await context.route(gallery, (route) => route.abort());
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('Check your connection');
});

test('where Monaco cannot run, the simple editor stays, with no word about it', async ({
  context,
  playground,
  page,
}) => {
  // Only Monaco sets this attribute, as it builds an editor.
  await context.addInitScript(() => {
    const { setAttribute } = Element.prototype;
    Element.prototype.setAttribute = function (name, value) {
      if (name === 'data-mprt') throw new TypeError('Not in this browser');
      setAttribute.call(this, name, value);
    };
  });
  await playground.open();
  await expect(page.locator('.code-frame')).toHaveCount(1);
  await expect(page.locator('.cm-editor')).toBeVisible();
  await playground.run('Aprinde(1, 1);');
  await playground.expectLit({ '1,1': '#' });
});

test.describe('with a French keyboard and a touch screen', () => {
  test.use({ hasTouch: true });

  test('the digit row answers a question, and a menu obeys fingers and keys', async ({
    playground,
    page,
  }) => {
    await playground.open();
    await playground.play('Scrie(Alege("?", ["un", "deux"]));');
    await playground.game.dispatchEvent('keydown', { key: 'é', code: 'Digit2' });
    await expect(playground.console).toContainText('deux');

    const opener = playground.button('More tools');
    const menu = page.getByRole('group', { name: 'More tools' });
    await opener.tap();
    await expect(menu).toBeInViewport({ ratio: 1 });
    await page.touchscreen.tap(5, 400);
    await expect(menu).toBeHidden();
    await opener.press('Enter');
    await page.keyboard.press('ArrowUp');
    await expect(menu.getByRole('button').last()).toBeFocused();
    await page.keyboard.press('Tab');
    await expect(menu).toBeHidden();
    await expect(opener).toBeFocused();
  });
});
