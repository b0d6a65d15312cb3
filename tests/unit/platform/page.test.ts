import { expect, it } from 'vitest';
import { buildPage } from '../../../src/platform/ui/page.ts';

const part = (name, closed) => ({ close: () => closed.push(name) });

it('closes what a page owns once, the last opened first', async () => {
  const closed = [];
  const page = await buildPage(async (own) => {
    own(part('autosave', closed));
    own(part('session', closed));
    return () => 'shown';
  });
  expect([page.render(), closed]).toEqual(['shown', []]);
  page.close();
  page.close();
  expect(closed).toEqual(['session', 'autosave']);
});

it('closes what was opened before the opening failed', async () => {
  const closed = [];
  const opening = buildPage(async (own) => {
    own(part('session', closed));
    throw new Error('offline');
  });
  await expect(opening).rejects.toThrow('offline');
  expect(closed).toEqual(['session']);
});
