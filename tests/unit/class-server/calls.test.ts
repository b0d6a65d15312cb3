import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { LIVE_CLOSED } from '../../../src/features/classroom/api/messages.ts';
import { packRecording, unpackRecording } from '../../../src/runs/packed-recording.ts';
import { LIGHT_PACK, RIGHT } from '../classroom/classroom.ts';
import {
  inviteColleague,
  LivePage,
  seedClassroom,
  signInLearner,
  signInTeacher,
  startClassServer,
  workOf,
} from '../support/class-server.ts';

const POINT = 'lesson/light/point';
const RUN = { text: RIGHT, turn: 1, recording: { seed: 7, inputs: [{ kind: 'key', key: 'a', at: 5 }] } };

async function lesson() {
  const server = await startClassServer();
  const classroom = await seedClassroom(server.owner, { pack: LIGHT_PACK });
  const [ana, bob] = classroom.learners;
  return { ...server, classroom, classroomId: classroom.id, ana, bob };
}

const namesIn = ({ learners }) => learners.map(({ name }) => name);
const refusal = (code) => expect.objectContaining({ code });

test('a learner finds the class by its code as it is typed, and gets their work on a second browser', async () => {
  const { url, stranger, classroom, ana } = await lesson();
  expect(await stranger.call('serverInfo')).toEqual({ keepsClasses: true });
  const typed = ` ${classroom.code.slice(0, 4)}-${classroom.code.slice(4)} `.toLowerCase();
  expect(await stranger.call('findClassroom', { code: typed })).toEqual({
    name: '7A',
    learners: classroom.learners.map(({ id, name }) => ({ id, name })),
  });
  await ana.save(POINT, RIGHT);
  const elsewhere = await signInLearner(url, typed, ana);
  expect((await elsewhere.records()).works).toMatchObject([{ id: POINT, content: { source: RIGHT } }]);
  await elsewhere.call('signOut');
  await expect(elsewhere.call('myClassroom')).rejects.toEqual(refusal('signed-out'));
  expect(await ana.call('myClassroom')).toMatchObject({
    learner: { name: 'Ana' },
    classroom: { name: '7A' },
  });
});

test('a teacher keeps the list of a class', async () => {
  const { url, owner, classroom, classroomId, ana, bob } = await lesson();
  const added = await owner.call('addLearners', { classroomId, names: ['ANA', ' Cora  Pop '] });
  expect(namesIn(added)).toEqual(['Ana', 'Bob', 'Cora Pop']);
  await expect(owner.call('renameLearner', { learnerId: ana.id, name: 'bob' })).rejects.toThrow(/already/);
  await owner.call('renameLearner', { learnerId: ana.id, name: 'Anca' });
  await owner.call('renameClassroom', { classroomId, name: '7B' });
  expect((await owner.call('myClassrooms')).classrooms).toMatchObject([{ name: '7B', learnerCount: 3 }]);

  await bob.save('program/a', 'mine');
  const page = await bob.connect();
  await owner.call('removeLearner', { learnerId: bob.id });
  expect(await page.closed).toBe(LIVE_CLOSED.signedOut);
  await owner.call('restoreLearner', { learnerId: bob.id });
  const { learners } = await owner.call('resetSecret', { learnerId: bob.id });
  const back = await signInLearner(url, classroom.code, learners[1]);
  expect((await back.records()).works).toMatchObject([{ content: { source: 'mine' } }]);

  await owner.call('eraseLearner', { learnerId: bob.id });
  expect(namesIn(await owner.call('classroom', { classroomId }))).toEqual(['Anca', 'Cora Pop']);
  const wall = await owner.watch(classroomId);
  await owner.call('eraseClassroom', { classroomId });
  expect(await wall.closed).toBe(LIVE_CLOSED.forbidden);
  expect((await owner.call('myClassrooms')).classrooms).toEqual([]);
});

test('a pack that is given reaches open pages, and can be taken back', async () => {
  const { owner, classroomId, ana } = await lesson();
  expect(await ana.call('myPack', { packId: 'light' })).toEqual(LIGHT_PACK);
  expect(await owner.call('classroomPack', { classroomId, packId: 'light' })).toEqual(LIGHT_PACK);
  const page = await ana.connect();
  await owner.call('givePack', { classroomId, packId: 'labirint' });
  const { view } = await page.next('view', ({ view }) => view.packs.length === 2);
  expect(view.packs.map(({ cover }) => cover.id)).toEqual(['labirint', 'light']);
  expect((await owner.call('withdrawPack', { classroomId, packId: 'light' })).packs).toHaveLength(1);
  await expect(ana.call('myPack', { packId: 'light' })).rejects.toEqual(refusal('not-found'));
});

test('a pack’s notes for the teacher stay with the teacher', async () => {
  const { owner, classroomId, ana } = await lesson();
  const files = { ...LIGHT_PACK, 'teacher-notes.yaml': 'one: { show: A lamp }' };
  await owner.call('givePack', { classroomId, files });
  expect(await owner.call('classroomPack', { classroomId, packId: 'light' })).toEqual(files);
  expect(await ana.call('myPack', { packId: 'light' })).toEqual(LIGHT_PACK);
});

test('the wall hears of a pair, their screen, their check and their call for help', async () => {
  const { url, owner, classroomId, ana, bob } = await lesson();
  const wall = await owner.watch(classroomId);
  const ofAna = (isSo) =>
    wall.next('learners', ({ learners }) => learners.some((one) => one.learner.id === ana.id && isSo(one)));
  const pair = await LivePage.open(url, [ana.token, bob.token]);
  pair.send({ type: 'presence', place: { workId: POINT, title: 'A point' }, screen: ['.#', '..'] });
  await ofAna(({ learner }) => learner.partnerId === bob.id && learner.screen?.[0] === '.#');
  await ana.call('askForHelp', { workId: POINT });
  await ofAna(({ learner }) => learner.help?.workId === POINT);
  await ana.save(POINT, RIGHT);
  await ana.call('checkStep', { packId: 'light', stepId: 'point' });
  await ofAna(({ learner, cells }) => cells['light/point']?.state === 'passed' && !learner.help);

  for (const end of [() => ana.call('withdrawHelp'), () => owner.call('endHelp', { learnerId: ana.id })]) {
    await ana.call('askForHelp');
    expect((await ana.call('myClassroom')).help).toBeDefined();
    await end();
    expect((await ana.call('myClassroom')).help).toBeUndefined();
  }
});

test('an hour of held keys, with a typed line and kept values, reaches the teacher whole', async () => {
  const { owner, ana } = await lesson();
  // A held key repeats 30 times a second, and one is let go six times a second.
  const keys = Array.from({ length: 3600 * 36 }, (_, index) => ({
    ...(index % 6 === 5 ? { kind: 'release' } : { kind: 'key', isHeld: true }),
    key: ['w', 'dreapta', 's'][Math.floor(index / 6) % 3],
    at: Math.round((index * 1000) / 36),
  }));
  const recording = {
    seed: 7,
    kept: [['best', '3']],
    inputs: [{ kind: 'line', text: 'Ana', at: 0 }, ...keys],
  };
  const keep = (packed) => ana.call('keepRun', { workId: POINT, run: { ...RUN, recording: packed } });
  const packed = packRecording(recording);
  await ana.save(POINT, RIGHT);
  await keep(packed);
  await expect(keep({ ...packed, actions: [] })).rejects.toThrow();
  const { run } = await owner.call('learnerWork', { learnerId: ana.id, workId: POINT });
  expect(isDeepStrictEqual(unpackRecording(run.recording), recording)).toBe(true);
});

test("a teacher opens a learner's last run, comments, and directs the room", async () => {
  const { owner, classroomId, ana } = await lesson();
  const page = await ana.connect();
  await ana.save(POINT, RIGHT);
  await ana.call('keepRun', { workId: POINT, run: RUN });
  const comment = { id: 'c1', workId: POINT, line: { number: 1, text: RIGHT }, text: 'Good' };
  await owner.call('comment', { learnerId: ana.id, ...comment });
  await owner.call('comment', { learnerId: ana.id, ...comment });
  await page.next('view', ({ view }) => view.comments.length === 1);
  await ana.call('readComments', { commentIds: ['c1'] });
  expect(await owner.call('learnerWork', { learnerId: ana.id, workId: POINT })).toMatchObject({
    work: { content: { source: RIGHT } },
    run: RUN,
    comments: [{ ...comment, isRead: true }],
  });
  await owner.call('removeComment', { learnerId: ana.id, commentId: 'c1' });
  await owner.call('setAttention', { classroomId, isOn: true });
  await owner.call('sendToStep', { classroomId, packId: 'light', stepId: 'guess' });
  expect((await page.next('view', ({ view }) => view.destination)).view).toMatchObject({
    attentionSince: expect.any(Number),
    destination: { stepId: 'guess' },
    comments: [],
  });
});

test('a teacher lists a learner’s own programs, the newest first, without answers or deleted ones', async () => {
  const { owner, ana } = await lesson();
  await ana.save(POINT, RIGHT);
  for (const [id, more] of [['a'], ['b', { removedAt: 5 }], ['c']])
    await ana.sync({
      works: [{ work: { ...workOf(`program/${id}`, { source: id }), name: `"${id}\0ș`, ...more } }],
    });
  expect(await owner.call('learnerPrograms', { learnerId: ana.id })).toEqual([
    { id: 'program/c', name: '"c\0ș', updatedAt: expect.any(Number) },
    { id: 'program/a', name: '"a\0ș', updatedAt: expect.any(Number) },
  ]);
});

test('the owner invites a colleague, and keys can be replaced', async () => {
  const { url, owner } = await lesson();
  const colleague = await inviteColleague(owner);
  expect((await colleague.call('myClassrooms')).classrooms).toEqual([]);
  expect(await owner.call('colleagues')).toEqual([
    { id: colleague.id, name: 'Colleague', classroomCount: 0 },
  ]);
  const { key } = await owner.call('replaceColleagueKey', { colleagueId: colleague.id });
  await expect(colleague.call('myClassrooms')).rejects.toEqual(refusal('signed-out'));
  await signInTeacher(url, key);
  await owner.call('removeColleague', { colleagueId: colleague.id });
  await expect(signInTeacher(url, key)).rejects.toEqual(refusal('forbidden'));

  const replaced = await owner.call('replaceKey');
  await expect(signInTeacher(url, owner.key)).rejects.toEqual(refusal('forbidden'));
  expect((await signInTeacher(url, replaced.key)).isOwner).toBe(true);
});
