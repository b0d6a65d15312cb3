import { ClassStore } from '../../../src/server/classroom/store/class-store.ts';
import { readPackFolder } from '../../../src/server/pack-folder.ts';
import { exerciseOf } from '../../../src/steps/exercise.ts';
import { passOf } from '../../../src/steps/passes.ts';
import { startServe } from '../../browser/support/serve.ts';
import { seedClassroom, signInTeacher, workOf } from '../../unit/support/class-client.ts';
import { LESSONS, packOf } from '../../unit/support/packs.ts';

const TERM = ['primii-pasi', 'labirint'];
const VERSIONS_PER_STEP = 6;
export const CLASS_SIZE = 30;

export function runOf(text) {
  const inputs = Array.from({ length: 20 }, (_, index) => ({ kind: 'key', key: 'a', at: 300 * index }));
  return { text, turn: inputs.length, recording: { seed: 1, inputs } };
}

async function passStep(learner, pack, step) {
  const id = `${pack.id}/${step.id}`;
  const workId = `lesson/${id}`;
  const { solution: content, project } = exerciseOf(pack, step, 'en');
  const pass = passOf(pack, step, { content, project, locale: 'en' }, 1);
  const versions = Array.from({ length: VERSIONS_PER_STEP }, (_, at) => ({
    id: `v${at}`,
    workId,
    at,
    reason: 'run',
    content: { ...content, source: `${content.source}\n// ${at}` },
  }));
  const progress = [{ id, visitedAt: 1, passedAt: 1, pass, starts: [], hintsShown: 1, solutionSeen: false }];
  await learner.sync({ works: [{ work: workOf(workId, content) }], versions, progress });
  await learner.call('keepRun', { workId, run: runOf(content.source) });
  await learner.call('checkStep', { packId: pack.id, stepId: step.id });
}

/** One learner does a term's work on the real server. Gives their id. */
async function doTerm(folder) {
  const server = await startServe('--data', folder);
  try {
    const [learner] = (await seedClassroom(await signInTeacher(server.url, server.key), { names: ['First'] }))
      .learners;
    const page = await learner.connect();
    for (const packId of TERM) {
      const pack = packOf(await readPackFolder(LESSONS + packId));
      for (const step of pack.steps) {
        await passStep(learner, pack, step);
        await page.next('marked', ({ progressId }) => progressId === `${packId}/${step.id}`);
      }
    }
    return learner.id;
  } finally {
    await server.close();
  }
}

function copyTerm({ database }, from, to) {
  database.run(
    `INSERT INTO records SELECT ?, kind, id, version_id, change, bytes, fingerprint, is_spare, json
      FROM records WHERE person_id = ?`,
    to,
    from,
  );
  database.run('INSERT INTO marks SELECT ?, progress_id, json FROM marks WHERE learner_id = ?', to, from);
  database.run(
    `UPDATE people SET (first_change, last_change, bytes) =
      (SELECT first_change, last_change, bytes FROM people WHERE id = ?) WHERE id = ?`,
    from,
    to,
  );
}

/** Fills a data folder with classes, each with its own teacher, whose learners all have a term's work. */
export async function fillSchool(folder, learnerCount) {
  const first = await doTerm(folder);
  const store = ClassStore.open(folder);
  const addClassroom = (name) => {
    const key = store.teachers.invite(name);
    const id = store.classrooms.add(store.teachers.withKey(key).id, name);
    store.learners.addAll(
      id,
      Array.from({ length: CLASS_SIZE }, (_, index) => `Learner ${index}`),
    );
    const learners = store.learners.of(id);
    for (const learner of learners) copyTerm(store, first, learner.id);
    return { ...store.classrooms.get(id), key, learners };
  };
  const classrooms = Array.from({ length: learnerCount / CLASS_SIZE }, (_, index) =>
    store.database.transaction(() => addClassroom(`Class ${index}`)),
  );
  const { records } = store.database.get('SELECT count(*) AS records FROM records');
  store.database.close();
  return { classrooms, records };
}
