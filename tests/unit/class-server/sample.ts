import { LIGHT_PACK, RIGHT, SWAPPED } from '../classroom/classroom.ts';
import {
  Client,
  inviteColleague,
  seedClassroom,
  sendGame,
  signInLearner,
  signInTeacher,
  workOf,
} from '../support/class-client.ts';
import { GUESSED_SUM, RIGHT_SUM, seedExam } from '../support/exams.ts';

const POINT = 'lesson/light/point';

/** Stores something of every kind. Gives what is needed to come back for it. */
export async function fillSample(url, key) {
  const owner = await signInTeacher(url, key);
  const colleague = await inviteColleague(owner, 'Hélène');
  const names = ['Ana Țăranu', 'Ștefan', 'Removed'];
  const { id: classroomId, code, learners } = await seedClassroom(owner, { names, pack: LIGHT_PACK });
  await seedClassroom(colleague, { name: '5e B', names: ['Zoé'], pack: 'labirint' });
  const [ana, stefan, removed] = learners;
  await owner.save('draft/a', { source: '', design: { files: LIGHT_PACK } });
  await removed.save('program/a', 'Scrie("kept");');
  await owner.call('removeLearner', { learnerId: removed.id });

  const pass = {
    at: 2,
    content: { source: RIGHT },
    locale: 'en',
    checks: '00000000',
    checkedAt: 2,
    holds: true,
  };
  await ana.sync({
    works: [{ work: workOf('program/deleted', 'Stinge(1, 1);', { removedAt: 5, renamedAt: 4 }) }],
    versions: [{ id: 'v1', workId: POINT, at: 2, reason: 'run', content: { source: RIGHT } }],
    progress: [{ id: 'light/point', visitedAt: 1, passedAt: 2, pass, hintsShown: 1, solutionSeen: true }],
  });
  for (const learner of [ana, stefan]) {
    const page = await learner.connect();
    await learner.save(POINT, SWAPPED, { locale: 'fr' });
    await learner.call('checkStep', { packId: 'light', stepId: 'point' });
    await page.next('marked');
  }
  const recording = { seed: 7, inputs: [{ kind: 'key', key: 'a', at: 5 }] };
  await ana.call('keepRun', { workId: POINT, run: { text: SWAPPED, turn: 1, recording } });
  await ana.call('askForHelp', { workId: POINT });
  const line = { number: 1, text: SWAPPED };
  await owner.call('comment', { learnerId: ana.id, id: 'c1', workId: POINT, line, text: 'Întâi x.' });
  await owner.call('comment', { learnerId: ana.id, id: 'c2', workId: POINT, text: 'Bravo!' });
  await ana.call('readComments', { commentIds: ['c1'] });
  const exam = await seedExam(owner, classroomId);
  await exam.call('openExam', { minutes: 50 });
  await ana.call('myExam', exam.key);
  await ana.save(exam.answer, GUESSED_SUM, { locale: 'fr' });
  await exam.call('closeExam');
  await ana.save(exam.answer, RIGHT_SUM, { locale: 'fr' });
  await owner.call('saveAssignment', {
    id: 'a1',
    classroomId,
    title: 'Tema întâi',
    steps: ['light/guess', 'light/point'],
    learnerIds: [ana.id],
    dueAt: Date.UTC(2099, 0),
    help: { hints: false, solutions: 'after-due' },
  });
  const graded = { classroomId, gradableId: 'a1' };
  await owner.call('setScale', { classroomId, scale: 20 });
  await owner.call('setMark', {
    ...graded,
    stepId: 'light/guess',
    learners: [{ id: ana.id }],
    points: 0.5,
    comment: 'Încearcă.',
  });
  await owner.call('releaseGrades', graded);
  const game = { title: 'Șarpe', picture: ['R.'], partnerToken: stefan.token };
  const approved = await sendGame(ana, { ...game, source: { text: RIGHT, map: ['.#'] } });
  await owner.call('approveGame', approved);
  await owner.call('refuseGame', { ...(await sendGame(ana, game)), note: 'Încă nu.' });
  const { id, secret, token, cursor } = ana;
  return { key, colleagueKey: colleague.key, classroomId, code, ana: { id, secret, token, cursor } };
}

/** The class and its work, as pages get them. */
export async function readClasswork(url, { key, colleagueKey, classroomId, code, ana }) {
  const owner = await signInTeacher(url, key);
  const colleague = await signInTeacher(url, colleagueKey);
  const details = await owner.call('classroom', { classroomId });
  const { classrooms } = await colleague.call('myClassrooms');
  const { room } = await owner.watch(classroomId);
  const signedIn = new Client(url, ana.token);
  const answers = {
    details,
    colleagues: await owner.call('colleagues'),
    otherClassroom: await colleague.call('classroom', { classroomId: classrooms[0].id }),
    pack: await signedIn.call('myPack', { packId: 'light' }),
    drafts: await owner.records(),
    room: room.learners.map(({ learner: { name, advancedAt, help }, cells }) => {
      const { state, verdict, latestVerdict, repeats, passedAt, hints, solutionSeen } = cells['light/point'];
      return {
        name,
        advancedAt,
        help,
        state,
        verdict,
        latestVerdict,
        repeats,
        passedAt,
        hints,
        solutionSeen,
      };
    }),
    view: await signedIn.call('myClassroom'),
    cursorHolds: !(await signedIn.sync({ cursor: ana.cursor })).startOver,
    records: await (await signInLearner(url, code, ana)).records(),
    work: await owner.call('learnerWork', { learnerId: ana.id, workId: POINT }),
    removedWork: await owner.call('learnerWork', { learnerId: details.learners[2].id, workId: 'program/a' }),
  };
  return JSON.parse(JSON.stringify(answers));
}

/** All of it, as pages get it. */
export async function readSample(url, access) {
  const { key, classroomId, ana } = access;
  const owner = await signInTeacher(url, key);
  const signedIn = new Client(url, ana.token);
  const classwork = await readClasswork(url, access);
  const shelf = await owner.call('classroomShelf', { classroomId });
  const [{ id: examId }] = await owner.call('classroomExams', { classroomId });
  const answers = {
    exam: await owner.call('exam', { classroomId, examId }),
    examFiles: await signedIn.call('myExam', { examId }),
    shelf,
    game: await new Client(url).call('linkedGame', { gameId: shelf[0].id }),
    grades: await owner.call('gradeTable', { classroomId, gradableId: 'a1' }),
    sheets: await signedIn.call('myGrades'),
    assignments: await owner.call('classroomAssignments', { classroomId }),
  };
  return { ...classwork, ...JSON.parse(JSON.stringify(answers)) };
}
