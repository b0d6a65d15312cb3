import { expect, test, type Playground } from './support/playground.ts';

const MARKUP = '<img src=x onerror=alert(1)> `<b>`';

const list = ({ page }: Playground) => page.getByRole('list', { name: 'My programs' }).getByRole('listitem');
const nameField = ({ page }: Playground) => page.getByRole('textbox', { name: 'The program’s name' });

async function rename(playground: Playground, name: string) {
  await nameField(playground).fill(name);
  await nameField(playground).press('Enter');
}

test.use({ simpleEditor: true });

test('a program is renamed, duplicated, deleted and brought back, and markup in its name stays text', async ({
  page,
  playground,
}) => {
  await playground.open();
  await playground.setText('// mine');
  await rename(playground, 'Racheta');
  await expect(page).toHaveTitle('Racheta · Aprinde');
  await playground.link('My programs').click();
  await expect(list(playground)).toHaveText([/Racheta/]);

  await playground.button('Duplicate').click();
  await expect(list(playground)).toHaveText([/Racheta \(copy\)/, /Racheta/]);
  await list(playground).first().getByRole('button', { name: 'Rename' }).click();
  await rename(playground, MARKUP);
  const copy = list(playground).filter({ hasText: MARKUP });

  await copy.getByRole('button', { name: 'Delete' }).click();
  await expect(list(playground)).toHaveText([/Racheta/]);
  await expect(playground.toast).toContainText('<img src=x onerror=alert(1)>');
  await playground.button('Undo').click();
  await copy.getByRole('button', { name: 'Delete' }).click();
  await page.getByText('Deleted programs (1)').click();
  await playground.button('Bring back').click();

  await copy.getByRole('link').click();
  await playground.expectText('// mine');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(MARKUP);
  await expect(page.locator('img[src=x]')).toHaveCount(0);
});

test('Back and Forward lead through the pages visited, and find the edited draft', async ({
  page,
  playground,
}) => {
  await page.goto('#/programs');
  await playground.link('New program').click();
  await playground.setText('// draft');
  await playground.link('Gallery').click();
  await expect(page.getByRole('heading', { name: 'Gallery' })).toBeVisible();
  await page.goBack();
  await playground.expectText('// draft');
  await page.goBack();
  await expect(list(playground)).toHaveText([/Program 1/]);
  await page.goForward();
  await playground.expectText('// draft');
});

test('a file opens alike however it was saved, and downloads as UTF-8; a picture is refused', async ({
  playground,
}) => {
  const text = '// rândul întâi, fără grabă\nAprinde(1, 1);\n';
  const windowsText = text.replaceAll('\n', '\r\n');
  const files = {
    crlf: Buffer.from(`\uFEFF${windowsText.replace(', 1', ',\u00A01')}`),
    'utf-16': Buffer.from(`\uFEFF${windowsText}`, 'utf16le'),
    'windows-1250': Buffer.from(windowsText.replaceAll('ă', '\xE3'), 'latin1'),
  };
  const open = (name, buffer) =>
    playground.chooseFile({ name, buffer }, () => playground.useTool('Open a file'));
  await playground.open();
  for (const [name, buffer] of Object.entries(files)) {
    await open(`${name}.js`, buffer);
    await expect(nameField(playground)).toHaveValue(name);
    await playground.expectText(text);
  }
  const saved = await playground.download(() => playground.useTool('Download as a file'));
  expect([saved.name, String(saved.buffer)]).toEqual(['windows-1250.js', text]);

  await open('photo.js', await playground.game.screenshot());
  await expect(playground.dialog).toContainText('This file is a picture, not text.');
  await playground.button('Close').click();
  expect(await playground.text()).toBe(text);
  await playground.link('My programs').click();
  await expect(list(playground)).toHaveCount(3);
});

test('a shared link opens as a copy on another computer, and a damaged one changes nothing', async ({
  page,
  playground,
  newProfile,
}) => {
  const text = '// Șarpele meu 🐍\nAprinde(4, 4, VERDE);';
  await playground.open();
  await playground.setText(text);
  await rename(playground, MARKUP);
  await expect(page).toHaveTitle(`${MARKUP} · Aprinde`);
  await playground.button('Share').click();
  const link = await page.getByRole('textbox', { name: 'The link' }).inputValue();

  const friend = await newProfile();
  const changed = link.slice(0, -20) + (link.at(-20) === 'A' ? 'B' : 'A') + link.slice(-19);
  for (const [damaged, message] of [
    [link.slice(0, -12), 'The end of this link is missing.'],
    [changed, 'This link was damaged'],
  ]) {
    await friend.page.goto(damaged);
    await expect(friend.page.getByRole('alert')).toContainText(message);
  }
  await friend.link('My programs').click();
  await expect(friend.page.getByText('You have no programs yet.')).toBeVisible();

  await friend.page.goto(link);
  await friend.link('Make my copy').click();
  // The toast may be gone by the time a slow computer has loaded the editor.
  await expect(friend.toast).toContainText('This is your own copy.');
  await friend.editor.waitFor({ state: 'attached' });
  await friend.expectText(text);
  await expect(friend.status).toHaveText('What the program draws appears here.');
  await friend.link('My programs').click();
  await expect(list(friend)).toContainText([MARKUP]);
});
