import { unzipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { stringify } from 'yaml';
import { CLASSROOM_LIMITS } from '../../../src/features/classroom/api/limits.ts';
import { stepStanding } from '../../../src/features/classroom/assignments/standing.ts';
import { gradableAssignments } from '../../../src/server/classroom/assignments/gradable.ts';
import { PackFinder } from '../../../src/server/classroom/pack-finder.ts';
import { textAnswerField } from '../../../src/steps/kit/text-answer.ts';
import { backUp, fileFrom, restore } from '../backup/support.ts';
import { LIGHT_PACK, RIGHT, SWAPPED } from '../classroom/classroom.ts';
import { inviteColleague, seedClassroom, startClassServer, workOf } from '../support/class-server.ts';
import { LESSONS } from '../support/packs.ts';
import { foundIn, untilMarked } from './stored.ts';

const HOUR = 3_600_000;
const DUE = Date.UTC(2030, 2, 4, 12);
const POINT = 'lesson/light/point';
const WHY = 'lesson/light/why';

const packWith = (steps, version = 1) => ({
  'pack.yaml': stringify({ format: 2, id: 'light', version, languages: ['en'], title: 'Light', steps }),
  ...(steps.includes('point') && {
    'point/step.yaml': LIGHT_PACK['point/step.yaml'],
    'point/text.en.md': 'Light it.',
    'point/starter.js': '// Here\n',
    'point/solution.js': RIGHT,
    'point/mistakes/swapped.js': SWAPPED,
  }),
  'why/step.yaml': stringify({ kind: 'free', title: 'Why' }),
  'why/text.en.md': 'Say why.',
});

const words = (text) => ({ source: '', ...textAnswerField.write(text) });

const passWith = (source, at = 1) => ({
  id: 'light/point',
  visitedAt: 1,
  passedAt: 1,
  pass: { at, content: { source }, locale: 'en', checks: '00000000', checkedAt: at, holds: true },
  hintsShown: 0,
  solutionSeen: false,
});

/** A class with one assignment, an hour before its date. */
async function term(options = {}) {
  vi.useFakeTimers({ toFake: ['Date'], now: DUE - HOUR });
  onTestFinished(() => void vi.useRealTimers());
  const server = await startClassServer(options);
  const { owner } = server;
  const classroom = await seedClassroom(owner, {
    names: ['Ana', 'Bob', 'Cora'],
    pack: packWith(['point', 'why']),
  });
  const classroomId = classroom.id;
  const help = { hints: false, solutions: 'after-due' };
  const usual = { id: 'a1', classroomId, title: 'Points', steps: ['light/point'], dueAt: DUE, help };
  const set = (more = {}) => owner.call('saveAssignment', { ...usual, ...more });
  await set();
  const [ana, bob, cora] = classroom.learners;
  return {
    server,
    owner,
    classroomId,
    ana,
    bob,
    cora,
    set,
    list: () => owner.call('classroomAssignments', { classroomId }),
  };
}

const told = async (learner) => (await learner.call('myClassroom')).assignments;
const stepsOf = async (learner) => (await told(learner))[0].steps.map(({ standing }) => standing);

async function answer(server, learner, content, at, workId = POINT) {
  vi.setSystemTime(at);
  await learner.save(workId, content);
  await untilMarked(server);
}

async function exportedRows(teacher, classroomId) {
  const files = unzipSync(await fileFrom(teacher, 'exportClassroom', { classroomId, locale: 'en' }));
  return Papa.parse(Buffer.from(files['Assignments.csv']).toString().trim(), { header: true }).data;
}

describe('setting an assignment', () => {
  test('it takes steps of any pack in its own order, and reaches only its learners, at once', async () => {
    const { ana, bob, cora, set, list } = await term();
    const page = await ana.connect();
    const steps = ['primii-pasi/culori', 'light/point'];
    await set({ title: '  Two \n packs ', steps, learnerIds: [ana.id, cora.id] });
    const { view } = await page.next('view', (message) => message.view.assignments[0].title === 'Two packs');
    expect(view.assignments).toMatchObject([
      { isPastDue: false, steps: steps.map((id) => ({ id, standing: 'not-started' })) },
    ]);
    expect(JSON.stringify(view)).not.toContain(cora.id);
    expect(await told(bob)).toBeUndefined();
    expect(await list()).toHaveLength(1);
  });

  test('the whole class includes a newcomer, and some learners never turn into the whole class', async () => {
    const { server, owner, classroomId, ana, bob, set, list } = await term();
    await set({ id: 'a2', learnerIds: [ana.id] });
    await owner.call('removeLearner', { learnerId: ana.id });
    await owner.call('eraseLearner', { learnerId: ana.id });
    await owner.call('addLearners', { classroomId, names: ['Dan'] });
    expect((await list()).map(({ learnerIds }) => learnerIds)).toEqual([undefined, []]);
    expect((await told(bob)).map(({ id }) => id)).toEqual(['a1']);
    expect((await exportedRows(owner, classroomId)).map((row) => row.Learner)).toEqual([
      'Bob',
      'Cora',
      'Dan',
    ]);
    expect(foundIn(server.folder, [ana.id])).toEqual([]);
  });

  test('what is wrong is named, and nothing changes', async () => {
    const { owner, set, list } = await term();
    const [stranger] = (await seedClassroom(owner, { name: 'Other' })).learners;
    const before = await list();
    const many = Array.from(
      { length: CLASSROOM_LIMITS.stepsPerAssignment + 1 },
      (_, index) => `light/s${index}`,
    );
    for (const [wrong, reason] of [
      [{ title: ' ' }, /needs a title/],
      [{ title: 'x'.repeat(61) }, /at most 60/],
      [{ steps: [] }, /from 1 to 50 steps/],
      [{ steps: many }, /from 1 to 50 steps/],
      [{ steps: ['light/nothing'] }, /does not have the step `light\/nothing`/],
      [{ learnerIds: [] }, /at least one learner/],
      [{ dueAt: Date.UTC(202, 0) }, /between the years/],
    ])
      await expect(set(wrong)).rejects.toThrow(reason);
    await expect(set({ learnerIds: [stranger.id] })).rejects.toMatchObject({ code: 'not-found' });
    expect(await list()).toEqual(before);
  });

  test('a full class refuses a new one, and still lets one be changed', async () => {
    const { server, set, list } = await term();
    const [first] = await list();
    server.store.database.transaction(() => {
      for (let number = 1; number < CLASSROOM_LIMITS.assignmentsPerClassroom; number++)
        server.store.assignments.put({ ...first, id: `more${number}` });
    });
    await expect(set({ id: 'a2' })).rejects.toThrow(/at most 200 assignments/);
    await set({ title: 'Changed' });
    expect((await list())[0].title).toBe('Changed');
  });

  test('its pack cannot be withdrawn from under it, and a step that a newer version drops stops counting', async () => {
    const { owner, classroomId, ana, set, list } = await term();
    await set({ steps: ['light/point', 'light/why'] });
    const withdraw = () => owner.call('withdrawPack', { classroomId, packId: 'light' });
    await expect(withdraw()).rejects.toThrow(/“Points” has steps from this pack/);
    await owner.call('givePack', { classroomId, files: packWith(['why'], 2) });
    expect(await list()).toMatchObject([{ goneSteps: ['light/point'] }]);
    expect(await told(ana)).toMatchObject([{ steps: [{ id: 'light/why' }] }]);
    await owner.call('removeAssignment', { classroomId, assignmentId: 'a1' });
    expect(await told(ana)).toBeUndefined();
    expect((await withdraw()).packs).toEqual([]);
  });
});

describe('done, late and missing', () => {
  test('the teacher, the learner and the export agree, and a later date forgives', async () => {
    const { server, owner, classroomId, ana, bob, cora, set } = await term();
    await answer(server, cora, SWAPPED, DUE - 1);
    await answer(server, ana, RIGHT, DUE);
    await answer(server, bob, RIGHT, DUE + 1);
    const { room } = await owner.watch(classroomId);
    const expected = ['done', 'late', 'begun'];
    expect(room.learners.map(({ cells }) => stepStanding(cells['light/point'], DUE))).toEqual(expected);
    expect((await Promise.all([ana, bob, cora].map(stepsOf))).flat()).toEqual(expected);
    const states = async () => (await exportedRows(owner, classroomId)).map((row) => row.State);
    expect(await states()).toEqual(['Done', 'Late', 'Missing']);
    await set({ dueAt: DUE + HOUR });
    expect(await states()).toEqual(['Done', 'Done', 'To do']);
  });

  test('whoever joins after the date is not missing, and has only what can still be on time', async () => {
    const { owner, classroomId, set, list } = await term();
    await set({ id: 'a2', title: 'Next', dueAt: DUE + 2 * HOUR });
    await owner.call('addLearners', { classroomId, names: ['Dan'] });
    vi.setSystemTime(DUE + 1);
    await owner.call('addLearners', { classroomId, names: ['Ana'] });
    expect((await list()).map(({ learnerIds }) => learnerIds)).toEqual([undefined, undefined]);
    await owner.call('addLearners', { classroomId, names: ['Eve'] });
    const rows = (await exportedRows(owner, classroomId)).filter(({ Learner }) => /Dan|Eve/.test(Learner));
    expect(rows.map((row) => [row.Assignment, row.Learner, row.State])).toEqual([
      ['Points', 'Dan', 'Missing'],
      ['Next', 'Dan', 'To do'],
      ['Next', 'Eve', 'To do'],
    ]);
    const { rows: graded } = await owner.call('gradeTable', { classroomId, gradableId: 'a1' });
    expect(graded.map(({ name }) => name)).toEqual(['Ana', 'Bob', 'Cora', 'Dan']);
  });

  test('an answer that came in time is on time, however long it waits to be marked', async () => {
    const { server, ana } = await term({ quietMs: HOUR });
    await ana.save(POINT, RIGHT);
    await server.close();
    vi.setSystemTime(DUE + HOUR);
    const again = await startClassServer({ folder: server.folder });
    ana.url = again.url;
    expect(await stepsOf(ana)).toEqual(['unchecked']);
    // Their browser's own pass of that same text is no new answer.
    await ana.sync({ progress: [passWith(RIGHT)] });
    await untilMarked(again);
    expect(await stepsOf(ana)).toEqual(['done']);
  });

  test('no date that a browser gives makes late work early', async () => {
    const { server, ana, bob } = await term();
    await answer(server, bob, SWAPPED, DUE - 1);
    vi.setSystemTime(DUE + HOUR);
    await ana.sync({ works: [{ work: workOf(POINT, RIGHT, { updatedAt: DUE - HOUR }) }] });
    await bob.sync({ progress: [passWith(RIGHT)] });
    await untilMarked(server);
    expect([await stepsOf(ana), await stepsOf(bob)]).toEqual([['late'], ['late']]);
  });

  test('an answer for the teacher is done once it is there, and late once it is changed after the date', async () => {
    const { server, ana, set } = await term();
    await set({ steps: ['light/why'] });
    const page = await ana.connect();
    await answer(server, ana, words('Because.'), DUE - 1, WHY);
    await page.next('view', ({ view }) => view.assignments[0].steps[0].standing === 'done');
    await answer(server, ana, words('Because.'), DUE + 1, WHY);
    expect(await stepsOf(ana)).toEqual(['done']);
    await answer(server, ana, words('Because x comes first.'), DUE + 2, WHY);
    expect(await stepsOf(ana)).toEqual(['late']);
  });

  test('a grade is for the text that passed, not for what was tried after it', async () => {
    const { server, classroomId, ana, bob, cora } = await term();
    await ana.sync({ progress: [passWith(RIGHT)] });
    await answer(server, ana, RIGHT, DUE - 1);
    await answer(server, ana, '// Trying things', DUE + 1);
    await answer(server, bob, SWAPPED, DUE + 1);
    const packs = new PackFinder(server.store.givenPacks, { shippedFolder: LESSONS, served: () => [] });
    const [gradable] = gradableAssignments({ ...server, packs }, classroomId);
    expect([ana, bob, cora].map(({ id }) => gradable.answerOf(id, 'light/point'))).toMatchObject([
      { state: 'passed', isLate: false, content: { source: RIGHT }, verdict: { passed: true } },
      { state: 'failing', isLate: true, content: { source: SWAPPED }, verdict: { passed: false } },
      { state: 'not-started', isLate: false },
    ]);
  });

  test('a restore keeps who had it and who was late, even where ids are taken, and undoes no change', async () => {
    const { server, owner, classroomId, ana, bob, set, list } = await term();
    await set({ steps: ['light/point', 'light/why'], learnerIds: [ana.id, bob.id] });
    for (const learner of [ana, bob]) await answer(server, learner, RIGHT, DUE - 1);
    await answer(server, ana, words('Early'), DUE, WHY);
    await answer(server, bob, words('Late'), DUE + 1, WHY);
    const backup = await backUp(owner);
    const colleague = await inviteColleague(owner);
    const [copy] = (await restore(colleague, backup)).classrooms;
    await untilMarked(server);
    expect(copy.counts.assignments).toBe(1);
    expect(await exportedRows(colleague, copy.id)).toMatchObject([
      { Learner: 'Ana', State: 'Done' },
      { Learner: 'Bob', State: 'Late' },
    ]);
    await set({ title: 'Changed' });
    await restore(owner, backup);
    expect(await list()).toMatchObject([{ title: 'Changed', classroomId }]);
  });
});
