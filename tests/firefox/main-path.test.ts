import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { By, Key } from 'selenium-webdriver';
import { expect, onTestFinished, test } from 'vitest';
import { startServe } from '../browser/support/serve.ts';
import { startStaticHost } from '../browser/support/static-host.ts';
import { downloads, openTab } from './firefox.ts';

const LESSON = '#/lesson/primii-pasi/taste';
const GAME_LOOP = 'let x = 1; AscultaTaste(() => x++); while (true) { Aprinde(x, 1, ROSU); Pauza(50); }';
const HOSTS = [
  { where: 'under aprinde serve', start: startServe, isolated: true },
  { where: 'on a static host', start: startStaticHost, isolated: false },
];

async function visit(address: string, start = startServe) {
  const host = await start();
  onTestFinished(() => host.close());
  return Object.assign(await openTab(host.url + address), { host });
}

async function playGameLoop(tab) {
  await tab.expectWords('.stage-status', 'The game has the keys');
  await tab.type('abc');
  await tab.expectPoint(4, 1, 'R');
}

test('a visitor sees Home’s program run, and plays a game by clicks', async () => {
  const home = await visit('');
  const points = () => home.read('ap-home-demo ap-led-screen', (leds) => leds?.screen.points.join());
  await expect.poll(points).toBeTruthy();
  await expect.poll(points).not.toBe(await points());
  const tab = await visit('#/gallery/x-si-0/code');
  await tab.expectWords('.caption', 'Your turn!');
  await tab.clickPoint(2, 9);
  await tab.expectPoint(2, 9, 'A');
  await tab.expectPoint(5, 5, 'R');
});

test('a learner types in a lesson, runs, presses keys, passes, and finds the work after a reload', async () => {
  const tab = await visit(LESSON);
  await tab.press('Check');
  await tab.expectWords('ap-lesson-text', 'Not yet');

  await tab.click(By.xpath('//div[@class="view-line"][contains(., "arrows")]'));
  await tab.type(Key.END);
  for (const [key, move] of Object.entries({ sus: 'y++', jos: 'y--', stanga: 'x--' })) {
    await tab.type(Key.RETURN);
    await tab.type(`if (tasta === '${key}') ${move}; // șț`);
  }
  await tab.play();
  await tab.type(Key.ARROW_UP);
  await tab.type(Key.ARROW_LEFT);
  await tab.expectPoint(4, 6, 'R');
  await tab.press('Check');
  await tab.expectWords('ap-lesson-text', 'Well done');

  const typed = await tab.text();
  expect(typed).toContain("if (tasta === 'jos') y--; // șț");
  await tab.driver.navigate().refresh();
  await expect.poll(() => tab.text()).toBe(typed);
});

test.each(HOSTS)('a game loop hears the keys $where', async ({ start, isolated }) => {
  const tab = await visit('#/new', start);
  expect(await tab.evaluate(() => crossOriginIsolated)).toBe(isolated);
  await tab.write(GAME_LOOP);
  await tab.press('Run');
  await playGameLoop(tab);
  await tab.press('Stop');
  await tab.expectWords('.stage-status', 'You stopped');
});

test('recursion goes 10,000 calls deep, an endless one is explained, and an endless loop is stopped', async () => {
  const tab = await visit('#/new');
  await tab.write('function down(n) { return n ? down(n - 1) + 1 : 0; } Scrie(down(10000)); down(-1);');
  await tab.press('Run');
  await tab.expectWords('ap-console pre', '10000');
  await tab.expectWords('ap-console .notice.error', /Line 1.*down.*12,000/);
  await tab.write('class A { constructor() { new A(); } } new A();');
  await tab.press('Run');
  await tab.expectWords('ap-console .notice.error', /calls itself directly/);
  await tab.write('for (let n = 0; n < 1e14; n++) {}');
  await tab.press('Run');
  await tab.expectWords('.stage-status', 'still');
  await tab.press('Stop');
  await tab.expectWords('.stage-status', 'You stopped');
});

test('the debugger goes back over a key', async () => {
  const tab = await visit('#/new');
  await tab.write('let count = 0; AscultaTaste(() => Aprinde(++count, 1));');
  await tab.play();
  await tab.type('abc');
  await tab.expectPoint(3, 1, '#');
  await tab.press('Debug');
  await tab.expectWords('ap-debug-state', /count ?3/);
  await tab.press('To the input before');
  await tab.expectWords('ap-debug-state', /count ?2/);
});

test.each(HOSTS)(
  'after one visit $where, a lesson not yet visited runs offline',
  async ({ start, isolated }) => {
    const tab = await visit('', start);
    await expect.poll(() => tab.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
    await tab.host.close();
    await tab.driver.get(`${tab.host.url}index.html${LESSON}`);
    expect(await tab.evaluate(() => crossOriginIsolated)).toBe(isolated);
    await tab.focusEditor();
    await tab.play();
    await tab.type(Key.ARROW_RIGHT);
    await tab.expectPoint(6, 5, 'R');
    await tab.press('Check');
    await tab.expectWords('ap-lesson-text', 'Not yet');
  },
);

test('the content policy lets the page reach the relay', async () => {
  const tab = await visit('#/online');
  await tab.click(By.name('nickname'));
  await tab.type('Ana');
  await tab.click(By.name('classCode'));
  await tab.type('class7b');
  await tab.type(Key.RETURN);
  await tab.expectWords('ap-lobby', 'Ana');
});

test('an exported game plays from the disk', async () => {
  const tab = await visit('#/new');
  await tab.write(GAME_LOOP);
  await tab.press('More tools');
  await tab.press('Export the game as a web page');
  const file = () =>
    join(
      downloads,
      readdirSync(downloads).find((name) => name.endsWith('.html')),
    );
  await expect.poll(() => readFileSync(file(), 'utf8').endsWith('</html>\n')).toBe(true);
  await tab.host.close();
  await playGameLoop(await openTab(pathToFileURL(file()).href));
});
