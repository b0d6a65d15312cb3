import { expect, test } from 'vitest';
import { ClassMarking } from '../../../src/features/classroom/marking/class-marking.ts';
import { StuckError } from '../../../src/platform/workers/job-runner.ts';
import { passOf } from '../../../src/steps/passes.ts';
import { LIGHT_PACK, RIGHT, SWAPPED } from '../classroom/classroom.ts';
import { localJudge, seedClassroom, startClassServer } from '../support/class-server.ts';
import { packOf, shippedFiles } from '../support/packs.ts';
import { untilMarked } from './stored.ts';

const POINT = 'lesson/light/point';
const MORE = 'lesson/light/more';
const SLOW = 'Scrie("too slow");';

const FILES = {
  ...LIGHT_PACK,
  'pack.yaml': 'format: 1\nid: light\nlanguages: [en]\ntitle: Light\nsteps: [point, guess, more]\n',
  'point/starter.js': '// Here\n',
  'more/step.yaml': "title: More\nstartFrom: point\nchecks: [{ kind: same, title: Lit, keys: [''] }]\n",
  'more/text.en.md': 'One more.',
  'more/starter.js': '',
  'more/solution.js': `${RIGHT} Aprinde(5, 5);`,
};
for (const path of ['point/text.fr.md', 'guess/text.fr.md']) delete FILES[path];
const PACK = packOf(FILES);

/** Notes each answer that it judges. The clock ends those that are `SLOW`. */
function notingJudge(judged) {
  const { run } = localJudge();
  return {
    close() {},
    async run(job, input) {
      if (job === 'grade') judged.push(input.answer.source);
      if (input?.answer.source === SLOW) throw new StuckError();
      return run(job, input);
    },
  };
}

async function lesson({ names = ['Ana'], files = FILES, ...options } = {}) {
  const judged = [];
  const server = await startClassServer({ newJudge: () => notingJudge(judged), ...options });
  const { id: classroomId, learners } = await seedClassroom(server.owner, { names, pack: files });
  const idle = () => untilMarked(server);
  /** What a teacher's page is told when all marking is done. */
  const room = async () => {
    await idle();
    const page = await server.owner.watch(classroomId);
    page.socket.close();
    await idle();
    return page.room.learners;
  };
  const cell = async (step = 'point') => (await room())[0].cells[`light/${step}`];
  const check = async (source) => {
    await learners[0].save(POINT, source);
    await learners[0].call('checkStep', { packId: 'light', stepId: 'point' });
    return cell();
  };
  return { ...server, classroomId, learners, ana: learners[0], judged, room, cell, check };
}

/** What a browser notes when it has seen this text pass. */
function passed(source, more = {}) {
  const pass = passOf(PACK, PACK.steps[0], { content: { source }, project: {}, locale: 'en' }, 5);
  const progress = { id: 'light/point', visitedAt: 1, passedAt: 5, pass, hintsShown: 0, solutionSeen: false };
  return { progress: [{ ...progress, ...more }] };
}

const HISTORIES = {
  right: ['passed', (learner) => learner.save(POINT, RIGHT)],
  wrong: ['failing', (learner) => learner.save(POINT, SWAPPED)],
  untouched: ['not-started', (learner) => learner.save(POINT, '// Here\n')],
  'forges a pass': ['failing', (learner) => learner.save(POINT, SWAPPED, passed(SWAPPED, { hintsShown: 9 }))],
  'forges a time': ['failing', (learner) => learner.save(POINT, SWAPPED, passed('', { pass: undefined }))],
  'tries things after a pass': ['passed', (learner) => learner.save(POINT, SWAPPED, passed(RIGHT))],
  'tries a slow thing after a pass': ['passed', (learner) => learner.save(POINT, SLOW, passed(RIGHT))],
  'has the pass alone': ['passed', (learner) => learner.sync(passed(RIGHT))],
  slow: ['unchecked', (learner) => learner.save(POINT, SLOW)],
  'opens the next step': [
    'passed',
    (learner) => learner.save(POINT, RIGHT).then(() => learner.save(MORE, RIGHT)),
  ],
};

test('the room agrees with the overview from files, whatever a learner did', async () => {
  const { learners, room, lines } = await lesson({ names: Object.keys(HISTORIES) });
  for (const learner of learners) await HISTORIES[learner.name][1](learner);
  const live = await room();
  expect(live.map(({ learner, cells }) => [learner.name, cells['light/point'].state])).toEqual(
    Object.entries(HISTORIES).map(([name, [state]]) => [name, state]),
  );
  expect(live.at(-1).cells['light/more']).toEqual(expect.objectContaining({ state: 'not-started' }));

  const shown = ({ state = 'not-started', verdict, earlier, hints = 0, isOutOfTime = false } = {}) =>
    JSON.parse(JSON.stringify({ state, verdict, earlier, hints, isOutOfTime }));
  for (const [index, learner] of learners.entries()) {
    const head = { format: 'aprinde-work', version: 1, learnerName: learner.name, exportedAt: 1 };
    const bytes = Buffer.from(JSON.stringify({ ...head, ...(await learner.records()) }));
    const marking = new ClassMarking(PACK, 'en');
    marking.add([{ name: 'a.aprinde', read: async () => bytes }]);
    await marking.mark([notingJudge([])]);
    const cells = PACK.steps.map(({ id }) => shown(live[index].cells[`light/${id}`]));
    expect(cells, learner.name).toEqual(marking.rows[0].handIn.cells.map(shown));
  }
  expect(lines).toEqual([]);
});

test('after a pass the step stays passed, and the wall still learns the mistake being made', async () => {
  const { ana, check, judged } = await lesson();
  const page = await ana.connect();
  await check(RIGHT);
  await ana.sync(passed(RIGHT));
  page.messages.length = 0;
  expect(await check(SWAPPED)).toMatchObject({ state: 'passed', latestVerdict: { failure: { mistake: 0 } } });
  expect((await page.next('marked')).state).toBe('failing');
  expect(judged).toEqual([RIGHT, SWAPPED]);
});

test('only presses of Check that fail in the same way are counted as repeats', async () => {
  const { ana, check, cell } = await lesson();
  expect((await check(SWAPPED)).repeats).toBe(1);
  expect((await check(SWAPPED)).repeats).toBe(2);
  await ana.save(POINT, 'Aprinde(');
  expect((await cell()).repeats).toBe(2);
  expect((await check(`${SWAPPED} // again`)).repeats).toBe(3);
  expect((await check('Aprinde(')).repeats).toBe(1);
  expect((await check(RIGHT)).repeats).toBe(0);
});

test('an answer that ran out of time is tried twice, and then only when the learner asks', async () => {
  const { ana, cell, check, judged } = await lesson();
  await ana.save(POINT, SLOW);
  for (let visit = 0; visit < 4; visit++)
    expect(await cell()).toMatchObject({ state: 'unchecked', isOutOfTime: true, isStale: false });
  expect(judged).toHaveLength(2);
  await check(SLOW);
  expect(judged).toHaveLength(3);
});

const SECOND_VERSION = {
  ...FILES,
  'pack.yaml': `${FILES['pack.yaml']}version: 2\n`,
  'point/solution.js': SWAPPED,
  'point/mistakes/swapped.js': RIGHT,
};

test('a new version of a pack is marked again, and that is nobody’s advance', async () => {
  const { owner, classroomId, learners, room } = await lesson({ names: ['Ana', 'Bob'] });
  await learners[0].save(POINT, RIGHT, passed(RIGHT));
  await learners[1].save(POINT, SWAPPED);
  await room();
  const wall = await owner.watch(classroomId);
  await owner.call('givePack', { classroomId, files: SECOND_VERSION });
  expect((await wall.next('room')).learners[0].cells['light/point'].isStale).toBe(true);
  const [ana, bob] = await room();
  expect(ana.cells['light/point']).toMatchObject({
    state: 'failing',
    passedOtherChecks: true,
    isStale: false,
  });
  expect([bob.cells['light/point'].state, bob.learner.advancedAt]).toEqual(['passed', undefined]);
});

test('what a stopped server had not marked is marked when the teacher next looks', async () => {
  const { ana, folder, port, classroomId, close } = await lesson({ quietMs: 1e6 });
  await ana.save(POINT, RIGHT);
  await close();
  const wall = await (await startClassServer({ folder, port })).owner.watch(classroomId);
  expect(wall.room.learners[0].cells['light/point']).toMatchObject({ state: 'unchecked', isStale: true });
  await wall.next('learners', ({ learners }) => learners[0].cells['light/point']?.state === 'passed');
});

test('made-up steps get no cell', async () => {
  const { ana, room } = await lesson();
  await ana.save('lesson/light/made-up', RIGHT, passed(RIGHT, { id: '../__proto__' }));
  expect((await room())[0].cells).toEqual({});
});

test('a shipped pack is marked from the same files as the site was built from', async () => {
  const { owner, classroomId } = await lesson();
  expect(await owner.call('classroomPack', { classroomId, packId: 'labirint' })).toEqual(
    await shippedFiles('labirint'),
  );
});

test('a fault of the pack is not counted against a learner', async () => {
  const step = 'title: A point\nchecks: [{ kind: script, title: Lit, file: check.js, messages: {} }]';
  const files = { ...FILES, 'point/step.yaml': step, 'point/check.js': 'chek.screen();' };
  const { check } = await lesson({ files });
  expect(await check(RIGHT)).toMatchObject({ state: 'unchecked', faultyFile: 'point/check.js', repeats: 0 });
});
