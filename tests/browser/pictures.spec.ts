import { expect, test } from './support/playground.ts';
import { choose } from './support/settings.ts';
import { lampPlace } from './support/places.ts';

const program = (...rows) =>
  `function nava() {\n    AprindeImagine(1, 1, [\n${rows.map((row) => `        "${row}",\n`).join('')}    ]);\n}\nnava();\n`;

test('a picture is painted from its thumbnail in both editors, and one undo takes it back', async ({
  page,
  playground,
}) => {
  const thumbnail = playground.button('Paint the picture');
  const paint = async (colour, x, y) => {
    await playground.dialog.getByRole('radio', { name: colour }).click();
    await page.mouse.click(...(await lampPlace(playground.dialog.locator('ap-led-screen'), x, y)));
  };
  await playground.open();
  await playground.setText(program('?R?', 'RRR'));
  for (const editor of ['full', 'simple']) {
    if (editor === 'simple') {
      await choose(playground, 'Simple editor');
      await expect(page.locator('.cm-editor')).toBeVisible();
    }
    await thumbnail.click();
    await paint('pink', 1, 1);
    await playground.button('Cancel').click();
    await expect(playground.dialog).toBeHidden();

    await playground.editor.press('ControlOrMeta+Home');
    for (const key of ['ArrowDown', 'ArrowDown', 'Alt+Enter']) await page.keyboard.press(key);
    await playground.dialog.getByLabel('Height').fill('3');
    await paint('brown', 2, 3);
    await paint('transparent', 3, 1);
    await playground.button('Put in the code').click();
    await playground.expectText(program('?M?', '?R?', 'RR?'));
    await page.keyboard.press('ControlOrMeta+z');
    await playground.expectText(program('?R?', 'RRR'));
  }
});

test('a dense screen is clean pixels, and a screen of the design can be put into the code', async ({
  page,
  playground,
}) => {
  await playground.open();
  await playground.run('Ecran(32, 24); AprindeDreptunghi(1, 1, 32, 24); Stinge(16, 12);');
  await expect(playground.status).toHaveText('The program has finished.');
  const coloursAcross = () =>
    page.locator('ap-stage ap-led-screen').evaluate((leds) => {
      const canvas = leds.querySelector('canvas');
      const box = canvas.getBoundingClientRect();
      const [from, to] = [2, 31].map((x) => leds.positionOf({ x, y: 12 }));
      const { data } = canvas.getContext('2d').getImageData(from.x - box.x, from.y - box.y, to.x - from.x, 1);
      return new Uint32Array(data.buffer).filter((pixel, at, all) => pixel !== all[at - 1]).length;
    });
  await expect.poll(coloursAcross, 'background, ball, background').toBe(3);
  const { width, height } = await page.locator('ap-stage ap-led-screen').boundingBox();
  expect(width / height).toBeCloseTo(32 / 24, 1);

  await page.getByRole('tab', { name: 'Interface' }).click();
  await page.locator('.easel').press('m');
  await page.keyboard.press('Space');
  await page.getByRole('tab', { name: 'Code' }).click();
  await playground.button('Put in the code').click();
  await expect(playground.button('Paint the picture')).toBeVisible();
  await playground.run(`${await playground.text()}Ecran(10, 10); Ecran_Screen_1();`);
  await playground.expectLit({ '1,1': 'M' });
});
