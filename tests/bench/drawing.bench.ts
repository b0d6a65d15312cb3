import { expect, test } from 'vitest';
import { run } from '../unit/support/run.ts';
import { openSite } from './support/browser.ts';
import { median, report } from './support/measure.ts';

const SLOWDOWN = 4;
const MEASURED_MS = 4000;
const SCORE = 'SCOR 120';

/** Each frame draws a background, a score, two lines, 30 bricks, 6 pictures, a paddle and a ball, `times` times. */
const game = (times) => `
Ecran(64, 48);
const culori = [ROSU, PORTOCALIU, GALBEN];
const pasare = ['Z??????Z', '?ZZ??ZZ?', '??ZLLZ??', '??L..L??', '???LL???', '??M??M??'];
let cadru = 0;
function Deseneaza() {
  AprindeDreptunghi(1, 1, 64, 48, NEGRU);
  AprindeText(2, 43, '${SCORE}', ALB);
  AprindeLinie(1, 41, 64, 41, GRI);
  AprindeLinie(1, 1, 64, 1, GRI);
  for (let i = 0; i < 30; i++) AprindeDreptunghi(3 + 6 * (i % 10), 38 - 3 * Math.floor(i / 10), 5, 2, culori[i % 3]);
  for (let i = 0; i < 6; i++) AprindeImagine(1 + ((cadru + 9 * i) % 57), 14 + 8 * (i % 2), pasare);
  AprindeDreptunghi(1 + (cadru % 55), 3, 10, 2, TURCOAZ);
  AprindeDreptunghi(1 + (cadru % 63), 6 + (cadru % 23), 2, 2, ALB);
}
Animeaza(() => {
  cadru++;
  for (let i = 0; i < ${times}; i++) Deseneaza();
}, 16);`;

const { screen: scoreRows } = await run(`Ecran(40, 5); AprindeText(1, 1, '${SCORE}')`);

/** The same calls as a learner would write them with `Aprinde`. A program's own definitions win. */
const POINT_BY_POINT = `
const CULORI = { '.': ALB, Z: ROZ, L: VIOLET, M: MARO };
const SCOR = ${JSON.stringify(scoreRows.map((row) => row.replaceAll('.', '?').replaceAll('#', '.')))};
function AprindeDreptunghi(x, y, latime, inaltime, culoare) {
  for (let j = y; j < y + inaltime; j++) for (let i = x; i < x + latime; i++) Aprinde(i, j, culoare);
}
function AprindeLinie(x1, y, x2, y2, culoare) {
  for (let x = x1; x <= x2; x++) Aprinde(x, y, culoare);
}
function AprindeImagine(x, y, randuri) {
  for (let j = 0; j < randuri.length; j++) for (let i = 0; i < randuri[j].length; i++)
    if (randuri[j][i] !== '?') Aprinde(x + i, y + randuri.length - 1 - j, CULORI[randuri[j][i]]);
}
function AprindeText(x, y) { AprindeImagine(x, y, SCOR); }`;

const WAYS = { shapes: '', 'point by point': POINT_BY_POINT };

/**
 * In the page, for each second: the new screens that are painted, the browser's refreshes, and those of them that show
 * a new screen. The game's timer is not tied to the refreshes, so now and then two screens fall into one.
 */
async function countFrames(ms) {
  const leds = document.querySelector('ap-stage ap-led-screen');
  const { updated } = leds;
  let [painted, refreshes, fresh, last] = [0, 0, 0, leds.screen.points];
  const start = await new Promise(requestAnimationFrame);
  leds.updated = (...values) => {
    updated.apply(leds, values);
    if (leds.screen.points.some((code, index) => code !== last[index])) painted++;
    last = leds.screen.points;
  };
  let now = start;
  for (; now - start < ms; refreshes++) {
    const before = painted;
    now = await new Promise(requestAnimationFrame);
    if (painted > before) fresh++;
  }
  const seconds = (now - start) / 1000;
  return { painted: painted / seconds, refreshes: refreshes / seconds, fresh: fresh / seconds };
}

test('the sandbox draws a frame with shapes, and the same frame point by point', async () => {
  const frames = 1000;
  const play = (definitions) => run(definitions + game(1), { until: 16 * frames });
  // Otherwise the first to be timed would pay for warming up the engine.
  for (const definitions of Object.values(WAYS)) await play(definitions);
  const shapes = await median(3, () => play(''));
  const points = await median(3, () => play(POINT_BY_POINT));
  report('One frame of 64 × 48 in the sandbox', {
    'shapes, ms': shapes.ms / frames,
    'point by point, ms': points.ms / frames,
    ratio: points.ms / shapes.ms,
  });
  expect(shapes.result.problems).toEqual([]);
  expect(shapes.result.screen).toEqual(points.result.screen);
  expect(shapes.ms).toBeLessThan(points.ms / 4);
});

test(`a game of 64 × 48 that redraws everything keeps 60 frames a second, slowed ${SLOWDOWN} times`, async () => {
  const open = await openSite();
  const rates = {};
  for (const [way, definitions] of Object.entries(WAYS)) {
    const playground = await open({ isClassroom: true });
    const { page } = playground;
    await playground.open();
    // The browser slows only the page's own thread, so the program makes up for its Worker by drawing more often.
    await playground.run(definitions + game(SLOWDOWN));
    await page.waitForFunction(() => document.querySelector('ap-stage ap-led-screen').screen.points[0] === 1);
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    await page.waitForTimeout(3000);
    const { painted, refreshes, fresh } = await page.evaluate(countFrames, MEASURED_MS);
    rates[`${way}, frames a second`] = Math.min(painted, refreshes);
    rates[`${way}, refreshes with a new frame`] = fresh;
    await page.close();
  }
  report(`A game of 64 × 48 beside its editor, over plain http, slowed ${SLOWDOWN} times`, rates);
  // Of 240 frames, a few may fall on the edges of the measurement.
  expect(rates['shapes, frames a second']).toBeGreaterThan(59);
});
