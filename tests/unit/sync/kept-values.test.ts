import { gunzipSync, unzipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { KeptValuesCopy } from '../../../src/features/classroom/sync/kept-values.ts';
import { startSync } from '../../../src/features/classroom/sync/sync.ts';
import { Keeper } from '../../../src/platform/storage/keeper.ts';
import { openStore } from '../../../src/platform/storage/store.ts';
import { parseWorkFile } from '../../../src/platform/transfer/work-file.ts';
import { later, newProfile, useBrowser } from '../storage/browser.ts';
import { seedClassroom, startClassServer } from '../support/class-server.ts';

useBrowser();

const record = () => Keeper.ofText('a game').read();
const keepRecord = (score) => Keeper.ofText('a game').keep([['record', String(score)]]);

async function wipedComputer(learner) {
  newProfile();
  const store = await openStore();
  const copy = new KeptValuesCopy(store);
  const call = (request) => learner.call('sync', request);
  let sync;
  const connect = () =>
    (sync = startSync({ store, tokens: { [learner.id]: learner.token }, locale: () => 'en', call }));
  const leave = () => [copy, sync].forEach((part) => part?.stop());
  onTestFinished(leave);
  return { store, connect, leave };
}

const onServer = async (learner) =>
  (await learner.records()).works.map(({ content }) => content.source).join();

test('a record follows its learner to a wiped computer, and so does clearing it', async () => {
  const { owner } = await startClassServer();
  const [ana, bob] = (await seedClassroom(owner)).learners;
  const first = await wipedComputer(ana);
  first.connect();
  for (const score of [1, 2, 30]) keepRecord(score);
  await expect.poll(() => onServer(ana)).toContain('"30"');
  expect([await first.store.listWorks(), (await first.store.snapshot()).works]).toEqual([[], []]);
  first.leave();

  const others = await wipedComputer(bob);
  await others.connect().settle();
  expect(record()).toEqual([]);
  others.leave();

  (await wipedComputer(ana)).connect();
  await expect.poll(record).toEqual([['record', '30']]);
  Keeper.ofText('a game').clear();
  await expect.poll(() => onServer(ana)).toBe('');
});

test('of two records the later stands, with no conflict to settle; a backup has it, and an export still opens', async () => {
  const { owner, url } = await startClassServer();
  const { id, learners } = await seedClassroom(owner, { names: ['Ana'] });
  const [ana] = learners;
  const first = await wipedComputer(ana);
  first.connect();
  keepRecord(5);
  await expect.poll(() => onServer(ana)).toContain('"5"');
  first.leave();

  later();
  const offline = await wipedComputer(ana);
  keepRecord(70);
  const sync = offline.connect();
  await expect.poll(() => onServer(ana)).toContain('"70"');
  expect([await sync.settle(), sync.conflicts, record()]).toEqual([true, [], [['record', '70']]]);

  const post = async (name, body) => {
    const headers = { Authorization: `Bearer ${owner.token}` };
    const response = await fetch(`${url}api/${name}`, { method: 'POST', headers, body });
    expect(response.status).toBe(200);
    return new Uint8Array(await response.arrayBuffer());
  };
  const backup = await post('downloadBackup', '{}');
  expect(Buffer.from(gunzipSync(backup)).toString()).toContain('kept/text/');
  await post('restoreBackup', backup);
  const [file] = Object.values(
    unzipSync(await post('exportClassroom', JSON.stringify({ classroomId: id, locale: 'en' }))),
  );
  expect((await parseWorkFile(file)).works).toEqual([]);
});
