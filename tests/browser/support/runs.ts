import { expect, type Page } from '@playwright/test';

/** From now on, counts the Workers that were given a program and have not been ended. */
export async function watchRuns(page: Page) {
  const running = await page.evaluateHandle(() => {
    const workers = new Set();
    const { postMessage, terminate } = Worker.prototype;
    Worker.prototype.postMessage = function (message, ...rest) {
      if (message?.type === 'start') workers.add(this);
      postMessage.call(this, message, ...rest);
    };
    Worker.prototype.terminate = function () {
      workers.delete(this);
      terminate.call(this);
    };
    return workers;
  });
  return {
    /** Then waits for a frame. With no Worker left, nothing can change what that frame shows. */
    async expectRunning(count: number) {
      await expect.poll(() => running.evaluate(({ size }) => size)).toBe(count);
      await page.evaluate(() => new Promise(requestAnimationFrame));
    },
  };
}
