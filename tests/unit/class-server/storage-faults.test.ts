import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Libsql from 'libsql';
import { expect, test } from 'vitest';
import { DATABASE_FILE } from '../../../src/server/classroom/store/class-store.ts';
import { SCHEMA_VERSION } from '../../../src/server/classroom/store/schema.ts';
import { seedClassroom, startClassServer } from '../support/class-server.ts';
import { roomOfTwo } from '../support/relay.ts';
import { temporaryFolder } from '../support/temporary-folder.ts';

const PAGE = 4096;
const sourcesOf = async (learner) => (await learner.records()).works.map(({ content }) => content.source);

async function withWork() {
  const server = await startClassServer();
  const [ana] = (await seedClassroom(server.owner)).learners;
  await ana.save('program/a', 'kept');
  return { ...server, ana, file: join(server.folder, DATABASE_FILE) };
}

async function expectNoClasses(folder, message) {
  const { url, stranger, lines, close } = await startClassServer({ folder });
  expect(lines).toEqual([expect.stringMatching(message)]);
  expect(lines[0]).toContain(folder);
  await expect(stranger.call('serverInfo')).rejects.toThrow(message);
  expect(await (await fetch(url)).text()).toBe('The site');
  await roomOfTwo(url);
  await close();
}

test('a full disk refuses a save in words, still gives what it has, and takes saves again once there is room', async () => {
  const { url, store, ana, owner, lines } = await withWork();
  store.database.all('PRAGMA max_page_count = 1');
  const big = 'x'.repeat(100_000);
  for (let count = 0; count < 20; count++)
    await expect(ana.save('program/a', big)).rejects.toMatchObject({
      code: 'storage',
      message: expect.stringMatching(/disk is full/),
    });
  expect(await sourcesOf(ana)).toEqual(['kept']);
  expect((await owner.call('myClassrooms')).classrooms).toHaveLength(1);
  expect((await fetch(url)).status).toBe(200);
  expect(lines[0]).toMatch(/disk is full/);
  expect(lines.length).toBeLessThan(10);

  store.database.all('PRAGMA max_page_count = 1000000');
  await ana.save('program/a', big);
  expect(await sourcesOf(ana)).toEqual([big]);
});

function withByte(bytes, at, value) {
  return Buffer.from(bytes).fill(value, at, at + 1);
}

const SPOILED = {
  'a newer schema': [(bytes) => withByte(bytes, 63, SCHEMA_VERSION + 1), /newer Aprinde/],
  "another program's database": [(bytes) => withByte(bytes, 68, 0), /damaged/],
  'a file that is no database': [() => Buffer.from('Names\n'.repeat(500)), /damaged/],
  'a file that was cut short': [(bytes) => bytes.subarray(0, 5 * PAGE), /damaged/],
  'one damaged page': [(bytes) => Buffer.from(bytes).fill(7, 4 * PAGE, 5 * PAGE), /damaged/],
};

test.each(Object.keys(SPOILED))('%s is named and left untouched, and the site is served', async (name) => {
  const [spoil, message] = SPOILED[name];
  const { folder, port, file, ana, close } = await withWork();
  await close();
  const sound = readFileSync(file);
  writeFileSync(file, spoil(sound));
  await expectNoClasses(folder, message);
  expect(readFileSync(file).equals(spoil(sound))).toBe(true);

  writeFileSync(file, sound);
  await startClassServer({ folder, port });
  expect(await sourcesOf(ana)).toEqual(['kept']);
});

test('a database that another program holds is named', async () => {
  const { folder, file, close } = await withWork();
  await close();
  const other = new Libsql(file);
  other.exec('BEGIN EXCLUSIVE');
  await expectNoClasses(folder, /in use by another program/);
  other.close();
});

test('a data folder that cannot be written is named', async () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'file'), '');
  await expectNoClasses(join(folder, 'file', 'data'), /cannot write in its data folder/);
  mkdirSync(join(folder, DATABASE_FILE));
  await expectNoClasses(folder, /cannot write in its data folder/);
});

test('after an older copy of the file is put back, a browser is told to send everything again', async () => {
  const { folder, port, file, ana, close } = await withWork();
  await close();
  const older = readFileSync(file);
  const second = await startClassServer({ folder, port });
  await ana.save('program/b', 'later');
  await second.close();
  writeFileSync(file, older);
  await startClassServer({ folder, port });
  expect(await ana.sync({ cursor: ana.cursor })).toEqual({ startOver: true });
});
