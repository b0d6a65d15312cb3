import { expect, test } from 'vitest';
import { Autosave } from '../../../src/platform/storage/autosave.ts';
import { openStore, scratchStore } from '../../../src/platform/storage/store.ts';
import { localItems, WORK_ID } from './browser.ts';

test('work in a scratch store reaches neither the journal nor the database', async () => {
  const scratch = scratchStore();
  const autosave = await Autosave.open(scratch, WORK_ID, { name: 'Grid', content: { source: '' } });
  autosave.change({ source: 'tried' });
  expect(localItems.size).toBe(0);
  await autosave.close();
  expect((await scratch.getWork(WORK_ID))?.content.source).toBe('tried');

  const lasting = await openStore();
  expect(await lasting.listWorks()).toEqual([]);
  await lasting.close();
});
