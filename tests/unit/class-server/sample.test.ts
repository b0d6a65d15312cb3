import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DATABASE_FILE, KEY_FILE } from '../../../src/server/classroom/store/class-store.ts';
import { MIGRATIONS } from '../../../src/server/classroom/store/schema.ts';
import { startClassServer } from '../support/class-server.ts';
import { temporaryFolder } from '../support/temporary-folder.ts';
import { readClasswork, readSample } from './sample.ts';

const schemaOf = ({ store }) => store.database.all('SELECT name, sql FROM sqlite_schema ORDER BY name');

test.each([
  ...MIGRATIONS.map((_, index) => [`${index + 1}`, readSample]),
  ['1-without-tests', readClasswork],
])('the database of version %s opens whole', async (version, read) => {
  const sample = (ending) => new URL(`../../fixtures/storage/classes-v${version}.${ending}`, import.meta.url);
  const { writtenAt, access, answers } = JSON.parse(readFileSync(sample('json'), 'utf8'));
  // Sign-ins and calls for help run out.
  vi.useFakeTimers({ toFake: ['Date'], now: writtenAt });
  onTestFinished(() => void vi.useRealTimers());
  const folder = temporaryFolder();
  copyFileSync(sample('sqlite'), join(folder, DATABASE_FILE));
  writeFileSync(join(folder, KEY_FILE), access.key);
  const server = await startClassServer({ folder });
  expect(await read(server.url, access)).toMatchObject(answers);
  expect(schemaOf(server)).toEqual(schemaOf(await startClassServer()));
  expect(server.lines).toEqual([]);
});
