import { readFileSync } from 'node:fs';
import { expect, test } from './support/playground.ts';
import { watchRuns } from './support/runs.ts';
import { choose } from './support/settings.ts';

const X_SI_0 = readFileSync(new URL('../fixtures/programs/x-si-0.js', import.meta.url), 'utf8');

const DRAW = [
  '##########',
  '#AA#VV#AA#',
  '#AA#VV#AA#',
  '##########',
  '#AA#VV#VV#',
  '#AA#VV#VV#',
  '##########',
  '#VV#AA#AA#',
  '#VV#AA#AA#',
  '##########',
];

const movingDot = (left, up, right, down) => `let x = 5, y = 5;
Aprinde(x, y);
AscultaTaste((ev) => {
  const key = TastaApasata(ev);
  Stinge(x, y);
  if (key === '${left}') x--;
  if (key === '${up}') y++;
  if (key === '${right}') x++;
  if (key === '${down}') y--;
  Aprinde(x, y);
  Scrie(key);
});`;
const ARROW_DOT = movingDot('stanga', 'sus', 'dreapta', 'jos');

test.use({ simpleEditor: true });

test.beforeEach(({ playground }) => playground.open());

test('X și 0 is played by keyboard to each of its three endings', async ({ page, playground }) => {
  const runs = await watchRuns(page);
  await playground.setText(X_SI_0);
  for (const [keys, grid] of [
    ['pspwdpspwdp', 'AAAAAAAAAA'],
    ['pspwdpspsdpwp', 'VVVVVVVVVV'],
    ['pdpdpsapapddpsapapddp', '##########'],
  ]) {
    await playground.play();
    await runs.expectRunning(1);
    await page.keyboard.type(keys);
    await expect(playground.status).toHaveText('The program has finished.');
    const bars = async () => (await playground.rows()).filter((_, row) => row % 3 === 0);
    await expect.poll(bars).toEqual([grid, grid, grid, grid]);
  }
  await page.keyboard.type('wapsd');
  await runs.expectRunning(0);
  expect(await playground.rows()).toEqual(DRAW);
  expect(await playground.text()).toBe(X_SI_0);
});

test('X și 0 is played on the on-screen pad, which has just its keys', async ({ page, playground }) => {
  await playground.play(X_SI_0);
  const pad = page.getByRole('group', { name: 'The game’s keys' });
  await expect(pad.getByRole('button')).toHaveText(['A', 'W', 'S', 'D', 'P']);
  for (const name of 'PDPDPSAPAPDDPSAPAPDDP') await pad.getByRole('button', { name }).click();
  await playground.expectRows(DRAW);
  await expect(pad).toBeHidden();
});

test('a click reaches the program as the point under the pointer', async ({ playground }) => {
  await playground.run('Ecran(12, 7);\nAscultaClic((x, y) => Aprinde(x, y, ROSU));');
  await expect(playground.status).toHaveText('Click a point.');
  await playground.clickPoint(1, 1);
  await playground.clickPoint(12, 7);
  await playground.clickPoint(3, 6);
  await playground.expectLit({ '1,1': 'R', '12,7': 'R', '3,6': 'R' });
});

test('a question is answered by button or by digit', async ({ page, playground }) => {
  await playground.run(`Scrie(Alege('Fruit?', ['apple', 'pear']), Alege('Pet?', ['cat', 'dog', 'hen']));`);
  await page.getByRole('group', { name: 'Fruit?' }).getByRole('button', { name: 'pear' }).click();
  await expect(page.getByRole('group', { name: 'Pet?' })).toBeVisible();
  await page.keyboard.type('40x3');
  await expect(playground.console).toHaveText('pear hen');
});

test('after five quick Runs a key moves the dot once, and after Stop not at all', async ({
  page,
  playground,
}) => {
  const runs = await watchRuns(page);
  await playground.setText(ARROW_DOT);
  // Five separate clicks, since a multiple click is one press.
  const { x, y } = await playground.button('Run').boundingBox();
  for (let press = 0; press < 5; press++) await page.mouse.click(x + 9, y + 9);
  await page.keyboard.press('ArrowRight');
  await expect(playground.console).toHaveText('dreapta');
  await runs.expectRunning(1);
  await playground.stop();
  await playground.game.press('ArrowRight');
  await runs.expectRunning(0);
  expect(await playground.lit()).toEqual({ '6,5': '#' });
  await expect(playground.console).toHaveText('dreapta');
});

test('Stop ends timers as well', async ({ page, playground }) => {
  const runs = await watchRuns(page);
  await playground.run('let n = 0;\nAnimeaza(() => Mesaj(++n), 10);');
  await expect(playground.caption).toHaveText(/\d\d/);
  await runs.expectRunning(1);
  await playground.stop();
  await expect(playground.status).toHaveText('You stopped the program.');
  const caption = await playground.caption.textContent();
  await runs.expectRunning(0);
  expect(await playground.caption.textContent()).toBe(caption);
});

test('Run gives the keys to the game, so neither the caret nor the page moves', async ({
  page,
  playground,
}) => {
  await choose(playground, 'Simple editor', false);
  await playground.editor.waitFor({ state: 'attached' });
  // So low a window that the page could scroll.
  await page.setViewportSize({ width: 380, height: 400 });
  const scrolled = () =>
    page.locator('*').evaluateAll((all) => all.map((each) => each.scrollTop).filter(Boolean));
  await expect
    .poll(() => page.getByRole('main').evaluate((main) => main.scrollHeight > main.clientHeight))
    .toBe(true);
  await playground.setText(ARROW_DOT);
  await page.keyboard.press('ControlOrMeta+Home');

  for (const start of [() => page.keyboard.press('ControlOrMeta+Enter'), () => playground.run()]) {
    await start();
    await expect(playground.status).toHaveText('The game has the keys. Esc leaves it.');
    const before = await scrolled();
    const strokes = await page.evaluateHandle(() => {
      const events = [];
      addEventListener('keydown', (event) => events.push(event), { capture: true });
      return events;
    });
    for (const key of ['ArrowDown', 'Space', 'ArrowDown', 'ArrowRight']) await page.keyboard.press(key);
    await playground.expectLit({ '6,3': '#' });
    // The browser starts no scroll, not even a slow one, for a key whose default is prevented.
    const prevented = await strokes.evaluate((events) => events.map((event) => event.defaultPrevented));
    expect(prevented).toEqual([true, true, true, true]);
    expect(await scrolled()).toEqual(before);
  }

  await page.keyboard.press('Escape');
  await expect(playground.status).toHaveText('Click the screen to give the game the keys.');
  await page.keyboard.type(';');
  await playground.expectText(`;${ARROW_DOT}`);
  await playground.clickPoint(1, 1);
  await page.keyboard.press('ArrowUp');
  await playground.expectLit({ '6,4': '#' });
});

test('a W/A/S/D game answers with Caps Lock on, and to the arrows', async ({ page, playground }) => {
  await playground.play(movingDot('a', 'w', 'd', 's'));
  for (const key of ['D', 'Shift+W', 'Alt+s', 'ArrowRight', 'ArrowUp', 'ArrowLeft', 'ArrowDown'])
    await page.keyboard.press(key);
  // On AZERTY, W is where QWERTY has Z.
  await playground.game.dispatchEvent('keydown', { key: 'w', code: 'KeyZ' });
  await expect(playground.console).toHaveText('d w d w a s w');
  await playground.expectLit({ '6,7': '#' });
});
