import { expect, test } from './support/playground.ts';
import { boxOf } from './support/places.ts';

test.use({
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  permissions: ['clipboard-read'],
});

async function tapEndOf(page, line) {
  await line.evaluate((row) => row.scrollIntoView({ block: 'nearest' }));
  const { x, y, width, height } = await boxOf(line);
  await page.touchscreen.tap(x + width - 20, y + height - 10);
}

test('by touch alone, a line is selected, copied and pasted', async ({ page, playground }) => {
  await playground.open();
  await playground.setText('let x = 1;\nAprinde(x++, 1);\n');
  await tapEndOf(page, page.locator('.cm-line').nth(1));
  await playground.button('Select the line').tap();
  await playground.button('Copy').tap();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('Aprinde(x++, 1);\n');
  await tapEndOf(page, page.locator('.cm-line').last());
  await playground.button('Paste what you copied here').tap();
  await expect(playground.editor).toBeFocused();
  await playground.button('Run').tap();
  await playground.expectLit({ '1,1': '#', '2,1': '#' });
});

for (const [held, width, height, aboveKeyboard] of [
  ['upright', 390, 844, 420],
  ['on its side', 844, 390, 190],
]) {
  test(`with the phone ${held}, the last line stays in view above the keyboard`, async ({
    page,
    playground,
  }) => {
    await page.setViewportSize({ width, height });
    await playground.open();
    await playground.setText('// one of many lines\n'.repeat(60));
    const lastLine = page.locator('.cm-line').last();
    await page.locator('.cm-scroller').evaluate((scroller) => scroller.scrollTo(0, scroller.scrollHeight));
    await expect(lastLine).toHaveText('');
    await tapEndOf(page, lastLine);
    await page.setViewportSize({ width, height: aboveKeyboard });
    await expect(page.getByRole('banner')).toBeHidden();
    await expect(lastLine).toBeInViewport({ ratio: 0.99 });

    await page.keyboard.insertText('\n');
    for (const [word, signs] of [
      ['Aprinde', '('],
      ['4', ','],
      ['5', ');'],
    ]) {
      await page.keyboard.insertText(word);
      for (const sign of signs) await playground.button(`Type ${sign}`).tap();
    }
    await expect(lastLine).toHaveText('Aprinde(4,5);');
    await expect(playground.editor).toBeFocused();
    for (const part of [lastLine, playground.button('Type (')])
      await expect(part).toBeInViewport({ ratio: 0.99 });

    await page.setViewportSize({ width, height });
    await playground.button('Run').tap();
    await playground.expectLit({ '4,5': '#' });
    for (const part of [playground.game, page.getByRole('banner')])
      await expect(part).toBeInViewport({ ratio: 0.99 });
  });
}

test('Run, pressed above the keyboard, brings the screen back and gives the game the keys', async ({
  page,
  playground,
}) => {
  await playground.open();
  await playground.setText('AscultaTaste(() => {});');
  await page.setViewportSize({ width: 390, height: 420 });
  await expect(playground.game).toBeHidden();
  await playground.button('Run').tap();
  await expect(playground.game).toBeFocused();
});

test('by touch alone, a game is played to its end, on the screen and on the pad', async ({
  page,
  playground,
}) => {
  await playground.open('#/gallery/x-si-0/code');
  const leds = page.locator('ap-stage ap-led-screen');
  const squares = [9, 6, 3].flatMap((y) => [2, 5, 8].map((x) => ({ x, y })));
  await expect(playground.caption).toHaveText(/Your turn/);
  await playground.button('Up').tap();
  await playground.button('Space').tap();
  let played = { x: 5, y: 9 };
  for (;;) {
    await expect.poll(async () => (await playground.lit())[`${played.x},${played.y}`]).toMatch(/[AG]/);
    await expect(playground.caption).toHaveText(/Your turn|won|draw/i);
    if (!/Your turn/.test(await playground.caption.innerText())) break;
    const lit = await playground.lit();
    played = squares.find(({ x, y }) => !lit[`${x},${y}`]);
    const place = await leds.evaluate((screen, point) => screen.positionOf(point), played);
    await page.touchscreen.tap(place.x, place.y);
  }
  await expect(playground.caption).toBeInViewport();
});
