import { expect, test } from 'vitest';
import { openSite } from './support/browser.ts';
import { startAtMinute } from './support/long-game.ts';
import { percentile, report } from './support/measure.ts';

const FRAME_MS = 1000 / 60;
const HOSTS = [
  ['on this computer', {}],
  ['over plain http', { isClassroom: true }],
];
const WALK =
  'let x = 0; function step() { StingeTot(); Aprinde(1 + (x++ % 10), 1); } step(); AscultaTaste(step);';

/** In the page: the time from each event of a kind until the LED canvas has been painted with other, lit points. */
function watchLights(eventType) {
  const leds = document.querySelector('ap-stage ap-led-screen');
  const { updated } = leds;
  let [since, shown] = [undefined, ''];
  window.lights = [];
  addEventListener(eventType, ({ timeStamp }) => (since = timeStamp), true);
  leds.updated = () => {
    updated.call(leds);
    const [before, isLit] = [shown, leds.screen.points.some(Boolean)];
    shown = leds.screen.points.join('');
    if (since === undefined || !isLit || shown === before) return;
    window.lights.push(performance.now() - since);
    since = undefined;
  };
}

async function lightsAfter(page, eventType, count, pauseMs, act) {
  await page.evaluate(watchLights, eventType);
  for (let done = 0; done < count; done++) {
    await page.waitForTimeout(pauseMs);
    await act();
    await page.waitForFunction((known) => window.lights.length > known, done, { polling: 50 });
  }
  return page.evaluate(() => window.lights);
}

const spread = (times) => ({ 'median, ms': percentile(times, 50), 'p95, ms': percentile(times, 95) });

test.each(HOSTS)('Run to first light takes at most 50 ms, %s', async (where, options) => {
  const playground = await (await openSite())(options);
  await playground.open();
  await playground.setText(WALK);
  const { x, y } = await playground.button('Run').boundingBox();
  const times = await lightsAfter(playground.page, 'pointerup', 40, 1000, () =>
    playground.page.mouse.click(x + 9, y + 9),
  );
  report(`Run to first light, ${where}`, spread(times));
  expect(percentile(times, 95)).toBeLessThan(50);
});

test.each(
  HOSTS.flatMap((host) => [
    ['a handler', ...host, ''],
    ['a game loop', ...host, 'while (true) Pauza(150);'],
  ]),
)('key to light in %s takes at most a frame, %s', async (kind, where, options, loop) => {
  const playground = await (await openSite())(options);
  await playground.open();
  await playground.play(WALK + loop);
  const times = await lightsAfter(playground.page, 'keydown', 100, 250, () =>
    playground.page.keyboard.press('d'),
  );
  report(`Key to light in ${kind}, ${where}`, spread(times));
  expect(percentile(times, 95)).toBeLessThan(FRAME_MS);
});

const HELD_KEY_MS = 33;
const GAME_FRAME_MS = 50;
const GAME = `let x = 0, frames = 0;
  function draw() { StingeTot(); Aprinde(1 + (x % 10), 1); }
  function rest() { Pauza(${GAME_FRAME_MS}); }
  draw(); AscultaTaste(() => { x++; draw(); });
  while (true) { rest(); Mesaj(++frames); }`;

test.each(HOSTS.flatMap((host) => [0, 10].map((minute) => [minute, ...host])))(
  'at minute %i a held key lights the screen within a frame, and the game keeps its pace, %s',
  async (minute, where, options) => {
    const playground = await (await openSite())(options);
    const { page } = playground;
    await playground.open();
    await startAtMinute(playground, GAME, minute, GAME_FRAME_MS);
    await page.evaluate(watchLights, 'keydown');
    const progress = () =>
      page.locator('ap-stage').evaluate(({ runner }) => [performance.now(), runner.latest.clock]);
    const [start, startClock] = await progress();
    for (let presses = 0; presses < 200; presses++) {
      await Promise.all([page.keyboard.down('d'), new Promise((done) => setTimeout(done, HELD_KEY_MS))]);
    }
    const [end, endClock] = await progress();
    const times = await page.evaluate(() => window.lights);
    const pace = (endClock - startClock) / (end - start);
    report(`A held key at minute ${minute}, ${where}`, { keys: times.length, ...spread(times), pace });
    expect(times.length).toBeGreaterThan(150);
    expect(percentile(times, 95)).toBeLessThan(FRAME_MS);
    expect(pace).toBeGreaterThan(0.95);
  },
);

test('typing in a 1,000-line program never stalls', async () => {
  const playground = await (await openSite())();
  const { page } = playground;
  const part = (n) => `function f${n}(x) {\n  if (x > ${n}) Aprinde(1, 2, ROSU);\n  return x + 1;\n}\n`;
  await playground.open();
  await playground.setText(Array.from({ length: 250 }, (_, n) => part(n)).join(''));
  await page.waitForTimeout(2000);
  await page.evaluate(() => {
    window.waits = [];
    addEventListener(
      'keydown',
      ({ timeStamp }) =>
        requestAnimationFrame(() => setTimeout(() => window.waits.push(performance.now() - timeStamp))),
      true,
    );
  });
  for (let line = 0; line < 8; line++) {
    await page.keyboard.type(`let value${line} = f${line}(3) + Aleator(1, 6);\n`, { delay: 80 });
    await page.waitForTimeout(700);
  }
  const waits = await page.evaluate(() => window.waits);
  report('Key to frame in 1,000 lines', {
    keys: waits.length,
    ...spread(waits),
    'slowest, ms': Math.max(...waits),
  });
  expect(Math.max(...waits)).toBeLessThan(200);
});

test('a screen of 256 × 256 animates smoothly', async () => {
  const playground = await (await openSite())();
  await playground.open();
  await playground.run(`Ecran(256, 256);
    let t = 0;
    Animeaza(() => {
      t++;
      for (let n = 0; n < 1000; n++) Aprinde(1 + ((t + n) % 256), 1 + ((n * 7 + t) % 256), t % 2 ? ROSU : VERDE);
    }, 16);`);
  await playground.page.waitForTimeout(1000);
  const shown = await playground.page.evaluate(async () => {
    const screens = new Set();
    for (
      const end = performance.now() + 5000;
      performance.now() < end;
      await new Promise(requestAnimationFrame)
    )
      screens.add(document.querySelector('ap-stage ap-led-screen').screen);
    return screens.size;
  });
  report('256 × 256, with 1,000 points drawn every 16 ms', { 'different frames a second': shown / 5 });
  expect(shown / 5).toBeGreaterThan(45);
});
