import { expect, test } from './support/playground.ts';

const ENDLESS = '// my first loop\nwhile (Math.random() >= Math.sin(0)) {}';

test('an endless loop can be stopped, and survives a killed tab without running by itself', async ({
  page,
  playground,
  newTab,
}) => {
  await playground.open();
  await playground.editor.press('ControlOrMeta+a');
  await page.keyboard.type(ENDLESS);
  await playground.run();
  await playground.stop();
  await expect(playground.status).toHaveText('You stopped the program.');
  await playground.run();
  const address = page.url();
  const devTools = await page.context().newCDPSession(page);
  // A dead tab never answers the command.
  devTools.send('Page.crash').catch(() => undefined);
  await page.waitForEvent('crash');

  const reopened = await newTab();
  await reopened.open(address);
  await reopened.expectText(ENDLESS);
  await expect(reopened.status).toHaveText('What the program draws appears here.');
});

test('a line that was never saved is there after a reload', async ({ page, playground }) => {
  await playground.open();
  await playground.editor.press('ControlOrMeta+a');
  await page.keyboard.type('// never saved');
  await page.reload();
  await playground.expectText('// never saved');
});

const BROKEN_STORAGE = {
  refused: {
    warning: 'does not let us save your work',
    script: () => {
      for (const name of ['indexedDB', 'localStorage']) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException('Access is denied.', 'SecurityError');
          },
        });
      }
    },
  },
  full: {
    warning: 'no room left for your work',
    script: () => {
      IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
        throw new DOMException('The quota is used up.', 'QuotaExceededError');
      };
    },
  },
};

for (const [state, { warning, script }] of Object.entries(BROKEN_STORAGE)) {
  test(`when storage is ${state}, a lasting warning offers a download that holds the work`, async ({
    page,
    playground,
    newProfile,
  }) => {
    await page.addInitScript(script);
    await playground.open();
    await playground.setText('Scrie("rescued");');
    const alert = page.getByRole('alert').filter({ hasText: warning });
    await expect(alert).toBeVisible();
    await playground.link('Gallery').click();
    await expect(page.getByRole('heading', { name: 'Gallery' })).toBeVisible();
    const file = await playground.download(() => alert.getByRole('button', { name: 'Download' }).click());
    await expect(alert).toBeVisible();
    await playground.link('My programs').click();
    await playground.chooseFile(file, () => playground.button('Open a file').click());
    await expect(playground.dialog).toContainText('lasts only until you close or reload the page');
    await page.goto('#/');
    await playground.link('For teachers').waitFor();
    await expect(page.getByText('Your work stays in this browser')).toBeHidden();
    await playground.link('For teachers').click();
    await playground.button('New pack').waitFor();
    await expect(page.getByText('Packs save themselves')).toBeHidden();

    const elsewhere = await newProfile();
    await elsewhere.page.goto('#/programs');
    await elsewhere.chooseFile(file, () => elsewhere.button('Open a file').click());
    await elsewhere.button('Done').click();
    const program = await elsewhere.download(() => elsewhere.button('Download as a file').click());
    expect(String(program.buffer)).toBe('Scrie("rescued");');
  });
}

/** A tab that has slept has heard nothing from the others. */
const sleepThroughNews = () => delete window.BroadcastChannel;

for (const hasSlept of [false, true]) {
  test(`both texts of a program edited in two tabs can be recovered${hasSlept ? ', even if one tab has slept' : ''}`, async ({
    page,
    playground,
    newTab,
  }) => {
    await playground.open();
    await playground.setText('// start');
    const other = await newTab();
    if (hasSlept) await other.page.addInitScript(sleepThroughNews);
    await other.open(page.url());
    await playground.setText('// first tab');
    await other.expectText(hasSlept ? '// start' : '// first tab');
    await other.setText('// second tab');
    if (hasSlept) await expect(other.toast).toContainText('This was also changed in another tab.');
    else await playground.expectText('// second tab');

    await other.useTool('Earlier versions');
    await other.dialog.getByRole('button', { name: 'From another tab' }).first().click();
    await expect(other.dialog).toContainText('// first tab');
    await other.button('Go back to this version').click();
    await other.expectText('// first tab');
    await other.useTool('Earlier versions');
    await expect(other.dialog).toContainText('// second tab');
  });
}

test('closing an untouched old tab writes nothing', async ({ page, playground, newTab }) => {
  await playground.open();
  await playground.setText('// old');
  const stale = await newTab();
  await stale.page.addInitScript(sleepThroughNews);
  await stale.open(page.url());
  await playground.setText('// new');
  expect(await stale.text()).toBe('// old');
  await Promise.all([stale.page.waitForEvent('close'), stale.page.close({ runBeforeUnload: true })]);

  await page.reload();
  await playground.expectText('// new');
  await playground.useTool('Earlier versions');
  await expect(playground.dialog).toContainText('There are no versions yet.');
});

test('a version that was run can be restored, and two Resets can be undone', async ({ page, playground }) => {
  await playground.open();
  const start = await playground.text();
  await playground.run('Aprinde(1, 1);');
  await playground.run('Aprinde(2, 2);');
  await playground.useTool('Earlier versions');
  const runs = playground.dialog.getByRole('button', { name: 'When you ran it' });
  await expect(runs).toHaveCount(2);
  await runs.last().click();
  await playground.button('Go back to this version').click();
  await playground.expectText('Aprinde(1, 1);');

  await playground.setText('// my attempt');
  await playground.useTool('Reset');
  await playground.expectText(start);
  await playground.useTool('Reset');
  await playground.button('Undo').click();
  await playground.expectText('// my attempt');

  await page.reload();
  await playground.expectText('// my attempt');
  // Its start is no longer known.
  await playground.button('More tools').click();
  await expect(playground.button('Earlier versions')).toBeVisible();
  await expect(playground.button('Reset')).toHaveCount(0);
});
