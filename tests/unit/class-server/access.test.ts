import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { LIVE_CLOSED } from '../../../src/features/classroom/api/messages.ts';
import * as callTables from '../../../src/server/classroom/calls/table.ts';
import { PAGE_MESSAGE_TYPES } from '../../../src/server/classroom/live/page-messages.ts';
import { LIGHT_PACK } from '../classroom/classroom.ts';
import {
  inviteColleague,
  LivePage,
  seedClassroom,
  sendGame,
  startClassServer,
  workOf,
} from '../support/class-server.ts';
import { seedExam, SUM_FOR_LEARNERS, SUM_PACK } from '../support/exams.ts';
import { rowsOf, untilMarked } from './stored.ts';

const POINT = 'lesson/light/point';
const PRIVATE = 'for Ana and her teacher';
const ASSIGNMENT = {
  id: 'a1',
  steps: ['primii-pasi/culori'],
  dueAt: Date.UTC(2099, 0),
  help: { hints: true, solutions: 'never' },
};
const runOf = (text) => ({ text, turn: 0, recording: { seed: 1, inputs: [] } });

/** Ana's class, which is the owner's, and everybody who must be kept from her work. */
async function school() {
  // An hour passes between any two guesses, so that none is refused for the ones before it.
  let now = 0;
  const server = await startClassServer({ now: () => (now += 3_600_000) });
  const { owner } = server;
  const classroom = await seedClassroom(owner, {
    name: 'Class of Ana',
    names: ['Ana', 'Bob', 'Gone'],
    pack: LIGHT_PACK,
  });
  const [ana, bob, gone] = classroom.learners;
  const colleague = await inviteColleague(owner);
  const idle = await inviteColleague(owner, 'Without a class');
  const other = await seedClassroom(colleague, { name: 'Other', names: ['Eve'] });
  await owner.call('removeLearner', { learnerId: gone.id });
  await owner.save('draft/mine', PRIVATE);
  await ana.save(POINT, `// ${PRIVATE}`);
  await ana.call('keepRun', { workId: POINT, run: runOf(PRIVATE) });
  await ana.call('askForHelp', { workId: POINT });
  await owner.call('comment', { learnerId: ana.id, id: 'c1', workId: POINT, text: PRIVATE });
  await owner.call('saveAssignment', {
    ...ASSIGNMENT,
    classroomId: classroom.id,
    title: PRIVATE,
    learnerIds: [ana.id],
  });
  await owner.call('approveGame', await sendGame(ana, { workId: POINT }));
  const waiting = await sendGame(ana, { workId: POINT, title: PRIVATE, source: { text: PRIVATE } });
  await untilMarked(server);
  const graded = { classroomId: classroom.id, gradableId: ASSIGNMENT.id };
  await owner.call('setMark', { ...graded, stepId: '', learners: [{ id: ana.id }], comment: PRIVATE });
  await owner.call('releaseGrades', graded);
  const outsiders = {
    stranger: {},
    'made-up token': { token: 'f'.repeat(40) },
    'removed learner': gone,
    classmate: bob,
    'learner of another class': other.learners[0],
    'teacher of another class': colleague,
  };
  return { ...server, classroom, ana, idle, outsiders, waiting };
}

/** For each kind of call, who may make it, and the status that each outsider gets. With 200, they act on their own data. */
const KINDS = {
  open: ['ana', [200, 200, 200, 200, 200, 200]],
  'needs a code': ['ana', [404, 404, 404, 404, 404, 404]],
  'needs a secret': ['ana', [403, 403, 403, 403, 403, 403]],
  "one's own": ['ana', [401, 401, 401, 200, 200, 200]],
  "a learner's own": ['ana', [401, 401, 401, 200, 200, 403]],
  "the class's learners'": ['ana', [401, 401, 401, 200, 404, 403]],
  "a teacher's own": ['owner', [401, 401, 401, 403, 403, 200]],
  "the class's teacher's": ['owner', [401, 401, 401, 403, 403, 404]],
  "the owner's": ['owner', [401, 401, 401, 403, 403, 403]],
};

const step = { packId: 'light', stepId: 'point' };
const ofClass = (more = {}) => [
  "the class's teacher's",
  ({ classroom }) => ({ classroomId: classroom.id, ...more }),
];
const ofAna = (more = {}) => ["the class's teacher's", ({ ana }) => ({ learnerId: ana.id, ...more })];
/** Such a call names nobody, so naming Ana must do nothing. */
const own = (kind, input = {}) => [
  kind,
  ({ ana, classroom }) => ({ learnerId: ana.id, personId: ana.id, classroomId: classroom.id, ...input }),
];
const ofGame = (kind) => [kind, ({ waiting }) => ({ gameId: waiting.gameId })];
const ofVersion = (more = {}) => ["the class's teacher's", ({ waiting }) => ({ ...waiting, ...more })];
/** An open test, made only for the calls that need one. */
const ofExam = (more = () => ({}), kind = "the class's teacher's") => [
  kind,
  async (world) => {
    const exam = await seedExam(world.owner, world.classroom.id);
    await exam.call('openExam', { minutes: 50 });
    await world.ana.call('myExam', exam.key);
    return { ...exam.key, ...more(world) };
  },
];
const ofGradable = (more = {}) => ofClass({ gradableId: ASSIGNMENT.id, ...more });
const ofColleague = ["the owner's", ({ idle }) => ({ colleagueId: idle.id })];

/** The call's kind, its input, and what outsiders send instead where they do not know a part of it. */
const CALLS = {
  serverInfo: own('open'),
  findClassroom: ['needs a code', ({ classroom }) => ({ code: classroom.code }), { code: 'AAAAAAAA' }],
  signIn: [
    'needs a secret',
    ({ classroom, ana }) => ({ code: classroom.code, id: ana.id, secret: ana.secret }),
    { secret: '' },
  ],
  signInAsTeacher: ['needs a secret', ({ key }) => ({ key }), { key: '' }],
  signOut: own("one's own"),
  sync: own("one's own", {
    now: 1,
    locale: 'fr',
    works: [{ work: workOf(POINT, 'Overwritten') }],
    versions: [],
    progress: [],
  }),
  myClassroom: own("a learner's own"),
  myPack: own("the class's learners'", { packId: 'light' }),
  checkStep: own("the class's learners'", step),
  keepRun: own("a learner's own", { workId: POINT, run: runOf('Overwritten') }),
  askForHelp: own("a learner's own"),
  withdrawHelp: own("a learner's own"),
  readComments: own("a learner's own", { commentIds: ['c1'] }),
  myClassrooms: own("a teacher's own"),
  makeClassroom: own("a teacher's own", { name: 'New' }),
  replaceKey: own("a teacher's own"),
  downloadBackup: own("a teacher's own"),
  previewBackup: [
    "a teacher's own",
    async ({ url, owner }) => (await post(url, 'downloadBackup', {}, owner)).bytes,
  ],
  restoreBackup: [
    "a teacher's own",
    async ({ url, owner, ana }) => {
      const { bytes } = await post(url, 'downloadBackup', {}, owner);
      // So that restoring it over her class would show.
      await owner.call('removeComment', { learnerId: ana.id, commentId: 'c1' });
      return bytes;
    },
  ],
  classroom: ofClass(),
  renameClassroom: ofClass({ name: 'New' }),
  eraseClassroom: ofClass(),
  exportClassroom: ofClass({ locale: 'en' }),
  addLearners: ofClass({ names: ['New'] }),
  givePack: ofClass({ files: LIGHT_PACK }),
  withdrawPack: ofClass({ packId: 'light' }),
  classroomPack: ofClass({ packId: 'light' }),
  setAttention: ofClass({ isOn: true }),
  sendToStep: ofClass(step),
  classroomAssignments: ofClass(),
  saveAssignment: ofClass({ ...ASSIGNMENT, title: 'New' }),
  removeAssignment: ofClass({ assignmentId: ASSIGNMENT.id }),
  gradebook: ofClass(),
  setScale: ofClass({ scale: 20 }),
  gradeTable: ofGradable(),
  stepAnswers: ofGradable({ stepNumber: 1, locale: 'en' }),
  gradeSheets: ofGradable(),
  setMark: [
    "the class's teacher's",
    ({ classroom, ana }) => ({
      classroomId: classroom.id,
      gradableId: ASSIGNMENT.id,
      stepId: '',
      learners: [{ id: ana.id }],
    }),
  ],
  releaseGrades: ofGradable(),
  withdrawGrades: ofGradable(),
  myGrades: own("a learner's own"),
  renameLearner: ofAna({ name: 'New' }),
  resetSecret: ofAna(),
  removeLearner: ofAna(),
  restoreLearner: ofAna(),
  eraseLearner: ofAna(),
  learnerWork: ofAna({ workId: POINT }),
  learnerPrograms: ofAna(),
  comment: ofAna({ id: 'c2', workId: POINT, text: 'New' }),
  removeComment: ofAna({ commentId: 'c1' }),
  endHelp: ofAna(),
  myExam: ofExam(undefined, "the class's learners'"),
  classroomExams: ofClass(),
  makeExam: ofClass({ title: 'New', files: SUM_PACK, learnerFiles: SUM_FOR_LEARNERS }),
  updateExam: [
    "the class's teacher's",
    async ({ owner, classroom }) => ({
      ...(await seedExam(owner, classroom.id)).key,
      files: { ...SUM_PACK, 'sum/text.en.md': 'Reworded' },
      learnerFiles: SUM_FOR_LEARNERS,
    }),
  ],
  exam: ofExam(),
  changeExam: ofExam(() => ({ title: 'New' })),
  openExam: ofExam(),
  prolongExam: ofExam(() => ({ minutes: 5 })),
  closeExam: ofExam(),
  setExtraTime: ofExam(({ ana }) => ({ learnerId: ana.id, minutes: 5 })),
  countLateWork: ofExam(({ ana }) => ({ learnerId: ana.id, counts: true })),
  eraseExam: ofExam(),
  colleagues: own("the owner's"),
  invite: own("the owner's", { name: 'New' }),
  replaceColleagueKey: ofColleague,
  removeColleague: ofColleague,
  linkedGame: ofGame('open'),
  myShelf: own("a learner's own"),
  classmatesGame: ofGame("the class's learners'"),
  sendGame: own("a learner's own", { workId: POINT, title: 'New', source: { text: 'Overwritten' } }),
  withdrawGame: ofGame("a learner's own"),
  classroomShelf: ofClass(),
  gameVersion: ofVersion(),
  approveGame: ofVersion(),
  refuseGame: ofVersion({ note: 'New' }),
};

async function post(url, name, input, { token }, headers = {}) {
  const response = await fetch(`${url}api/${name}`, {
    method: 'POST',
    headers: { ...headers, ...(token && { Authorization: `Bearer ${token}` }) },
    body: Buffer.isBuffer(input) ? input : JSON.stringify(input),
  });
  const bytes = Buffer.from(await response.arrayBuffer());
  const isZipped = response.headers.get('content-type') === 'application/gzip';
  return { status: response.status, bytes, text: String(isZipped ? gunzipSync(bytes) : bytes) };
}

describe('a call', () => {
  test.each(Object.values(callTables).flatMap(Object.keys))('%s is kept from outsiders', async (name) => {
    expect(CALLS, 'Add a row for this call').toHaveProperty(name);
    const [kind, inputFor, guess] = CALLS[name];
    const [rightful, statuses] = KINDS[kind];
    const world = await school();
    const { url, store, ana, owner, classroom, outsiders } = world;
    const input = await inputFor(world);
    const all = async () => [JSON.stringify(await ana.call('myClassroom')), ...rowsOf(store)];
    const herIds = [ana.id, owner.id, world.waiting.gameId];
    const hers = (rows) => rows.filter((row) => herIds.some((id) => row.includes(id)));

    for (const [index, [who, outsider]] of Object.entries(outsiders).entries()) {
      const before = await all();
      const { status, text } = await post(url, name, guess ? { ...input, ...guess } : input, outsider);
      await untilMarked(world);
      expect(status, who).toBe(statuses[index]);
      if (status === 200) expect(hers(await all()), who).toEqual(hers(before));
      else expect(await all(), who).toEqual(before);
      const hidden = [PRIVATE, `"${ana.secret}"`, ...(who === 'classmate' ? [] : [classroom.code])];
      expect(
        hidden.filter((secret) => text.includes(secret)),
        who,
      ).toEqual([]);
    }
    const elsewhere = { Origin: 'http://another.example' };
    expect((await post(url, name, input, world[rightful], elsewhere)).status).toBe(403);
    expect((await post(url, name, input, world[rightful])).status).toBe(200);
  });
});

const { signedOut, forbidden, misbehaved } = LIVE_CLOSED;

/** The message, who may send it, and the code with which each outsider's page is closed, if it is. */
const MESSAGES = {
  hello: [
    ({ ana }) => ({ tokens: [ana.token] }),
    undefined,
    [signedOut, signedOut, signedOut, misbehaved, misbehaved, misbehaved],
  ],
  presence: [
    ({ ana }) => ({ id: ana.id, learnerId: ana.id, screen: ['R'] }),
    'ana',
    [signedOut, signedOut, signedOut, undefined, undefined, forbidden],
  ],
  watch: [
    ({ classroom }) => ({ classroomId: classroom.id }),
    'owner',
    [signedOut, signedOut, signedOut, forbidden, forbidden, forbidden],
  ],
};

describe('a message', () => {
  test.each(PAGE_MESSAGE_TYPES)('%s is kept from outsiders', async (type) => {
    expect(MESSAGES, 'Add a row for this message').toHaveProperty(type);
    const [fieldsFor, rightful, codes] = MESSAGES[type];
    const world = await school();
    const { url, store, ana, owner, classroom, outsiders } = world;
    const send = async ({ token }, fields = fieldsFor(world)) => {
      const page = await LivePage.open(url);
      if (token) page.send({ type: 'hello', tokens: [token] });
      page.send({ type, ...fields });
      return Object.assign(page, { code: await page.settle() });
    };
    const hers = async () => [
      (await owner.watch(classroom.id)).room.learners[0],
      rowsOf(store).filter((row) => row.includes(ana.id)),
    ];
    const before = await hers();
    const pages = [];
    // A stranger has no token to say hello with.
    for (const outsider of Object.values(outsiders))
      pages.push(
        await send(outsider, type === 'hello' && !outsider.token ? { tokens: [ana.id] } : undefined),
      );
    expect(pages.map(({ code }) => code)).toEqual(codes);
    expect(await hers()).toEqual(before);

    await ana.save(POINT, `// ${PRIVATE} again`);
    await owner.call('comment', { learnerId: ana.id, id: 'c2', workId: POINT, text: PRIVATE });
    await untilMarked(world);
    await Promise.all(pages.map((page) => page.settle()));
    expect(JSON.stringify(pages.map(({ messages }) => messages))).not.toMatch(
      new RegExp(`${ana.id}|${PRIVATE}`),
    );
    expect((await send(world[rightful] ?? {})).code).toBeUndefined();
  });

  test('hello makes a pair only of two classmates', async () => {
    const { url, ana, owner, outsiders } = await school();
    const codeWith = async ({ token = 'none' }) => {
      const page = await LivePage.open(url);
      page.send({ type: 'hello', tokens: [ana.token, token] });
      return page.settle();
    };
    const codes = await Promise.all([...Object.values(outsiders), ana, owner].map(codeWith));
    expect(codes).toEqual([
      signedOut,
      signedOut,
      signedOut,
      undefined,
      forbidden,
      forbidden,
      forbidden,
      forbidden,
    ]);
  });
});
