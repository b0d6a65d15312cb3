import { expect, test } from './support/playground.ts';

test('two players hold a key each in Pong, rewind to a miss and ask why the ball is there', async ({
  page,
  playground,
}) => {
  const screen = page.locator('ap-debug-screen');
  const leds = screen.locator('ap-led-screen');
  const calls = page.getByRole('list', { name: 'Call stack' }).getByRole('listitem');
  await playground.openRunning('#/gallery/pong/code');
  await playground.play();
  await expect(playground.caption).toHaveText(/Choose with/);

  // Both are down before the game starts, so that on any machine the paddles have left the way when the ball comes.
  await page.keyboard.down('w');
  await page.keyboard.down('ArrowDown');
  await page.keyboard.press('Space');
  await expect(playground.caption).toHaveText(/^0 – [1-4]|Right wins/);

  await playground.button('Debug').click();
  await page.locator('.timeline .sounds text').filter({ hasText: '220 Hz' }).first().click();
  await expect(calls).toHaveText([/cadru/, /mutaMingea/, /punct/]);
  await expect(screen.locator('.held-keys kbd')).toHaveText(['W', /down/i]);

  // The moment has come, and stands still. The ball is at the edge, between a paddle at the top and one at the bottom.
  const rows = await playground.rows(leds);
  const heightsOf = (sign: string, x: number) =>
    rows.flatMap((row, down) => (row[x - 1] === sign ? rows.length - down : []));
  expect([heightsOf('T', 3).at(0), heightsOf('P', 62).at(-1)]).toEqual([48, 1]);
  const ball = heightsOf('G', 1);
  expect(ball).toHaveLength(2);

  await page.locator('.enlarge').click();
  await expect.poll(async () => (await leds.locator('canvas').getAttribute('width')) / 64).toBeGreaterThan(9);
  await playground.clickPoint(1, ball[0], leds);
  await expect(screen.getByRole('status')).toContainText(`makes the point (1, ${ball[0]}) yellow`);
  await expect(calls).toHaveText([/cadru/, /deseneaza/, /deseneazaJocul/, /bloc/]);
  await expect(page.getByRole('group', { name: 'Variables' })).toContainText(/vx\W+-0\.55/);
});

test('a gallery game has one record, in every language and beside its code', async ({ page, playground }) => {
  const kept = page.locator('.kept-values code');
  await page.goto('#/gallery/tetris');
  await expect(playground.caption).toHaveText(/Press Space/);
  await page.keyboard.press('Space');
  await expect(playground.caption).toHaveText(/Space drops/);
  await page.keyboard.press('Space');
  await expect(kept).toHaveText(/record = [1-9]/);
  await page.goto('#/gallery');
  await page.getByRole('combobox').selectOption('fr');
  for (const address of ['#/gallery/tetris', '#/gallery/tetris/code']) {
    await page.goto(address);
    await page.locator(address.endsWith('code') ? 'ap-workbench' : 'ap-solo-game').waitFor();
    await expect(playground.caption).toHaveText(/Appuie sur Espace/);
    await expect(kept).toHaveText(/record = [1-9]/);
  }
});
