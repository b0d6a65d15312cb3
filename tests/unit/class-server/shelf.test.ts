import { expect, test } from 'vitest';
import { CLASSROOM_LIMITS } from '../../../src/features/classroom/api/limits.ts';
import { say } from '../../../src/platform/i18n/message.ts';
import { backUp, backupOf, dump, linesOf, notesOf, restore } from '../backup/support.ts';
import { inviteColleague, seedClassroom, sendGame, startClassServer } from '../support/class-server.ts';
import { foundIn } from './stored.ts';

async function school(names = ['Ana Țurcanu', 'Bob', 'Cora']) {
  const server = await startClassServer();
  const classroom = await seedClassroom(server.owner, { names });
  const [ana, bob, cora] = classroom.learners;
  const played = ({ gameId }) =>
    server.stranger.call('linkedGame', { gameId }).then(
      ({ source }) => source.text,
      ({ code }) => code,
    );
  return { ...server, classroom, ana, bob, cora, played };
}

const saying = (text, more = {}) => ({ source: { text }, ...more });
const states = async (learner) =>
  (await learner.call('myShelf')).map(({ versions }) => versions.map(({ state }) => state).join());
const refusalOf = (call) => call.then(expect.unreachable, ({ phrase }) => say('en', phrase));

test('a game opens only once it is approved, and a newer version waits while the approved one stays', async () => {
  const { owner, classroom, ana, bob, played } = await school();
  const [teachers, hers] = [await owner.watch(classroom.id), await ana.connect()];
  const first = await sendGame(ana, saying('first'));
  expect(await teachers.next('shelf')).toMatchObject({ waitingGames: 1 });
  expect([await played(first), await states(ana), await states(bob)]).toEqual(['not-found', ['waiting'], []]);
  await expect(bob.call('classmatesGame', first)).rejects.toMatchObject({ code: 'not-found' });

  await owner.call('approveGame', first);
  await owner.call('approveGame', first);
  expect(await hers.next('decided')).toMatchObject({ title: 'A game', state: 'approved' });
  const second = await sendGame(ana, saying('second'));
  expect(second.gameId).toBe(first.gameId);
  expect([await played(first), await states(ana), await states(bob)]).toEqual([
    'first',
    ['approved,waiting'],
    ['approved'],
  ]);

  await owner.call('refuseGame', { ...second, note: ' Too\nfast ' });
  expect((await ana.call('myShelf'))[0].versions[1]).toMatchObject({ state: 'declined', note: 'Too fast' });
  expect(JSON.stringify(await bob.call('myShelf'))).not.toMatch(/Too fast|program\//);
  expect(await played(first)).toBe('first');
  await owner.call('approveGame', second);
  expect([await played(first), await states(ana)]).toEqual(['second', ['approved']]);

  await owner.call('refuseGame', { ...second, note: '' });
  await owner.call('refuseGame', { ...second, note: '' });
  expect([await played(first), await states(ana), await states(bob)]).toEqual([
    'not-found',
    ['taken-down'],
    [],
  ]);
  await sendGame(ana, saying('second'));
  expect([await played(first), await states(ana)]).toEqual(['not-found', ['waiting']]);
});

test('an approval never falls on a version that the teacher has not seen, and sending twice is sending once', async () => {
  const { owner, ana, played } = await school();
  const seen = await sendGame(ana, saying('kind'));
  expect(await sendGame(ana, saying('kind'))).toEqual(seen);
  for (const change of [saying('rude'), saying('kind', { title: 'Rude' })]) {
    await sendGame(ana, change);
    expect(await refusalOf(owner.call('approveGame', seen))).toContain('replaced by a newer one');
  }
  expect(await played(seen)).toBe('not-found');

  await owner.call('approveGame', await sendGame(ana, saying('kind')));
  await sendGame(ana, saying('rude'));
  await sendGame(ana, saying('kind', { picture: ['R'] }));
  expect((await ana.call('myShelf'))[0].versions).toEqual([expect.not.objectContaining({ picture: ['R'] })]);
  expect(await states(ana)).toEqual(['approved']);
});

test('a teacher cannot reach another class’s game through a class of their own', async () => {
  const { owner, ana } = await school();
  const colleague = await inviteColleague(owner);
  const version = { ...(await sendGame(ana)), classroomId: (await seedClassroom(colleague)).id, note: '' };
  for (const name of ['gameVersion', 'approveGame', 'refuseGame'])
    await expect(colleague.call(name, version)).rejects.toMatchObject({ code: 'not-found' });
  expect(await states(ana)).toEqual(['waiting']);
});

test('a stranger is told no name of the class, even one in the title or the code, and a classmate is', async () => {
  const { owner, stranger, ana, bob } = await school();
  const text = '// Ana Turcanu\nlet scorAna = 1;\nMesaj("Salut, BOB!");';
  const { gameId, ...version } = await sendGame(ana, saying(text, { title: 'Jocul lui Ana' }));
  await owner.call('approveGame', { gameId, ...version });
  expect(gameId).toMatch(/^[A-Z]{14}$/);
  expect(await stranger.call('linkedGame', { gameId: `${gameId.toLowerCase()}).` })).toEqual({
    title: 'Jocul lui ___',
    source: { text: '// ___ ____\nlet scor___ = 1;\nMesaj("Salut, _____!");' },
  });
  expect(await bob.call('classmatesGame', { gameId })).toEqual({ title: 'Jocul lui Ana', source: { text } });
  expect((await bob.call('myShelf'))[0].authors).toEqual([{ id: ana.id, name: ana.name }]);
});

test('a pair’s game is both of theirs, and nobody is made an author without their own sign-in', async () => {
  const { owner, ana, bob, cora, played } = await school();
  const [eve] = (await seedClassroom(owner, { name: 'Other', names: ['Eve'] })).learners;
  for (const partnerToken of [bob.id, ana.token, eve.token, owner.token])
    await expect(sendGame(ana, { partnerToken })).rejects.toMatchObject({ code: 'forbidden' });

  const theirs = await sendGame(ana, saying('ours', { partnerToken: bob.token }));
  await owner.call('approveGame', theirs);
  const newer = await sendGame(bob, saying('newer', { partnerToken: ana.token }));
  expect(newer.gameId).toBe(theirs.gameId);
  expect((await sendGame(ana, { partnerToken: cora.token })).gameId).not.toBe(theirs.gameId);

  await ana.call('withdrawGame', newer);
  await ana.call('withdrawGame', newer);
  expect([await played(theirs), await states(bob)]).toEqual(['ours', ['approved']]);
  await bob.call('withdrawGame', { gameId: theirs.gameId });
  expect([await played(theirs), await states(bob)]).toEqual(['not-found', []]);
});

test('a game leaves with either author, comes back with them, and is erased with them or the class', async () => {
  const { owner, folder, classroom, ana, bob, cora, played } = await school();
  const texts = ['the game of two', 'the game of one'];
  const theirs = await sendGame(ana, saying(texts[0], { partnerToken: bob.token }));
  await owner.call('approveGame', theirs);
  await sendGame(ana, saying('newer', { partnerToken: bob.token }));
  const single = await sendGame(cora, saying(texts[1]));
  await owner.call('approveGame', single);

  expect(await owner.call('removeLearner', { learnerId: bob.id })).toMatchObject({ waitingGames: 0 });
  expect(await played(theirs)).toBe('not-found');
  expect(await owner.call('classroomShelf', single)).toMatchObject([{ id: single.gameId }]);
  expect(await owner.call('restoreLearner', { learnerId: bob.id })).toMatchObject({ waitingGames: 1 });
  expect(await played(theirs)).toBe(texts[0]);

  await owner.call('eraseLearner', { learnerId: bob.id });
  expect(foundIn(folder, texts)).toEqual([texts[1]]);
  await owner.call('eraseClassroom', { classroomId: classroom.id });
  expect([await played(single), foundIn(folder, texts)]).toEqual(['not-found', []]);
});

test('what is past a limit is refused, says which, and changes nothing', async () => {
  const world = await school();
  const { owner, store, ana, bob, cora } = world;
  const { gameBytes, gamesPerLearner, gamesPerClassroom } = CLASSROOM_LIMITS;
  const version = await sendGame(ana, saying('ș'.repeat(gameBytes / 2)));
  for (let number = 1; number < gamesPerLearner; number++)
    await sendGame(ana, { workId: `program/${number}` });
  const before = dump(world);
  for (const [game, message] of [
    [saying(`${'ș'.repeat(gameBytes / 2)}a`), 'at most 256 kB'],
    [saying(' \n'), 'is empty'],
    [{ title: ' ' }, 'from 1 to 60'],
    [{ title: 'a'.repeat(61) }, 'from 1 to 60'],
    [{ picture: ['<b>'] }, 'did not understand'],
    [{ source: { text: 'a', map: ['words'] } }, 'did not understand'],
    [{ partnerToken: ana.token }, 'Ana Țurcanu has sent 5 games'],
  ])
    expect(await refusalOf(sendGame(bob, game))).toContain(message);
  expect(await refusalOf(owner.call('refuseGame', { ...version, note: 'a'.repeat(201) }))).toContain('200');
  expect(dump(world)).toEqual(before);

  store.database.transaction(() => {
    for (let number = gamesPerLearner; number < gamesPerClassroom; number++)
      store.shelf.add(`GAME${number}`, `program/${number}`, [cora.id]);
  });
  expect(await refusalOf(sendGame(bob))).toContain('it has 300 games');
  expect((await sendGame(ana, saying('newer'))).gameId).toBe(version.gameId);
});

test('a restore brings a link back, undoes no decision, and takes no other class’s link or learner', async () => {
  const { owner, classroom, ana, played } = await school();
  const version = await sendGame(ana, saying('mine'));
  await owner.call('approveGame', version);
  const backup = await backUp(owner);
  await owner.call('refuseGame', { ...version, note: '' });
  await restore(owner, backup);
  expect(await played(version)).toBe('not-found');

  const colleague = await inviteColleague(owner);
  const [copy] = (await restore(colleague, backup)).classrooms;
  await restore(colleague, backup);
  expect(notesOf(copy).at(-1)).toContain('“A game” was taken here');
  const games = await colleague.call('classroomShelf', { classroomId: copy.id });
  expect(games).toMatchObject([{ authors: [{ name: ana.name }] }]);
  expect([await played(version), await states(ana)]).toEqual(['not-found', ['taken-down']]);

  const lines = linesOf(backup);
  const twice = (line) =>
    line.versions ? { ...line, versions: [...line.versions, ...line.versions] } : line;
  expect(await refusalOf(restore(owner, backupOf(lines.map(twice))))).toContain('damaged');
  await owner.call('eraseClassroom', { classroomId: classroom.id });
  expect((await restore(owner, backup)).classrooms[0].counts.games).toBe(1);
  expect(await played(version)).toBe('mine');
});
