import { beforeEach, expect, it, vi } from 'vitest';
import { lockOf, opensLock } from '../../../src/features/classroom/join/lock.ts';
import { noteCopyInUse, sendAll, sendLeftWork } from '../../../src/features/classroom/join/local-copy.ts';
import { copyOf, proveSecret, signIn } from '../../../src/features/classroom/join/sign-in.ts';
import {
  bringAlong,
  findEarlierWork,
  moveAlong,
  noteOffered,
  wasOffered,
} from '../../../src/features/classroom/join/earlier-work.ts';
import { findPerson } from '../../../src/platform/storage/people-list.ts';
import { addPerson, noteDeparture, rememberPersonal } from '../../../src/platform/storage/people.ts';
import { openStore } from '../../../src/platform/storage/store.ts';
import sample from '../../fixtures/people/people-v1.json';
import { failWrites, later, localItems, useBrowser } from '../storage/browser.ts';
import { Client, seedClassroom, startClassServer, workOf } from '../support/class-server.ts';

useBrowser();

let server, classroom, ana, bob, member, person, store;

beforeEach(async () => {
  server = await startClassServer();
  classroom = await seedClassroom(server.owner, { names: ['Ana Pop', 'Bob'] });
  [ana, bob] = classroom.learners;
  // A page's calls are relative to its own address.
  const { fetch } = globalThis;
  vi.stubGlobal('fetch', (path, options) => fetch(new URL(path, server.url), options));
  member = await signIn(classroom.code, ana.id, ana.secret);
  person = copyOf([member]);
  store = await openStore(person.id);
  await store.createProgram('Snake', { source: '// unsent' });
});

const sources = async (client) => (await client.records()).works.map(({ content }) => content.source);
const leave = () => noteDeparture(person.id, { isLeaving: true });

it('keeps no secret, and still opens a stored lock', () => {
  expect([...localItems.values()].join()).not.toContain(`"${ana.secret}"`);
  expect(lockOf(ana.secret).hash).not.toBe(member.lock.hash);
  expect(opensLock(sample.people[1].members[0], '123-456')).toBe(true);
  expect(opensLock(sample.people[1].members[0], '123457')).toBe(false);
});

it('finds the same copy at the next sign-in, and a pair’s in either order', async () => {
  const partner = await signIn(classroom.code, bob.id, bob.secret);
  const pair = copyOf([member, partner]);
  expect(pair.id).not.toBe(person.id);
  expect(copyOf([partner, member]).id).toBe(pair.id);
  expect(copyOf([await signIn(classroom.code, ana.id, ana.secret)]).id).toBe(person.id);
});

it('keeps the copy while the server is away, then sends it, removes it and signs out', async () => {
  await server.close();
  leave();
  expect(await sendLeftWork('first', 'en')).toBe('try-again');
  expect(findPerson(person.id)).toBeDefined();
  await proveSecret(member, ana.secret);
  await expect(proveSecret(member, bob.secret)).rejects.toThrow('not the secret');

  server = await startClassServer({ folder: server.folder });
  expect(await sendLeftWork('first', 'en')).toBe('done');
  expect(await sources(new Client(server.url, ana.token))).toEqual(['// unsent']);
  expect(findPerson(person.id)).toBeUndefined();
  await expect(new Client(server.url, member.token).call('myClassroom')).rejects.toMatchObject({
    code: 'signed-out',
  });
});

it('sends the work of a tab that was just closed, and keeps its copy', async () => {
  noteCopyInUse(person);
  await sendLeftWork('first', 'en');
  expect(await sources(ana)).toEqual(['// unsent']);
  expect(findPerson(person.id)).toBeDefined();
});

it('after a reset, refuses the old secret, and sends the work with the new one', async () => {
  const { learners } = await server.owner.call('resetSecret', { learnerId: ana.id });
  leave();
  await sendLeftWork('first', 'en');
  expect(findPerson(person.id)).toBeDefined();
  await expect(proveSecret(member, ana.secret)).rejects.toThrow('has a new secret');
  await proveSecret(member, learners.find(({ id }) => id === ana.id).secret);
  const renewed = findPerson(person.id);
  expect(await sendAll(renewed, store, 'en')).toEqual({ state: 'saved' });
  expect(await sources(new Client(server.url, renewed.members[0].token))).toEqual(['// unsent']);
});

it('lets a removed learner, and nobody else, open what they left', async () => {
  await server.owner.call('removeLearner', { learnerId: ana.id });
  leave();
  await sendLeftWork('first', 'en');
  expect(findPerson(person.id)).toBeDefined();
  await proveSecret(member, ana.secret);
  await expect(proveSecret(member, bob.secret)).rejects.toThrow('not the secret');
});

it('does not vouch for a copy whose storage has failed', async () => {
  failWrites('QuotaExceededError');
  await store.createProgram('Late', { source: '' });
  expect((await sendAll(person, store, 'en')).state).not.toBe('saved');
});

it('offers earlier work that may be the learner’s once, and copies it', async () => {
  const owners = ['Ana', 'Dan', 'Eva'].map((name) => addPerson(name));
  for (const { id, name } of owners) await (await openStore(id)).createProgram(name, { source: name });
  const offers = await findEarlierWork(person, owners[2].id);
  expect(offers.map(({ owner }) => owner.name)).toEqual(['Ana', 'Eva']);
  await bringAlong(offers[0], person);
  expect((await store.listPrograms()).map(({ name }) => name).sort()).toEqual(['Ana', 'Snake']);

  noteOffered(offers[0], person);
  expect(offers.map((offer) => wasOffered(offer, person))).toEqual([true, false]);
  later();
  const earlier = await openStore(owners[0].id);
  await earlier.createProgram('More', { source: '' });
  expect(await earlier.listPrograms()).toHaveLength(2);
  expect(wasOffered((await findEarlierWork(person, 'first'))[0], person)).toBe(false);
});

async function ownerOf(name, workId = 'program/old') {
  const owner = addPerson(name);
  await (await openStore(owner.id)).merge({ works: [workOf(workId, '// old')], versions: [], progress: [] });
  return owner;
}

it('never offers a teacher’s work, nor to erase someone’s packs', async () => {
  const teacher = await ownerOf('Ana', 'draft/test');
  rememberPersonal('teacher', 'owner', teacher.id);
  expect(await findEarlierWork(person, teacher.id)).toEqual([]);
  await ownerOf('Pop', 'draft/test');
  expect(await findEarlierWork(person, teacher.id)).toMatchObject([{ canMove: false }]);
});

it('erases work that is moved only once the server has it', async () => {
  const owner = await ownerOf('Ana');
  const [offer] = await findEarlierWork(person, 'first');
  await server.close();
  await expect(moveAlong(offer, person, 'en')).rejects.toThrow('the original stays');
  expect(findPerson(owner.id)).toBeDefined();

  server = await startClassServer({ folder: server.folder });
  await moveAlong(offer, person, 'en');
  expect((await sources(new Client(server.url, ana.token))).sort()).toEqual(['// old', '// unsent']);
  expect(findPerson(owner.id)).toBeUndefined();
});

it('keeps an original that changed while it was being moved', async () => {
  const owner = await ownerOf('Ana');
  const [offer] = await findEarlierWork(person, 'first');
  const { fetch } = globalThis;
  vi.stubGlobal('fetch', async (...request) => {
    await (await openStore(owner.id)).createProgram('Late', { source: '' });
    return fetch(...request);
  });
  await expect(moveAlong(offer, person, 'en')).rejects.toThrow('the original stays');
  expect(findPerson(owner.id)).toBeDefined();
});
