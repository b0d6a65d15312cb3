import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { ServerAway } from '../../../src/features/classroom/api/call-server.ts';
import { MINUTE_MS } from '../../../src/features/classroom/api/exams.ts';
import { keptTasks } from '../../../src/features/classroom/exams/kept-tasks.ts';
import { travels } from '../../../src/features/classroom/sync/account.ts';
import { readPackFile } from '../../../src/packs/pack-file.ts';
import { say } from '../../../src/platform/i18n/message.ts';
import { parseWorkFile } from '../../../src/platform/transfer/work-file.ts';
import { ExamPacks } from '../../../src/server/classroom/exams/exam-packs.ts';
import { examGradables } from '../../../src/server/classroom/exams/gradables.ts';
import { foundPack } from '../../../src/server/classroom/pack-finder.ts';
import { readPackOrRefuse } from '../../../src/steps/read-pack.ts';
import { backUp, fileFrom, notesOf, restore } from '../backup/support.ts';
import { LivePage, seedClassroom, startClassServer } from '../support/class-server.ts';
import {
  GUESSED_SUM,
  RIGHT_SUM,
  SECRETS,
  seedExam,
  SUM_FOR_LEARNERS,
  SUM_PACK,
  TASK,
} from '../support/exams.ts';
import { LESSONS } from '../support/packs.ts';
import { foundIn, untilMarked } from './stored.ts';

async function school(options = {}) {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const server = await startClassServer(options);
  const classroom = await seedClassroom(server.owner, { names: ['Ana', 'Bob', 'Cora'] });
  const [ana, bob, cora] = classroom.learners;
  return {
    server,
    owner: server.owner,
    classroom,
    ana,
    bob,
    cora,
    exam: await seedExam(server.owner, classroom.id),
  };
}

const pass = (minutes) => vi.setSystemTime(Date.now() + minutes * MINUTE_MS);
const examsOf = async (learner) => (await learner.call('myClassroom')).exams;
const refusalOf = (call) =>
  call.then(
    () => 'not refused',
    ({ phrase }) => say('en', phrase),
  );

function gradables({ store, examMarker }, classroomId) {
  return examGradables({ store, examMarker, examPacks: new ExamPacks(store.exams) }, classroomId);
}

/** The first step's answer, once all that can be marked is. */
async function answerOf(server, exam, learner) {
  const gradable = gradables(server, exam.key.classroomId).find(({ id }) => id === exam.id);
  gradable.markAll();
  await untilMarked(server);
  const { content, lateContent, verdict, ...rest } = gradable.answerOf(learner.id, gradable.steps[0].id);
  return { ...rest, text: content?.source, lateText: lateContent?.source, checks: verdict?.checks };
}

describe('what a learner is sent', () => {
  test('is nothing of a test before it opens, and none of its secrets ever', async () => {
    const { server, owner, classroom, ana, exam } = await school();
    const page = await ana.connect();
    const heard = [];
    const askForAll = async () => {
      const calls = [
        ana.call('myClassroom'),
        ana.call('myExam', { examId: exam.id }),
        ana.call('myShelf'),
        ana.records(),
        ...['sums', exam.packId].flatMap((packId) => [
          ana.call('myPack', { packId }),
          ana.call('checkStep', { packId, stepId: 'sum' }),
        ]),
      ];
      heard.push(await Promise.all(calls.map((call) => call.catch(({ phrase }) => phrase))));
      await untilMarked(server);
      await page.settle();
      return JSON.stringify([heard, page.messages]);
    };
    const before = await askForAll();
    expect([exam.id, 'Sums', TASK].filter((text) => before.includes(text))).toEqual([]);
    expect(gradables(server, classroom.id)).toEqual([]);

    await exam.call('openExam');
    await ana.save(exam.answer, GUESSED_SUM);
    expect(await askForAll()).toContain(TASK);
    await owner.watch(classroom.id);
    await exam.call('closeExam');
    expect(await answerOf(server, exam, ana)).toMatchObject({ state: 'failing', checks: [true, false] });
    const all = await askForAll();
    expect(SECRETS.filter((secret) => all.includes(secret))).toEqual([]);
    expect(page.messages.filter(({ type }) => type === 'marked')).toEqual([]);
    const whole = JSON.stringify(
      await owner.call('classroomPack', { classroomId: classroom.id, packId: exam.packId }),
    );
    expect(SECRETS.filter((secret) => whole.includes(secret))).toEqual(SECRETS);
  });

  test('has the tasks only for those who sit it, and after closing only for those who had them', async () => {
    const { ana, bob, cora, exam } = await school();
    const tasksFor = (learner) => refusalOf(learner.call('myExam', { examId: exam.id }));
    await exam.call('changeExam', { title: 'Sums', learnerIds: [ana.id, bob.id] });
    await exam.call('openExam');
    expect([await tasksFor(ana), await tasksFor(cora)]).toEqual([
      'not refused',
      'This test is not open for you.',
    ]);
    expect(await examsOf(cora)).toEqual([]);
    await exam.call('closeExam');
    expect([await tasksFor(ana), await tasksFor(bob)]).toEqual([
      'not refused',
      'This test is not open for you.',
    ]);
    expect(await examsOf(bob)).toEqual([]);
  });

  test('is refused to a pair, whose store never takes or sends the answers', async () => {
    const { server, ana, bob, exam } = await school();
    await exam.call('openExam');
    const pair = await LivePage.open(server.url, [ana.token, bob.token]);
    expect(await refusalOf(bob.call('myExam', { examId: exam.id }))).toContain('A test is sat alone');
    pair.socket.close();
    await expect.poll(() => refusalOf(bob.call('myExam', { examId: exam.id }))).toBe('not refused');
    expect(travels({ partnerId: bob.id }, exam.answer)).toBe(false);
    expect(travels({ partnerId: bob.id }, 'lesson/test-1/sum')).toBe(true);
    expect(travels({}, exam.answer)).toBe(true);
  });
});

describe('what counts', () => {
  test('is the last text before closing, and no earlier one, nor a pass that the browser claims', async () => {
    const { server, ana, bob, exam } = await school();
    await bob.save(exam.answer, RIGHT_SUM);
    await exam.call('openExam');
    const claim = {
      at: 1,
      content: { source: RIGHT_SUM },
      locale: 'en',
      checks: '00000000',
      checkedAt: 1,
      holds: true,
    };
    const progress = [
      {
        id: `${exam.packId}/sum`,
        visitedAt: 1,
        passedAt: 1,
        pass: claim,
        hintsShown: 0,
        solutionSeen: false,
      },
    ];
    await ana.save(exam.answer, RIGHT_SUM, { progress });
    await ana.save(exam.answer, GUESSED_SUM);
    expect(await answerOf(server, exam, ana)).toMatchObject({ state: 'unchecked' });
    await exam.call('closeExam');
    expect(await answerOf(server, exam, ana)).toMatchObject({
      state: 'failing',
      text: GUESSED_SUM,
      isLate: false,
    });
    expect(await answerOf(server, exam, bob)).toMatchObject({ state: 'not-started', text: undefined });
  });

  test('is settled by the server’s clock, though it was down at closing time', async () => {
    const { server, classroom, ana, bob, exam } = await school();
    await exam.call('setExtraTime', { learnerId: bob.id, minutes: 10 });
    await exam.call('openExam', { minutes: 20 });
    for (const learner of [ana, bob]) {
      await learner.call('myExam', { examId: exam.id });
      await learner.save(exam.answer, GUESSED_SUM);
    }
    await server.close();
    pass(20);
    const again = await startClassServer({ folder: server.folder });
    for (const learner of [ana, bob]) {
      learner.url = again.url;
      // The browser says that it wrote this long ago.
      await learner.save(exam.answer, RIGHT_SUM, { now: Date.now() + 60 * MINUTE_MS });
    }
    expect(await examsOf(ana)).toMatchObject([{ isClosed: true, lateStepIds: ['sum'] }]);
    expect(await examsOf(bob)).toMatchObject([{ isClosed: false, closesAt: Date.now() + 10 * MINUTE_MS }]);
    expect(gradables(again, classroom.id)[0].isUnfinished).toBe(true);
    pass(10);
    expect(gradables(again, classroom.id)[0].isUnfinished).toBe(false);
    expect(await answerOf(again, exam, ana)).toEqual({
      state: 'failing',
      checks: [true, false],
      text: GUESSED_SUM,
      isLate: true,
      lateText: RIGHT_SUM,
    });
    expect(await answerOf(again, exam, bob)).toMatchObject({ state: 'passed', isLate: false });
    expect((await ana.records()).works[0].content.source).toBe(RIGHT_SUM);
  });

  test('takes in late work only as far as the teacher lets it, and can go back', async () => {
    const { server, ana, exam } = await school();
    const count = (counts) => exam.call('countLateWork', { learnerId: ana.id, counts });
    await exam.call('openExam');
    await ana.save(exam.answer, GUESSED_SUM);
    await exam.call('closeExam');
    await ana.save(exam.answer, RIGHT_SUM);
    expect(await answerOf(server, exam, ana)).toMatchObject({ state: 'failing' });
    expect((await count(true)).sittings[0].late).toMatchObject([{ stepId: 'sum', isCounted: true }]);
    expect(await answerOf(server, exam, ana)).toMatchObject({
      state: 'passed',
      isLate: true,
      lateText: undefined,
    });
    await ana.save(exam.answer, '// Later still');
    expect(await answerOf(server, exam, ana)).toMatchObject({ text: RIGHT_SUM, lateText: '// Later still' });
    await count(false);
    expect(await answerOf(server, exam, ana)).toMatchObject({ state: 'failing', text: GUESSED_SUM });
  });

  test('follows extra time that is given afterwards, and a second opening', async () => {
    const { server, ana, bob, cora, exam } = await school();
    const { openedAt } = await exam.call('openExam');
    await exam.call('closeExam');
    pass(3);
    for (const learner of [ana, bob]) await learner.save(exam.answer, RIGHT_SUM);
    await cora.save(exam.answer, '// Here\n');
    pass(30);
    await exam.call('setExtraTime', { learnerId: ana.id, minutes: 5 });
    await exam.call('setExtraTime', { learnerId: bob.id, minutes: 2 });
    expect(await answerOf(server, exam, ana)).toMatchObject({ state: 'passed', isLate: false });
    expect(await answerOf(server, exam, bob)).toMatchObject({ state: 'not-started', isLate: true });
    expect(await answerOf(server, exam, cora)).toMatchObject({ isLate: false });

    expect(await exam.call('openExam')).toMatchObject({ openedAt });
    await ana.save(exam.answer, GUESSED_SUM);
    await exam.call('closeExam');
    pass(5);
    expect(await answerOf(server, exam, ana)).toMatchObject({ state: 'failing' });
    expect(await answerOf(server, exam, bob)).toMatchObject({ state: 'passed', isLate: false });
  });

  test('is apart in two tests that are made from one pack', async () => {
    const { server, owner, classroom, ana, exam } = await school();
    const second = await seedExam(owner, classroom.id);
    for (const one of [exam, second]) await one.call('openExam');
    await ana.save(exam.answer, RIGHT_SUM);
    await second.call('closeExam');
    expect(await answerOf(server, second, ana)).toMatchObject({ state: 'not-started' });
  });
});

describe('the teacher', () => {
  const replacing = (files, from, to) =>
    Object.fromEntries(Object.entries(files).map(([path, text]) => [path, text.replace(from, to)]));
  const packWith = (from, to) => ({
    files: replacing(SUM_PACK, from, to),
    learnerFiles: replacing(SUM_FOR_LEARNERS, from, to),
  });

  test('mends a wrong check after closing, and the new marking keeps their own points', async () => {
    const { owner, classroom, server, ana, bob } = await school();
    const exam = await seedExam(owner, classroom.id, packWith('70708', '70709'));
    const ofGrades = { classroomId: classroom.id, gradableId: exam.id };
    const marked = async () => {
      await untilMarked(server);
      return (await owner.call('gradeTable', ofGrades)).rows.map(({ cells }) => cells[0].points);
    };
    await exam.call('openExam');
    for (const learner of [ana, bob]) {
      await learner.call('myExam', { examId: exam.id });
      await learner.save(exam.answer, RIGHT_SUM);
    }
    const mended = packWith(TASK, 'Reworded');
    expect(await refusalOf(exam.call('updateExam', mended))).toMatch(/closed for everyone/);
    await exam.call('closeExam');
    await owner.call('setMark', {
      ...ofGrades,
      stepId: `${exam.packId}/sum`,
      learners: [{ id: bob.id }],
      points: 2,
    });
    expect(await marked()).toEqual([1, 2, 0]);

    expect(await refusalOf(exam.call('updateExam', packWith('id: sums', 'id: other')))).toMatch(
      /another pack/,
    );
    const swapped = packWith('- sum\n  - pick', '- pick\n  - sum');
    expect(await refusalOf(exam.call('updateExam', swapped))).toMatch(/the same steps/);
    await exam.call('updateExam', mended);
    expect(await marked()).toEqual([4, 2, 0]);
  });

  test('opens an updated test again, and learners get the tasks that go with the new checks', async () => {
    const { ana, exam } = await school();
    const notes = new Map();
    const store = {
      getNote: async (key) => notes.get(key),
      setNote: async (key, note) => notes.set(key, note),
    };
    const fromServer = vi.fn(() => ana.call('myExam', { examId: exam.id }));
    const taskShown = async (fetchFiles = fromServer) =>
      (await keptTasks(store, (await examsOf(ana))[0], fetchFiles)).files['sum/text.en.md'];
    await exam.call('openExam');
    expect([await taskShown(), await taskShown()]).toEqual([TASK, TASK]);
    expect(fromServer).toHaveBeenCalledOnce();
    await exam.call('closeExam');
    await exam.call('updateExam', packWith(TASK, 'Reworded'));
    await exam.call('openExam');
    expect(await taskShown(() => Promise.reject(new ServerAway()))).toBe(TASK);
    expect([await taskShown(), await taskShown()]).toEqual(['Reworded', 'Reworded']);
    expect(fromServer).toHaveBeenCalledTimes(2);
  });

  test.each(['openExam', 'setExtraTime'])(
    'keeps the new tasks of a closed test from learners until %s lets one answer again',
    async (reopening) => {
      const { ana, exam } = await school();
      const task = async () => (await ana.call('myExam', { examId: exam.id }))['sum/text.en.md'];
      await exam.call('openExam');
      await task();
      await exam.call('closeExam');
      for (const text of ['Reworded', 'For another class'])
        await exam.call('updateExam', packWith(TASK, text));
      await exam.call('changeExam', { title: 'Renamed' });
      expect(await task()).toBe(TASK);
      await exam.call(reopening, { learnerId: ana.id, minutes: 10 });
      expect(await task()).toBe('For another class');
    },
  );

  test('releases the grades, and only then does a learner’s test lead to their sheet', async () => {
    const { owner, classroom, server, ana, bob, exam } = await school();
    const ofGrades = { classroomId: classroom.id, gradableId: exam.id };
    const sheets = () => Promise.all([ana, bob].map(async (each) => (await examsOf(each))[0].hasSheet));
    await exam.call('openExam');
    for (const learner of [ana, bob]) await learner.call('myExam', { examId: exam.id });
    await ana.save(exam.answer, RIGHT_SUM);
    await exam.call('closeExam');
    await untilMarked(server);
    expect(await sheets()).toEqual([undefined, undefined]);
    await owner.call('releaseGrades', ofGrades);
    expect(await sheets()).toEqual([true, undefined]);
    await owner.call('withdrawGrades', ofGrades);
    expect(await sheets()).toEqual([undefined, undefined]);
  });

  test('updates the learners’ copy of a test that has not opened', async () => {
    const { exam, ana } = await school();
    await exam.call('updateExam', packWith(TASK, 'Reworded'));
    await exam.call('openExam');
    expect((await ana.call('myExam', { examId: exam.id }))['sum/text.en.md']).toBe('Reworded');
  });

  test('moves no time by pressing Open or Close twice', async () => {
    const { exam } = await school();
    const { closesAt } = await exam.call('openExam', { minutes: 20 });
    pass(1);
    expect(await exam.call('openExam', { minutes: 20 })).toMatchObject({ closesAt });
    expect(await exam.call('prolongExam', { minutes: 5 })).toMatchObject({
      closesAt: closesAt + 5 * MINUTE_MS,
    });
    const { closedAt } = await exam.call('closeExam');
    pass(1);
    expect(await exam.call('closeExam')).toMatchObject({ closedAt });
    expect(await refusalOf(exam.call('prolongExam', { minutes: 5 }))).toContain('no closing time left');
  });

  test('is told what is wrong with bad input', async () => {
    const { owner, classroom, ana, exam } = await school();
    const [stranger] = (await seedClassroom(owner, { name: 'Other', names: ['Eve'] })).learners;
    const make = (more) => refusalOf(seedExam(owner, classroom.id, more));
    expect(await make({ files: SUM_FOR_LEARNERS })).toContain('the whole pack');
    expect(await make({ learnerFiles: SUM_PACK })).toContain('still has secrets');
    for (const minutes of [0, 1.5, 601])
      expect(await refusalOf(exam.call('openExam', { minutes }))).toContain('from 1 to 600');
    expect(await refusalOf(exam.call('setExtraTime', { learnerId: stranger.id, minutes: 1 }))).toContain(
      'no such',
    );
    const learnerIds = [ana.id, stranger.id];
    expect(await refusalOf(exam.call('changeExam', { title: 'New', learnerIds }))).toContain('no such');
    expect(await owner.call('classroomExams', { classroomId: classroom.id })).toEqual([
      { id: exam.id, classroomId: classroom.id, title: 'Sums', extraMinutes: {} },
    ]);
  });

  test('is warned where learners can read the solutions, and cannot give them away by a slip', async () => {
    const served = [];
    const { owner, classroom, exam } = await school({
      packs: { shippedFolder: LESSONS, served: () => served },
    });
    const exposure = async () => (await exam.call('exam')).exposure;
    const copy = { ...SUM_PACK, 'pack.yaml': SUM_PACK['pack.yaml'].replace('id: sums', 'id: copy') };
    const give = () => owner.call('givePack', { classroomId: classroom.id, files: copy });
    await owner.call('givePack', { classroomId: classroom.id, packId: 'labirint' });
    expect(await exposure()).toBeUndefined();
    await seedClassroom(owner, { name: 'Other', pack: SUM_PACK });
    expect(await exposure()).toBe('given-to-other-class');
    expect(await refusalOf(give())).toContain('solutions to the test “Sums”');
    await exam.call('openExam');
    await exam.call('closeExam');
    await give();
    expect(await exposure()).toBe('given');
    served.push(foundPack(copy));
    expect(await exposure()).toBe('public');
  });

  test('is warned of a copy of the model test, which anyone can read', async () => {
    const modelFolder = `${LESSONS}../model-tests`;
    const packs = { shippedFolder: LESSONS, modelFolder, served: () => [] };
    const { owner, classroom, exam } = await school({ packs });
    const read = (name) => readFileSync(`${modelFolder}/primii-pasi/podul/${name}`, 'utf8');
    const texts = ['ro', 'en', 'fr'].map((locale) => [`sum/text.${locale}.md`, read(`text.${locale}.md`)]);
    const files = {
      'pack.yaml': 'format: 2\nid: copy\nlanguages: [ro, en, fr]\ntitle: Copy\nsteps: [sum]\n',
      'sum/step.yaml': 'title: Copy\nchecks: [{ kind: same, title: Same }]\n',
      'sum/starter.js': '',
      'sum/solution.js': read('solution.js'),
      ...Object.fromEntries(texts),
    };
    const learnerFiles = {
      ...SUM_FOR_LEARNERS,
      'pack.yaml': 'format: 2\nforTest: true\nid: copy\nlanguages: [en]\ntitle: Copy\nsteps: [sum]\n',
    };
    const copy = await seedExam(owner, classroom.id, { files, learnerFiles });
    expect((await copy.call('exam')).exposure).toBe('public');
    expect((await exam.call('exam')).exposure).toBeUndefined();
  });
});

describe('keeping', () => {
  test('a restore says that a test is open, and never opens or changes one that is there', async () => {
    const { server, owner, ana, exam } = await school();
    await exam.call('openExam');
    await ana.save(exam.answer, GUESSED_SUM);
    const backup = await backUp(owner);
    await ana.save(exam.answer, RIGHT_SUM);
    const { closedAt } = await exam.call('closeExam');
    expect((await restore(owner, backup)).classrooms[0].counts.exams).toBe(0);
    expect(await exam.call('exam')).toMatchObject({ closedAt });
    expect(await answerOf(server, exam, ana)).toMatchObject({ state: 'passed' });

    const fresh = await startClassServer();
    const [restored] = (await restore(fresh.owner, backup)).classrooms;
    expect(notesOf(restored)).toEqual([
      'The test “Sums” was open when the backup was made, and is open now.',
    ]);
    await exam.call('closeExam', {}, fresh.owner);
    expect(await answerOf(fresh, exam, ana)).toMatchObject({ state: 'failing', text: GUESSED_SUM });
  });

  test('an export has the whole pack, and the answers that count under its own id', async () => {
    const { owner, classroom, ana, exam } = await school();
    await exam.call('openExam');
    await ana.save(exam.answer, GUESSED_SUM);
    await exam.call('closeExam');
    await ana.save(exam.answer, RIGHT_SUM);
    const files = unzipSync(
      await fileFrom(owner, 'exportClassroom', { classroomId: classroom.id, locale: 'en' }),
    );
    expect(readPackOrRefuse(await readPackFile(files['Tests/Sums.aprindepack'])).id).toBe('sums');
    expect((await parseWorkFile(files['Tests/Sums/Ana.aprinde'])).works).toMatchObject([
      { id: 'lesson/sums/sum', content: { source: GUESSED_SUM } },
    ]);
  });

  test('erasing leaves nothing of a learner, or of a class’s tests', async () => {
    const { server, owner, classroom, ana, exam } = await school();
    await exam.call('changeExam', { title: 'Sums', learnerIds: [ana.id] });
    await exam.call('openExam');
    await ana.save(exam.answer, '// Written by Ana');
    await exam.call('closeExam');
    await owner.call('eraseLearner', { learnerId: ana.id });
    await untilMarked(server);
    expect(foundIn(server.folder, [ana.id, 'Written by Ana', TASK])).toEqual([TASK]);
    await owner.call('eraseClassroom', { classroomId: classroom.id });
    expect(foundIn(server.folder, [TASK])).toEqual([]);
    expect(server.lines).toEqual([]);
  });
});
