import { LIGHT_PACK, RIGHT, SWAPPED } from '../unit/classroom/classroom.ts';
import { LivePage, seedClassroom, signInTeacher, workOf } from '../unit/support/class-client.ts';
import { audit } from './support/access-audit.ts';
import { expectNoDrift } from './support/learner-grid.ts';
import { expect, test as base } from './support/playground.ts';
import { startServe } from './support/serve.ts';

const POINT = 'lesson/light/point';
const GAME = `// Ana's game
let x = 0;
AscultaTaste(() => {
  x++;
  Aprinde(x, 1);
  Mesaj('Well done, Ana');
});`;

const test = base.extend({
  /** Starts a server with one class, and opens its room as the teacher, on plain http. */
  openRoom: async ({ page }, use) => {
    const server = await startServe();
    await use(async (options) => {
      const teacher = await signInTeacher(server.url, server.key);
      const classroom = await seedClassroom(teacher, options);
      const site = server.url.replace('127.0.0.1', 'classroom.test');
      await page.setViewportSize({ width: 1366, height: 680 });
      await page.goto(`${site}#/teacher/${server.key}`);
      await page.getByRole('link', { name: classroom.name }).first().waitFor();
      await page.goto(`${site}#/room/${classroom.id}`);
      return { ...classroom, server, teacher };
    });
    await server.close();
  },
});

const tile = (page, name) => page.getByRole('list', { name: 'Screens' }).getByRole('link', { name });

async function sitAt(workId, ...learners) {
  const seat = await LivePage.open(
    learners[0].url,
    learners.map(({ token }) => token),
  );
  seat.send({ type: 'presence', place: { workId, title: 'A title' }, screen: ['R.', '..'] });
  return seat;
}

async function check(learner, source, times = 1) {
  await learner.save(POINT, source);
  const seat = await learner.connect();
  for (let press = 0; press < times; press++) {
    await learner.call('checkStep', { packId: 'light', stepId: 'point' });
    await seat.next('marked');
  }
  seat.socket.close();
}

test('the teacher sees 28 at a glance, answers the queue, directs the room and is told of a lost server', async ({
  page,
  playground,
  openRoom,
}) => {
  const others = Array.from({ length: 24 }, (_, index) => `Pupil ${index + 1}`);
  const { id, learners, server, teacher } = await openRoom({
    names: ['<b>Ana</b>', 'Bob', 'Cip', 'Dan', ...others],
    pack: LIGHT_PACK,
  });
  const [ana, bob, cip, dan] = learners;
  const places = () =>
    page
      .locator('.tile')
      .evaluateAll((all) => all.map((one) => `${one.hash} ${one.offsetLeft} ${one.offsetTop}`));
  await expect(page.getByText('Live · 0 of 28 here')).toBeVisible();
  await Promise.all(learners.slice(4, 27).map((learner) => sitAt('lesson/light/guess', learner)));
  await expect(page.getByText('Live · 23 of 28 here')).toBeVisible();
  const before = await places();

  await Promise.all([check(ana, SWAPPED, 3), check(bob, SWAPPED), check(cip, RIGHT)]);
  const [anaSeat] = await Promise.all([sitAt(POINT, ana), sitAt(POINT, bob), sitAt(POINT, cip, dan)]);
  await expect(tile(page, /^<b>Ana<\/b>\. 1\. A point: failing\. .*The same failure 3 times/)).toBeVisible();
  await expect(tile(page, /^Cip and Dan\. 1\. A point: passed/)).toBeVisible();
  await expect(page.getByRole('article')).toContainText(/2 learners.*x comes first\.\s+<b>Ana<\/b>\s*Bob/s);
  await expect(page.locator('.tile').last()).toBeInViewport({ ratio: 1 });

  for (const learner of [bob, ana]) await learner.call('askForHelp', { workId: POINT });
  const queue = page.getByRole('region', { name: 'Waiting for help' }).getByRole('listitem');
  await expect(queue).toHaveText([/Bob/, /Ana/]);
  expect(await places()).toEqual(before);
  await playground.button('Helped: Bob').dblclick({ delay: 200 });
  await expect(queue).toHaveText([/Ana/]);

  await playground.button('Eyes to the front').click();
  await anaSeat.next('view', ({ view }) => view.attentionSince);
  await playground.button('Back to work').click();
  await expect(playground.button('Eyes to the front')).toHaveAttribute('aria-pressed', 'false');
  await playground.button('Everyone to a step').click();
  await playground.button('Everyone to this step').click();
  const { view } = await anaSeat.next('view', ({ view }) => view.destination);
  expect(view).toMatchObject({ destination: { stepId: 'guess' }, help: { workId: POINT } });
  expect(view.attentionSince).toBeUndefined();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await audit(page)).toEqual([]);

  await playground.link('Steps').click();
  await expect(page.getByRole('link', { name: 'Cip, 1. A point: passed, open now' })).toBeVisible();
  await expect(page.getByRole('row', { name: 'Not here: Pupil 24' })).toBeVisible();
  await expect(page.locator('tfoot tr').first().getByRole('cell')).toHaveText(['2', '', '']);
  await expectNoDrift(page);

  await teacher.call('givePack', { classroomId: id, packId: 'primii-pasi' });
  anaSeat.send({ type: 'presence', place: { workId: 'lesson/primii-pasi/steagul', title: 'A title' } });
  await page.getByRole('combobox', { name: 'Pack' }).selectOption('primii-pasi');
  await expect(page.getByRole('link', { name: /^<b>Ana<\/b>, 4b\. .*open now$/ })).toBeInViewport();
  expect(await page.locator('ap-learner-grid').evaluate((grid) => grid.scrollWidth - grid.clientWidth)).toBe(
    0,
  );
  await page.getByRole('checkbox', { name: 'Show every practice step' }).check();
  await expect(page.getByRole('columnheader', { name: /^4a\. / })).toBeVisible();

  await server.kill();
  await expect(page.getByRole('alert')).toContainText('no longer live');
  await expect(playground.button('Eyes to the front')).toBeDisabled();
});

test('the teacher rewinds a learner’s last run, comments on a line, and projects it without the name', async ({
  page,
  playground,
  openRoom,
}) => {
  const { learners } = await openRoom({ pack: LIGHT_PACK });
  const [ana] = learners;
  const inputs = ['a', 'b', 'c'].map((key, index) => ({ kind: 'key', key, at: 100 * (index + 1) }));
  await check(ana, GAME);
  await ana.call('keepRun', { workId: POINT, run: { text: GAME, recording: { seed: 1, inputs }, turn: 3 } });
  await sitAt(POINT, ana);
  await tile(page, /^Ana\. 1\./).click();

  const lit = () =>
    page
      .locator('ap-debug-screen ap-led-screen')
      .evaluate(({ screen }) => screen.points.filter(Boolean).length);
  await page.getByText('At the end, after').waitFor();
  await expect.poll(lit).toBe(3);
  await expect(page.locator('.verdict.failed')).toBeVisible();
  const keyBefore = page.locator('ap-debug-controls .timeline > button').first();
  for (const count of [2, 1]) {
    await keyBefore.click();
    await expect.poll(lit).toBe(count);
  }

  await playground.editor.waitFor({ state: 'attached' });
  await page.locator('ap-code-editor').getByText('x++').click();
  await page.keyboard.type('no');
  await page.getByRole('textbox', { name: 'A comment for the learner' }).fill('<i>Why</i> here?');
  await playground.button('Send').dblclick();
  const comments = page.getByRole('region', { name: 'Comments', exact: true }).getByRole('listitem');
  await expect(comments).toHaveText([/Line 4 · <i>Why<\/i> here\?\s+Not read yet/]);
  const sent = (await ana.call('myClassroom')).comments;
  expect(sent).toMatchObject([{ line: { number: 4, text: '  x++;' } }]);
  await ana.call('readComments', { commentIds: [sent[0].id] });
  await expect(comments).toHaveText([/\sRead ·/]);

  await ana.save(POINT, `${GAME}\n// More`);
  await expect(page.getByText('There is newer work.')).toBeVisible();
  expect([await playground.text(), await lit()]).toEqual([GAME, 1]);
  await playground.button('Show it').click();
  await playground.expectText(`${GAME}\n// More`);
  await playground.button('Their last run').click();
  await expect(page.getByText('This is the code of the last run. It has changed since.')).toBeVisible();
  await playground.expectText(GAME);

  await playground.link('On the projector').click();
  await playground.expectLit({ '1,1': '#', '2,1': '#', '3,1': '#' });
  await expect(playground.caption).toHaveText('Well done, ___');
  await expect(page.locator('body')).toContainText('AscultaTaste');
  const shown = [await page.title(), page.url(), await page.locator('body').innerText()].join();
  expect(shown).toContain('AscultaTaste');
  expect(shown).not.toMatch(/Ana|Why/);

  await page.goBack();
  await playground.button('Remove the comment').click();
  await expect(comments).toHaveCount(0);
  expect((await ana.call('myClassroom')).comments).toEqual([]);

  await ana.sync({
    works: [{ work: { ...workOf('program/a', { source: 'Stinge(1, 1);' }), name: '<b>Mine' } }],
  });
  await page.getByText('Their own programs').click();
  await playground.link('<b>Mine').click();
  await playground.expectText('Stinge(1, 1);');

  const works = await page.evaluate(async () => {
    const resultOf = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const worksIn = async ({ name }) => {
      const database = await resultOf(indexedDB.open(name));
      const stores = ['works', 'versions', 'progress'];
      return Promise.all(
        stores.map((store) => resultOf(database.transaction(store).objectStore(store).getAll())),
      );
    };
    return Promise.all((await indexedDB.databases()).map(worksIn));
  });
  expect(works.length).toBeGreaterThan(0);
  expect(works.flat(2)).toEqual([]);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('AscultaTaste');
});
