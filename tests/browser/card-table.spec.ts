import { encodeShare } from '../../src/platform/transfer/share-link.ts';
import { expect, test } from './support/playground.ts';

const GAME = `const cards = (name, count) => Vector(count).map((_, n) => ({ nume: name + n, valoare: n, text: 'About ' + n }));
function lay() {
  for (const seat of [1, 2]) {
    ArataJucator(seat, ['<b>Ana', 'Bob'][seat - 1], [{ nume: 'Gold', valoare: 9 }]);
    ArataLa(seat, 'City', cards('Tower ', 8));
    ArataLa(seat, 'Hand', Vector(16).fill(''));
    ArataLa(seat, 'Hand', cards('Secret ' + seat + '.', 16).map((card) => ({ ...card, alegere: card.nume })), seat);
  }
}
for (let n = 0; n < 80; n++) Scrie('line', n);
for (const seat of [1, 2, 1]) {
  lay();
  Alege('Hand over to ' + seat, ['Ready'], seat);
  Scrie('played', Alege('Play', ['End the turn', 'Secret ' + seat + '.0', 'Secret ' + seat + '.15'], seat));
}
ArataScor('Ana wins', [['', 'Ana', 'Bob'], ['Total', 7, 5]]);`;

test.beforeEach(({ page }) => page.goto(`#/share/${encodeShare({ name: 'Cards', source: GAME })}`));

test('a full table is in view, is played by its cards, and ends on a score', async ({ page, playground }) => {
  const names = page.locator('.table-seat h2');
  await playground.button('1 Ready').click();
  await expect(page.locator('.playing-card')).toHaveCount(32);
  for (const [width, height] of [
    [1280, 800],
    [1366, 680],
    [768, 1024],
  ]) {
    await page.setViewportSize({ width, height });
    for (const part of await page.locator('.playing-card:last-child, .table-seat h2, .question').all())
      await expect(part).toBeInViewport({ ratio: 0.99 });
    await expect
      .poll(() => playground.console.evaluate((log) => log.scrollHeight - log.clientHeight - log.scrollTop))
      .toBeLessThan(2);
  }
  await expect(names).toHaveText(['Bob', '<b>Ana']);
  await playground.button('Restart').click();
  await playground.button('Play on').click();
  await playground.button('Secret 1.15').click();
  await playground.button('1 Ready').click();
  await expect(playground.button('Secret 2.0')).toBeVisible();
  await expect(names).toHaveText(['<b>Ana', 'Bob']);
  await expect(page.getByText('Secret 1.0')).toHaveCount(0);
  for (const key of ['ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await playground.button('1 Ready').click();
  await page.getByText('Tower 3').first().click();
  await expect(playground.dialog.getByText('About 3')).toBeVisible();
  await page.keyboard.press('Escape');
  await playground.button('1 End the turn').click();
  await expect(playground.console).toContainText('played Secret 1.15\nplayed Secret 2.0');
  await expect(page.getByRole('table', { name: 'Ana wins' }).getByRole('row').last()).toHaveText(
    /Total\s*7\s*5/,
  );
});

test('a second click, a second key and a held Enter do not pass a hand-over', async ({
  page,
  playground,
}) => {
  const expectHandOver = async (seat) => {
    await expect(page.locator('.question p')).toHaveText(`Hand over to ${seat}`);
    await expect(playground.button('1 Ready')).toBeEnabled();
    await expect(page.locator('.playing-card', { hasText: 'Secret' })).toHaveCount(0);
  };
  await playground.button('1 Ready').click();
  const { x, y, width, height } = await playground.button('1 End the turn').boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await expectHandOver(2);
  // However slow the double click is, its second half lands beside the button.
  await page.mouse.click(x + width / 2, y + height / 2);
  await expectHandOver(2);

  await playground.button('1 Ready').click();
  await playground.button('1 End the turn').focus();
  // The key comes as soon as the hand-over is drawn, however busy the computer is.
  await page.evaluate(() => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('.hand-over')) return;
      observer.disconnect();
      document.activeElement.dispatchEvent(
        new KeyboardEvent('keydown', { key: '1', code: 'Digit1', bubbles: true }),
      );
    });
    observer.observe(document.body, { subtree: true, attributes: true });
  });
  await page.keyboard.down('Enter');
  await expectHandOver(1);
  await page.keyboard.down('Enter');
  await expectHandOver(1);
});
