/** The samples stand for what learners already have. They are never edited: a new version adds its own. */
import { openDB } from 'idb';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { decodeShare } from '../../../src/platform/transfer/share-link.ts';
import { importWorkFile, parseWorkFile } from '../../../src/platform/transfer/work-file.ts';
import { history, localItems, openTab, storedSource, useBrowser } from './browser.ts';

useBrowser();

const sample = (name: string) => readFileSync(new URL(`../../fixtures/storage/${name}`, import.meta.url));

interface Dump {
  name: string;
  version: number;
  stores: Record<string, { keyPath: string | string[]; records: object[] }>;
  localStorage: Record<string, string>;
}

async function loadDatabase(): Promise<Dump> {
  const dump: Dump = JSON.parse(sample('database-v1.json').toString());
  const database = await openDB(dump.name, dump.version, {
    upgrade(empty) {
      for (const [name, { keyPath, records }] of Object.entries(dump.stores)) {
        const table = empty.createObjectStore(name, { keyPath });
        for (const record of records) void table.put(record);
      }
    },
  });
  database.close();
  return dump;
}

it('opens a version 1 database whole', async () => {
  const { stores } = await loadDatabase();
  const store = await openTab();
  const { works, versions, progress } = await store.snapshot();
  expect([...works, ...(await store.listRemoved())]).toEqual(stores.works?.records);
  expect(versions).toEqual(stores.versions?.records);
  expect(progress).toEqual(stores.progress?.records);
});

it('recovers a version 1 journal', async () => {
  const dump = await loadDatabase();
  for (const [key, value] of Object.entries(dump.localStorage)) localItems.set(key, value);
  const store = await openTab();
  expect(await storedSource(store)).toBe('// ultima tastă');
  expect(await history(store)).toEqual(['restore: Aprinde(4, 4);', 'reset: Aprinde(1, 1);']);
});

it('opens a version 1 work file whole', async () => {
  const bytes = sample('work-v1.aprinde');
  const { learnerName, works, versions, progress } = JSON.parse(bytes.toString());
  const file = await parseWorkFile(bytes);
  const store = await openTab();
  await importWorkFile(store, file);
  expect(file.learnerName).toBe(learnerName);
  expect(await store.snapshot()).toEqual({ works, versions, progress });
});

it('opens a version 1 share link whole', () => {
  expect(decodeShare(sample('share-v1.txt').toString())).toEqual({
    name: 'Șarpe',
    source: '// capul șarpelui\nAprinde(5, 5, VERDE);\n',
    design: { keys: { w: 'în sus' } },
  });
});
