import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { temporaryFolder } from '../unit/support/temporary-folder.ts';
import { violations } from './support/access-audit.ts';
import { nameButton } from './support/people.ts';
import { expect, Playground, test } from './support/playground.ts';
import { startServe } from './support/serve.ts';
import { startStaticHost } from './support/static-host.ts';

const REGISTER = `Clasa a VI-a B
Nr.\tNume\tPrenume\tE-mail\tData nașterii
1\tPOP\tANA\tana@example.org\t01.02.2013
2\tPop\tAna\tana2@example.org\t03.04.2013
3\tȚurcanu\tȘtefan\tstefan@example.org\t05.06.2013`;

const KEPT = 'The packs that you write are kept on the server too.';

let server: Awaited<ReturnType<typeof startServe>>;
let site: string;

test.beforeEach(async () => {
  server = await startServe();
  site = server.url.replace('127.0.0.1', 'classroom.test');
});
test.afterEach(() => server.close());

async function signIn(page: Page, link = `${site}#/teacher/${server.key}`) {
  const app = new Playground(page);
  await page.goto(link);
  await expect(app.button('Sign out')).toBeVisible();
  return app;
}

async function answer(app: Playground, text: string) {
  await app.dialog.getByRole('textbox').fill(text);
  await app.page.keyboard.press('Enter');
}

async function choose(app: Playground, name: string, action: string) {
  await app.button(`Actions for ${name}`).click();
  await app.page
    .getByRole('group', { name: `Actions for ${name}` })
    .getByRole('button', { name: action })
    .click();
}

test('a teacher goes from their link to printed cards, and erases the class', async ({ page }) => {
  const sent: string[] = [];
  page.on('request', (request) => sent.push(request.postData() ?? ''));
  const app = await signIn(page);
  expect(page.url()).toBe(`${site}#/teacher`);
  await app.button('Make your first class').click();
  await answer(app, '6 B');

  await app.button('Add learners').click();
  await page.getByRole('textbox', { name: 'The list of names' }).fill(REGISTER);
  await expect(app.dialog).toContainText('this one will be “Pop Ana (2)”');
  await page.getByRole('textbox', { name: 'Name in row 4' }).fill('Pop Ana <b>M.</b>');
  await app.button('Add 3 learners').click();
  const learners = page.getByRole('list', { name: 'Learners', exact: true }).getByRole('listitem');
  await expect(learners).toHaveText([/Pop Ana\s+•••/, /Pop Ana <b>M.<\/b>\s+•••/, /Țurcanu Ștefan\s+•••/]);
  expect(sent.join()).not.toMatch(/example\.org|\.2013/);

  await app.button('Show the secret of Pop Ana').click();
  const secret = learners.first().getByText(/^\d{3} \d{3}$/);
  const oldSecret = await secret.innerText();
  await choose(app, 'Pop Ana', 'Make a new secret');
  await app.button('Make a new secret').click();
  await expect(secret).not.toHaveText(oldSecret);
  const newSecret = await secret.innerText();

  await choose(app, 'Țurcanu Ștefan', 'Remove from the class');
  await expect(learners).toHaveCount(2);
  await page.getByText('Removed learners (1)').click();
  await choose(app, 'Țurcanu Ștefan', 'Bring back');
  await expect(learners).toHaveCount(3);
  await choose(app, 'Țurcanu Ștefan', 'Remove from the class');
  await page.getByText('Removed learners (1)').click();
  await choose(app, 'Țurcanu Ștefan', 'Erase the learner');
  await answer(app, 'Țurcanu Ștefan');
  await expect(page.getByText('Removed learners')).toBeHidden();

  await app.button('Add learners').click();
  const chooser = page.waitForEvent('filechooser');
  await app.button('Open a CSV file').click();
  const buffer = Buffer.from('Nr.;Nume;Prenume\r\n1;Pop;Ana\r\n2;B\xE3lan;Ionu\xFE\r\n', 'latin1');
  await (await chooser).setFiles({ name: 'windows-1250.csv', mimeType: 'text/csv', buffer });
  await app.button('Add 1 learner').click();
  await choose(app, 'Bălan Ionuț', 'Rename');
  await answer(app, 'Zoe <b>=1+1</b>');
  await expect(learners.last()).toContainText('Zoe <b>=1+1</b>');
  expect(await violations(page)).toEqual([]);

  await app.link('Print the cards').click();
  const cards = page.getByRole('list', { name: 'Cards' }).getByRole('listitem');
  await expect(cards).toHaveCount(3);
  await expect(cards.last()).toContainText('Zoe <b>=1+1</b>');
  await expect(cards.first()).toContainText(site.slice(0, -1));
  await expect(cards.first().getByText(newSecret)).toBeHidden();
  await page.emulateMedia({ media: 'print' });
  await expect(cards.first().getByText(newSecret)).toBeVisible();
  await page.emulateMedia({ media: 'screen' });

  await page.goBack();
  const room = await app.link('The room').getAttribute('href');
  await choose(app, '6 B', 'Erase the class');
  await answer(app, '6 A');
  await expect(app.dialog).toContainText('nothing was erased');
  await answer(app, '6 B');
  await expect(app.button('Make your first class')).toBeVisible();
  await page.goto(`${site}${room}`);
  await expect(page.getByText('You have no class at this address.')).toBeVisible();
});

test('a draft goes to a class, comes back on a wiped browser, and reaches no colleague', async ({
  page,
  newProfile,
}) => {
  const app = await signIn(page);
  await app.button('Make your first class').click();
  await answer(app, '6 B');
  await app.link('Write a pack').click();
  await app.button('Copy a pack').click();
  await app.button('A small example').click();
  const rename = async (title: string) => {
    await app.link('My packs').click();
    await app.button('Rename').click();
    await answer(app, title);
    await expect(page.getByRole('link', { name: title })).toBeVisible();
    await page.getByRole('link', { name: 'My classes' }).click();
    await page.getByRole('link', { name: /^6 B/ }).click();
  };
  const given = page.getByRole('list', { name: 'The class’s packs' });
  await rename('Stars');
  await app.button('Give: Stars').click();
  await expect(given).toContainText('version 1');
  await expect(app.button('Update: Stars')).toBeHidden();
  await app.link('My classes').click();
  await rename('Moons');
  await app.button('Update: Stars').click();
  await expect(given).toContainText(/Moons.*version 2/s);
  await app.button('Withdraw: Moons').click();
  await expect(given).toBeHidden();
  await app.button('Undo').click();
  await expect(given).toContainText(/Moons.*version 2/s);
  await app.link('My classes').click();
  await expect(page.getByText(KEPT)).toBeVisible();

  await app.button('Invite a colleague').click();
  await answer(app, 'Mme Roux');
  const invitation = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await page.keyboard.press('Escape');
  await page.goto(invitation);
  await expect(app.button('Make your first class')).toBeVisible();
  await app.link('My packs').click();
  await expect(page.getByText(KEPT)).toBeVisible();
  await expect(page.getByText('Moons')).toBeHidden();
  await app.button('New pack').click();
  await app.link('My packs').click();
  await page.getByRole('link', { name: 'My classes' }).click();
  await app.button('Make your first class').click();
  await answer(app, '7 A');
  await app.button('Give: My lessons').click();
  await expect(app.dialog).toContainText('is not ready to be given. The step needs at least one check.');

  const wiped = await signIn((await newProfile()).page);
  await choose(wiped, 'Mme Roux', 'Remove the colleague');
  await expect(wiped.dialog).toContainText('Mme Roux still has classes');
  await wiped.page.keyboard.press('Escape');
  await choose(wiped, 'Mme Roux', 'Replace the key');
  await wiped.dialog.getByRole('button', { name: 'Replace the key' }).click();
  const newLink = await wiped.page.getByRole('textbox', { name: 'Link' }).inputValue();
  await wiped.page.keyboard.press('Escape');
  await page.reload();
  await page.getByLabel('Or paste the link here').fill(newLink);
  await app.button('Sign in').click();
  await choose(app, '7 A', 'Erase the class');
  await answer(app, '7 A');
  await expect(app.button('Make your first class')).toBeVisible();
  await choose(wiped, 'Mme Roux', 'Remove the colleague');
  await answer(wiped, 'Mme Roux');
  await expect(wiped.page.getByRole('list', { name: 'Colleagues' })).toBeHidden();

  await wiped.link('My packs').click();
  await expect(wiped.page.getByRole('link', { name: 'Moons' })).toBeVisible();
  await server.close();
  await wiped.button('Delete').click();
  await expect(wiped.page.getByText('are in this browser only')).toBeVisible();
});

test('a sign-in stays in its tab unless asked, and ends with its key', async ({ page, context }) => {
  const app = await signIn(page);
  const other = new Playground(await context.newPage());
  await other.page.goto(`${site}#/teachers`);
  await other.button('Teacher').click();
  await expect(other.page.getByLabel('Or paste the link here')).toBeVisible();
  await nameButton(other).click();
  await other.button('Remove from this browser').click();
  await expect(other.dialog).toContainText('Only the teacher can download');
  await expect(other.button('Download all my work')).toBeHidden();
  await page.getByLabel('Stay signed in').check();
  await other.page.reload();
  await expect(other.button('New pack')).toBeVisible();
  await other.page.close();

  await app.button('Replace the key').click();
  await app.dialog.getByRole('button', { name: 'Replace the key' }).click();
  const newLink = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await page.keyboard.press('Escape');
  await app.button('Sign out').click();
  await expect(page.getByText('is gone from this computer')).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain('token');

  await page.goto(`${site}#/teacher/${server.key}`);
  await expect(page.getByText('This link is not valid any more.')).toBeVisible();
  expect(page.url()).not.toContain(server.key);
  await page.getByLabel('Or paste the link here').fill(newLink);
  await app.button('Sign in').click();
  await expect(app.button('Sign out')).toBeVisible();
});

test('a draft from before signing in is brought along, and given from the studio', async ({
  page,
  playground,
}) => {
  await page.goto(`${site}#/teachers`);
  await playground.button('Copy a pack').click();
  await playground.button('A small example').click();
  await playground.link('My packs').click();
  const app = await signIn(page);
  await app.button('Copy to my packs').click();
  await app.button('Make your first class').click();
  await answer(app, '6 B');
  await app.link('Write a pack').click();
  await page.getByRole('list', { name: 'My packs' }).getByRole('link').click();
  await app.button('Give out').click();
  await app.button('Give: 6 B').click();
  await expect(app.dialog).toContainText('Has this version');
});

test('a damaged database and a server that is away are each named', async ({ page }) => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'classes.sqlite'), 'This is no database. '.repeat(100));
  await server.close();
  server = await startServe('--data', folder);
  await page.goto(`${server.url}#/teacher/0123`);
  await expect(page.getByText('The database of classes is damaged')).toBeVisible();
  await server.close();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByText('The class’s server does not answer.')).toBeVisible();
});

test('a static host says that it keeps no classes', async ({ page }) => {
  const host = await startStaticHost();
  await page.goto(`${host.url}#/teachers`);
  await page.getByRole('link', { name: 'My classes' }).click();
  await expect(page.getByText('This site does not keep classes.')).toBeVisible();
  await host.close();
});
