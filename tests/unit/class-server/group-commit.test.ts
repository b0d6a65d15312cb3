import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Database } from '../../../src/server/classroom/store/database.ts';
import { GroupCommit } from '../../../src/server/classroom/store/group-commit.ts';
import { temporaryFolder } from '../support/temporary-folder.ts';

function notebook() {
  const database = new Database(join(temporaryFolder(), 'test.sqlite'));
  onTestFinished(() => database.close());
  database.run('CREATE TABLE notes (text TEXT)');
  const commits = new GroupCommit(database);
  const write = (text, after = () => text) =>
    commits.run(() => {
      database.run('INSERT INTO notes VALUES (?)', text);
      return after();
    });
  const texts = () => database.all('SELECT text FROM notes').map(({ text }) => text);
  return { database, write, texts };
}

test('writes that arrive together are answered together, after their commit', async () => {
  const { database, write, texts } = notebook();
  const seen = write('a').then(() => [database.isInTransaction, texts()]);
  await write('b');
  expect(await seen).toEqual([false, ['a', 'b']]);
});

test('a write that fails is undone alone', async () => {
  const { write, texts } = notebook();
  const outcomes = await Promise.allSettled([write('a'), write('b', () => JSON.parse('{')), write('c')]);
  expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect(texts()).toEqual(['a', 'c']);
});

test('on a full disk, exactly the writes that were confirmed are kept', async () => {
  const { database, write, texts } = notebook();
  database.all('PRAGMA max_page_count = 1');
  const outcomes = await Promise.allSettled([write('a'), write('b'.repeat(100_000)), write('c')]);
  expect(outcomes[1].reason.code).toBe('SQLITE_FULL');
  expect(texts()).toEqual(outcomes.flatMap(({ value }) => value ?? []));
});

test('writes that come one by one just after a commit share the next', async () => {
  const { write, texts } = notebook();
  vi.useFakeTimers({ toFake: ['setTimeout', 'performance'] });
  onTestFinished(() => void vi.useRealTimers());
  await write('a');
  const later = [write('b')];
  await setImmediate();
  later.push(write('c'));
  expect(texts()).toEqual(['a']);
  await Promise.all([...later, vi.runAllTimersAsync()]);
  expect(texts()).toEqual(['a', 'b', 'c']);
});
