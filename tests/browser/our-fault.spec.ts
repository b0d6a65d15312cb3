import { readFileSync } from 'node:fs';
import { expect, test } from './support/lesson.ts';

const BUG = readFileSync(new URL('../fixtures/break-host.js', import.meta.url), 'utf8');
const OURS = 'The fault is ours, not yours.';

test.use({ simpleEditor: true });

test('a fault of ours in a run or a check is not blamed on the learner', async ({
  context,
  lesson,
  playground,
  page,
}) => {
  await context.route('**/assets/worker-*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: BUG + (await response.text()) });
  });
  const logged = [];
  page.on('console', (message) => logged.push(message.text()));
  await lesson.open('primii-pasi/bucla-for');
  await playground.setText('Scrie("break the host");');
  await lesson.check();
  await expect(playground.dialog).toContainText(OURS);
  await page.keyboard.press('Escape');
  await expect(lesson.verdict.getByRole('heading')).toHaveCount(0);

  await playground.run();
  await expect(playground.status).toContainText(OURS);
  await playground.run('Aprinde(1, 1);');
  await playground.expectLit({ '1,1': '#' });
  // The browser's console keeps the error, for whoever reports it.
  expect(logged.join()).toContain('Uncaught TypeError: A planted bug');
  // A spare Worker may still be loading.
  await context.unrouteAll({ behavior: 'ignoreErrors' });
});
