import { workFile } from '../unit/classroom/classroom.ts';
import { DOUBLES, GRADED_PACK, GUESSES, HIDDEN, saying } from '../unit/classroom/graded-pack.ts';
import { seedClassroom, signInTeacher } from '../unit/support/class-client.ts';
import { spills, violations } from './support/access-audit.ts';
import { joinClass } from './support/people.ts';
import { expect, test } from './support/playground.ts';
import { startServe } from './support/serve.ts';

const ANSWERS = {
  Ana: { double: DOUBLES, why: saying('Less typing') },
  Bob: { double: GUESSES, why: saying('less  typing') },
  '=Cora': { double: GUESSES, why: saying('<b>For fun</b>') },
};

const group = (page, name) => page.getByRole('group', { name, exact: true });
const points = (page, name) => group(page, name).getByRole('textbox', { name: /^Points/ });
const row = (page, name) => page.getByRole('row', { name: new RegExp(`^${name}`) });
const linesOf = ({ buffer }) => buffer.toString().trim().split('\r\n').slice(1);

async function look(page) {
  expect(await violations(page)).toEqual([]);
  const size = page.viewportSize();
  await page.setViewportSize({ width: 320, height: 640 });
  expect(await spills(page)).toEqual([]);
  await page.setViewportSize(size);
}

test.use({ simpleEditor: true });

test('a teacher marks a class from the keyboard, prints and releases, and a learner reads their own sheet', async ({
  playground: teacher,
  page,
  newProfile,
}) => {
  test.slow();
  const server = await startServe();
  try {
    const site = server.url.replace('127.0.0.1', 'classroom.test');
    const owner = await signInTeacher(server.url, server.key);
    const { id, code, learners } = await seedClassroom(owner, {
      names: Object.keys(ANSWERS),
      pack: GRADED_PACK,
    });
    await owner.call('saveAssignment', {
      id: 'a1',
      classroomId: id,
      title: 'Homework',
      steps: ['graded/double', 'graded/why'],
      dueAt: Date.UTC(2099, 0),
      help: { hints: true, solutions: 'never' },
    });
    for (const learner of learners)
      for (const [stepId, answer] of Object.entries(ANSWERS[learner.name])) {
        await learner.save(`lesson/graded/${stepId}`, answer);
        await learner.call('checkStep', { packId: 'graded', stepId });
      }
    await page.goto(`${site}#/teacher/${server.key}`);
    await page.getByRole('heading', { name: 'My classes' }).waitFor();
    await page.goto(`${site}#/room/${id}`);
    await teacher.link('Grades').click();
    await teacher.link('Homework').click();
    await expect(page.getByRole('link', { name: /2\. Why functions: waits/ })).toHaveCount(3, {
      timeout: 60_000,
    });
    await expect(page.getByRole('link', { name: /1\. Double it: \d/ })).toHaveCount(3, { timeout: 60_000 });

    await test.step('like answers are marked at once, and a wrong number holds the focus', async () => {
      await teacher.link('Mark by hand').click();
      await expect(points(page, 'Ana, Bob')).toBeFocused();
      await page.keyboard.type('4,5');
      await page.keyboard.press('Tab');
      await page.keyboard.type('Good\n9\n');
      await expect(group(page, '=Cora')).toContainText(/<b>For fun<\/b>.*Not saved.*from 0 to 5/s);
      await expect(group(page, 'Ana, Bob').getByRole('status')).toHaveText('Saved');
      await look(page);
      await page.keyboard.press('Backspace');
      await page.keyboard.type('1\n');
      await expect(page.locator('.go-on')).toBeFocused();
      await teacher.button('Mark Bob separately').click();
      await expect(points(page, 'Bob')).toBeFocused();
      await page.keyboard.type('3');
      await page.goBack();
      await expect(row(page, 'Bob')).toContainText('5.50');
    });

    await test.step('a cell leads to that learner alone', async () => {
      await teacher.link('Bob, 1. Double it: 2').click();
      await expect(points(page, 'Bob')).toBeFocused();
      await expect(group(page, 'Bob')).toContainText(HIDDEN[0]);
      await page.keyboard.type('0\n');
      await teacher.link('Back to the grades').click();
      const csv = await teacher.download(() => teacher.button('Export grades').click());
      expect(linesOf(csv)).toEqual([
        "'=Cora,3.7,3,2,1,,",
        'Ana,9.55,9.5,5,4.5,,(2) Good',
        'Bob,3.7,3,0,3,,(2) Good',
      ]);
      await look(page);
    });

    await test.step('each sheet is printed on a page of its own', async () => {
      await teacher.link('Learners’ sheets').click();
      await page.getByRole('textbox', { name: /^Bob: a comment/ }).fill('See me');
      await page.keyboard.press('Enter');
      await expect(page.getByRole('article').last()).toContainText('See me');
      await look(page);
      expect((await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(3);
      await teacher.link('Back to the grades').click();
    });

    await test.step('the learner sees it from the release until it is hidden again', async () => {
      const bob = await newProfile();
      await joinClass(bob, site, code, learners[1]);
      await teacher.button('Release to learners').click();
      await expect(page.getByText('who see their own sheet: 3 of 3')).toBeVisible();
      await bob.page.getByRole('link', { name: /^My grades/ }).click();
      const sheet = bob.page.getByRole('article');
      await expect(sheet).toContainText(/3\.70 \/ 10.*See me.*A hidden check did not pass.*Good/s);
      await expect(sheet).not.toContainText(HIDDEN[0]);
      await look(bob.page);
      await teacher.button('Hide from learners').click();
      await expect(bob.page.getByText('You have no grades yet')).toBeVisible();
    });

    // Work that is not due yet counts in the average only while it is released.
    await teacher.button('Release to learners').click();
    await expect(page.getByText('who see their own sheet: 3 of 3')).toBeVisible();
    await teacher.link('Gradebook').click();
    await page.getByRole('combobox', { name: 'Grades out of' }).selectOption('20');
    await expect(row(page, 'Ana')).toContainText('19.00');
    const book = await teacher.download(() => teacher.button('Export the gradebook').click());
    expect(linesOf(book)).toEqual(["'=Cora,6,6", 'Ana,19,19', 'Bob,6,6']);
    await look(page);
  } finally {
    await server.close();
  }
});

test('marks that are given from files outlast a reload, and are not emptied unasked', async ({
  playground,
  page,
}) => {
  const draft = JSON.parse(workFile('Teacher', { point: { source: '', answer: GRADED_PACK } }));
  Object.assign(draft.works[0], { id: 'draft/one', name: 'Doubles' });
  const fileOf = (text) => ({ name: 'work.aprinde', buffer: Buffer.from(text) });
  await page.goto('#/programs');
  await playground.chooseFile(fileOf(JSON.stringify(draft)), () =>
    page.getByRole('button', { name: /^Open/ }).first().click(),
  );
  await expect(playground.dialog).toContainText('Added (1)');
  await page.goto('#/class');
  await playground.chooseFile(fileOf(workFile('Bob', ANSWERS.Bob, { pack: 'graded' })), () =>
    playground.button('Add files').click(),
  );
  await expect(page.getByText('Every answer has been checked.')).toBeVisible({ timeout: 60_000 });
  await expect(page.getByText('stays in this browser until you empty')).toBeVisible();

  await playground.link('Grades').click();
  await playground.link('Mark by hand').click();
  await expect(points(page, 'Bob')).toBeFocused();
  await page.keyboard.type('4\n\n');
  await expect(row(page, 'Bob')).toContainText('6.40');
  await page.reload();
  await expect(row(page, 'Bob')).toContainText('6.40', { timeout: 60_000 });

  await playground.link('Back to the class').click();
  await playground.button('Empty the overview').click();
  await expect(playground.dialog).toContainText('points and comments that you have given go too');
  await playground.dialog.getByRole('button', { name: 'Empty the overview' }).click();
  await expect(page.locator('.overview-drop')).toBeVisible();
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('class-marks');
  await playground.button('Undo').click();
  await playground.link('Grades').click();
  await expect(row(page, 'Bob')).toContainText('6.40');
});
