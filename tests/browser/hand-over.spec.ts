import type { Page } from '@playwright/test';
import { markedLines } from './support/plain-editor.ts';
import { expect, test, type Playground } from './support/playground.ts';
import { choose } from './support/settings.ts';

const MONACO_FILES = '**/assets/monaco-*.js';
const LONG_PAUSE_MS = 60_000;
const PROGRAM = Array.from({ length: 120 }, (_, at) => `Scrie(${at + 1});`).join('\n');

const monaco = (page: Page) => page.locator('.monaco-editor .view-lines');
const expectStage = (page: Page, stage: string) =>
  expect(page.locator('.editor-host')).toHaveAttribute('data-hand-over', stage);

/** Opens a new program, with Monaco's download held back and the page's clock under the test's control. */
async function openWithoutMonaco({ page, anyEditor }: Playground) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(MONACO_FILES, (route) => released.then(() => route.continue()));
  await page.clock.install();
  await page.goto('#/new');
  await anyEditor.waitFor();
  return release;
}

/** The user does nothing until something is there. */
function pauseUntil(page: Page, selector: string) {
  const isThere = async () => {
    await page.clock.fastForward(LONG_PAUSE_MS);
    return page.locator(selector).count();
  };
  return expect.poll(isThere, { intervals: [100], timeout: 60_000 }).toBeGreaterThan(0);
}

/** Where in the window a line of the program is drawn. Found and measured at once, since editors redraw their lines. */
async function heightOf(page: Page, text: string) {
  const found = await page.waitForFunction((wanted) => {
    const lines = [...document.querySelectorAll('.cm-line, .view-line')];
    return lines.find((line) => line.textContent.includes(wanted))?.getBoundingClientRect().top;
  }, text);
  return found.jsonValue();
}

/** Leaves a breakpoint on line 70, a mistake on 71, one edit undone, and `(72)` selected backwards. */
async function work(playground: Playground, editor) {
  const { page } = playground;
  const { keyboard } = page;
  await playground.setText(PROGRAM, editor);
  await page.locator('ap-code-editor').evaluate((host) => host.session.editor.goTo(70, 1));
  for (const key of ['F9', 'ArrowDown', 'Delete', 'ArrowDown', 'End']) await keyboard.press(key);
  await keyboard.type(' ');
  await keyboard.press('ControlOrMeta+z');
  await keyboard.press('ArrowLeft');
  for (let letter = 0; letter < 4; letter++) await keyboard.press('Shift+ArrowLeft');
  await expect(page.locator('.plain-error, .squiggly-error')).toHaveCount(1);
}

async function expectWorkGoesOn(playground: Playground) {
  const { keyboard } = playground.page;
  const edited = PROGRAM.replace('Scrie(71)', 'crie(71)');
  await playground.expectText(edited);
  await keyboard.press('Shift+ArrowRight');
  await keyboard.press('Delete');
  await playground.expectText(edited.replace('(72)', '('));
  for (const earlier of [edited, PROGRAM]) {
    await keyboard.press('ControlOrMeta+z');
    await playground.expectText(earlier);
  }
  await playground.run();
  await expect(playground.page.locator('.code-step-line')).toBeVisible();
  await expect(playground.page.locator('ap-debug-controls')).toContainText('70');
}

test('Monaco takes over the text, selection, scroll, focus, breakpoint, marks and undo', async ({
  page,
  playground,
}) => {
  const release = await openWithoutMonaco(playground);
  await work(playground, playground.anyEditor);
  const height = await heightOf(page, 'Scrie(70)');
  release();
  await pauseUntil(page, '.view-line');
  await expect(page.locator('.cm-editor')).toHaveCount(0);
  await expect(playground.editor).toBeFocused();
  await expect.poll(() => heightOf(page, 'Scrie(70)')).toBeCloseTo(height, -0.5);
  await expect(page.locator('.code-breakpoint')).toHaveCount(1);
  await expect(page.locator('.squiggly-error')).toHaveCount(1);
  await expectWorkGoesOn(playground);
});

test('the settings hand the same over to the simple editor', async ({ page, playground }) => {
  await playground.open();
  await work(playground, playground.editor);
  const height = await heightOf(page, 'Scrie(70)');
  await choose(playground, 'Simple editor');
  await playground.editor.waitFor();
  await expect(monaco(page)).toHaveCount(0);
  await expect.poll(() => heightOf(page, 'Scrie(70)')).toBeCloseTo(height, -1);
  expect(await markedLines(page, '.has-breakpoint')).toEqual([70]);
  expect(await markedLines(page, '.plain-error')).toEqual([71]);
  await page.locator('ap-code-editor').evaluate((host) => host.session.editor.focus());
  await expectWorkGoesOn(playground);
});

test('what was undone can be redone, and the debugger keeps its place, there and back', async ({
  page,
  playground,
}) => {
  await playground.open();
  await playground.setText('Scrie(1);\nScrie(2);');
  await page.keyboard.press('F9');
  await page.keyboard.type(' ');
  await page.keyboard.press('ControlOrMeta+z');
  await playground.run();
  await expect(page.locator('.code-step')).toBeVisible();
  await choose(playground, 'Simple editor');
  await expect(page.locator('.cm-editor .code-step')).toHaveText('Scrie(2);');
  await choose(playground, 'Simple editor', false);
  await expect(page.locator('.monaco-editor .code-step')).toBeVisible();
  await playground.editor.press('ControlOrMeta+Shift+z');
  await playground.expectText('Scrie(1);\nScrie(2); ');
});

test('Monaco is not started while someone waits for a run to start', async ({ page, playground }) => {
  const [release] = await Promise.all([openWithoutMonaco(playground), page.waitForRequest(MONACO_FILES)]);
  // The run's Worker does not hear of it until the test lets it.
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    const held = [];
    Worker.prototype.postMessage = function (...values) {
      held.push(() => postMessage.apply(this, values));
    };
    window.deliver = () => {
      Worker.prototype.postMessage = postMessage;
      for (const post of held) post();
    };
  });
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  const started = [];
  page.on('request', (request) => request.resourceType() === 'script' && started.push(request.url()));
  await page.locator('ap-code-editor').evaluate((host) => host.session.run());
  release();
  await expectStage(page, 'starting');
  await page.clock.runFor(10_000);
  // Requests are reported in order, so one of Monaco's would come before this one.
  await Promise.all([
    page.waitForRequest('**/site-files.json'),
    page.evaluate(() => void fetch('site-files.json')),
  ]);
  expect(started.filter((url) => /assets.(monaco|editor)-/.test(url))).toEqual([]);

  await page.evaluate(() => window.deliver());
  await pauseUntil(page, '.view-line');
});

test('Monaco is not started while a game that has the keys moves', async ({ page, playground }) => {
  const [release] = await Promise.all([openWithoutMonaco(playground), page.waitForRequest(MONACO_FILES)]);
  await playground.setText('let n = 0; Animeaza(() => Mesaj(++n), 50);', playground.anyEditor);
  await playground.run();
  await expect(playground.caption).toHaveText(/\d/);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  const nextFrame = async () =>
    expect(playground.caption).not.toHaveText(await playground.caption.innerText());
  await nextFrame();
  const started = [];
  page.on('request', (request) => request.resourceType() === 'script' && started.push(request.url()));
  release();
  await expectStage(page, 'starting');
  for (let step = 0; step < 6; step++) {
    await nextFrame();
    await page.clock.runFor(500);
  }
  await Promise.all([
    page.waitForRequest('**/site-files.json'),
    page.evaluate(() => void fetch('site-files.json')),
  ]);
  expect(started.filter((url) => /assets.(monaco|editor)-/.test(url))).toEqual([]);

  await playground.stop();
  await pauseUntil(page, '.view-line');
});

test('Monaco is not started while someone types, and no key is lost', async ({ page, playground }) => {
  const release = await openWithoutMonaco(playground);
  await playground.setText('// ', playground.anyEditor);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  await page.keyboard.type('0');
  release();
  await expectStage(page, 'starting');
  const started = [];
  page.on('request', (request) => request.resourceType() === 'script' && started.push(request.url()));
  for (const digit of '123456789') {
    await page.clock.runFor(4000);
    await page.keyboard.type(digit);
  }
  expect(started.filter((url) => url.includes('monaco'))).toEqual([]);

  // From here on, each key follows a pause, so that some fall into each stage of the hand-over.
  let typed = '// 0123456789';
  while ((await monaco(page).count()) === 0) {
    // Time must pass evenly: in one jump, the editor would still be looking for suggestions at the end of the pause.
    await page.clock.runFor(6000);
    await page.keyboard.type('!');
    typed += '!';
  }
  await page.keyboard.type('8');
  await playground.expectText(`${typed}8`);
  expect(started.filter((url) => url.includes('monaco'))).not.toEqual([]);
});

test('Monaco waits for the end of a composed word', async ({ page, playground }) => {
  const release = await openWithoutMonaco(playground);
  await playground.setText('// ', playground.anyEditor);
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send('Input.imeSetComposition', { text: 'ra', selectionStart: 2, selectionEnd: 2 });
  release();
  await pauseUntil(page, '[data-hand-over=ready]');
  await page.clock.fastForward(LONG_PAUSE_MS);
  await expect(monaco(page)).toHaveCount(0);
  await keyboard.send('Input.insertText', { text: 'rând' });
  await pauseUntil(page, '.view-line');
  await page.keyboard.type('!');
  await playground.expectText('// rând!');
});

test('Monaco waits while suggestions are open', async ({ page, playground }) => {
  const release = await openWithoutMonaco(playground);
  await playground.setText('', playground.anyEditor);
  await page.keyboard.type('Aprin');
  await expect(page.locator('.cm-completionInfo')).toBeVisible();
  release();
  await pauseUntil(page, '[data-hand-over=ready]');
  await page.clock.fastForward(LONG_PAUSE_MS);
  await expect(monaco(page)).toHaveCount(0);
  await page.keyboard.press('Tab');
  await pauseUntil(page, '.view-line');
  await playground.expectText('Aprinde');
});

test('when Monaco cannot be fetched, the simple editor stays', async ({ page, playground }) => {
  await page.route(MONACO_FILES, (route) => route.abort());
  await playground.open();
  await playground.run('Aprinde(1, 2);');
  await playground.expectLit({ '1,2': '#' });
  await expect(page.locator('.cm-content')).toHaveText('Aprinde(1, 2);');
});
