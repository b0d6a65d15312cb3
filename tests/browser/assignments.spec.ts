import { readFileSync } from 'node:fs';
import { seedClassroom, signInTeacher } from '../unit/support/class-client.ts';
import { violations } from './support/access-audit.ts';
import { joinClass } from './support/people.ts';
import { expect, test, type Playground } from './support/playground.ts';
import { startServe } from './support/serve.ts';

test.use({ simpleEditor: true });

const TITLE = 'A <b>smile</b>';
const solutionOf = (step) => readFileSync(`lessons/primii-pasi/${step}/solution.js`, 'utf8');
const solution = (learner: Playground) => learner.button('The solution');
const hint = ({ page }: Playground) => page.getByRole('button', { name: /^Hint 1/ });
const lesson = ({ page }: Playground) => page.locator('ap-lesson-text');
const toDo = ({ page }: Playground) => page.getByRole('region', { name: 'To do' });

async function look({ page }: Playground, name: string) {
  expect(await violations(page), name).toEqual([]);
}

async function pass(learner: Playground, step: string) {
  await learner.setText(solutionOf(step));
  await learner.button('Check').click();
  await expect(learner.page.locator('.verdict.passed')).toBeVisible();
}

test('an assignment is set, done, missed and made up, and holds back its help, on plain http', async ({
  playground: ana,
  newProfile,
}) => {
  test.slow();
  const [teacher, pair] = [await newProfile(), await newProfile()];
  const server = await startServe();
  try {
    const site = server.url.replace('127.0.0.1', 'classroom.test');
    const owner = await signInTeacher(server.url, server.key);
    const names = ['Ana', 'Bob', 'Cora', 'Dan'];
    const { id: classroomId, code, learners } = await seedClassroom(owner, { names, pack: 'primii-pasi' });
    const row = (name) =>
      teacher.page
        .getByRole('row', { name: new RegExp(`^${name}`) })
        .getByRole('cell')
        .first();
    const change = async (more) => {
      const [assignment] = await owner.call('classroomAssignments', { classroomId });
      await owner.call('saveAssignment', { ...assignment, ...more });
    };

    await test.step('the teacher sets two steps for three learners', async () => {
      const { page } = teacher;
      await page.goto(`${site}#/teacher/${server.key}`);
      await page.getByRole('heading', { name: 'My classes' }).waitFor();
      await page.goto(`${site}#/room/${classroomId}`);
      await teacher.link('Assignments').click();
      await teacher.link('New assignment').click();
      await page.getByLabel('Title').fill(TITLE);
      await teacher.button('Set the assignment').click();
      await expect(page.locator('form').getByRole('alert')).toContainText('Choose from 1 to 50 steps');
      for (const label of [/Colours/, /Your first point/, 'Some learners', /^Ana$/, /^Bob$/, /^Cora$/])
        await page.getByLabel(label).check();
      await page.getByLabel('Learners can ask for hints').uncheck();
      await look(teacher, 'form');
      await teacher.button('Set the assignment').click();
      await expect(page.getByRole('rowheader')).toHaveText(['Ana', 'Bob', 'Cora']);
    });

    await test.step('Home starts with it, and a solution opens with a pass, though the server hears nothing', async () => {
      await joinClass(ana, site, code, learners[0]);
      await owner.call('comment', {
        learnerId: learners[0].id,
        id: 'c1',
        workId: 'lesson/primii-pasi/culori',
        text: 'Mind the stem.',
      });
      await expect(ana.page.getByRole('main').getByRole('heading').first()).toHaveText('To do');
      await expect(ana.page.getByRole('region', { name: 'From your teacher' })).toContainText(
        'Mind the stem.',
      );
      await look(ana, 'home');
      await toDo(ana)
        .getByRole('link', { name: new RegExp(`^Begin.*${TITLE}`) })
        .click();
      await expect(lesson(ana)).toContainText('turned hints off');
      await look(ana, 'lesson');
      let isAway = true;
      await ana.page.route('**/api/*', (route) => (isAway ? route.abort() : route.fallback()));
      await ana.page.routeWebSocket('**/live', (socket) =>
        isAway ? socket.close() : socket.connectToServer(),
      );
      await ana.page.reload();
      await expect(lesson(ana)).toContainText('once you have passed');
      await expect(solution(ana).or(hint(ana))).toHaveCount(0);
      await pass(ana, 'primul-punct');
      await expect(solution(ana)).toBeVisible();
      await ana.page.goto(site);
      await expect(toDo(ana)).toContainText(/0 of 2 done.*passed 1 step here/s);
      isAway = false;
      await toDo(ana)
        .getByRole('link', { name: /^(Begin|Go on)/ })
        .click();
      await expect(lesson(ana).getByRole('heading', { level: 1 })).toHaveText('Colours');
      await pass(ana, 'culori');
      await expect(row('Ana')).toHaveText('Done');
    });

    await test.step('one member’s pass opens nothing for a pair', async () => {
      await joinClass(pair, site, code, learners[0], learners[1]);
      await expect(toDo(pair)).toContainText('Still to do for: Bob');
      await toDo(pair)
        .getByRole('link', { name: /^(Begin|Go on)/ })
        .click();
      await expect(lesson(pair)).toContainText('once you have both passed');
      await expect(solution(pair)).toHaveCount(0);
      await pass(pair, 'primul-punct');
      await expect(solution(pair)).toBeVisible();
      await pair.link('On with the assignment').click();
      await expect(lesson(pair).getByRole('heading', { level: 1 })).toHaveText('Colours');
    });

    await test.step('the date is the server’s, whatever a computer’s own says', async () => {
      await change({ help: { hints: true, solutions: 'after-due' } });
      await expect(hint(pair)).toBeVisible();
      await pair.page.clock.setFixedTime(Date.UTC(2098, 0));
      await pair.page.reload();
      await expect(lesson(pair)).toContainText('by the clock of the class’s server');
      await expect(solution(pair)).toHaveCount(0);
      await change({ dueAt: Date.now() });
      await expect(solution(pair)).toBeVisible();
      await pass(pair, 'culori');
      await teacher.page.reload();
      for (const [name, state] of Object.entries({ Ana: 'Done', Bob: 'Late', Cora: 'Missing' }))
        await expect(row(name)).toHaveText(state);
      await look(teacher, 'table');
    });

    await test.step('a finished game’s code is a solution too, until the assignment is deleted', async () => {
      await change({ steps: ['x-si-0/joc-complet'], help: { hints: true, solutions: 'never' } });
      await expect(hint(pair)).toBeVisible();
      await pair.page.goto(site);
      await expect(toDo(pair)).toContainText('Missing');
      await pair.page.goto(`${site}#/play/x-si-0/code`);
      await expect(pair.page.getByRole('main').getByRole('alert')).toContainText(
        'your teacher has hidden it',
      );
      await change({ steps: ['morpion/jeu-complet'] });
      await pair.page.goto(`${site}#/online`);
      await ana.page.goto(`${site}#/online`);
      for (const learner of [pair, ana]) await learner.button('Enter the lobby').click();
      await pair.page.getByLabel('The game that I offer').selectOption('morpion');
      await pair.button('Challenge').click();
      await ana.button('Accept').click();
      await expect(pair.caption).toContainText('Your move!');
      await pair.button('Leave the game').click();
      await pair.button('End it, to look back').click();
      for (const way of [
        pair.link('See the code'),
        pair.link('Make my copy'),
        pair.button('Rewind the game'),
      ]) {
        await pair.page.goto(`${site}#/online`);
        await way.click();
        await expect(pair.page.getByText('your teacher has hidden it')).toBeVisible();
      }
      await pair.link('Go to the home page').click();
      await teacher.button('Delete the assignment').click();
      await teacher.dialog.getByRole('button', { name: 'Delete the assignment' }).click();
      await expect(teacher.page.getByText('no assignments yet')).toBeVisible();
      await expect(toDo(pair)).toHaveCount(0);
    });
  } finally {
    await server.close();
  }
});
