import { stringify } from 'yaml';
import { encodePackLink } from '../../src/packs/pack-file.ts';
import { MORNING, workFile } from '../unit/classroom/classroom.ts';
import { expect, Lesson, test } from './support/lesson.ts';

const RIGHT = 'Scrie("a");';

const packThatWants = (line: string, version: number) => ({
  'pack.yaml': stringify({
    format: 1,
    id: 'two',
    version,
    languages: ['en'],
    title: 'Two',
    steps: ['a', 'b'],
  }),
  ...step('a', { checks: [{ kind: 'play', title: 'It prints', console: [line] }] }),
  ...step('b', { startFrom: 'a', checks: [{ kind: 'play', title: 'It prints', console: ['a'] }] }),
});

const step = (id: string, fields: object) => ({
  [`${id}/step.yaml`]: stringify({ title: `Step ${id}`, ...fields }),
  [`${id}/text.en.md`]: 'Print it.',
  [`${id}/starter.js`]: '// here\n',
  [`${id}/solution.js`]: RIGHT,
});

async function addPack({ page, playground }: Lesson, files: Record<string, string>) {
  await page.goto(`#/add/${encodePackLink(files)}`);
  await page.getByRole('button', { name: /^(Add these lessons|Replace them)/ }).click();
  await expect(playground.button('Hand in')).toBeVisible();
}

test.use({ simpleEditor: true });

test('a verdict is about one text, and the step keeps the text that passed', async ({
  lesson,
  playground,
  page,
}) => {
  const ticks = page.locator('.check-list .isPassed');
  const notice = page.locator('.pass-notice');
  await addPack(lesson, packThatWants('a', 1));
  await lesson.open('two/a');
  await playground.setText('Scrie("wrong");');
  await lesson.check();
  await expect(lesson.verdict.getByRole('heading')).toHaveText('Not yet');
  await playground.setText(RIGHT);
  await expect(lesson.verdict.getByRole('heading')).toHaveText('Before the change');
  await expect(page.locator('.check-list .isFailed')).toHaveCount(0);

  // The text changes before the Worker can answer.
  await page.evaluate(async () => {
    const open = document.querySelector('ap-lesson-page').lesson;
    await Promise.all([open.check(), open.work.replace({ source: 'unchecked(' }, 'restore')]);
  });
  await expect(notice).toContainText('with an earlier answer');
  await expect(lesson.verdict).not.toContainText('Well done');
  await expect(ticks).toHaveCount(0);
  await playground.setText(RIGHT);
  await expect(lesson.verdict).toContainText('Well done');
  await playground.useTool('Reset');
  await expect(lesson.verdict).toContainText('Check again');
  await expect(ticks).toHaveCount(0);

  await lesson.open('two/b');
  await playground.expectText(RIGHT);
  await lesson.open('two/a');
  await playground.button('Bring back the answer that passed').click();
  await playground.expectText(RIGHT);
  await expect(notice).toHaveText('You have passed this step.');
  await expect(ticks).toHaveCount(1);

  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.locator('.pass-notice').waitFor();
  await playground.setText('// from the first tab');
  await expect(other.locator('.pass-notice')).toContainText('with an earlier answer');
  await expect(other.locator('.check-list .isPassed')).toHaveCount(0);
});

test('a new version of a pack checks the passed steps again, unopened', async ({
  lesson,
  playground,
  page,
}) => {
  await addPack(lesson, packThatWants('a', 1));
  await lesson.open('two/a');
  await playground.setText(RIGHT);
  await lesson.passAndGoOn('b');
  await lesson.pass();
  await playground.link('All the steps').click();
  await expect(page.getByText('You have finished every step')).toBeVisible();

  await addPack(lesson, packThatWants('b', 2));
  await expect(page.getByText('These lessons have changed')).toBeVisible();
  await expect(lesson.passedSteps).toHaveText(['Step b']);
  await expect(page.getByText('You have finished every step')).toBeHidden();
  await page.goto('#/');
  await expect(page.locator('.pack-card', { hasText: 'to look at again' })).toContainText('1 of 2 steps');
  await lesson.open('two/a');
  await expect(page.locator('.pass-notice')).toContainText('its checks have changed');
  await playground.setText('Scrie("b");');
  await lesson.pass();
  await page.goto('#/pack/two');
  await expect(lesson.passedSteps).toHaveText(['Step a', 'Step b']);
});

test('a verdict that rests on the design goes stale with it', async ({ lesson, playground, page }) => {
  const design = (rows: string[]) => stringify({ screens: [{ name: 'Start', rows }] });
  const blank = Array(10).fill('.'.repeat(10));
  await addPack(lesson, {
    'pack.yaml': stringify({ format: 1, id: 'two', languages: ['en'], title: 'Two', steps: ['look', 'a'] }),
    'look/step.yaml': stringify({
      kind: 'interface',
      title: 'Look',
      checks: [{ kind: 'screens', title: 'One' }],
    }),
    'look/text.en.md': 'Paint it.',
    'look/starter.yaml': design(blank),
    'look/solution.yaml': design(['R'.repeat(10), ...blank.slice(1)]),
    ...step('a', { goal: false, checks: [{ kind: 'painted', title: 'As painted' }] }),
  });
  await lesson.open('two/look');
  await lesson.paint('red', '2,2');
  await lesson.passAndGoOn('a');
  await playground.setText('Aprinde(2, 2, ROSU);');
  await lesson.pass();
  await lesson.open('two/look');
  await expect(page.locator('.pass-notice')).toHaveText('You have passed this step.');
  await lesson.paint('red', '3,3');
  await expect(page.locator('.check-list .isPassed')).toHaveCount(0);
  await lesson.open('two/a');
  await expect(page.locator('.pass-notice')).toContainText('your design has changed since');
  await expect(page.locator('.check-list .isPassed')).toHaveCount(0);
});

test('a pass of release 1 finds its text, for the learner and the teacher alike', async ({
  lesson,
  playground,
  page,
}) => {
  const old = JSON.parse(workFile('Ana', { a: 'broken(' }, { pack: 'two', since: MORNING }));
  old.versions = [
    { id: '1', workId: 'lesson/two/a', at: MORNING + 400, reason: 'run', content: { source: RIGHT } },
  ];
  const file = { name: 'ana.aprinde', buffer: Buffer.from(JSON.stringify(old)) };
  await addPack(lesson, packThatWants('a', 1));
  await page.goto('#/class');
  await page.getByRole('combobox', { name: 'Pack' }).selectOption('two');
  await playground.chooseFile(file, () => playground.button('Add files').click());
  await page.getByRole('link', { name: /passed earlier$/ }).click();
  await playground.expectText(RIGHT);
  await expect(page.getByText('The answer passes every check.')).toBeVisible();
  await playground.button('Show the latest version').click();
  await playground.expectText('broken(');
  await expect(page.locator('.verdict.failed')).toBeVisible();

  await page.goto('#/programs');
  await playground.chooseFile(file, () => playground.button('Open a file').click());
  await playground.button('Done').click();
  await lesson.open('two/a');
  await playground.button('Bring back the answer that passed').click();
  await playground.expectText(RIGHT);
  await expect(page.locator('.check-list .isPassed')).toHaveCount(1);
});
