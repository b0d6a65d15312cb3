import { seedClassroom, signInTeacher } from '../unit/support/class-client.ts';
import { temporaryFolder } from '../unit/support/temporary-folder.ts';
import { listenTo } from './support/hearing.ts';
import { expect, test } from './support/lesson.ts';
import { expectWorking, giveSecret, joinClass, nameButton } from './support/people.ts';
import { startServe } from './support/serve.ts';

const STEP = { packId: 'mine', stepId: 'one' };
const WORK_ID = 'lesson/mine/one';
const GAME = `Aprinde(1, 1);\nAscultaTaste(() => Aprinde(2, 2));\nMelodie('la', 600000);\n`;
const PACK = {
  'pack.yaml': 'format: 1\nid: mine\nlanguages: [en]\ntitle: Mine\nsteps: [one]\n',
  'one/step.yaml': 'title: One\nchecks: [{ kind: same, title: A point }]\n',
  'one/text.en.md': 'Light a point.',
  'one/starter.js': '',
  'one/solution.js': 'Aprinde(1, 1);',
};

const plain = (url) => url.replace('127.0.0.1', 'classroom.test');
const status = ({ page }) => page.getByRole('button', { name: /^Where is my work/ });

test('a learner’s hour, on plain http: directions, help, comments, an outage and another computer', async ({
  lesson,
  playground,
  page,
  newProfile,
}) => {
  const ear = await listenTo(page);
  const data = temporaryFolder();
  let server = await startServe('--data', data);
  try {
    const teacher = await signInTeacher(server.url, server.key);
    const { id: classroomId, code, learners } = await seedClassroom(teacher, { pack: PACK });
    const [ana] = learners;
    const room = await teacher.watch(classroomId);
    const onWall = (isWanted) =>
      room.next('learners', (news) => news.learners.some(({ learner }) => isWanted(learner)));
    const stored = () => teacher.call('learnerWork', { learnerId: ana.id, workId: WORK_ID });

    await test.step('the class’s pack comes first, and the teacher sends everyone to it', async () => {
      await joinClass(playground, plain(server.url), code, ana);
      await expect(page.locator('.pack-card b').first()).toHaveText('Mine');
      await page.goto(`${plain(server.url)}#/teachers/plan/primii-pasi`);
      await expect(page.getByText('This page is for teachers.')).toBeVisible();
      await teacher.call('sendToStep', { classroomId, ...STEP });
      await lesson.expectStep('one');
    });

    await test.step('the teacher has the screen, the run and the call for help', async () => {
      await playground.editor.waitFor({ state: 'attached' });
      await playground.play(GAME);
      await onWall(({ place, screen }) => place?.workId === WORK_ID && screen?.[9] === '#.........');
      await ear.expectPitch(440);
      await teacher.call('setAttention', { classroomId, isOn: true });
      await ear.expectSilence();
      await expect(playground.dialog).toContainText('Eyes to the front');
      for (const key of ['a', 'Escape', 'Escape']) await page.keyboard.press(key);
      await expect(playground.dialog).toBeVisible();
      await teacher.call('setAttention', { classroomId, isOn: false });
      await expect(playground.dialog).toBeHidden();
      await ear.expectPitch(440);
      await page.keyboard.press('b');
      await expect
        .poll(async () => (await stored()).run)
        .toMatchObject({ text: GAME, recording: { actions: [{ key: 'b' }], picks: [0] } });
      await playground.button('I am stuck').click();
      await onWall(({ help }) => help?.workId === WORK_ID);
      await playground.button('I can go on').click();
      await expect(playground.button('I am stuck')).toBeVisible();
    });

    await test.step('a comment follows its line, and the server confirms a pass', async () => {
      const line = { number: 1, text: 'Aprinde(1, 1);' };
      await teacher.call('comment', {
        learnerId: ana.id,
        id: 'first',
        workId: WORK_ID,
        line,
        text: '<b>Good</b>',
      });
      await expect(page.locator('.comment-text')).toHaveText('<b>Good</b>');
      await playground.setText(`\n\n${GAME}`);
      await expect(playground.button('Line 3')).toBeVisible();
      await expect(page.locator('.code-marked-line')).toHaveCount(1);
      await lesson.pass();
      await expect(lesson.verdict).toContainText('Confirmed by the class’s server');
      await expect(status(playground)).toHaveText('On the server');
    });

    await test.step('a direction is obeyed once, and the lobby needs no code', async () => {
      await page.getByRole('link', { name: 'Online' }).click();
      await page.reload();
      await page.locator('.online-door .primary').click();
      await expect(page.getByRole('heading', { level: 1 })).toContainText(code);
      await page.goBack();
      await playground.editor.waitFor({ state: 'attached' });
    });

    await test.step('with the server away the page is uncovered, and work is sent later', async () => {
      await teacher.call('setAttention', { classroomId, isOn: true });
      await expect(playground.dialog).toBeVisible();
      await server.kill();
      await expect(playground.dialog).toBeHidden();
      await playground.setText(`// offline\n${GAME}`);
      await expect(status(playground)).toHaveText('Only here for now');
      server = await startServe('--data', data, '--port', new URL(server.url).port);
      await expect(status(playground)).toHaveText('On the server');
    });

    await test.step('a long name leaves the header’s places clear', async () => {
      await teacher.call('renameLearner', { learnerId: ana.id, name: 'Ana-Maria Constantinescu-Popescu' });
      await expectWorking(playground, 'Ana-Maria Constantinescu-Popescu');
      const overflow = (all) => all.map((one) => one.scrollWidth - one.clientWidth);
      for (const width of [390, 620, 800, 900, 1240, 1366]) {
        await page.setViewportSize({ width, height: 768 });
        expect(await page.locator('ap-header :is(header, nav)').evaluateAll(overflow), `at ${width}`).toEqual(
          [0, 0],
        );
      }
      await teacher.call('renameLearner', { learnerId: ana.id, name: ana.name });
    });

    await test.step('a wiped browser waits for the work, and has the comment too', async () => {
      const wiped = await newProfile();
      await wiped.page.route('**/api/sync', (route) => route.abort());
      await joinClass(wiped, plain(server.url), code, ana);
      await expect(wiped.page.locator('.comment-text')).toHaveText('<b>Good</b>');
      await wiped.page.goto(`${plain(server.url)}#/${WORK_ID}`);
      await expect(wiped.page.getByRole('heading', { level: 1 })).toHaveText(/Fetching your work/);
      await wiped.page.unroute('**/api/sync');
      await wiped.expectText(`// offline\n${GAME}`);
      await expect(wiped.page.locator('.code-marked-line')).toHaveCount(1);
      await playground.setText('// from the first computer');
      await wiped.expectText('// from the first computer');
    });
  } finally {
    await server.close();
  }
});

test('a pair with long names shows both, and only the one whose secret was reset signs in again', async ({
  playground,
  page,
}) => {
  const server = await startServe();
  try {
    const teacher = await signInTeacher(server.url, server.key);
    const names = ['Alexandra-Ștefania Constantinescu-Dumitrescu', 'Bob'];
    const { code, learners } = await seedClassroom(teacher, { names });
    await joinClass(playground, plain(server.url), code, ...learners);
    await expect(nameButton(playground).getByText('Bob')).toBeInViewport({ ratio: 1 });

    const details = await teacher.call('resetSecret', { learnerId: learners[1].id });
    await status(playground).filter({ hasText: 'Not sent' }).click();
    await playground.button('Sign in again').click();
    await expect(page.getByRole('textbox', { name: 'card of' })).toHaveCount(1);
    await giveSecret(playground, details.learners[1]);
    await page.keyboard.press('Enter');
    await expect(status(playground)).toContainText('On the server');
  } finally {
    await server.close();
  }
});
