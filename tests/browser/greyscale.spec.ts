import { COLOUR_SIGNS, COLOURS } from '../../sandbox/colours.ts';
import { expect, test } from './support/lesson.ts';
import { choose } from './support/settings.ts';

/** Two greys differ to the eye when they are this far apart, out of 255. */
const CLEAR_STEP = 48;
/** Two things are told apart when this share of their pixels differs. */
const ENOUGH = 0.08;
const SIDE = 32;

/** A square of the window as it is really drawn, in greys. */
async function greys(page, { x, y }, side) {
  const shot = await page.screenshot({
    clip: { x: x - side / 2, y: y - side / 2, width: side, height: side },
  });
  return page.evaluate(
    async ([bytes, size]) => {
      const context = new OffscreenCanvas(size, size).getContext('2d');
      context.filter = 'grayscale(1)';
      context.drawImage(await createImageBitmap(new Blob([Uint8Array.from(bytes)])), 0, 0, size, size);
      return [...context.getImageData(0, 0, size, size).data].filter((_, at) => at % 4 === 0);
    },
    [[...shot], SIDE],
  );
}

async function greysOf(element, share = 0.8) {
  await element.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await element.boundingBox();
  return greys(element.page(), { x: x + width / 2, y: y + height / 2 }, Math.round(width * share));
}

async function lampGreys(page, points) {
  const placeOf = (point) =>
    page.locator('ap-stage ap-led-screen').evaluate((leds, at) => leds.positionOf(at), point);
  const cell = (await placeOf({ x: 2, y: 1 })).x - (await placeOf({ x: 1, y: 1 })).x;
  const lamps = {};
  for (const [name, [x, y]] of Object.entries(points))
    lamps[name] = await greys(page, await placeOf({ x, y }), Math.round(cell * 0.7));
  return lamps;
}

function lookAlikes(pictures) {
  const all = Object.entries(pictures);
  const differing = (a, b) => a.filter((grey, at) => Math.abs(grey - b[at]) >= CLEAR_STEP).length / a.length;
  return all.flatMap(([name, a], at) =>
    all.slice(at + 1).flatMap(([other, b]) => (differing(a, b) < ENOUGH ? `${name} and ${other}` : [])),
  );
}

test.use({ simpleEditor: true, deviceScaleFactor: 2 });

test('in greyscale, symbols tell X, 0, the cursor and the grid apart', async ({ page, playground }) => {
  await playground.open('#/gallery/x-si-0/code');
  await expect(playground.status).toHaveText(/The game has the keys/);
  for (const key of ['ArrowUp', 'Space']) await page.keyboard.press(key);
  await expect.poll(() => playground.lit()).toMatchObject({ '5,9': 'A', '5,5': 'R', '4,9': '#', '1,1': '+' });
  const parts = { X: [5, 9], O: [5, 5], cursor: [4, 9], grid: [1, 1], free: [8, 2] };
  expect(lookAlikes(await lampGreys(page, parts))).toContain('X and O');
  await choose(playground, 'A symbol on each colour');
  expect(lookAlikes(await lampGreys(page, parts))).toEqual([]);
});

test('with symbols, no two colours look alike on the screen, in the palette or in a picture', async ({
  page,
  playground,
}) => {
  await playground.open();
  await choose(playground, 'A symbol on each colour');
  await page.reload();
  await playground.run(`Ecran(12, 10); AprindeImagine(1, 5, ['${COLOUR_SIGNS}']);`);
  await expect.poll(async () => (await playground.rows())[5]).toBe(COLOUR_SIGNS);
  const lamps = Object.fromEntries(COLOURS.map((colour, at) => [colour, [at + 1, 5]]));
  expect(lookAlikes(await lampGreys(page, lamps))).toEqual([]);

  const expectAllDiffer = async (elements, share) => {
    const pictures = {};
    for (const [at, colour] of COLOURS.entries()) pictures[colour] = await greysOf(elements.nth(at), share);
    expect(lookAlikes(pictures)).toEqual([]);
  };
  await page.getByRole('tab', { name: 'Interface' }).click();
  await expectAllDiffer(page.locator('.palette .swatch'));
  await page.goto('#/reference');
  // The lamp of a picture of one point is less than half as wide as the picture.
  await expectAllDiffer(page.locator('ap-reference-page .names .led-picture'), 0.35);
});

test('in greyscale, a passed check and a failed one have different shapes', async ({
  page,
  lesson,
  playground,
}) => {
  await lesson.open('primii-pasi/primul-punct');
  const sign = page.locator('.check-list .icon').first();
  /** Ink or no ink, so that only the shape counts. */
  const shape = async () => (await greysOf(sign)).map((grey) => (grey < 180 ? 0 : 255));
  const unchecked = await shape();
  await playground.setText('// Nothing yet');
  await lesson.check();
  await expect(page.locator('.check-list li').first()).toContainText('failed');
  const failed = await shape();
  await playground.setText(
    await page.locator('ap-lesson-page').evaluate((host) => host.lesson.exercise.solution.source),
  );
  await lesson.pass();
  expect(lookAlikes({ unchecked, failed, passed: await shape() })).toEqual([]);
});
