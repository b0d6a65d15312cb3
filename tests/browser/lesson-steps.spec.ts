import { screenToRows } from '../../sandbox/screen.ts';
import { expect, test } from './support/lesson.ts';

const ARROWS = `if (tasta === 'sus') y++;
  if (tasta === 'jos') y = y - 1;
  if (tasta === 'stanga') x = x - 1; // mine`;

async function shown(leds) {
  const screen = await leds.evaluate(({ screen }) => ({ ...screen, points: [...screen.points] }));
  return screenToRows({ ...screen, points: Uint8Array.from(screen.points) });
}

test.use({ simpleEditor: true });

test('sees both screens of a failure, and replays its keys', async ({ lesson, playground }) => {
  await lesson.open('primii-pasi/taste');
  await lesson.edit({ '// The other three arrows go here': ARROWS.replace('y++', 'y = y + 2') });
  await lesson.check();
  await expect(lesson.verdict.getByRole('heading')).toHaveText('Not yet');
  await expect(lesson.verdict.locator('kbd')).toHaveCount(1);
  const screen = (name: string) =>
    lesson.verdict.locator('figure', { hasText: name }).locator('ap-led-screen');
  expect((await shown(screen('What it should be'))).indexOf('....R.....')).toBe(4);
  expect((await shown(screen('Yours'))).indexOf('....R.....')).toBe(3);
  const marks = await screen('Yours').evaluate(({ marks }) => marks.map(({ x, y }) => `${x},${y}`));
  expect(marks.sort()).toEqual(['5,6', '5,7']);

  await playground.expectLit({ '5,5': 'R' });
  await playground.button('Show me on the screen').click();
  await playground.expectLit({ '5,7': 'R' });
});

test('reads the time that passed before a failure as one wait', async ({ lesson }) => {
  await lesson.open('primii-pasi/animeaza');
  await lesson.check();
  await expect(lesson.verdict.getByText('After:')).toHaveText(/^\s*After:\s+\d+ ms\s*$/);
});

test('watches a long check advance, cancels it, and checks again', async ({ lesson, playground }) => {
  await lesson.open('x-si-0/joc-complet');
  const solution = await lesson.page
    .locator('ap-lesson-page')
    .evaluate((host) => host.lesson.exercise.solution.source);
  // Idle work on every key makes the whole check last far longer than this test.
  const dawdling = solution.replace('function LaTasta(ev) {', '$&for (let i = 0; i < 50000; i++) {}');
  expect(dawdling).not.toBe(solution);
  await playground.setText(dawdling);
  await lesson.check();
  const progress = lesson.verdict.getByRole('progressbar');
  await expect.poll(() => progress.evaluate(({ value }) => value)).toBeGreaterThan(0);
  await playground.button('Cancel').click();
  await expect(lesson.verdict).toHaveText('');

  await playground.setText('Aprinde(1, 1);');
  await lesson.check();
  await expect(lesson.verdict.getByRole('heading')).toHaveText('Not yet');
});

test('opens hints one at a time, and finds them open after a reload', async ({
  lesson,
  playground,
  page,
}) => {
  await lesson.open('primii-pasi/primul-punct');
  await expect(lesson.hints).toHaveCount(0);
  await playground.button('Hint 1 of 3').click();
  await playground.button('Hint 2 of 3').click();
  await expect(lesson.hints).toHaveCount(2);
  const texts = await lesson.hints.allTextContents();
  await page.reload();
  await expect(lesson.hints).toHaveText(texts);
  await expect(playground.button('Hint 3 of 3')).toBeVisible();
});

test('goes on from their own program once it has passed, or takes the ready-made start', async ({
  lesson,
  playground,
  page,
}) => {
  await lesson.open('primii-pasi/taste');
  await lesson.edit({ '// The other three arrows go here': ARROWS });
  const mine = await playground.text();
  await lesson.open('primii-pasi/margini');
  await expect(page.getByText('You are starting from the ready-made program.')).toBeVisible();
  await playground.editor.waitFor({ state: 'attached' });
  const readyMade = await playground.text();
  expect(readyMade).not.toContain('// mine');

  await lesson.open('primii-pasi/taste');
  await lesson.passAndGoOn('margini');
  await playground.expectText(mine);
  await playground.button('Use the ready-made start').click();
  await playground.expectText(readyMade);
  await playground.button('Go on with my program').click();
  await playground.expectText(mine);
});

test('predicts a value, and can run the program only after trying', async ({ lesson, playground, page }) => {
  await lesson.open('primii-pasi/ghiceste-valoarea');
  const answer = page.getByRole('textbox', { name: /^What is the value of x/ });
  await answer.fill('7');
  await expect(playground.button('Run')).toBeHidden();
  await answer.press('Enter');
  await expect(lesson.verdict.getByRole('heading')).toHaveText('Not yet');
  await playground.run();
  await expect(playground.console).toContainText('10');
  await answer.fill('10');
  await lesson.pass();
});

test('has their own painted screen as the goal, and passes by drawing it', async ({
  lesson,
  playground,
  page,
}) => {
  await lesson.open('labirint/interfata');
  await page.locator('ap-design-editor').getByText('Victory').click();
  await lesson.paint('yellow', '2,1');
  await lesson.open('labirint/schelet');
  const goal = () => shown(page.locator('ap-goal:visible ap-led-screen'));
  await expect.poll(goal).toEqual([...Array(9).fill('..........'), '.G........']);
  await playground.setText('Aprinde(2, 1, GALBEN);');
  await lesson.pass();
});

test('gets the right design tool in a step that is opened directly', async ({ lesson }) => {
  await lesson.open('x-si-0/variabile');
  await expect(lesson.row('Variable 1')).toBeVisible();
});

test('on a phone, reads the solution at full width, and sees each hint and verdict', async ({
  lesson,
  playground,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await lesson.open('primii-pasi/bucla-for');
  await playground.button('The solution').click();
  await expect(playground.dialog.locator('pre')).toContainText('for (let');
  await expect(playground.dialog).not.toContainText('My attempt');
  await page.keyboard.press('Escape');

  const workTab = page.getByRole('tab', { name: 'Work' });
  await lesson.open('primii-pasi/primul-punct');
  await workTab.click();
  const [check, tools] = await Promise.all(
    ['Check', 'More tools'].map((name) => playground.button(name).boundingBox()),
  );
  expect(tools.y).toBe(check.y);
  await lesson.check();
  await expect(lesson.verdict.getByRole('heading')).toHaveText('Not yet');
  await playground.button('Hint 1 of 3').click();
  await expect(lesson.hints).toBeInViewport({ ratio: 0.95 });

  await lesson.open('primii-pasi/culori');
  await workTab.click();
  await playground.run(`${'\n'.repeat(40)}Aprinde(4 7);`);
  await expect(page.locator('.plain-problem .fix')).toBeVisible();
  await expect(page.locator('.cm-activeLine')).toBeInViewport({ ratio: 0.9 });
  await lesson.check();
  await expect(lesson.verdict.getByText('Put a comma')).toBeInViewport({ ratio: 0.9 });

  await lesson.open('primii-pasi/ghiceste-valoarea');
  await workTab.click();
  await expect(playground.game).toBeHidden();
  await page.getByRole('textbox', { name: /^What is the value of x/ }).fill('7');
  await page.keyboard.press('Enter');
  await expect(lesson.verdict.getByRole('heading')).toBeInViewport();

  await lesson.open('primii-pasi/prinde-steaua');
  await page.getByTitle('All the steps').click();
  await expect(playground.dialog.locator('[aria-current="step"]')).toBeInViewport();
});

test('a failure late in a game of Pong gives the time, not every key', async ({ lesson, playground }) => {
  await lesson.open('arcade/tot-mai-repede');
  await lesson.check();
  await expect(lesson.verdict).toContainText(/After \d+ s of play/);
  await expect(lesson.verdict.locator('kbd')).toHaveCount(0);
  await expect(playground.button('Show me on the screen')).toBeVisible();
});
