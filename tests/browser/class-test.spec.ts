import { seedClassroom, signInTeacher } from '../unit/support/class-client.ts';
import { violations } from './support/access-audit.ts';
import { joinClass } from './support/people.ts';
import { expect, test, type Playground } from './support/playground.ts';
import { startServe } from './support/serve.ts';
import { box, mark, startPack, writeStep } from './support/studio.ts';
import { startWireTap } from './support/wire-tap.ts';

const TITLE = 'Digits of the term';
const TASK = 'Print the sum of the digits of this number';
const HINT = 'Think of the remainder by ten';
const HIDDEN_CASE = '918273645';
const sumWith = (name) =>
  `let n = 1234;\nlet ${name} = 0;\nfor (; n > 0; n = Math.floor(n / 10)) ${name} += n % 10;\nScrie(${name});`;
const GUESS = 'let n = 1234;\nScrie(n === 12 ? 3 : 10);';
const SECRETS = [HINT, HIDDEN_CASE, 'teachersTotal'];
/** Either would make the search for secrets blind. */
const COMPRESSED = ['Content-Encoding:', 'content-encoding:', 'Sec-WebSocket-Extensions:'];

async function look({ page }: Playground, name: string) {
  expect(await violations(page), name).toEqual([]);
}

test.use({ simpleEditor: true });

test('a test is written, sat by two, closed, marked and exported, and no secret reaches a learner', async ({
  playground: teacher,
  page,
  newProfile,
}) => {
  test.slow();
  const server = await startServe();
  const [ana, bob] = [await newProfile(), await newProfile()];
  const taps = [await startWireTap(server.url), await startWireTap(server.url)];
  try {
    const { id, code, learners } = await seedClassroom(await signInTeacher(server.url, server.key));
    const rowOf = (name) => page.getByRole('row', { name: new RegExp(`^${name}`) });
    const confirm = (name) => teacher.dialog.getByRole('button', { name, exact: true }).click();

    await test.step('the teacher writes it with a hint and a hidden case', async () => {
      await page.goto(`${server.url}#/teacher/${server.key}`);
      await page.getByRole('heading', { name: 'My classes' }).waitFor();
      await startPack(teacher, TITLE, server.url);
      await teacher.button('Add a hint').click();
      await box(page, 'Hint 1').fill(HINT);
      await writeStep(teacher, 'A sum', TASK, sumWith('teachersTotal'));
      await mark(teacher, 1);
      await teacher.button('Cases from the solution').click();
      await box(page, 'Visible cases').fill('12');
      await box(page, 'Hidden cases').fill(HIDDEN_CASE);
      await expect(page.getByRole('list', { name: 'What the solution gives' })).toContainText('45');
      await teacher.button('Use these cases').click();
      await expect(teacher.dialog).toBeHidden();
      await expect(page.getByRole('group', { name: 'Check 3' })).toContainText('hidden');
      await page.goto(`${server.url}#/room/${id}/tests`);
      await look(teacher, 'list');
      const made = page.waitForRequest('**/api/makeExam');
      await page.getByRole('button', { name: /^Make a test/ }).click();
      const whole = JSON.stringify((await made).postDataJSON().files);
      expect(SECRETS.filter((secret) => whole.includes(secret))).toEqual(SECRETS);
      await expect(page.getByText('Not opened yet')).toBeVisible();
    });

    await test.step('learners hear nothing of it until it opens', async () => {
      for (const [index, learner] of [ana, bob].entries()) {
        await joinClass(learner, taps[index].url, code, learners[index]);
        await expect(learner.page.locator('ap-sync-status')).toContainText('On the server');
        expect(taps[index].found([TITLE, TASK])).toEqual([]);
      }
      await teacher.button('Open the test').click();
      await teacher.dialog.getByRole('textbox').fill('50');
      await confirm('Open the test');
      for (const learner of [ana, bob]) {
        await learner.page.getByRole('link', { name: new RegExp(`^Test: ${TITLE}`) }).click();
        await learner.link('Begin').click();
        await expect(learner.page.getByRole('timer')).toHaveText(/4\d minutes left/);
      }
      await expect(
        ana.page.locator('ap-lesson-text').getByRole('button', { name: /solution|hint/i }),
      ).toHaveCount(0);
    });

    await test.step('Ana presses nothing, and Bob guesses and then loses the network', async () => {
      await ana.setText(sumWith('sum'));
      await bob.setText(GUESS);
      await bob.button('Try the examples').click();
      await expect(bob.page.locator('ap-lesson-text')).toContainText('Your answer fits the examples');
      await look(bob, 'step');
      for (const name of ['Ana', 'Bob']) await expect(rowOf(name)).toContainText('1 of 1');
      taps[1].cut();
      await bob.setText(sumWith('tooLate'));
      await expect(rowOf('Bob')).toContainText('Not connected');
    });

    await test.step('it closes, and what Bob wrote meanwhile is kept as late', async () => {
      await teacher.button('Close the test').click();
      await confirm('Close the test');
      await expect(ana.page.locator('ap-exam-page')).toContainText('The test has closed');
      taps[1].mend();
      await expect(bob.page.locator('ap-exam-page')).toContainText('arrived after closing time');
      await expect(rowOf('Bob')).toContainText('Step 1 arrived late');
      await look(bob, 'closed');
      await look(teacher, 'closed');
      await ana.page.getByRole('link', { name: /A sum/ }).click();
      await ana.editor.press('x');
      await ana.expectText(sumWith('sum'));
    });

    await test.step('the teacher overrides Bob’s mark, releases the grades and exports them', async () => {
      await teacher.link('Its grades').click();
      await expect(rowOf('Ana')).toContainText('10');
      await expect(page.getByText('no grade yet')).toBeHidden();
      await teacher.link('Mark by hand').click();
      const bobs = page.getByRole('group', { name: 'Bob' });
      await expect(bobs).toContainText(/n === 12.*too late.*tooLate.*By the checks: 0 of 1/s);
      await bobs.getByRole('textbox', { name: /^Points/ }).fill('0.5');
      await page.keyboard.press('Enter');
      await expect(bobs).toContainText('Saved');
      await teacher.link('Back to the grades').first().click();
      await teacher.button('Release to learners').click();
      const { buffer } = await teacher.download(() => teacher.button('Export grades').click());
      const [, ...lines] = buffer.toString().trim().split('\r\n');
      expect(lines).toEqual(['Ana,10,1,1,,', 'Bob,5.5,0.5,0.5,an answer came too late to count,']);
      await bob.link('See your grade').click();
      await expect(bob.page.locator('ap-my-grades-page')).toContainText('A hidden check did not pass');
    });

    for (const tap of taps)
      expect(tap.found([TITLE, TASK, ...SECRETS, ...COMPRESSED])).toEqual([TITLE, TASK]);
  } finally {
    for (const tap of taps) tap.close();
    await server.close();
  }
});
