import { expect, test } from 'vitest';
import { openSite } from './support/browser.ts';
import { percentile, report } from './support/measure.ts';

const GOAL_MS = 200;
const ROUNDS = 5;
const LOOPS = {
  'an empty loop': 'for (let n = 0; n < 1e14; n++) {}',
  'a loop that prints': 'for (let n = 0; n < 1e14; n++) Scrie("again");',
  'a long built-in call': 'Array.prototype.indexOf.call({ length: 2 ** 40 }, 1);',
};

/** In the page: from the release of the mouse button to the end of the first frame that says "stopped". */
function watchForStop(status) {
  window.stopTime = new Promise((resolve) => {
    const watch = ({ timeStamp }) => {
      const look = () =>
        status.textContent.includes('You stopped')
          ? setTimeout(() => resolve(performance.now() - timeStamp))
          : requestAnimationFrame(look);
      requestAnimationFrame(look);
    };
    addEventListener('pointerup', watch, { once: true });
  });
}

test(`Stop answers within ${GOAL_MS} ms during an endless loop`, async () => {
  const playground = await (await openSite())();
  const { page } = playground;
  await playground.open();

  for (const [name, loop] of Object.entries(LOOPS)) {
    await playground.setText(loop);
    const times = [];
    for (let round = 0; round < ROUNDS; round++) {
      await playground.run();
      await playground.status.filter({ hasText: /still/ }).waitFor();
      await playground.status.evaluate(watchForStop);
      await playground.stop();
      times.push(await page.evaluate(() => window.stopTime));
    }
    const typical = percentile(times, 50);
    report(`Stop during ${name}`, {
      'median, ms': typical,
      'slowest, ms': Math.max(...times),
      'goal, ms': GOAL_MS,
    });
    expect.soft(typical).toBeLessThan(GOAL_MS);
  }
});
