import { once } from 'node:events';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { CLASSROOM_LIMITS as LIMITS } from '../../../src/features/classroom/api/limits.ts';
import { LIVE_CLOSED } from '../../../src/features/classroom/api/messages.ts';
import { Changes } from '../../../src/platform/storage/tables.ts';
import { GuessGuard } from '../../../src/server/classroom/guess-guard.ts';
import { LIGHT_PACK } from '../classroom/classroom.ts';
import {
  inviteColleague,
  LivePage,
  seedClassroom,
  signInLearner,
  startClassServer,
  workOf,
} from '../support/class-server.ts';
import { foundIn, rowsOf, untilMarked } from './stored.ts';

const POINT = 'lesson/light/point';
const MEGABYTE = 1024 * 1024;
const codeOf = (call) =>
  call.then(
    () => 'done',
    ({ code }) => code,
  );
const runOf = (text) => ({ text, turn: 0, recording: { seed: 1, inputs: [] } });
const numbered = (count, make) => Array.from({ length: count }, (_, index) => make(index));

async function lesson(names = ['Ana', 'Bob']) {
  const clock = { now: 0 };
  const server = await startClassServer({ now: () => clock.now });
  const classroom = await seedClassroom(server.owner, { names, pack: LIGHT_PACK });
  const [ana, bob] = classroom.learners;
  return { ...server, clock, classroom, classroomId: classroom.id, ana, bob };
}

describe('guessing', () => {
  test('of a secret holds up that one name, until the teacher resets it', async () => {
    const { url, owner, classroom, ana, bob } = await lesson();
    const signIn = (learner) => codeOf(signInLearner(url, classroom.code, learner));
    for (let miss = 0; miss < 5; miss++) expect(await signIn({ ...ana, secret: 'x' })).toBe('forbidden');
    await expect(signInLearner(url, classroom.code, ana)).rejects.toThrow('Wait 2 seconds');
    expect([await signIn(bob), await codeOf(ana.sync())]).toEqual(['done', 'done']);
    const { learners } = await owner.call('resetSecret', { learnerId: ana.id });
    expect(await signIn(learners[0])).toBe('done');
  });

  test.each([1, 1000])('of a secret from %i addresses gets under 400 tries in a day', (addresses) => {
    let [now, tries] = [0, 0];
    const guard = new GuessGuard(() => now);
    for (; now < 86_400_000; now += 5000) {
      try {
        guard.trySecret(`address ${tries % addresses}`, { id: 'a', secret: '1' }, false);
        tries++;
      } catch (error) {
        if (error.code !== 'slow-down') throw error;
      }
    }
    expect(tries).toBeGreaterThan(100);
    expect(tries).toBeLessThan(400);
  });

  test('of codes is slowed, and a class behind the same address still comes in', async () => {
    const { owner, stranger, classroom, clock } = await lesson();
    const next = await owner.call('makeClassroom', { name: 'Next hour' });
    const unused = await owner.call('makeClassroom', { name: 'Tomorrow' });
    const find = ({ code }) => codeOf(stranger.call('findClassroom', { code }));
    for (let miss = 0; miss < 100; miss++) expect(await find({ code: `A${miss}` })).toBe('not-found');
    await owner.watch(next.id);
    expect(await Promise.all([{ code: 'A' }, unused, classroom, next].map(find))).toEqual([
      'slow-down',
      'slow-down',
      'done',
      'done',
    ]);
    clock.now += 10_000;
    expect(await find(unused)).toBe('done');
  });
});

test('no token is stored, and no key, token or secret is logged', async () => {
  const { url, folder, key, owner, classroom, ana, store, lines } = await lesson();
  const colleague = await inviteColleague(owner);
  const tokens = [owner.token, colleague.token, colleague.key, ana.token];
  expect(foundIn(folder, [...tokens, classroom.code])).toEqual([classroom.code]);
  expect(rowsOf(store).join()).not.toContain(key);
  if (process.platform !== 'win32')
    for (const name of readdirSync(folder)) expect(statSync(join(folder, name)).mode & 0o077, name).toBe(0);

  const inQuery = await fetch(`${url}api/myClassroom?token=${ana.token}`, { method: 'POST', body: '{}' });
  expect(inQuery.status).toBe(404);
  const socket = new WebSocket(`${url.replace('http', 'ws')}live?token=${ana.token}`);
  await once(socket, 'error');
  store.database.run('DROP TABLE tokens');
  expect(await codeOf(signInLearner(url, classroom.code, ana))).toBe('internal');
  expect(lines).toHaveLength(2);
  expect(lines.join()).not.toMatch(new RegExp([...tokens, key, ana.secret, classroom.code].join('|')));
});

test('names, comments and programs come back as the text that they were', async () => {
  const names = ['<img src=x onerror=alert(1)>', "Ștefan'); DROP TABLE people;--", '=1+1', '{name} $& 😀'];
  const { url, owner, ana, classroom } = await lesson([...names, 'a\u202Eb\0\u001Bc\nd']);
  expect(classroom.learners.map(({ name }) => name)).toEqual([...names, 'abc d']);
  const text = `${names.join('\n')}\0\uD800 end`;
  await ana.save(POINT, text);
  await owner.call('comment', { learnerId: ana.id, id: 'c', workId: POINT, text });
  expect(await owner.call('learnerWork', { learnerId: ana.id, workId: POINT })).toMatchObject({
    work: { content: { source: text } },
    comments: [{ text }],
  });
  const body = JSON.stringify({ code: classroom.code });
  const { headers } = await fetch(`${url}api/findClassroom`, { method: 'POST', body });
  expect([headers.get('content-type'), headers.get('x-content-type-options')]).toEqual([
    'application/json',
    'nosniff',
  ]);
});

describe('limits', () => {
  test('each refuses in words, and stores nothing', async () => {
    const world = await lesson();
    const { owner, stranger, ana, classroomId, store } = world;
    const long = (length) => 'x'.repeat(length + 1);
    const comment = { learnerId: ana.id, id: 'c', workId: POINT };
    const names = (count) => ({ classroomId, names: numbered(count, String) });
    const works = numbered(LIMITS.recordsPerSync + 1, (index) => ({ work: workOf(`program/${index}`, '') }));
    const refusals = [
      [() => owner.call('makeClassroom', { name: long(LIMITS.nameLength) }), /1 to 60 characters/],
      [() => owner.call('renameLearner', { learnerId: ana.id, name: ' ' }), /1 to 60 characters/],
      [
        () => owner.call('comment', { ...comment, text: long(LIMITS.commentLength) }),
        /1 to 2,?000 characters/,
      ],
      [() => owner.call('comment', { ...comment, text: long(LIMITS.smallRequestBytes) }), /at most 128 kB/],
      [() => owner.call('addLearners', names(LIMITS.learnersPerClassroom + 1)), /at most 300 learners/],
      [() => owner.call('addLearners', names(LIMITS.learnersPerClassroom - 1)), /Nobody was added/],
      [
        () => owner.call('givePack', { classroomId, files: { 'pack.yaml': long(MEGABYTE) } }),
        /pack\.yaml.*1 MB/,
      ],
      [() => owner.save('draft/a', long(LIMITS.requestBytes.teacher)), /at most 40,?960 kB/],
      [() => stranger.call('findClassroom', { code: long(LIMITS.signInRequestBytes) }), /at most 2 kB/],
      [() => ana.save(POINT, long(LIMITS.requestBytes.learner)), /at most 6,?144 kB/],
      [() => ana.call('keepRun', { workId: POINT, run: runOf(long(LIMITS.runBytes)) }), /at most 2,?048 kB/],
      [() => ana.sync({ works }), /did not understand/],
      [() => ana.call('sync', null), /did not understand/],
    ];
    await untilMarked(world);
    const before = rowsOf(store);
    for (const [call, message] of refusals) await expect(call()).rejects.toThrow(message);
    expect(rowsOf(store)).toEqual(before);
  });

  test('classes, teachers, packs and comments are counted', async () => {
    const { owner, ana, classroomId, store } = await lesson();
    const comment = { workId: POINT, text: 'Hello', isRead: false };
    store.database.transaction(() => {
      numbered(LIMITS.classroomsPerTeacher - 1, (index) => store.classrooms.add(owner.id, `Class ${index}`));
      numbered(LIMITS.teachers - 1, (index) => store.teachers.invite(`Teacher ${index}`));
      numbered(LIMITS.packsPerClassroom - 1, (index) =>
        store.givenPacks.give(classroomId, { id: `p${index}` }),
      );
      numbered(LIMITS.commentsPerLearner, (index) =>
        store.comments.add(ana.id, { ...comment, id: `c${index}` }),
      );
    });
    const files = { ...LIGHT_PACK, 'pack.yaml': LIGHT_PACK['pack.yaml'].replace('id: light', 'id: other') };
    await expect(owner.call('makeClassroom', { name: 'More' })).rejects.toThrow('at most 100 classes');
    await expect(owner.call('invite', { name: 'More' })).rejects.toThrow('at most 100 teachers');
    await expect(owner.call('givePack', { classroomId, files })).rejects.toThrow('at most 50 packs');
    await expect(owner.call('comment', { ...comment, learnerId: ana.id, id: 'more' })).rejects.toThrow(
      /at most 2,?000 comments/,
    );
  });

  test('past the quota old runs make room, then a save is refused, and deleting a program helps', async () => {
    const { owner, ana, bob, store } = await lesson();
    const big = 'x'.repeat(5.8 * MEGABYTE);
    const run = runOf('x'.repeat(1.5 * MEGABYTE));
    const kept = (workId) => owner.call('learnerWork', { learnerId: ana.id, workId });
    await ana.call('keepRun', { workId: POINT, run });
    for (let index = 0; index < 5; index++) await ana.save(`program/${index}`, big);
    expect((await kept(POINT)).run).toBeUndefined();
    await expect(ana.save('program/5', big)).rejects.toThrow('Your 30 MB on the server are full');
    expect(await codeOf(ana.call('keepRun', { workId: POINT, run }))).toBe('quota');
    expect(await codeOf(bob.save('program/5', 'small'))).toBe('done');

    await ana.sync({ cursor: ana.cursor, works: [{ work: workOf('program/0', big, { removedAt: 1 }) }] });
    await ana.save('program/5', big);
    expect(store.recordsOf(ana.id).idsOf('work')).toEqual(numbered(5, (index) => `program/${index + 1}`));
    const { bytes } = store.database.get(
      'SELECT sum(bytes) AS bytes FROM records WHERE person_id = ?',
      ana.id,
    );
    expect(store.learners.get(ana.id).bytesUsed).toBe(bytes);
  });

  test('a page that floods or sends nonsense is closed, and one person has only so many', async () => {
    const { url, ana, bob } = await lesson();
    const after = async (texts) => {
      const page = await ana.connect();
      for (const text of texts) page.socket.send(text);
      return page.closed;
    };
    expect(await after(['{'])).toBe(LIVE_CLOSED.misbehaved);
    expect(await after(numbered(5000, () => '{"type":"presence"}'))).toBe(LIVE_CLOSED.misbehaved);
    expect(await after(['x'.repeat(LIMITS.messageBytes + 1)])).toBe(1009);
    await Promise.all(numbered(LIMITS.socketsPerPerson, () => bob.connect()));
    const extra = await LivePage.open(url);
    extra.send({ type: 'hello', tokens: [bob.token] });
    expect(await extra.closed).toBe(LIVE_CLOSED.tooMany);
  });

  test('a learner who floods the server is slowed, and their neighbour is not', async () => {
    const { ana, bob } = await lesson();
    vi.useFakeTimers({ toFake: ['performance'] });
    onTestFinished(() => void vi.useRealTimers());
    const codes = [];
    for (let count = 0; count <= LIMITS.requests.burst; count++)
      codes.push(await codeOf(ana.call('myClassroom')));
    expect([codes[0], codes.at(-1), await codeOf(bob.sync())]).toEqual(['done', 'slow-down', 'done']);
  });
});

test.each(['eraseLearner', 'eraseClassroom'])('%s leaves nothing of a learner in any file', async (call) => {
  const world = await lesson(['Anastasia Popescu']);
  const { owner, folder, classroomId, ana } = world;
  const [kept] = (await seedClassroom(owner, { name: 'Other', names: ['Bogdan Ionescu'] })).learners;
  await owner.call('renameLearner', { learnerId: ana.id, name: 'Anastasia Marin' });
  const version = { id: 'v', workId: POINT, at: 1, reason: 'reset', content: { source: 'her version' } };
  for (let count = 1; count < 30; count++) {
    await ana.save(POINT, `herVariable; ${'// her program\n'.repeat(count * 40)}`, { versions: [version] });
    await kept.save(`program/${count}`, 'his program');
  }
  await ana.call('keepRun', { workId: POINT, run: runOf('her run') });
  await owner.call('comment', { learnerId: ana.id, id: 'c', workId: POINT, text: 'her comment' });
  await untilMarked(world);
  const hers = ['Anastasia', ana.id, 'herVariable', 'her program', 'her version', 'her run', 'her comment'];
  expect(foundIn(folder, hers)).toEqual(hers);
  await owner.call(call, { learnerId: ana.id, classroomId });
  expect(foundIn(folder, [...hers, 'Bogdan', 'his program'])).toEqual(['Bogdan', 'his program']);
});

/** A class whose programs have grown and shrunk, so that SQLite has moved them about in its file. */
async function busyClass() {
  const world = await lesson(numbered(10, (index) => `Learner ${index}`));
  const { store, classroom } = world;
  const edits = fc.sample(fc.tuple(fc.nat(9), fc.nat(40), fc.nat(40)), {
    seed: 1,
    numRuns: 3000,
    unbiased: true,
  });
  store.database.transaction(() => {
    for (const [learner, work, length] of edits) {
      const { id } = classroom.learners[learner];
      const works = [workOf(`program/${work}`, `${id};`.repeat(length))];
      store.recordsOf(id).write(Object.assign(new Changes(), { works }), Infinity);
    }
  });
  return world;
}

test('erasing also reaches the old copies that SQLite leaves of a row', async () => {
  const { owner, folder, classroom } = await busyClass();
  for (const { id } of classroom.learners) {
    await owner.call('eraseLearner', { learnerId: id });
    expect(foundIn(folder, [id])).toEqual([]);
  }
});

test('an erasing that was cut short is finished at the next start', async () => {
  const { store, folder, classroom, close } = await busyClass();
  const ids = classroom.learners.filter((_, index) => index % 2).map(({ id }) => id);
  for (const id of ids) store.people.erase(id);
  await close();
  expect(foundIn(folder, ids)).not.toEqual([]);
  await startClassServer({ folder });
  expect(foundIn(folder, ids)).toEqual([]);
});
