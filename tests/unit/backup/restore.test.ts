import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { CLASSROOM_LIMITS } from '../../../src/features/classroom/api/limits.ts';
import {
  inviteColleague,
  seedClassroom,
  signInLearner,
  startClassServer,
  workOf,
} from '../support/class-server.ts';
import {
  ANSWER,
  backUp,
  backupOf,
  dump,
  linesOf,
  marked,
  notesOf,
  NOTHING,
  preview,
  restore,
  school,
  SOLUTION,
} from './support.ts';

const CORA_REMOVED = 'Cora stays among the removed learners.';

const sources = (records) => records.map(({ content }) => content.source);

test('the sample of version 1 restores, and its cards sign in', async () => {
  const server = await startClassServer();
  const sample = readFileSync(new URL('../../fixtures/storage/backup-v1.jsonl.gz', import.meta.url));
  const { classrooms, drafts } = await restore(server.owner, sample);
  expect(classrooms).toMatchObject([
    {
      name: '7A',
      isNew: true,
      learners: ['Ana Țurcanu', 'Bob', 'Cora'],
      counts: { works: 3, versions: 1, progress: 1, runs: 1, comments: 1, marks: 1 },
      packs: { length: 2 },
    },
  ]);
  expect(notesOf(classrooms[0])).toEqual([CORA_REMOVED]);
  expect(drafts.counts).toEqual({ ...NOTHING, works: 1 });
  const lines = linesOf(sample);
  const ana = await signInLearner(
    server.url,
    lines[1].code,
    lines.find(({ type }) => type === 'learner'),
  );
  expect(await ana.records()).toMatchObject({ works: [{ id: ANSWER }], progress: [{ hintsShown: 2 }] });
  expect((await ana.call('myClassroom')).comments).toMatchObject([{ text: 'Bravo', isRead: true }]);
  expect(readdirSync(server.folder).filter((name) => name.startsWith('restore'))).toEqual([]);
});

test('a preview changes nothing, and only what is chosen comes back', async () => {
  const { server, owner, classroom, cora } = await school();
  const erased = [];
  for (const name of ['Last year', 'By mistake']) {
    const made = await seedClassroom(owner, { name, names: [`Of ${name}`], pack: 'primii-pasi' });
    await made.learners[0].save('program/game', name);
    erased.push(made);
  }
  const backup = await backUp(owner);
  for (const { id } of erased) await owner.call('eraseClassroom', { classroomId: id });
  await owner.call('eraseLearner', { learnerId: cora.id });
  await owner.call('renameClassroom', { classroomId: classroom.id, name: 'Renamed' });

  const before = dump(server);
  const { classrooms, hasDrafts } = await preview(owner, backup);
  expect(hasDrafts).toBe(true);
  expect(classrooms.toSorted((first, second) => first.name.localeCompare(second.name))).toEqual([
    { name: 'By mistake', isNew: true, learners: ['Of By mistake'] },
    { name: 'Last year', isNew: true, learners: ['Of Last year'] },
    { name: 'Renamed', isNew: false, learners: ['Cora'] },
  ]);
  await expect(restore(owner, backup, { classrooms: 'all' })).rejects.toMatchObject({ code: 'invalid' });
  await restore(owner, backup, { classrooms: [], drafts: false });
  expect(dump(server)).toEqual(before);

  const choice = { classrooms: [classrooms.findIndex(({ name }) => name === 'By mistake')], drafts: false };
  expect((await restore(owner, backup, choice)).classrooms).toMatchObject([
    { name: 'By mistake', learners: ['Of By mistake'], counts: { works: 1 } },
  ]);
  const after = JSON.stringify(linesOf(await backUp(owner)));
  expect(after).not.toMatch(/Last year|Cora/);

  const colleague = await inviteColleague(owner);
  expect(await preview(colleague, await backUp(colleague))).toMatchObject({
    classrooms: [],
    hasDrafts: false,
  });
  expect((await restore(colleague, backup, choice)).drafts.counts).toEqual(NOTHING);
  expect(await restore(colleague, backup, { classrooms: [], drafts: true })).toMatchObject({
    classrooms: [],
    drafts: { counts: { works: 1 } },
  });
});

test('a backup holds no key, no token and nothing of a colleague’s', async () => {
  const { server, owner, ana } = await school();
  const colleague = await inviteColleague(owner);
  const theirs = await seedClassroom(colleague, { name: 'Theirs', names: ['Zoe'] });
  await colleague.save('draft/two', 'their draft');
  const { tokens, teachers } = dump(server);
  const hashes = [...tokens.map(({ hash }) => hash), ...teachers.map((row) => row.key_hash)];
  const text = gunzipSync(await backUp(owner)).toString();
  for (const secret of [owner.key, owner.token, ana.token, ...hashes, theirs.code, 'Zoe', 'their draft'])
    expect(text).not.toContain(secret);
  expect(linesOf(await backUp(colleague)).slice(1)).toMatchObject([
    { name: 'Theirs' },
    { name: 'Zoe' },
    { type: 'drafts' },
    { record: { id: 'draft/two' } },
  ]);
});

test('what happened since the backup stays, and a second restore changes nothing', async () => {
  const { server, owner, ana, bob, cora } = await school();
  const backup = await backUp(owner);
  await ana.save(ANSWER, 'newer');
  await ana.save('program/new', 'made since');
  const [game] = (await bob.records()).works;
  await bob.sync({
    works: [{ work: { ...game, name: 'Renamed', renamedAt: Date.now(), removedAt: Date.now() } }],
  });
  await owner.call('resetSecret', { learnerId: bob.id });
  await owner.call('removeLearner', { learnerId: bob.id });
  await owner.call('removeComment', { learnerId: ana.id, commentId: 'c1' });
  await owner.call('comment', { learnerId: ana.id, workId: ANSWER, id: 'c2', text: 'Later' });
  await owner.call('eraseLearner', { learnerId: cora.id });
  const bobBefore = server.store.learners.get(bob.id);
  await marked(server, ana, 'failing');

  const [report] = (await restore(owner, backup)).classrooms;
  expect(report).toMatchObject({ isNew: false, learners: ['Cora'], packs: [] });
  expect(report.counts).toEqual({ ...NOTHING, works: 1, versions: 1, comments: 1 });
  expect(notesOf(report)).toEqual([
    'Bob keeps the secret that this server has, not the one in the backup.',
    'Bob stays among the removed learners.',
    CORA_REMOVED,
  ]);
  const { works, versions } = await ana.records();
  expect(sources(works)).toEqual(['newer', 'made since']);
  expect(sources(versions)).toEqual(['first try', SOLUTION]);
  expect((await ana.call('myClassroom')).comments.map(({ text }) => text)).toEqual(['Bravo', 'Later']);
  expect(server.store.learners.get(bob.id)).toEqual(bobBefore);
  expect(server.store.recordsOf(bob.id).work(game.id)).toMatchObject({
    name: 'Renamed',
    removedAt: expect.any(Number),
  });

  const before = dump(server);
  const again = await restore(owner, backup);
  expect(again).toMatchObject({
    classrooms: [{ learners: [], packs: [], counts: NOTHING }],
    drafts: { counts: NOTHING },
  });
  expect(dump(server)).toEqual(before);
});

test('a backup from a clock that ran ahead does not displace later work', async () => {
  const { owner, ana } = await school();
  const lines = linesOf(await backUp(owner));
  lines.find(({ record }) => record?.id === ANSWER).record.updatedAt += 1e10;
  await ana.save(ANSWER, 'newer');
  await restore(owner, backupOf(lines));
  expect(sources((await ana.records()).works)).toEqual(['newer']);
});

test('a later backup brings work forward, and a browser that is signed in hears of it', async () => {
  const { owner, classroom, ana } = await school();
  const earlier = await backUp(owner);
  await ana.save(ANSWER, 'newer');
  const fresh = await startClassServer();
  await restore(fresh.owner, earlier);
  const there = await signInLearner(fresh.url, classroom.code, ana);
  expect(await there.sync({ cursor: ana.cursor })).toEqual({ startOver: true });
  const { cursor } = await there.sync();
  const page = await there.connect();

  await restore(fresh.owner, await backUp(owner));
  await page.next('records', (message) => message.cursor !== cursor);
  const reply = await there.sync({ cursor });
  expect([sources(reply.works), sources(reply.versions)]).toEqual([['newer'], [SOLUTION]]);
});

test('an erased class comes back beside a new one of its name, and its browsers send everything again', async () => {
  const { server, owner, classroom, ana } = await school();
  const backup = await backUp(owner);
  await owner.call('eraseClassroom', { classroomId: classroom.id });
  await owner.call('makeClassroom', { name: '7a' });
  const [report] = (await restore(owner, backup)).classrooms;
  expect(notesOf(report)).toEqual(['The name 7A was taken, so it became 7A (2).', CORA_REMOVED]);
  const again = await signInLearner(server.url, classroom.code, ana);
  expect(await again.sync({ cursor: ana.cursor })).toEqual({ startOver: true });
  expect(sources((await again.records()).works)).toEqual([SOLUTION]);
});

test('an erased learner comes back beside a namesake', async () => {
  const { owner, classroom, bob } = await school();
  const backup = await backUp(owner);
  await owner.call('eraseLearner', { learnerId: bob.id });
  await owner.call('addLearners', { classroomId: classroom.id, names: ['BOB'] });
  expect((await restore(owner, backup)).classrooms[0].learners).toEqual(['Bob (2)']);
});

test('ids and codes of another teacher’s give a separate class, which shows nothing of theirs', async () => {
  const { server, owner, classroom, ana } = await school();
  const colleague = await inviteColleague(owner);
  const learner = (id, name) => ({
    type: 'learner',
    id,
    name,
    secret: '123456',
    isRemoved: false,
    locale: 'en',
  });
  const work = { type: 'work', record: workOf(ANSWER, 'planted', { revision: 99 }) };
  const forged = backupOf([
    { format: 'aprinde-backup', version: 1, madeAt: 1 },
    { type: 'classroom', id: classroom.id, name: 'Mine', code: classroom.code },
    ...[learner(ana.id, 'One'), work, learner(owner.id, 'Two'), work, learner(colleague.id, 'Three')],
  ]);
  const theirs = async () => [linesOf(await backUp(owner)).slice(1), await ana.call('myClassroom')];
  const before = await theirs();

  const [report] = (await restore(colleague, forged)).classrooms;
  const copy = await colleague.call('classroom', { classroomId: report.id });
  expect(notesOf(report)).toEqual([expect.stringContaining(`has the code ${copy.code}`)]);
  const seen = JSON.stringify([report, linesOf(await backUp(colleague))]);
  for (const text of [classroom.id, classroom.code, ana.id, owner.id, 'Țurcanu', 'Bravo'])
    expect(seen).not.toContain(text);
  expect(await theirs()).toEqual(before);

  await marked(server, copy.learners[1], 'failing');
  const rows = dump(server);
  await restore(colleague, forged);
  expect(dump(server)).toEqual(rows);
});

test('a quota holds, nothing is dropped to make room, and the report says whose work did not fit', async () => {
  const { server, owner, ana } = await school();
  const lines = linesOf(await backUp(owner));
  const large = (id) => ({ type: 'work', record: workOf(id, 'x'.repeat(6000)) });
  lines.splice(lines.findIndex(({ id }) => id === ana.id) + 1, 0, large('program/a'), large('program/b'));
  const quota = server.store.learners.get(ana.id).bytesUsed + 12_500;
  const limit = vi.spyOn(CLASSROOM_LIMITS.quotaBytes, 'learner', 'get').mockReturnValue(quota);
  onTestFinished(() => limit.mockRestore());

  const [report] = (await restore(owner, backupOf(lines))).classrooms;
  expect(report.counts).toEqual({ ...NOTHING, works: 1 });
  expect(notesOf(report)).toEqual([expect.stringContaining('Ana Țurcanu did not fit')]);
  expect(server.store.learners.get(ana.id).bytesUsed).toBeLessThanOrEqual(quota);
  expect(sources((await ana.records()).versions)).toEqual(['first try']);
  expect(server.store.recordsOf(ana.id).runOf(ANSWER)).toBeDefined();
});

test('a pack that this server lacks or cannot read is named, and the rest comes back', async () => {
  const lines = linesOf(await backUp((await school()).owner));
  lines.splice(
    2,
    0,
    { type: 'pack', id: 'elsewhere' },
    { type: 'pack', id: 'broken', files: { 'pack.yaml': '[' } },
  );
  const [report] = (await restore((await startClassServer()).owner, backupOf(lines))).classrooms;
  expect(notesOf(report)).toEqual([
    expect.stringContaining('elsewhere'),
    expect.stringContaining('broken'),
    CORA_REMOVED,
  ]);
  expect(report).toMatchObject({ packs: { length: 2 }, counts: { works: 3 } });
});

test('a disk that fills stops a restore with a true message, and the same file then finishes it', async () => {
  const { server, owner, bob } = await school();
  for (const name of 'abcdef') await bob.save(`program/${name}`, name.repeat(100_000));
  const backup = await backUp(owner);
  const fresh = await startClassServer();
  const { database } = fresh.store;
  database.all(`PRAGMA max_page_count = ${database.get('PRAGMA page_count').page_count + 60}`);
  await expect(restore(fresh.owner, backup)).rejects.toThrow(/stopped before its end.*disk is full/);
  database.all('PRAGMA max_page_count = 100000');
  await restore(fresh.owner, backup);
  const worksOn = ({ store }) => store.recordsOf(bob.id).snapshot().works;
  expect(worksOn(fresh)).toEqual(worksOn(server));
});
