import { seedClassroom, signInTeacher } from '../unit/support/class-client.ts';
import { expect, test } from './support/lesson.ts';
import { expectWorking, giveSecret, joinClass, leave, nameButton, question } from './support/people.ts';
import { startServe } from './support/serve.ts';

const ROW = 'for (let i = 1; i < 11; i++) Aprinde(i, 5);';
const plainHttp = (url: string) => url.replace('127.0.0.1', 'classroom.test');
const databases = ({ page }) => page.evaluate(async () => (await indexedDB.databases()).length);

async function downloadAs(playground, name: string) {
  await playground.link('My programs').click();
  await playground.button('Download all my work').click();
  await playground.dialog.getByRole('textbox').fill(name);
  return playground.download(() => playground.button('Download').click());
}

const openFile = (playground, file) =>
  playground.chooseFile(file, () => playground.button('Open a file').click());

test.use({ simpleEditor: true });

test('two learners at one computer keep their own code, passes and name', async ({
  lesson,
  playground,
  page,
  newTab,
  baseURL,
}) => {
  const site = plainHttp(baseURL);
  const step = `${site}#/lesson/primii-pasi/bucla-for`;
  await playground.open(`${site}#/lesson/primii-pasi/primul-punct`);
  await lesson.edit({ '// The eyes go below this line': 'Aprinde(4, 7); Aprinde(7, 7);' });
  await lesson.pass();
  await playground.open(step);
  await lesson.expectStep('bucla-for');
  await playground.setText(ROW);
  await lesson.pass();
  const anasFile = await downloadAs(playground, 'Ana');
  await expect(nameButton(playground)).toBeHidden();

  await test.step('someone sits down and says nothing, and Ana gets her two passes back', async () => {
    await playground.open(step);
    await playground.setText('// wrong');
    await playground.link('My programs').click();
    await openFile(playground, anasFile);
    await playground.button('Yes, open my file apart').click();
    await expect(playground.dialog).toContainText('Added (2)');
    await playground.button('Done').click();
    await expectWorking(playground, 'Ana');
    await playground.open(step);
    await playground.expectText(ROW);
  });

  const bogdan = await newTab();
  await test.step('a new visit asks, and a new person starts with nothing', async () => {
    await bogdan.page.goto(step);
    await expect(question(bogdan)).toBeVisible();
    await bogdan.button('Add a person').click();
    await bogdan.dialog.getByRole('textbox').fill('ana');
    await bogdan.button('Start').click();
    await expect(bogdan.dialog).toContainText('There is already');
    await bogdan.dialog.getByRole('textbox').fill('Bogdan');
    await bogdan.button('Start').click();
    await bogdan.editor.waitFor({ state: 'attached' });
    expect(await bogdan.text()).not.toMatch(/wrong|i < 11/);
    await bogdan.setText('// Bogdan');
    await bogdan.page.reload();
    await bogdan.expectText('// Bogdan');
    expect(await playground.text()).toBe(ROW);
    await bogdan.page.goto(`${site}#/pack/primii-pasi`);
    await expect(bogdan.page.locator('.step-list')).toBeVisible();
    await expect(bogdan.page.locator('.step-list .passed')).toHaveCount(0);
  });

  await test.step('her file, opened on his page, is opened as hers', async () => {
    await bogdan.link('My programs').click();
    await openFile(bogdan, anasFile);
    await expect(bogdan.dialog).toContainText('Bogdan is working here now');
    await bogdan.button('Open it as Ana').click();
    await bogdan.button('Done').click();
    await expectWorking(bogdan, 'Ana');
    const handIn = JSON.parse(String((await downloadAs(bogdan, 'Ana')).buffer));
    expect(handIn.progress.filter(({ pass }) => pass?.holds)).toHaveLength(2);
    expect(JSON.stringify(handIn)).not.toMatch(/Bogdan|wrong/);
  });

  await test.step('leaving ends her visit in every tab', async () => {
    await leave(bogdan);
    await expect(bogdan.page.getByText('Goodbye, Ana!')).toBeVisible();
    await expect(page.getByText('Ana has left, in another tab')).toBeVisible();
    await playground.button('Bogdan').click();
    await playground.expectText('// Bogdan');
  });

  await test.step('a tab whose person is removed can still give the work', async () => {
    await bogdan.button('Guest').click();
    await nameButton(bogdan).click();
    await bogdan.button('Bogdan').click();
    await expectWorking(bogdan, 'Bogdan');
    await nameButton(bogdan).click();
    await bogdan.button('Remove from this browser').click();
    await bogdan.button('Erase for good').click();
    await expect(page.getByRole('alert')).toContainText('Bogdan was removed');
    const file = await playground.download(() => playground.button('Download all my work').click());
    expect(String(file.buffer)).toContain('// Bogdan');
    await expect(question(bogdan)).toBeVisible();
    await expect.poll(() => databases(bogdan)).toBe(2);
  });
});

test('a learner joins, is not locked out while the server is away, and leaves nothing behind', async ({
  playground,
  page,
}) => {
  const server = await startServe();
  try {
    const site = plainHttp(server.url);
    const teacher = await signInTeacher(server.url, server.key);
    const { code, learners } = await seedClassroom(teacher);
    const [ana, bob] = learners;
    const sources = async (learner) => (await learner.records()).works.map(({ content }) => content.source);

    await playground.open(`${site}#/new`);
    await playground.setText('// from before');
    const program = page.url();
    await playground.link('My class').click();
    await page
      .getByRole('textbox', { name: 'code' })
      .fill(` ${code.slice(0, 4)} - ${code.slice(4)}`.toLowerCase());
    await page.keyboard.press('Enter');
    await playground.button('Ana').click();
    await giveSecret(playground, { ...ana, secret: bob.secret });
    // On a slow computer, the second try begins before the next frame.
    await page.evaluate(() => void (window.requestAnimationFrame = () => 0));
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toContainText('not the secret of Ana');
    await page.keyboard.type(`${ana.secret.slice(0, 3)} ${ana.secret.slice(3)}\n`);
    await page.getByRole('checkbox', { name: 'someone who gave no name' }).check();
    await page.getByRole('checkbox', { name: 'erase the original' }).check();
    await playground.button('Bring it along').click();
    await expectWorking(playground, 'Ana');
    await playground.open(program);
    await playground.expectText('// from before');

    await test.step('with the server away, the work stays, behind her secret', async () => {
      await page.context().route('**/api/*', (route) => route.abort());
      await playground.setText('// unsent');
      await leave(playground);
      await expect(playground.dialog).toContainText('Your work stays in this browser');
      await playground.button('Leave now').click();
      await expect(question(playground)).toBeVisible();
      await page.goto(program);
      await page.getByRole('button', { name: 'Ana' }).click();
      await giveSecret(playground, { ...ana, secret: bob.secret });
      await playground.button('Start').click();
      await expect(playground.dialog).toContainText('not the secret');
      await giveSecret(playground, ana);
      await playground.button('Start').click();
      await playground.expectText('// unsent');
      await leave(playground);
      await playground.button('Leave now').click();
      await expect(question(playground)).toBeVisible();
      expect(await sources(ana)).not.toContain('// unsent');
    });

    await test.step('the next page sends it, and removes the copy', async () => {
      await page.context().unroute('**/api/*');
      await page.reload();
      await expect(page.getByText('All your work is on the class’s server')).toBeVisible();
      expect(await sources(ana)).toEqual(['// unsent']);
    });

    await test.step('a pair works, and leaves', async () => {
      // Ana's earlier work was moved, so there is nothing to offer them.
      await joinClass(playground, site, code, ana, bob);
      await playground.open(`${site}#/new`);
      await playground.setText('// together');
      await leave(playground);
      await expect(page.getByText('All your work is on the class’s server')).toBeVisible();
      for (const learner of learners) expect(await sources(learner)).toContain('// together');
      expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/Ana|Bob|token/);
      expect(await databases(playground)).toBe(1);
    });
  } finally {
    await server.close();
  }
});
