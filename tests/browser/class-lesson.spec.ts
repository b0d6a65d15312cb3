import { expect, test, type Playground } from './support/playground.ts';
import { joinClass, leave } from './support/people.ts';
import { startServe } from './support/serve.ts';

const STEP = '#/lesson/primii-pasi/primul-punct';
const GAME = `let x = 0, y = Aminteste('row', 0) || Citeste('Row?');
AscultaTaste((ev) => {
  x++;
  if (TastaTinuta(ev.key)) Aprinde(x, y);
});
Pastreaza('row', y);`;

/** Gives what the cards would say. */
async function makeClass(teacher: Playground, name: string, names: string[]) {
  const { page } = teacher;
  await page.getByRole('button', { name: /^(Make your first|New) class$/ }).click();
  await teacher.dialog.getByRole('textbox').fill(name);
  await teacher.button('Make the class').click();
  await teacher.button('Add learners').click();
  await page.getByRole('textbox', { name: 'The list of names' }).fill(names.join('\n'));
  await page.getByRole('button', { name: /^Add \d learner/ }).click();
  await teacher.button('Give: First steps').click();
  const learners = [];
  for (const learner of names) {
    await teacher.button(`Show the secret of ${learner}`).click();
    const row = page.getByRole('listitem').filter({ hasText: learner });
    learners.push({ name: learner, secret: await row.getByText(/^\d{3} \d{3}$/).innerText() });
  }
  const code = await page.locator('.classroom-frame .to-copy').innerText();
  return { code: code.replace(' ', ''), learners };
}

async function leaveAllSent(computer: Playground) {
  await leave(computer);
  await expect(computer.page.getByText('All your work is on the class’s server')).toBeVisible();
}

test.use({ simpleEditor: true });

test('a lesson on plain http: two classes at one computer, a pair, a wiped browser, a rewind and a comment', async ({
  playground: computer,
  newProfile,
}) => {
  const [teacher, wiped] = [await newProfile(), await newProfile()];
  const server = await startServe();
  try {
    const site = server.url.replace('127.0.0.1', 'classroom.test');
    await teacher.page.goto(`${site}#/teacher/${server.key}`);
    const later = await makeClass(teacher, '7 B', ['Cip']);
    await teacher.link('My classes').click();
    const { code, learners } = await makeClass(teacher, '6 A', ['Ana', 'Bob']);
    const [ana, bob] = learners;
    await teacher.link('The room').click();

    await test.step('a pair plays their game, and is stuck', async () => {
      await joinClass(computer, site, code, ana, bob);
      expect(await computer.page.evaluate(() => typeof SharedArrayBuffer)).toBe('undefined');
      await computer.open(site + STEP);
      await computer.run(GAME);
      await computer.page.getByRole('textbox', { name: 'Row?' }).fill('1');
      await computer.button('Send').click();
      await expect(computer.page.getByText('Kept values')).toBeVisible();
      await computer.play();
      for (const key of 'abc') await computer.page.keyboard.press(key);
      await computer.expectLit({ '1,1': '#', '2,1': '#', '3,1': '#' });
      await computer.button('I am stuck').click();
    });

    await test.step('the teacher rewinds their run key by key, and they see the comment', async () => {
      const { page } = teacher;
      const queue = page.getByRole('region', { name: 'Waiting for help' });
      await queue.getByRole('link', { name: 'Ana and Bob' }).click();
      const lit = () =>
        page
          .locator('ap-debug-screen ap-led-screen')
          .evaluate(({ screen }) => screen.points.filter(Boolean).length);
      await expect.poll(lit).toBe(3);
      for (const count of [2, 1, 0]) {
        await page.locator('ap-debug-controls .timeline > button').first().click();
        await expect.poll(lit).toBe(count);
      }
      await page.locator('ap-code-editor').getByText('x++').click();
      await page.getByRole('textbox', { name: 'A comment for the learner' }).fill('And at the edge?');
      await teacher.button('Send').click();
      await expect(computer.page.locator('.teacher-comment')).toContainText(/Line 3\s+And at the edge\?/);
      await expect(computer.page.locator('.code-marked-line')).toHaveCount(1);
      await leaveAllSent(computer);
    });

    await test.step('the next class finds nothing of theirs at that computer', async () => {
      await joinClass(computer, site, later.code, later.learners[0]);
      await computer.open(site + STEP);
      expect(await computer.text()).toContain('// The eyes go below this line');
      await expect(computer.page.locator('body')).not.toContainText(/Ana|Bob|x\+\+|at the edge/);
      await computer.run(`Mesaj(Aminteste('row', 'none'));`);
      await expect(computer.caption).toHaveText('none');
      await leaveAllSent(computer);
    });

    await test.step('each of the pair has the work and the comment, there and on a wiped browser', async () => {
      for (const [seat, learner] of [
        [computer, ana],
        [wiped, bob],
      ]) {
        await joinClass(seat, site, code, learner);
        await seat.open(site + STEP);
        await seat.expectText(GAME);
        await expect(seat.page.locator('.comment-text')).toHaveText('And at the edge?');
      }
    });
  } finally {
    await server.close();
  }
});
