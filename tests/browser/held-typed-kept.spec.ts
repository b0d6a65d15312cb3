import { saveExport } from './support/exported-game.ts';
import { expect, test } from './support/playground.ts';

const HOLDING = `Animeaza(() => {
  const keys = ['w', 'sus', '1', 'spatiu'];
  let held = 'held:';
  for (const key of keys) if (TastaTinuta(key)) held += ' ' + key;
  Mesaj(held);
}, 20);`;

const RECORD = `const best = Aminteste('best', 0);
Mesaj('best ' + best);
const score = Citeste('Score?');
Pastreaza('best', best + score);
Mesaj('now ' + Aminteste('best'));`;

test.use({ simpleEditor: true, hasTouch: true });

test('keys are held by keyboard, fingers and gamepad, let go with the focus, and shown in the debugger', async ({
  page,
  playground,
  baseURL,
}) => {
  const { caption } = playground;
  await playground.open(`${baseURL.replace('127.0.0.1', 'classroom.test')}#/new`);
  await playground.play(HOLDING);
  for (const key of ['w', 'ArrowUp', 'Digit1']) await page.keyboard.down(key);
  await expect(caption).toHaveText('held: w sus 1');
  await page.keyboard.down('Shift');
  for (const key of ['Digit1', 'KeyW', 'Shift']) await page.keyboard.up(key);
  await expect(caption).toHaveText('held: sus');
  await playground.game.blur();
  await expect(caption).toHaveText('held:');
  await page.keyboard.up('ArrowUp');

  const touchPoints = [];
  for (const name of ['W', 'Up']) {
    const { x, y } = await playground.button(name).boundingBox();
    touchPoints.push({ x: x + 10, y: y + 10, id: touchPoints.length });
  }
  const device = await page.context().newCDPSession(page);
  await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await expect(caption).toHaveText('held: w sus');
  await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect(caption).toHaveText('held:');

  await playground.game.focus();
  await page.evaluate(() => {
    navigator.getGamepads = () => [null, { index: 1, axes: [0, 0], buttons: [{ pressed: true }] }];
    dispatchEvent(new Event('gamepadconnected'));
  });
  await expect(caption).toHaveText('held: spatiu');
  await page.evaluate(() => (navigator.getGamepads = () => []));
  await page.keyboard.down('w');
  await expect(caption).toHaveText('held: w');
  await playground.button('Debug').evaluate((button) => button.click());
  await expect(page.locator('.held-keys')).toHaveText('Keys held: W');
});

test('a program tells the keyboard’s repeats from a second press', async ({ page, playground }) => {
  await playground.open();
  await playground.play(`let heard = '';
AscultaTaste((ev) => Mesaj((heard += ev.repeat ? 'again ' : 'new ')));`);
  for (const action of ['down', 'down', 'down', 'up', 'down', 'up', 'down', 'down'])
    await page.keyboard[action]('a');
  await expect(playground.caption).toHaveText('new again again new new again');
});

test('a typed line is kept over a reload, is not kept again by the debugger, and can be cleared', async ({
  page,
  playground,
}) => {
  const { caption } = playground;
  const answer = async (best, line) => {
    await expect(caption).toHaveText(best);
    await expect(page.getByRole('textbox', { name: 'Score?' })).toBeFocused();
    await page.keyboard.type(`${line}\n`);
    await expect(caption).toContainText('now');
  };
  await playground.open();
  await playground.run(RECORD);
  await answer('best 0', '2,5');
  await page.reload();
  await playground.run();
  await answer('best 2.5', '1');
  await page.getByText('Kept values').click();
  await expect(page.getByText('best = 3.5')).toBeVisible();
  await playground.button('Clear the values').click();
  await playground.button('Debug').click();
  await expect(page.locator('ap-debug-screen .caption')).toHaveText('now 3.5');
  await playground.run();
  await answer('best 0', '1');

  await page.goto(await saveExport(playground, () => playground.useTool('Export the game')));
  await expect(caption).toHaveText('best 0');
  await page.getByRole('textbox', { name: 'Score?' }).fill('7');
  await playground.button('Send').tap();
  await expect(caption).toHaveText('now 7');
  await page.reload();
  await expect(caption).toHaveText('best 7');
});

test('a value is kept past a breakpoint but not after a rewind, and goes with its program', async ({
  page,
  playground,
}) => {
  const stored = () =>
    page.evaluate(() =>
      Object.keys(localStorage).flatMap((key) =>
        key.includes('.kept.') ? JSON.parse(localStorage[key]).values.flat() : [],
      ),
    );
  await playground.open();
  await playground.setText(`AscultaTaste((ev) => {
  Mesaj(TastaApasata(ev));
  Pastreaza('last', TastaApasata(ev)); });`);
  await playground.useTool('Set or remove a breakpoint');
  await playground.play();
  await page.keyboard.press('a');
  await playground.button('Play on from here').click();
  await expect.poll(stored).toEqual(['last', '"a"']);

  await playground.useTool('Set or remove a breakpoint');
  await playground.play();
  await page.keyboard.type('bcd');
  await expect.poll(stored).toEqual(['last', '"d"']);
  await playground.button('Debug').click();
  await page.getByRole('region', { name: 'Debugger' }).getByRole('slider').first().press('Home');
  await expect(page.locator('ap-debug-screen .caption')).toHaveText('');
  await playground.button('Play on from here').click();
  await expect(playground.status).toHaveText(/The game has the keys/);
  await page.keyboard.press('e');
  await expect(playground.caption).toHaveText('e');
  expect(await stored()).toEqual(['last', '"d"']);

  await page.goto('#/programs');
  await playground.button('Delete').click();
  await expect.poll(stored).toEqual([]);
  await playground.button('Undo').click();
  await expect.poll(stored).toEqual(['last', '"d"']);
});
