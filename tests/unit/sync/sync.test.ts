import { cpSync } from 'node:fs';
import { WebSocket } from 'ws';
import { expect, it, onTestFinished, vi } from 'vitest';
import { CallRefusal } from '../../../src/features/classroom/api/call-refusal.ts';
import { callServer } from '../../../src/features/classroom/api/call-server.ts';
import { LiveLink } from '../../../src/features/classroom/api/live-link.ts';
import { temporaryFolder } from '../support/temporary-folder.ts';
import {
  ANSWER,
  Computer,
  onServer,
  startClass,
  STEP,
  until,
  useWrongClocks,
  startServer,
} from './computer.ts';

const MEGABYTE = 1024 * 1024;
const YEAR = 365 * 86_400_000;

function linkOf({ token, url }) {
  vi.stubGlobal('WebSocket', WebSocket);
  const link = new LiveLink({ tokens: [token], base: url });
  onTestFinished(() => link.close());
  return link;
}

it('brings work, versions, progress and deletions back on a wiped browser', async () => {
  const { ana } = await startClass();
  const first = await Computer.open(ana);
  await first.type('mine');
  await first.pass(1000);
  const program = await first.store.createProgram('Snake', { source: 'snake' });
  await first.settle();
  await first.store.remove(program.id);
  await first.type('an imported pack', 'pack/other');
  expect(await first.settle()).toBe(true);

  const wiped = await Computer.open(ana, { network: 'down' });
  expect([await wiped.settle(), wiped.sync.hasArrived]).toEqual([false, false]);
  wiped.network = 'up';
  expect([await wiped.settle(), wiped.sync.hasArrived]).toEqual([true, true]);
  expect([await wiped.text(), await wiped.versions()]).toEqual(['mine', ['mine']]);
  expect(await wiped.store.getProgress(STEP)).toEqual(await first.store.getProgress(STEP));
  expect(await wiped.store.listRemoved()).toMatchObject([{ name: 'Snake' }]);
  expect(await wiped.text('pack/other')).toBeUndefined();
  expect(wiped.requests.flatMap((sent) => [...sent.works, ...sent.versions, ...sent.progress])).toEqual([]);
});

it('sends typing that never pauses, and it reaches an editor that is open elsewhere', async () => {
  const { ana } = await startClass();
  const [here, there] = [await Computer.open(ana), await Computer.open(ana, { link: linkOf(ana) })];
  const [typing, watching] = [await here.editor(), await there.editor()];
  const seen = new Set();
  watching.listen({ onOutsideChange: ({ source }) => seen.add(source) });
  let text = '';
  await until(() => {
    typing.change({ source: (text += 'x') });
    return seen.size >= 2;
  });
  await until(() => watching.content.source === text);
  expect([await there.versions(), there.sync.conflicts]).toEqual([[], []]);
});

it('says that work waits while the server is away, and sends it after a reload', async () => {
  const { ana } = await startClass();
  const computer = await Computer.open(ana);
  await computer.settle();
  computer.network = 'down';
  await computer.type('offline');
  expect(computer.sync.status.state).not.toBe('saved');
  expect([await computer.settle(), computer.sync.status]).toEqual([false, { state: 'waiting' }]);
  await computer.reload();
  expect([await computer.settle(), computer.sync.status]).toEqual([false, { state: 'waiting' }]);
  computer.network = 'up';
  await until(() => computer.sync.status.state === 'saved');
  expect((await onServer(ana)).text).toBe('offline');
});

it('takes neither a later edit nor an undo for a conflict when a reply was lost', async () => {
  const { ana } = await startClass();
  const computer = await Computer.open(ana);
  for (const last of ['three', 'one']) {
    await computer.type('one');
    await computer.settle();
    computer.network = 'loses-replies';
    await computer.type('two');
    await computer.settle();
    await computer.type(last);
    computer.network = 'up';
    await computer.settle();
    expect(await onServer(ana)).toMatchObject({ text: last, versions: [] });
    expect([await computer.text(), computer.sync.conflicts]).toEqual([last, []]);
  }
});

it.each([0, YEAR, -YEAR])('keeps both of two texts and tells of it, with a clock %d ms off', async (lead) => {
  useWrongClocks();
  const { ana } = await startClass();
  const [school, home] = [await Computer.open(ana), await Computer.open(ana)];
  await Promise.all([school.settle(), home.settle()]);
  school.clockLead = lead;
  await school.type('at school');
  await school.settle();
  const sentAt = Date.now();
  await until(() => Date.now() > sentAt);
  home.network = 'down';
  await home.type('at home, later');
  home.network = 'up';
  await home.settle();
  await school.settle();
  for (const computer of [school, home]) {
    await computer.reload();
    await computer.settle();
    expect([await computer.text(), await computer.versions()]).toEqual(['at home, later', ['at school']]);
    expect(computer.sync.conflicts).toEqual([ANSWER]);
  }
  await home.sync.dismissConflict(ANSWER);
  expect(home.sync.conflicts).toEqual([]);
});

it('never replaces what was typed while a reply was on its way', async () => {
  const { ana } = await startClass();
  const computer = await Computer.open(ana);
  await computer.settle();
  await ana.save(ANSWER, 'elsewhere');
  computer.meanwhile = () => computer.type('just typed');
  await computer.settle();
  const { text, versions } = await onServer(ana);
  expect([text, ...versions].sort()).toEqual(['elsewhere', 'just typed']);
  expect(await computer.text()).toBe(text);
});

it('lets one tab send what another left, and an overtaken reply undo nothing', async () => {
  const { ana } = await startClass();
  const first = await Computer.open(ana, { database: 'two-tabs' });
  const second = await Computer.open(ana, { database: 'two-tabs' });
  await first.type('one');
  first.meanwhile = async () => {
    await second.type('two');
    await second.settle();
  };
  await first.settle();
  expect([await first.text(), await onServer(ana)]).toMatchObject(['two', { text: 'two', versions: [] }]);
  first.sync.stop();
  await first.type('three');
  await until(async () => (await onServer(ana)).text === 'three');
  expect(second.sync.conflicts).toEqual([]);
});

it('sends everything again to a server that was put back from an older copy', async () => {
  const { server, ana } = await startClass();
  const older = temporaryFolder();
  await server.close();
  cpSync(server.folder, older, { recursive: true });
  const running = await startServer({ folder: server.folder });
  ana.url = running.url;
  const computer = await Computer.open(ana);
  await computer.type('after the copy');
  await computer.pass();
  await computer.settle();
  await running.close();
  ana.url = (await startServer({ folder: older })).url;
  expect(await computer.settle()).toBe(true);
  expect(await onServer(ana)).toMatchObject({
    text: 'after the copy',
    versions: ['after the copy'],
    progress: { pass: { holds: true } },
  });
});

it('names a work that is too large, sends the rest, and sends that one once it is smaller', async () => {
  const { ana } = await startClass();
  const computer = await Computer.open(ana);
  const { id } = await computer.store.createProgram('Huge', { source: 'x'.repeat(7 * MEGABYTE) });
  await computer.type('small');
  expect(await computer.settle()).toBe(false);
  expect(computer.sync.status).toMatchObject({ state: 'refused', code: 'too-large', names: ['Huge'] });
  expect((await onServer(ana)).text).toBe('small');
  await computer.type('shorter', id);
  await until(() => computer.sync.status.state === 'saved');
  expect((await onServer(ana, id)).text).toBe('shorter');
});

it('finds the one work that passes the quota, and sends it once a deletion has made room', async () => {
  const { server, ana } = await startClass();
  const computer = await Computer.open(ana);
  const old = await computer.store.createProgram('Old', { source: 'o'.repeat(50_000) });
  await computer.settle();
  server.store.database.run('UPDATE people SET bytes = ? WHERE id = ?', 30 * MEGABYTE - 10_000, ana.id);
  computer.network = 'down';
  const large = await computer.store.createProgram('Large', { source: 'l'.repeat(20_000) });
  await computer.type('small');
  await computer.pass();
  computer.network = 'up';
  expect(await computer.settle()).toBe(false);
  expect(computer.sync.status).toMatchObject({ state: 'refused', code: 'quota', names: ['Large'] });
  expect(await onServer(ana)).toMatchObject({ text: 'small', progress: { pass: { holds: true } } });
  await computer.store.remove(old.id);
  await until(() => computer.sync.status.state === 'saved');
  expect((await onServer(ana, large.id)).text).toHaveLength(20_000);
});

it.each([
  ['slow-down', 'waiting'],
  ['storage', 'refused'],
])('after %s says “%s”, and tries again by itself', async (code, state) => {
  const { ana } = await startClass();
  let isRefusing = true;
  const call = (request, token) =>
    isRefusing
      ? Promise.reject(new CallRefusal(code, { message: { en: code } }))
      : callServer('sync', request, { token, base: ana.url });
  const computer = await Computer.open(ana, { call });
  await computer.type('kept');
  expect([await computer.settle(), computer.sync.status.state]).toEqual([false, state]);
  isRefusing = false;
  await until(() => computer.sync.status.state === 'saved');
  expect((await onServer(ana)).text).toBe('kept');
});

it('says so at once when the sign-in has ended, and keeps the work', async () => {
  const { server, ana } = await startClass();
  const link = linkOf(ana);
  const computer = await Computer.open(ana, { link });
  await until(() => link.status === 'open');
  await server.owner.call('resetSecret', { learnerId: ana.id });
  await until(() => computer.sync.status.code === 'signed-out');
  await computer.type('still here');
  expect([await computer.settle(), await computer.text()]).toEqual([false, 'still here']);
  await until(() => link.status === 'signed-out');
});

it('connects the live link again when the server is back', async () => {
  const { server, ana } = await startClass();
  const link = linkOf(ana);
  await until(() => link.status === 'open');
  await server.close();
  await until(() => link.status === 'lost');
  await startServer({ folder: server.folder, port: server.port });
  await until(() => link.status === 'open');
});

it('sends only the works that it is told to', async () => {
  const { server } = await startClass();
  const computer = await Computer.open(server.owner, { only: (id) => id.startsWith('draft/') });
  await computer.type('a draft', 'draft/one');
  await computer.type('an answer');
  await computer.pass();
  expect(await computer.settle()).toBe(true);
  expect(await server.owner.records()).toMatchObject({
    works: [{ id: 'draft/one' }],
    versions: [],
    progress: [],
  });
});
