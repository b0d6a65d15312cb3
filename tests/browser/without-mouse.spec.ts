import { expect, test } from './support/lesson.ts';
import { choose } from './support/settings.ts';

const MOST_STOPS = 90;

/** Presses a key until something has the focus, and fails if the way there is barred. */
async function reach(target, key = 'Tab') {
  await target.waitFor({ state: 'attached' });
  for (let stop = 0; stop < MOST_STOPS; stop++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await target.page().keyboard.press(key);
  }
  await expect(target).toBeFocused();
}

async function use(target, key = 'Tab') {
  await reach(target, key);
  expect(await target.evaluate((element) => getComputedStyle(element).outlineStyle)).toBe('solid');
  await target.page().keyboard.press('Enter');
}

test.use({ simpleEditor: true });

for (const editor of ['full', 'simple']) {
  test(`a step is done by keyboard alone, in the ${editor} editor`, async ({ page, lesson, playground }) => {
    await page.goto('#/');
    await choose(playground, 'Simple editor', editor === 'simple');
    await use(playground.link('Start learning'));
    await lesson.expectStep('primul-punct');
    await playground.editor.waitFor({ state: 'attached' });
    await use(playground.button('Hint 1 of 3'));
    await expect(lesson.hints).toHaveCount(1);

    await reach(playground.editor);
    await expect(page.getByText('To leave: Esc, then Tab')).toBeVisible();
    const solution = await page
      .locator('ap-lesson-page')
      .evaluate((host) => host.lesson.exercise.solution.source);
    await playground.setText(solution);
    await page.keyboard.press('Escape');
    await expect(page.getByText('Tab: move on')).toBeVisible();
    await use(playground.button('Run'), 'Shift+Tab');
    await expect(playground.status).toHaveText('The program has finished.');

    await reach(playground.editor);
    await page.keyboard.press('Escape');
    await reach(playground.game);
    await expect(playground.game.getByText('Esc: leave')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(playground.editor).toBeFocused();
    await page.keyboard.press('Escape');
    await use(playground.button('Check'), 'Shift+Tab');
    await use(playground.link('Next step'), 'Shift+Tab');
    await expect(page.locator('.step-bar')).toContainText('2 /');
  });
}

test('a screen reader hears a few points by place and colour, and a redraw as one summary', async ({
  page,
  playground,
}) => {
  await playground.open();
  const news = page.locator('ap-stage .screen-news[aria-live=polite]');
  await news.evaluate((region) => {
    window.heard = [];
    new MutationObserver(() => window.heard.push(region.textContent)).observe(region, { childList: true });
  });
  await playground.play(`AscultaTaste((ev) => {
    const key = TastaApasata(ev);
    if (key === 'a') Aprinde(3, 4, ROSU);
    if (key === 'b') { Stinge(3, 4); Aprinde(4, 4, ROSU); }
    for (let x = 1; x <= 10; x++) for (let y = 1; y <= 10; y++) {
      if (key === 'c') Aprinde(x, y, y > 3 ? ALBASTRU : VERDE);
      if (key === 'd') Stinge(x, y);
    }
  });`);
  const expected = {
    a: 'x 3, y 4, red',
    b: 'x 3, y 4, white; x 4, y 4, red',
    c: 'The screen has changed. 100 points are lit: 70 blue, 30 green.',
    d: 'Every point is off.',
  };
  for (const [key, words] of Object.entries(expected)) {
    await page.keyboard.press(key);
    await expect(news).toHaveText(words);
  }
  expect(await page.evaluate(() => window.heard)).toEqual(Object.values(expected));
});

test('points are explored by arrows, and a game of clicks is played with Enter', async ({
  page,
  playground,
}) => {
  await playground.open();
  await playground.run('Aprinde(2, 1, VERDE);\nAscultaClic((x, y) => Aprinde(x, y, GALBEN));');
  await expect(playground.status).toHaveText('Click a point.');
  await expect(playground.game).toHaveAccessibleDescription(/Arrows and Enter/);
  const point = page.locator('ap-stage .explored-point[aria-live=polite]');
  for (const [key, words] of [
    ['ArrowUp', 'x 1, y 1, white'],
    ['ArrowRight', 'x 2, y 1, green'],
    ['ArrowDown', 'x 2, y 1, green'],
    ['ArrowUp', 'x 2, y 2, white'],
    ['Enter', 'x 2, y 2, yellow'],
  ]) {
    await page.keyboard.press(key);
    await expect(point).toHaveText(words);
  }
});

test('in a game of keys, Shift with an arrow explores and the game does not hear it', async ({
  page,
  playground,
}) => {
  await playground.open();
  await playground.play('Aprinde(1, 2, ROSU);\nAscultaTaste((ev) => Scrie(TastaApasata(ev)));');
  await expect(playground.game).toHaveAccessibleDescription(/Shift \+ arrows/);
  for (const key of ['Shift+ArrowUp', 'Shift+ArrowUp', 'ArrowRight']) await page.keyboard.press(key);
  await expect(playground.console).toHaveText('dreapta');
  await expect(page.locator('ap-stage .explored-point')).toHaveText('x 1, y 2, red');
});
