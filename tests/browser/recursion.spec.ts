import { LIMITS } from '../../sandbox/limits.ts';
import { expect, test } from './support/playground.ts';

test.use({ simpleEditor: true });

test('on a plain http page, recursion stops at the very call at which it stops in Node', async ({
  page,
  playground,
  baseURL,
}) => {
  await playground.open(`${baseURL.replace('127.0.0.1', 'classroom.test')}#/new`);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);
  const most = LIMITS.recursiveCalls;
  await playground.run(`function down(n) { return n ? 1 + down(n - 1) : 0; }
Scrie(down(10000), down(${most - 1}));
down(${most});`);
  await expect(playground.console).toContainText(`10000 ${most - 1}`);
  await expect(playground.console.getByRole('alert')).toContainText('limit of 12,000 unfinished calls');

  // The engine's stack nearly always fills up before the browser's. Either way, the learner needs this advice.
  await playground.run('class A { constructor() { new A(); } }\nnew A();');
  await expect(playground.console.getByRole('alert')).toContainText('calls itself directly');
});
