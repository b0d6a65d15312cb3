import { By, Key } from 'selenium-webdriver';
import { expect, onTestFinished, test } from 'vitest';
import { startServe } from '../browser/support/serve.ts';
import { openTab, saveScreenshot } from './firefox.ts';

const OPEN_MENUS = () =>
  [...document.querySelectorAll('.menu')]
    .filter((menu) => menu.offsetHeight > 0)
    .map((menu) => menu.getAttribute('aria-label'));

function overflowOfWindow() {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const bottom = document.querySelector('.workbench')?.getBoundingClientRect().bottom ?? 0;
  return Math.max(scrollWidth - innerWidth, scrollHeight - innerHeight, Math.floor(bottom) - innerHeight);
}

async function visit() {
  const host = await startServe();
  onTestFinished(() => host.close());
  const tab = await openTab(host.url);
  const go = (address: string) => tab.driver.get(host.url + address);
  const look = async (name: string, selector: string, menus: string[] = []) => {
    await expect
      .poll(() => tab.read(selector, (element) => element?.getBoundingClientRect().height > 0))
      .toBe(true);
    await saveScreenshot(tab, name);
    expect(await tab.evaluate(overflowOfWindow), name).toBeLessThanOrEqual(0);
    expect(await tab.evaluate(OPEN_MENUS), name).toEqual(menus);
    expect(await tab.read('#old-browser', (notice) => notice.offsetHeight), name).toBe(0);
  };
  return { tab, go, look };
}

test('the workbench fits the window, and its menu opens and closes by mouse and by keyboard', async () => {
  const { tab, go, look } = await visit();
  await look('home', 'ap-home-demo canvas');
  await go('#/lesson/primii-pasi/bucla-for');
  await look('lesson', '.code-frame');
  await go('#/new');
  await tab.write('let x = 3; Aprinde(x, 4, ROSU); Scrie(x);');
  await tab.press('Run');
  await look('workbench', 'ap-console pre');

  await tab.press('More tools');
  await look('menu', '.menu', ['More tools']);
  // The driver takes any two clicks in quick succession for a double click, however far apart they are.
  await tab.driver.sleep(1000);
  await tab.clickAt(5, 400);
  expect(await tab.evaluate(OPEN_MENUS)).toEqual([]);
  await tab.type(Key.RETURN);
  expect(await tab.evaluate(OPEN_MENUS)).toEqual(['More tools']);
  await tab.type(Key.ESCAPE);
  await expect.poll(() => tab.evaluate(OPEN_MENUS)).toEqual([]);

  await tab.press('Debug');
  await look('debugger', 'ap-debug-state table, ap-debug-state li');
});

test('a design, a class table and the studio fit the window', async () => {
  const { tab, go, look } = await visit();
  await go('#/lesson/labirint/variabile');
  await look('design', '.design-sections');
  await go('#/lesson/citadelles/classes-candidates');
  await look('class-table', '.uml-drawing > svg');
  await go('#/teachers');
  await tab.press('Copy a pack');
  await tab.press('A small example');
  await tab.click(By.linkText('Go to the first step'));
  await look('studio', '.studio-columns .code-frame, .studio-columns textarea');
});

test('the page for playing fits the window, and Pong starts at a key', async () => {
  const { tab, go, look } = await visit();
  await go('#/gallery/pong');
  await tab.expectWords('.caption', 'Choose with');
  await tab.type(Key.SPACE);
  await tab.expectWords('.caption', /0.*0/);
  await look('playing', 'ap-stage canvas');
});
