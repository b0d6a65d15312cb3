import { saveExport } from './support/exported-game.ts';
import { expect, test } from './support/lesson.ts';

const MARKUP = '</script><!--<script>window.ran = 1</script></title><img src=x> $& ș';
const GAME = `Mesaj(${JSON.stringify(MARKUP)});
Arata('Hand', [{ nume: 'Dragon', culoare: ROSU, valoare: 7 }]);
const colour = Alege('Colour?', ['red', 'green']) === 'red' ? ROSU : VERDE;
Scrie(typeof window, typeof fetch, typeof postMessage);
let x = 1;
AscultaTaste((ev) => {
  if (TastaApasata(ev) === 'dreapta') Aprinde(++x, 1, colour);
});
AscultaClic((x, y) => Aprinde(x, y, ALBASTRU));
while (true) {
  Aprinde(x, 1, colour);
  Pauza(50);
}`;

test('an exported game plays from the disk with no network, in its author’s language', async ({
  page,
  playground,
  newProfile,
}) => {
  await playground.open();
  await playground.setText(GAME);
  await page.locator('input.name').fill(MARKUP);
  await page.keyboard.press('Enter');
  await expect(page).toHaveTitle(`${MARKUP} · Aprinde`);
  await page.getByRole('combobox', { name: 'Language' }).selectOption('ro');
  await page.getByRole('button', { name: /unelte/i }).click();
  const file = await saveExport(playground, () => playground.button('Descarcă jocul ca pagină web').click());

  const friend = await newProfile();
  await friend.page.context().setOffline(true);
  const requests = [];
  friend.page.on('request', (request) => request.url().startsWith('blob:') || requests.push(request.url()));
  await friend.page.goto(file);
  await expect(friend.page).toHaveTitle(MARKUP);
  await expect(friend.page.getByRole('heading', { level: 1 })).toHaveText(MARKUP);
  await expect(friend.caption).toHaveText(MARKUP);
  await expect(friend.page.locator('.playing-card')).toContainText('Dragon');

  await friend.page.getByRole('button', { name: 'green' }).click();
  await friend.expectLit({ '1,1': 'V' });
  await expect(friend.page.getByRole('log')).toHaveText('undefined undefined undefined');
  await friend.page.keyboard.press('ArrowRight');
  await friend.button('Dreapta').click();
  await friend.clickPoint(5, 5);
  await friend.expectLit({ '1,1': 'V', '2,1': 'V', '3,1': 'V', '5,5': 'A' });

  await friend.button('De la început').click();
  await expect(friend.page.getByRole('group', { name: 'Colour?' })).toBeVisible();
  await friend.page.keyboard.press('1');
  await friend.expectLit({ '1,1': 'R' });
  await friend.button('Vezi codul').click();
  await expect(friend.dialog.locator('pre')).toHaveText(GAME);
  await friend.page.keyboard.press('Escape');
  await expect(friend.page.getByRole('application')).toBeFocused();
  const copy = await friend.download(() => friend.button('Fă-mi o copie').click());
  expect(String(copy.buffer)).toBe(GAME);
  expect(await friend.page.evaluate(() => window.ran)).toBeUndefined();
  expect(requests).toEqual([file]);

  await expect(friend.page.getByText('too old')).toBeHidden();
  await friend.page.addInitScript(() => delete window.structuredClone);
  await friend.page.reload();
  await expect(friend.page.getByText('This browser is too old')).toBeInViewport();
});

test('a game in pseudo-code takes its lesson’s support files along', async ({ page, playground }) => {
  await playground.open('#/play/citadelles/code');
  await expect(page.locator('.choices')).toBeVisible();
  const question = await page.locator('.question p').textContent();
  await page.goto(await saveExport(playground, () => playground.useTool('Export the game')));
  await expect(page.locator('.question p')).toHaveText(question);
});

test('a program takes its map along', async ({ page, playground }) => {
  await playground.open();
  await playground.setText('Mesaj(Harta().map((row) => row.join("")).join(" "));');
  await page.getByRole('tab', { name: 'Map' }).click();
  const map = { name: 'corner.map', buffer: Buffer.from('type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n') };
  await playground.chooseFile(map, () => playground.button('Open .map').click());
  await expect(page.getByRole('application', { name: 'Map' }).getByRole('img')).toHaveAccessibleName(
    /3 by 2/,
  );
  await playground.run();
  await expect(playground.caption).toHaveText('010 000');
  await page.goto(await saveExport(playground, () => playground.useTool('Export the game')));
  await expect(playground.caption).toHaveText('010 000');
});
