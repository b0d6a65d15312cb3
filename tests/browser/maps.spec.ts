import { searchProgram } from '../unit/maps/searches.ts';
import { expect, test } from './support/lesson.ts';

const PRINT_MAP = 'for (const row of Harta()) Scrie(row.join(""));';
const TRAP = ['........', '.####...', '....#...', '....#...', '....#...', '.####...', '........'];
const MAP_FILE = `type octile\r\nheight 7\r\nwidth 8\r\nmap\r\n${TRAP.join('\r\n').replaceAll('#', '@')}`;
const SCENARIOS = 'version 1\n0\ttrap.map\t8\t7\t0\t0\t7\t0\t7\n1\ttrap.map\t8\t7\t0\t3\t7\t3\t11.82843\n';

async function openFiles(playground, files) {
  const [chooser] = await Promise.all([
    playground.page.waitForEvent('filechooser'),
    playground.button('Open .map').click(),
  ]);
  await chooser.setFiles(
    Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: 'text/plain',
      buffer: Buffer.from(text),
    })),
  );
}

test.use({ simpleEditor: true });

test('a map is made, drawn on, saved with its program and shared', async ({
  playground,
  lesson,
  page,
  newProfile,
}) => {
  await playground.open();
  await playground.run(PRINT_MAP);
  await expect(playground.console).toContainText('there is no map beside the program');

  await page.getByRole('tab', { name: 'Map' }).click();
  await playground.button('New map').click();
  await playground.dialog.getByLabel('Kind').selectOption('Empty');
  await playground.dialog.getByLabel('Width').fill('3');
  await playground.dialog.getByLabel('Height').fill('2');
  await playground.button('Use this map').click();
  await lesson.paint('wall', '1,2 3,1');
  await playground.button('Ready maps').click();
  await playground.dialog.getByRole('button', { name: 'The spiral' }).click();
  await expect(page.getByText('15 rows and 15 columns')).toBeVisible();
  await page.locator('ap-map-editor').getByRole('button', { name: 'Undo' }).click();
  await playground.run();
  await expect(playground.console).toHaveText(/^\s*100\s+001\s*$/);

  await page.reload();
  await expect(page.getByText('2 rows and 3 columns')).toBeVisible();
  await playground.button('Share').click();
  const friend = await newProfile();
  await friend.page.goto(await playground.dialog.getByRole('textbox', { name: 'The link' }).inputValue());
  await expect(friend.console).toHaveText(/^\s*100\s+001\s*$/);
  await friend.link('See the code').click();
  await friend.run();
  await expect(friend.console).toHaveText(/^\s*100\s+001\s*$/);
});

test('a map file opens with its scenarios, on which three searches are compared', async ({
  playground,
  page,
}) => {
  await playground.open();
  await playground.setText(searchProgram({ rank: 'far(node)' }));
  await page.getByRole('tab', { name: 'Map' }).click();
  await openFiles(playground, {
    'trap.map': MAP_FILE.replace('....@...', '....@..x'),
    'trap.map.scen': SCENARIOS,
  });
  await expect(playground.dialog).toContainText(/trap.map.*Line 7: The sign x in column 8/);
  await playground.button('Close').click();
  await expect(playground.button('Compare searches')).toBeHidden();

  await openFiles(playground, { 'trap.map': MAP_FILE, 'trap.map.scen': SCENARIOS });
  await playground.button('Compare searches').click();
  const costOf = (name) =>
    playground.dialog.getByRole('region', { name, exact: true }).getByRole('definition').first();
  await expect(playground.dialog).toContainText('Published optimum: 11.828');
  await expect(costOf('A*')).toHaveText('11.828');
  expect(Number(await costOf('Your search').textContent())).toBeGreaterThanOrEqual(11.828);

  await playground.button('Run every scenario').click();
  await expect(playground.dialog).toContainText('2 of 2');
  const row = (name) => playground.dialog.getByRole('row', { name }).getByRole('cell');
  await expect(row('Paths that arrive')).toHaveText(['2', '2', '2']);
  await expect(row('At the published optimum').last()).toHaveText('2');
  await playground.dialog.getByLabel(/^Scenario/).fill('3');
  await expect(playground.dialog.getByRole('alert')).toHaveText('Write a number from 1 to 2.');
  await playground.dialog.getByLabel(/^Scenario/).fill('1');
  await expect(costOf('Your search')).toHaveText('7');
});

test.describe('by touch', () => {
  test.use({ hasTouch: true });

  test('a finger moves a zoomed map both ways without painting it, and a tap paints', async ({
    playground,
    page,
  }) => {
    await playground.open();
    await page.getByRole('tab', { name: 'Map' }).tap();
    await playground.button('New map').tap();
    await playground.dialog.getByLabel('Kind').selectOption('Empty');
    for (const side of ['Width', 'Height']) await playground.dialog.getByLabel(side).fill('128');
    await playground.button('Use this map').tap();
    await playground.button('Zoom in').tap();
    const easel = page.locator('ap-map-editor .easel');
    const walls = () =>
      page.locator('ap-map-editor').evaluate(({ map }) => map.join('').split('#').length - 1);
    const fingers = await page.context().newCDPSession(page);
    await easel.tap();
    await expect.poll(walls).toBe(1);
    for (const [side, right, down] of [
      ['scrollLeft', 1, 0],
      ['scrollTop', 0, 1],
    ]) {
      const scrolled = () => easel.evaluate((box, name) => box[name], side);
      const [before, { x, y }] = [await scrolled(), await easel.boundingBox()];
      for (let way = 0; way <= 100; way += 20) {
        const touchPoints = [{ x: x + 60 + right * way, y: y + 60 + down * way }];
        await fingers.send('Input.dispatchTouchEvent', {
          type: way ? 'touchMove' : 'touchStart',
          touchPoints,
        });
      }
      await fingers.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await expect.poll(scrolled).toBeLessThan(before - 40);
    }
    expect(await walls()).toBe(1);
  });
});
