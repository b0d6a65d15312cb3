import { leave } from './support/people.ts';
import { expect, test, type Playground } from './support/playground.ts';

const packTitle = ({ page }: Playground) => page.getByRole('textbox', { name: 'Title of the pack' });
const nameField = ({ page }: Playground) => page.getByRole('textbox', { name: 'The program’s name' });
const programs = ({ page }: Playground) => page.getByRole('list', { name: 'My programs' }).getByRole('link');

async function kill({ page }: Playground) {
  const devTools = await page.context().newCDPSession(page);
  // A dead tab never answers the command.
  devTools.send('Page.crash').catch(() => undefined);
  await page.waitForEvent('crash');
}

async function importRecords(playground: Playground, works: object[]) {
  const records = { learnerName: 'Ana', exportedAt: 1, works, versions: [], progress: [] };
  const buffer = Buffer.from(JSON.stringify({ format: 'aprinde-work', version: 1, ...records }));
  await playground.page.goto('#/programs');
  await playground.chooseFile({ name: 'Ana.aprinde', buffer }, () =>
    playground.button('Open a file').click(),
  );
}

const work = (id, name, content, updatedAt) => ({ id, name, content, createdAt: 1, updatedAt, revision: 1 });

test.use({ simpleEditor: true });

test('what is typed in a pack or in a name survives a killed tab, and the pack has earlier versions', async ({
  page,
  playground,
  newTab,
}) => {
  await page.goto('#/teachers');
  await playground.button('New pack').click();
  await packTitle(playground).selectText();
  // As under steady typing, no timer ever comes due.
  await page.evaluate(() => void (window.setTimeout = () => 0));
  await page.keyboard.type('Loops');
  const address = page.url();
  await kill(playground);

  const second = await newTab();
  await second.page.goto(address);
  await expect(packTitle(second)).toHaveValue('Loops');
  await packTitle(second).fill('Spoilt');
  await second.button('Earlier versions').click();
  await expect(second.dialog.locator('pre')).toContainText('Loops');
  await second.button('Go back to this version').click();
  await expect(packTitle(second)).toHaveValue('Loops');

  await second.open();
  await nameField(second).selectText();
  await second.page.keyboard.type('My rocket');
  await kill(second);
  const third = await newTab();
  await third.page.goto('#/programs');
  await expect(programs(third)).toHaveText([/My rocket/]);
});

test('an import says what it did, lets the user choose a text, and keeps the other', async ({
  page,
  playground,
}) => {
  const draft = (title, at) =>
    work('draft/1', title, { source: '', answer: { 'pack.yaml': `title: ${title}\n` } }, at);
  const old = work('program/old', 'Old', { source: '' }, 1);
  await importRecords(playground, [
    work('program/1', 'Snake', { source: '// school' }, 1),
    old,
    draft('Mine', 1),
  ]);
  await playground.button('Done').click();
  await page.getByRole('listitem').filter({ hasText: 'Old' }).getByRole('button', { name: 'Delete' }).click();

  const fromHome = [
    work('program/1', 'Snake', { source: '// home' }, 2),
    old,
    draft('Theirs', 2),
    work('lesson/robots/first', 'First move', { source: '' }, 2),
  ];
  await importRecords(playground, fromHome);
  await expect(playground.dialog.getByRole('listitem')).toHaveText([
    'Added (1): First move',
    'Brought back from the deleted ones (1): Old',
    'Replaced by the file’s text (2): Snake, Theirs',
    'Renamed (1): Mine → Theirs',
  ]);
  await expect(playground.dialog).toContainText('the lessons “robots”, which are not in this browser');
  await expect(playground.dialog.getByLabel('From this browser', { exact: true })).toHaveText('// school');
  await expect(playground.dialog.getByLabel('From the file', { exact: true })).toHaveText('// home');
  await playground.dialog.getByRole('radio', { name: 'From this browser' }).check();
  await page.keyboard.press('Escape');

  await importRecords(playground, fromHome);
  await expect(playground.dialog.getByRole('listitem')).toHaveText([/^Left as they were.*\(1\): Snake$/]);
  await playground.open('#/program/1');
  await playground.expectText('// school');
  await playground.useTool('Earlier versions');
  await expect(playground.dialog.locator('pre')).toHaveText('// home');

  await page.goto('#/studio/1');
  await expect(packTitle(playground)).toHaveValue('Theirs');
  await playground.button('Earlier versions').click();
  await playground.button('Go back to this version').click();
  await expect(packTitle(playground)).toHaveValue('Mine');

  await page.goto('#/teachers');
  await playground.button('Delete').click();
  await playground.link('My programs').click();
  await expect(programs(playground)).toHaveCount(2);
  await expect(page.getByText('Deleted programs')).toBeHidden();
});

test('over plain http, one’s own link is really copied, and opens a real copy each time', async ({
  page,
  playground,
  baseURL,
}) => {
  await playground.open(`${baseURL.replace('127.0.0.1', 'classroom.test')}#/new`);
  await playground.setText('// original');
  const original = page.url();
  await playground.button('Share').click();
  const link = await page.getByRole('textbox', { name: 'The link' }).inputValue();
  await playground.dialog.getByRole('button', { name: 'Copy', exact: true }).click();
  await expect(playground.dialog).toContainText('Copied.');
  await expect(playground.dialog).not.toContainText('will not work from another');
  await page.keyboard.press('Escape');

  for (const name of ['Program 1 (copy)', 'Program 1 (copy) (copy)']) {
    await page.goto(link);
    await expect(nameField(playground)).toHaveValue(name);
    await playground.editor.press('ControlOrMeta+a');
    await playground.editor.press('ControlOrMeta+v');
    await playground.expectText(link);
  }
  await page.goto(original);
  await playground.expectText('// original');
  await playground.link('My programs').click();
  await expect(programs(playground)).toHaveCount(3);
});

test('Reset claims only what it did, and an Undo stays on its own page', async ({ page, playground }) => {
  await playground.open('#/gallery/sarpe/code');
  const original = await playground.text();
  await playground.useTool('Reset');
  await expect(playground.toast).toHaveText('It was like that already, so nothing has changed.');
  await expect(page).toHaveURL(/gallery\/sarpe\/code$/);
  await playground.button('Share').click();
  await expect(playground.dialog).toContainText('will not work from another');
  await page.keyboard.press('Escape');

  await playground.setText('// changed');
  await playground.useTool('Reset');
  await expect(playground.button('Undo')).toBeVisible();
  await playground.link('My programs').click();
  await expect(programs(playground)).toHaveCount(1);
  // Not awaited as a state, since every toast goes by itself in the end.
  expect(await playground.button('Undo').count()).toBe(0);

  await programs(playground).click();
  await playground.setText('// changed again');
  await page.reload();
  await playground.expectText('// changed again');
  await playground.useTool('Reset');
  await playground.expectText(original);

  await playground.link('My programs').click();
  await playground.button('Delete').click();
  await expect(playground.button('Undo')).toBeVisible();
  await playground.link('Gallery').click();
  await expect(page.getByRole('heading', { name: 'Gallery' })).toBeVisible();
  expect(await playground.button('Undo').count()).toBe(0);
});

test('a link from a step holds its supporting files, and its copy and an example keep their Reset', async ({
  page,
  playground,
}) => {
  await playground.open('#/lesson/drumuri/a-stea');
  await playground.useTool('Share');
  await page.goto(await page.getByRole('textbox', { name: 'The link' }).inputValue());
  await playground.link('Make my copy').click();
  await expect(playground.toast).toContainText('This is your own copy');
  await expect.poll(() => playground.text()).toContain('// casute.js');

  for (const address of [page.url(), '#/example/Aprinde']) {
    await page.goto('#/programs');
    await expect(programs(playground)).toHaveCount(1);
    await playground.open(address);
    const start = await playground.text();
    await playground.run('// changed');
    await page.reload();
    await playground.expectText('// changed');
    await playground.useTool('Reset');
    await playground.expectText(start);
  }
});

test('with the storage full, neither Reset nor a goodbye says that work is kept', async ({
  page,
  playground,
}) => {
  await page.goto('#/programs');
  await expect(playground.button('Open a file')).toBeVisible();
  await page.evaluate(() => {
    const people = ['first', 'second'].map((id) => ({ id, name: id }));
    localStorage.setItem('aprinde.v1.people', JSON.stringify({ version: 1, people, erased: [] }));
  });
  await page.reload();
  await playground.open('#/example/Aprinde');
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('The quota is used up.', 'QuotaExceededError');
    };
  });
  await playground.setText('// changed');
  await expect(page.getByRole('alert').filter({ hasText: 'no room left' })).toBeVisible();
  await playground.useTool('Reset');
  await expect(playground.toast.locator('.grow')).toHaveText('You are back at the start.');
  await leave(playground);
  await playground.button('Leave now').click();
  await expect(page.getByText('The browser could not save all your work')).toBeVisible();
});
