import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { learnerAverage } from '../../../src/features/classroom/grades/model/table.ts';
import { say } from '../../../src/platform/i18n/message.ts';
import { backUp, fileFrom, restore } from '../backup/support.ts';
import { DOUBLES, GRADED_PACK, GUESSES, HIDDEN, saying } from '../classroom/graded-pack.ts';
import { inviteColleague, seedClassroom, startClassServer } from '../support/class-server.ts';
import { GUESSED_SUM, SECRETS, seedExam } from '../support/exams.ts';
import { foundIn, untilMarked } from './stored.ts';

const [DOUBLE, WHY] = ['graded/double', 'graded/why'];
const refusalOf = (call) => call.then(expect.unreachable, ({ phrase }) => say('en', phrase));

/** Ana has 5 points and a free answer that waits. Bob has 2, and Cora has done nothing. */
async function school() {
  const server = await startClassServer();
  const { owner } = server;
  const classroom = await seedClassroom(owner, { names: ['Ana', 'Bob', 'Cora'], pack: GRADED_PACK });
  const [ana, bob, cora] = classroom.learners;
  const assignment = {
    id: 'a1',
    classroomId: classroom.id,
    title: 'Homework',
    steps: [DOUBLE, WHY],
    dueAt: Date.UTC(2099, 0),
    help: { hints: true, solutions: 'never' },
  };
  await owner.call('saveAssignment', assignment);
  await ana.save(`lesson/${DOUBLE}`, DOUBLES);
  await ana.save(`lesson/${WHY}`, saying('Less typing'));
  await bob.save(`lesson/${DOUBLE}`, GUESSES);
  await untilMarked(server);
  const call = (name, input = {}) =>
    owner.call(name, { classroomId: classroom.id, gradableId: 'a1', ...input });
  const rows = async () => (await call('gradeTable')).rows;
  const mark = async ({ id }, stepId, given) => {
    const version = (await rows()).find((row) => row.id === id)?.cells[[DOUBLE, WHY].indexOf(stepId)]
      ?.version;
    return call('setMark', { stepId, learners: [{ id, version }], ...given });
  };
  const column = async (name) => (await rows()).map((row) => row[name]);
  return { ...server, classroom, assignment, ana, bob, cora, call, rows, mark, column };
}

const gradesOf = async (learner) => (await learner.call('myGrades')).map(({ sheet }) => sheet.grade);

test('the teacher’s points and comment outlast a new answer and a new version of the pack', async () => {
  const world = await school();
  const { ana, bob, call, rows, mark, column } = world;
  expect(await column('grade')).toEqual([undefined, 2.8, undefined]);
  await mark(ana, WHY, { points: 4 });
  await mark(bob, DOUBLE, { points: 0.5, comment: 'A guess' });
  await call('setScale', { scale: 20 });
  expect(await column('grade')).toEqual([18, 1, undefined]);

  await bob.save(`lesson/${DOUBLE}`, DOUBLES);
  await untilMarked(world);
  const kept = { earned: 5, points: 0.5, mark: { comment: 'A guess' }, isMarkOutdated: true };
  expect((await rows())[1].cells[0]).toMatchObject(kept);

  const files = {
    ...GRADED_PACK,
    'pack.yaml': `${GRADED_PACK['pack.yaml']}version: 2\n`,
    'why/step.yaml': GRADED_PACK['why/step.yaml'].replace('points: 5', 'points: 3'),
  };
  await call('givePack', { files });
  await rows();
  await untilMarked(world);
  expect((await rows())[0].cells[1]).toMatchObject({ points: 3, mark: { points: 4 }, isMarkOutdated: true });

  await mark(bob, DOUBLE, {});
  expect((await rows())[1].cells[0]).toMatchObject({ points: 5, isMarkOutdated: false });
});

test('a learner gets nothing before the release, and then only their own sheet as it was released', async () => {
  const world = await school();
  const { ana, bob, cora, call, mark, column } = world;
  const page = await bob.connect();
  await mark(bob, '', { comment: 'For Bob alone' });
  await mark(ana, DOUBLE, { comment: 'For Ana alone' });
  await page.settle();
  const before = [page.messages, await bob.call('myGrades'), await bob.call('myClassroom')];
  expect(JSON.stringify(before)).not.toMatch(/alone|releasedGrades|"grade"/);

  await call('releaseGrades');
  await page.next('view', ({ view }) => view.releasedGrades?.count === 1);
  expect(await Promise.all([ana, bob, cora].map(gradesOf))).toEqual([[], [2.8], []]);
  await mark(ana, WHY, { points: 5 });
  const his = await bob.call('myGrades');
  await call('releaseGrades');
  expect(await bob.call('myGrades')).toEqual(his);
  expect(his).toMatchObject([{ sheet: { comment: 'For Bob alone', steps: [{ failsHidden: true }, {}] } }]);
  for (const secret of [...HIDDEN, DOUBLES, 'Ana', 'Less typing'])
    expect(JSON.stringify(his)).not.toContain(secret);

  await bob.save(`lesson/${DOUBLE}`, DOUBLES);
  await untilMarked(world);
  expect([await gradesOf(ana), await gradesOf(bob)]).toEqual([[10], [2.8]]);
  expect(await column('release')).toEqual(['current', 'outdated', undefined]);
  await call('releaseGrades');
  expect(await gradesOf(bob)).toEqual([5.5]);

  await call('withdrawGrades');
  expect([await gradesOf(ana), (await bob.call('myClassroom')).releasedGrades]).toEqual([[], undefined]);
  expect(await column('grade')).toEqual([10, 5.5, undefined]);
});

test('a test is released only once it has closed, with none of its secrets, and its grades go with it', async () => {
  const world = await school();
  const { owner, classroom, ana, call } = world;
  const exam = await seedExam(owner, classroom.id);
  const subject = { gradableId: exam.id };
  await exam.call('openExam');
  await ana.call('myExam', { examId: exam.id });
  await ana.save(exam.answer, GUESSED_SUM);
  expect(await refusalOf(call('releaseGrades', subject))).toContain('once the test has closed');
  await exam.call('closeExam');
  await call('gradeTable', subject);
  await untilMarked(world);
  await call('releaseGrades', subject);
  expect(await gradesOf(ana)).toEqual([2.8]);
  const told = JSON.stringify(await ana.call('myGrades'));
  for (const secret of [...SECRETS, 'Large', 'Four']) expect(told).not.toContain(secret);
  await exam.call('eraseExam');
  expect(await gradesOf(ana)).toEqual([]);
});

test('a wrong mark is refused whole, and says why', async () => {
  const { owner, ana, bob, call, mark, rows } = await school();
  const other = await seedClassroom(await inviteColleague(owner), { names: ['Eve'] });
  const before = await rows();
  expect(await refusalOf(mark(ana, WHY, { points: 5.5 }))).toContain('from 0 to 5');
  expect(await refusalOf(mark(ana, WHY, { points: -1 }))).toContain('from 0 to 5');
  expect(await refusalOf(mark(ana, WHY, { comment: 'x'.repeat(2001) }))).toContain('at most 2000');
  expect(await refusalOf(mark(ana, 'graded/other', { points: 1 }))).toContain('not part of the work');
  expect(await refusalOf(mark(ana, '', { points: 0 }))).toContain('not part of the work');
  const learners = [bob, other.learners[0]].map(({ id }) => ({ id }));
  expect(await refusalOf(call('setMark', { stepId: WHY, learners, points: 1 }))).toContain('no longer has');
  expect(await refusalOf(call('gradeTable', { gradableId: 'gone' }))).toContain('no such assignment');
  await expect(call('setScale', { scale: 7 })).rejects.toMatchObject({ code: 'invalid' });
  expect(await rows()).toEqual(before);
});

test('the gradebook and the class’s export have each assignment’s grades, for those who were given it', async () => {
  const { owner, classroom, assignment, ana, bob, call, mark } = await school();
  await mark(ana, WHY, { points: 5 });
  const earlier = {
    id: 'a0',
    title: 'Earlier',
    steps: [DOUBLE],
    dueAt: Date.UTC(2020, 0),
    learnerIds: [bob.id],
  };
  await call('saveAssignment', { ...assignment, ...earlier });
  const files = unzipSync(
    await fileFrom(owner, 'exportClassroom', { classroomId: classroom.id, locale: 'en' }),
  );
  const lines = (path) => Buffer.from(files[path]).toString().trim().split('\r\n');
  expect(lines('Gradebook.csv')).toEqual([
    'Learner,Earlier (/10),Homework · still open (/10),Average (/10)',
    'Ana,,10,',
    'Bob,4.6,2.8,4.6',
    'Cora,,,',
  ]);
  expect(lines('Gradebook/Earlier.csv').slice(1)).toEqual(['Bob,4.6,2,2,late,']);
  await call('releaseGrades');
  const { columns } = await call('gradebook');
  expect([ana, bob].map(({ id }) => learnerAverage(columns, id))).toEqual([10, 3.7]);
});

test('a restore brings grades back as they were released, and undoes no later marking', async () => {
  const { owner, classroom, ana, call, mark, column } = await school();
  await mark(ana, WHY, { points: 1 });
  await call('setScale', { scale: 100 });
  await call('releaseGrades');
  const backup = await backUp(owner);

  const fresh = await startClassServer();
  await restore(fresh.owner, backup);
  await untilMarked(fresh);
  const subject = { classroomId: classroom.id, gradableId: 'a1' };
  expect(await fresh.owner.call('gradeTable', subject)).toEqual(await call('gradeTable'));

  await mark(ana, WHY, { points: 2 });
  await call('setScale', { scale: 20 });
  await call('releaseGrades');
  await restore(owner, backup);
  expect([await column('grade'), await gradesOf(ana)]).toEqual([[14, 4, undefined], [14]]);
});

test('grades go with an erased learner, and with a deleted assignment', async () => {
  const { owner, folder, assignment, ana, bob, call, mark, rows } = await school();
  await mark(ana, WHY, { points: 1, comment: 'Said of Ana' });
  await mark(bob, WHY, { comment: 'Said of Bob' });
  await call('releaseGrades');
  await owner.call('removeLearner', { learnerId: ana.id });
  await owner.call('eraseLearner', { learnerId: ana.id });
  expect(foundIn(folder, ['Said of Ana', 'Said of Bob'])).toEqual(['Said of Bob']);

  await call('removeAssignment', { assignmentId: 'a1' });
  expect(await gradesOf(bob)).toEqual([]);
  await call('saveAssignment', assignment);
  expect(JSON.stringify(await rows())).not.toContain('Said of Bob');
});
