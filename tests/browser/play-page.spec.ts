import { readFileSync } from 'node:fs';
import { decodeShare, encodeShare } from '../../src/platform/transfer/share-link.ts';
import { expect, test } from './support/playground.ts';

const PADDLES = `Ecran(64, 32);
let shots = 0;
AscultaTaste((ev) => { if (TastaApasata(ev) === 'spatiu') shots++; });
Animeaza(() => {
  const held = ['w', 's', 'sus', 'jos'].filter((key) => TastaTinuta(key));
  AprindeDreptunghi(1, 1, 64, 32, held.length === 2 ? VERDE : NEGRU);
  Mesaj(shots + ' shots, held: ' + held.join());
}, 20);
function named() { return [TastaTinuta('w'), TastaTinuta('s'), TastaTinuta('sus'), TastaTinuta('jos')]; }`;

const QUIZ = `const name = Citeste('Name?');
Scrie('Hello', name, Aleator(1, 1e9));
Scrie(Alege('Door?', ['left', 'right']));
Alege('Sure?', ['yes']);
Boom();`;

const shared = (source: string) => `#/share/${encodeShare({ name: 'My <b>game', source })}`;

/** How many records the browser's database holds. */
function storedRecords(page) {
  return page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open('aprinde'));
    const counts = [...database.objectStoreNames].map((name) =>
      result(database.transaction(name).objectStore(name).count()),
    );
    const total = (await Promise.all(counts)).reduce((sum, count) => sum + count, 0);
    database.close();
    return total;
  });
}

test.describe('on a phone, over plain http', () => {
  test.use({ viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true });

  test('a link is played by touch, with no editor loaded and nothing stored', async ({
    page,
    playground,
    baseURL,
  }) => {
    const scripts = [];
    // Files that are only fetched ahead, into the cache, are not asked for as scripts.
    page.on('request', (request) => request.resourceType() === 'script' && scripts.push(request.url()));
    const textOf = (url) => readFileSync(`dist${new URL(url).pathname}`, 'utf8');
    const hasEditor = () => scripts.some((url) => /cm-scroller|monaco-editor/.test(textOf(url)));
    await page.goto(baseURL.replace('127.0.0.1', 'classroom.test') + shared(PADDLES));
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('My <b>game');
    await expect(playground.caption).toHaveText('0 shots, held:');
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    const keys = page.getByRole('group', { name: 'The game’s keys' }).getByRole('button');
    await expect(keys).toHaveCount(5);

    const fingers = await page.context().newCDPSession(page);
    const centreOf = async (name, id) => {
      const { x, y, width, height } = await playground.button(name).boundingBox();
      return { x: x + width / 2, y: y + height / 2, id };
    };
    for (const [shots, size, leastWidth] of [
      [0, { width: 390, height: 780 }, 360],
      [1, { width: 780, height: 390 }, 500],
    ]) {
      await page.setViewportSize(size);
      await expect(async () => {
        const { width, height } = await playground.game.boundingBox();
        expect(width).toBeGreaterThan(leastWidth);
        expect(width).toBeLessThan(size.width);
        expect(width / height).toBeCloseTo(2, 1);
      }).toPass();
      for (const part of [
        playground.game,
        playground.caption,
        playground.button('Restart'),
        ...(await keys.all()),
      ])
        await expect(part).toBeInViewport({ ratio: 0.99 });
      const touchPoints = [await centreOf('W', 0), await centreOf('Down', 1)];
      expect(touchPoints[1].x - touchPoints[0].x).toBeGreaterThan(size.width * 0.7);
      await fingers.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
      await expect(playground.caption).toHaveText(`${shots} shots, held: w,jos`);
      await expect.poll(async () => (await playground.rows())[0]).toBe('V'.repeat(64));
      // The right thumb rolls to the key above, which is level with the other player's.
      touchPoints[1] = await centreOf('Up', 1);
      await fingers.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints });
      await expect(playground.caption).toHaveText(`${shots} shots, held: w,sus`);
      await fingers.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await expect(page.locator('[data-held]')).toHaveCount(0);
      expect((await centreOf('Up')).y).toBeCloseTo((await centreOf('W')).y, 0);
      await playground.button('Space').tap();
      await expect(playground.caption).toHaveText(`${shots + 1} shots, held:`);
    }
    expect(hasEditor()).toBe(false);

    // A game that runs by the clock starts afresh.
    await page.reload();
    await expect(playground.caption).toHaveText('0 shots, held:');
    await playground.link('See the code').tap();
    await playground.expectText(PADDLES);
    expect(hasEditor()).toBe(true);
    expect(await storedRecords(page)).toBe(0);
    await page.goBack();
    await playground.link('Make my copy').tap();
    await expect(page).toHaveURL(/#\/program\//);
    await playground.link('My programs').tap();
    await expect(page.getByRole('list', { name: 'My programs' }).getByRole('listitem')).toContainText([
      'My <b>game',
    ]);
    expect(await storedRecords(page)).toBeGreaterThan(0);
  });

  test('a game that names no key can be given any, and a question keeps its last line in sight', async ({
    page,
    playground,
  }) => {
    await page.goto(shared('let word = ""; AscultaTaste((ev) => Mesaj((word += TastaApasata(ev))));'));
    await playground.button('All keys').tap();
    for (const key of ['M', '7', 'Enter']) await playground.button(key).tap();
    await expect(playground.caption).toHaveText('m7enter');

    await page.goto(shared('for (let n = 0; n < 15; n++) Scrie(n); Citeste("Next?");'));
    await expect(playground.console).toContainText('14');
    await page.setViewportSize({ width: 390, height: 340 });
    const hidden = (box) => box.scrollHeight - box.scrollTop - box.clientHeight;
    await expect.poll(() => playground.console.evaluate(hidden)).toBeLessThan(2);
  });

  test('a game of clicks has no keys, and each corner of its screen is where it is drawn', async ({
    page,
    playground,
  }) => {
    await page.goto(shared('Ecran(4, 8); AscultaClic((x, y) => Aprinde(x, y, ROSU));'));
    await expect(playground.status).toHaveText('Tap a point.');
    await expect(playground.game).toBeInViewport({ ratio: 0.99 });
    const { width, height } = await playground.game.boundingBox();
    await playground.game.tap({ position: { x: width * 0.15, y: height * 0.92 } });
    await playground.game.tap({ position: { x: width * 0.85, y: height * 0.08 } });
    await playground.expectLit({ '1,1': 'R', '4,8': 'R' });
    await expect(page.getByRole('group', { name: 'The game’s keys' })).toHaveCount(0);
  });
});

test('a game of turns goes on after a reload, until Restart', async ({ page, playground }) => {
  await page.goto('#/gallery');
  await page.locator('a[href="#/gallery/x-si-0"]').click();
  await expect(playground.caption).toHaveText(/Your turn/);
  await expect(playground.game).toBeFocused();
  const empty = await playground.rows();
  await playground.clickPoint(2, 9);
  await expect.poll(async () => (await playground.lit())['2,9']).toBeDefined();
  await expect(playground.caption).toHaveText(/Your turn/);
  const played = await playground.rows();
  await page.reload();
  await playground.expectRows(played);
  await playground.button('Restart').click();
  await playground.expectRows(empty);
  await page.reload();
  await playground.expectRows(empty);

  // A click beside the screen leaves the keys with the game.
  await page.getByRole('heading', { level: 1 }).click();
  await expect(playground.game).toBeFocused();
});

test('a board that a loop redraws goes on after each reload', async ({ page, playground }) => {
  await page.goto(
    shared(
      'let at = 1; AscultaTaste(() => at++); while (true) { StingeTot(); Aprinde(at, 1, ROSU); Pauza(50); }',
    ),
  );
  const saved = () => page.evaluate(() => JSON.parse(sessionStorage['aprinde.v1.play.game'] ?? '{}'));
  for (const at of [1, 2]) {
    await playground.expectLit({ [`${at},1`]: 'R' });
    await playground.button('Space').click();
    await expect.poll(async () => (await saved()).recording?.inputs.length).toBe(at);
    await page.reload();
  }
  await playground.expectLit({ '3,1': 'R' });
});

test('a program that only prints and asks has the window for its words, and shows its error', async ({
  page,
  playground,
}) => {
  await page.goto(shared(QUIZ));
  await expect(page.getByRole('textbox', { name: 'Name?' })).toBeFocused();
  await page.keyboard.type('Ana\n');
  await playground.button('2 right').click();
  await expect(playground.console).toContainText(/Hello Ana \d+\s+right/);
  const printed = await playground.console.textContent();
  await page.reload();
  await expect(playground.console).toHaveText(printed);
  await expect(page.locator('ap-led-screen')).toBeHidden();
  await playground.button('1 yes').click();
  await expect(playground.console.getByRole('alert')).toContainText('Boom');
  await expect(page.getByText('The message is for whoever wrote the program.')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('textbox', { name: 'Name?' })).toBeVisible();

  await page.goto(shared('let nothing = 0;'));
  await expect(page.getByText('has not drawn or written anything')).toBeVisible();
});

test('a link of the first release, and a finished game in pseudo-code, give copies', async ({
  page,
  playground,
}) => {
  const data = readFileSync('tests/fixtures/storage/share-v1.txt', 'utf8').trim();
  await page.goto(`#/share/${data}`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(decodeShare(data).name);
  await playground.link('Make my copy').click();
  await playground.expectText(decodeShare(data).source);

  await page.goto('#/play/citadelles');
  const question = await page.locator('.question p').textContent();
  await playground.link('Make my copy').click();
  await expect(page).toHaveURL(/#\/program\//);
  await playground.run();
  await expect(page.locator('.question p')).toHaveText(question);
});
