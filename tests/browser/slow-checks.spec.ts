import { readFileSync } from 'node:fs';
import { expect, test } from './support/lesson.ts';

const RACING_CLOCK = readFileSync(new URL('../fixtures/out-of-time.js', import.meta.url), 'utf8');

test.use({ simpleEditor: true });

test('a check tells an endless loop, names a busy one, and gives no verdict when the clock ends it', async ({
  context,
  lesson,
  playground,
}) => {
  await context.route('**/assets/worker-*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: RACING_CLOCK + (await response.text()) });
  });
  await lesson.open('primii-pasi/bucla-for');
  await playground.setText('let y = 1;\nwhile (y < 11) { Aprinde(3, y); }');
  await lesson.check();
  await expect(lesson.verdict).toContainText('line 2 does not end, because y never changes');

  // More than a second's work on any computer.
  await playground.setText('const v = Vector(5000);\n\nfor (let n = 0; n < 1e14; n++) v.indexOf(1);');
  await lesson.check();
  await expect(lesson.verdict).toContainText('The loop on line 3 is still going round');
  await expect(playground.status).toContainText('The loop on line 3 is still going round');
  await playground.button('Cancel').click();

  await playground.setText('Scrie("run out of time");\nfor (let n = 0; n < 5e6; n++);');
  await lesson.check();
  await expect(lesson.verdict.getByRole('heading')).toHaveText('Could not be checked');
  await expect(lesson.page.locator('.check-list .isFailed, .check-list .isPassed')).toHaveCount(0);
  // A spare Worker may still be loading.
  await context.unrouteAll({ behavior: 'ignoreErrors' });
});
