import { readFileSync } from 'node:fs';
import { expect, test } from './support/lesson.ts';

/** A tile of the game is 3 × 3 points, on a screen 42 points high. */
const centreOf = (row, column): [number, number] => [3 * column + 2, 41 - 3 * row];

test.use({ simpleEditor: true });

test('in the finished game a soldier is chosen, walks round the walls, and stops beside a fenced place', async ({
  playground,
  page,
}) => {
  await page.goto('#/play/drumuri');
  const isChosenAt = async (row, column) => {
    const rows = (await playground.rows()).slice(3 * row, 3 * row + 3);
    return rows.flatMap((signs) => signs.slice(3 * column, 3 * column + 3).match(/G/g) ?? []).length >= 7;
  };
  await expect(playground.caption).toContainText('Press a green unit');
  expect(await isChosenAt(9, 3)).toBe(false);
  await playground.clickPoint(...centreOf(9, 3));
  await expect.poll(() => isChosenAt(9, 3)).toBe(true);

  await playground.clickPoint(...centreOf(1, 8));
  await expect.poll(() => isChosenAt(1, 8)).toBe(true);
  await playground.clickPoint(...centreOf(2, 11));
  await expect.poll(async () => (await isChosenAt(2, 9)) || isChosenAt(0, 11)).toBe(true);
  expect(await page.locator('ap-stage').evaluate(({ runner }) => runner.latest.problems)).toEqual([]);
});

test('best-first is refused at A* with two pictures, and its trip is replayed on that map', async ({
  playground,
  lesson,
  page,
}) => {
  await lesson.open('drumuri/a-stea');
  await playground.editor.waitFor({ state: 'attached' });
  await playground.setText(readFileSync('lessons/drumuri/a-stea/mistakes/best-first.js', 'utf8'));
  await lesson.check();
  await expect(lesson.verdict).toContainText(/your path costs [\d.]+, but there is one that costs/);
  await expect(lesson.verdict.getByRole('img', { name: 'A right path' })).toBeVisible();
  const picture = lesson.verdict.locator('ap-led-screen').first();
  const { width, height } = await picture.evaluate(({ screen }) => ({
    width: screen.width,
    height: screen.height,
  }));

  await playground.button('Show me on the screen').click();
  await expect
    .poll(async () => (await playground.rows()).map((row) => row.length))
    .toEqual(Array(height).fill(width));
  await playground.button('Put this map in the Map tab').click();
  await page.getByRole('tab', { name: 'Map' }).click();
  await expect(page.getByText(`${height} rows and ${width} columns`)).toBeVisible();
});
