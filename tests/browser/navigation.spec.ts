import { expect, test } from './support/playground.ts';

/** Counts the subscriptions to the store that are made from now on, and those of them that still last. */
function countSubscriptions(page) {
  return page.locator('ap-workbench').evaluateHandle(({ session }) => {
    const { store } = session.autosave;
    const subscribe = store.subscribe.bind(store);
    const count = { made: 0, lasting: 0 };
    store.subscribe = (listener) => {
      const stop = subscribe(listener);
      count.made++;
      count.lasting++;
      return () => {
        count.lasting--;
        stop();
      };
    };
    return count;
  });
}

/** All in one task, so that each page is overtaken before it has opened. */
function rushThrough(page, addresses) {
  return page.evaluate((all) => {
    for (const address of all) {
      history.replaceState(null, '', address);
      dispatchEvent(new HashChangeEvent('hashchange'));
    }
  }, addresses);
}

test.use({ simpleEditor: true });

test('pages that are left, or overtaken while they open, stop listening to the store', async ({
  playground,
  page,
}) => {
  await playground.open();
  const count = await countSubscriptions(page);
  await rushThrough(page, [
    '#/lesson/x-si-0/grila',
    '#/gallery/sarpe/code',
    '#/classes/blank',
    '#/example/Aprinde',
  ]);
  // Each page listens for its work, and the lesson for its progress too.
  await expect.poll(() => count.jsonValue()).toEqual({ made: 5, lasting: 1 });
  await page.goto('#/reference');
  await expect.poll(() => count.jsonValue()).toEqual({ made: 5, lasting: 0 });
});
