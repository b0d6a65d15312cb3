import type { Page } from '@playwright/test';
import { expect, test } from './support/playground.ts';

/** How far the page could be scrolled. */
const overflow = (page: Page) =>
  page.locator('html, main').evaluateAll((boxes) => ({
    across: Math.max(...boxes.map((box) => box.scrollWidth - box.clientWidth)),
    down: Math.max(...boxes.map((box) => box.scrollHeight - box.clientHeight)),
  }));

test('Home runs the program that it shows, which answers a click, stops, and opens in the editor', async ({
  page,
  playground,
}) => {
  await page.goto('');
  const leds = page.locator('ap-home-demo ap-led-screen');
  for (const part of [leds, page.locator('ap-home-demo pre')])
    await expect(part).toBeInViewport({ ratio: 1 });
  await playground.clickPoint(1, 10, leds);
  // Rings round a corner have the same top row and left column, which is no longer the same from both ends.
  await expect
    .poll(async () => {
      const rows = await playground.rows(leds);
      return rows[0] === rows.map((row) => row[0]).join('') && rows[0] !== rows[9];
    })
    .toBe(true);
  await playground.button('Stop the animation').click();
  await expect(playground.button('Start the animation')).toBeVisible();
  await playground.link('Change this code').click();
  await expect.poll(() => playground.text()).toContain('Animeaza(Curcubeu');
});

test('Home is lit and still for those who ask for less motion, and its header leads to the path', async ({
  page,
  playground,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('');
  await expect(playground.button('Start the animation')).toBeVisible();
  expect((await playground.rows(page.locator('ap-home-demo ap-led-screen'))).join('')).not.toContain('.');
  await playground.button('Menu').click();
  await playground.link('Lessons').click();
  await expect(playground.link('Gallery')).toBeHidden();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(['Beginner', 'Intermediate', 'Advanced']);
  await page.getByRole('link', { name: /^The maze.*After “First steps” about 3 hours/ }).click();
  await playground.link('After “First steps”').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('First steps');
});

test('an example of the reference runs in place, and opens in the editor', async ({ page, playground }) => {
  await page.goto('#/reference');
  const entry = page.getByRole('article', { name: 'Aprinde', exact: true });
  await entry.getByRole('button', { name: 'Run the example' }).click();
  await expect.poll(() => playground.lit()).toMatchObject({ '4,7': '#', '7,7': '#', '3,4': 'R' });
  await playground.link('Alege').click();
  await expect(page.getByRole('heading', { name: /^Alege\(/ })).toBeInViewport();
  await expect(playground.game).toBeInViewport({ ratio: 1 });
  await entry.getByRole('link', { name: 'Change it' }).click();
  await expect.poll(() => playground.text()).toContain('// Two black eyes');
  await page.goBack();
  await expect(entry).toBeInViewport();
});

test.describe('in a French browser that prefers dark', () => {
  test.use({ locale: 'fr-CA', colorScheme: 'dark' });

  test('the site follows the browser, and remembers another language and theme', async ({
    page,
    playground,
  }) => {
    const isDark = () =>
      page
        .getByRole('banner')
        .evaluate((header) => Number(/\d+/.exec(getComputedStyle(header).backgroundColor)) < 128);
    await page.goto('#/programs');
    await expect(page.getByRole('heading', { name: 'Mes programmes' })).toBeVisible();
    expect(await isDark()).toBe(true);

    await playground.button('Thème clair').click();
    await page.getByRole('combobox', { name: 'Langue' }).selectOption('ro');
    await expect(page.getByRole('heading', { name: 'Programele mele' })).toBeVisible();
    expect(await isDark()).toBe(false);

    await page.reload();
    await expect(playground.link('Referință')).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'ro');
    expect(await isDark()).toBe(false);
  });
});

test('on a school laptop all is in view without scrolling, and the columns can be resized', async ({
  page,
  playground,
}) => {
  await playground.openRunning('#/gallery/sarpe/code');
  await expect(playground.status).toHaveText(/The game has the keys/);
  for (const part of [playground.game, playground.status, playground.console, playground.button('Run')])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  expect(await overflow(page)).toEqual({ across: 0, down: 0 });

  const width = async (name) => (await page.getByRole('region', { name }).boundingBox()).width;
  const dividers = page.getByRole('separator', { name: 'Width of the column' });
  await dividers.first().hover();
  await page.mouse.down();
  await page.mouse.move(250, 400);
  await page.mouse.up();
  await expect.poll(() => width('Reference')).toBeCloseTo(250, -1);
  const before = await width('Work');
  await dividers.last().press('ArrowLeft');
  await expect.poll(() => width('Work')).toBeLessThan(before);
  await page.reload();
  await expect.poll(() => width('Reference')).toBeCloseTo(250, -1);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('the LED screen stays in view above the tabs, and an error leads back to its line', async ({
    page,
    playground,
  }) => {
    const tab = (name) => page.getByRole('tab', { name });
    await playground.open();
    await playground.run('Aprinde(3, 3);\nAprinde(x, 1);');
    await playground.expectLit({ '3,3': '#' });
    for (const [name, content] of [
      ['Work', playground.button('Run')],
      ['Reference', page.getByText('Aprinde(x, y, culoare)')],
      ['Console (1)', playground.console.getByRole('alert')],
    ]) {
      await tab(name).tap();
      await expect(content).toBeInViewport();
      await expect(playground.game).toBeInViewport({ ratio: 0.99 });
      expect(await overflow(page)).toEqual({ across: 0, down: 0 });
    }
    await expect(playground.button('Run')).toBeHidden();
    await playground.button('Line 2').tap();
    await expect(playground.editor).toBeFocused();

    for (const name of ['My programs', 'Gallery', 'Reference']) {
      await playground.button('Menu').tap();
      await playground.link(name).tap();
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
      expect((await overflow(page)).across).toBe(0);
    }
  });

  test('the arrows of the pad lie as on a keyboard, and a phone on its side shows the whole game', async ({
    page,
    playground,
  }) => {
    await playground.open('#/gallery/sarpe/code');
    await expect(playground.caption).toHaveText('Press an arrow to start.');
    const [left, up, down, right] = await Promise.all(
      ['Left', 'Up', 'Down', 'Right'].map((name) => playground.button(name).boundingBox()),
    );
    expect([left.y, right.y, up.x]).toEqual([down.y, down.y, down.x]);

    await page.setViewportSize({ width: 844, height: 390 });
    for (const part of [playground.game, playground.button('Up'), playground.button('Run')])
      await expect(part).toBeInViewport({ ratio: 0.99 });
    await playground.button('Up').tap();
    await expect(playground.caption).toHaveText(/Apples:/);
  });

  test('an earlier version is wide enough to read', async ({ playground }) => {
    await playground.open();
    await playground.run('Aprinde(1, 1);');
    await playground.useTool('Earlier versions');
    expect((await playground.dialog.getByText('Aprinde(1, 1);').boundingBox()).width).toBeGreaterThan(250);
  });
});
