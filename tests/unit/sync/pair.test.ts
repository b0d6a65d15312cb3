import { expect, it } from 'vitest';
import { ANSWER, Computer, onServer, startClass, STEP } from './computer.ts';

/** Ana has passed with the help of two hints, and has a program. Bob has begun, later and with more changes. */
async function startPair(order = (members) => members) {
  const { ana, bob } = await startClass();
  const [hers, his] = [await Computer.open(ana), await Computer.open(bob)];
  await hers.type('Ana’s');
  await hers.pass(1000);
  await hers.store.updateProgress(STEP, { hintsShown: 2, solutionSeen: true });
  const program = await hers.store.createProgram('Diary', { source: 'private' });
  await hers.settle();
  for (const text of ['B', 'Bo', 'Bob’s']) await his.type(text);
  await his.settle();
  const pair = await Computer.open(order([ana, bob]));
  expect(await pair.settle()).toBe(true);
  return { ana, bob, hers, his, pair, program };
}

it.each([
  ['Ana', (members) => members],
  ['Bob', (members) => members.reverse()],
])('shows the answer that is further along, and looking copies nothing (%s first)', async (_name, order) => {
  const { ana, bob, pair, program } = await startPair(order);
  expect(await pair.text()).toBe('Ana’s');
  await pair.store.updateProgress(STEP, { visitedAt: Date.now() });
  await pair.store.keepVersion(program.id, program.content, 'run');
  await pair.store.rename(program.id, 'Renamed');
  await pair.reload();
  expect(await pair.settle()).toBe(true);
  const { works, versions, progress } = await bob.records();
  expect([works.map(({ content }) => content.source), versions]).toEqual([['Bob’s'], []]);
  expect(progress).toEqual([{ id: STEP, visitedAt: expect.any(Number), hintsShown: 0, solutionSeen: false }]);
  expect((await ana.records()).works.map(({ name }) => name)).toContain('Renamed');
});

it('gives both what they change together, and keeps what each had as their own version', async () => {
  const { ana, bob, pair, program } = await startPair();
  for (const text of ['together', 'together still']) {
    await pair.type(text);
    await pair.settle();
  }
  await pair.type('shared now', program.id);
  await pair.settle();
  expect(await onServer(bob)).toMatchObject({ text: 'together still', versions: ['Bob’s'] });
  expect(await onServer(ana)).toMatchObject({ text: 'together still', versions: ['Ana’s', 'Ana’s'] });
  expect(await onServer(bob, program.id)).toMatchObject({ text: 'shared now', versions: [] });
  expect(await onServer(ana, program.id)).toMatchObject({ text: 'shared now', versions: ['private'] });
  expect(pair.sync.conflicts).toEqual([]);
});

it('gives both an answer that they pass together, though they did not change it', async () => {
  const { bob, pair } = await startPair();
  await pair.pass(2000);
  expect(await pair.settle()).toBe(true);
  expect(await onServer(bob)).toMatchObject({
    text: 'Ana’s',
    versions: ['Bob’s'],
    progress: { passedAt: 2000, hintsShown: 0, solutionSeen: false },
  });
});

it('does not copy what one of them does alone afterwards', async () => {
  const { bob, hers, pair } = await startPair();
  await pair.type('together');
  await pair.settle();
  await hers.settle();
  await hers.type('Ana alone');
  await hers.pass(3000);
  await hers.settle();
  await pair.settle();
  expect(await pair.text()).toBe('Ana alone');
  const { text, versions, progress } = await onServer(bob);
  expect([text, versions, progress?.pass]).toEqual(['together', ['Bob’s'], undefined]);
});

it('loses no text when one wrote elsewhere while the pair was offline', async () => {
  const { ana, bob, his, pair } = await startPair();
  pair.network = 'down';
  await pair.type('together');
  await his.type('Bob elsewhere');
  await his.settle();
  pair.network = 'up';
  expect(await pair.settle()).toBe(true);
  const { text, versions } = await onServer(bob);
  expect([text, ...versions].sort()).toEqual(['Bob elsewhere', 'Bob’s', 'together']);
  expect((await onServer(ana)).text).toBe('together');
  expect(pair.sync.conflicts).toEqual([ANSWER]);
});
