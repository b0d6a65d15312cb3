import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { startServe } from '../browser/support/serve.ts';
import { signInLearner, signInTeacher } from '../unit/support/class-client.ts';
import { shippedExercise } from '../unit/support/packs.ts';
import { temporaryFolder } from '../unit/support/temporary-folder.ts';
import { peakMemoryMb, percentile, processorSeconds, report } from './support/measure.ts';
import { ownConnection } from './support/own-connection.ts';
import { openRoomsApart } from './support/relay-games.ts';
import { CLASS_SIZE, fillSchool, runOf } from './support/school.ts';

/** For a trial: 0.1 is one class at work. */
const SCALE = Number(process.env.APRINDE_BENCH_SCALE ?? 1);
const STORED = 1200 * SCALE;
const AT_WORK = 300 * SCALE;
const ROOMS = 200 * SCALE;
const SECONDS = 60 * Math.max(SCALE, 0.5);
const SAVE_MS = 1000;
const SAVES_PER_CHECK = 30;
const LAST_VERDICTS_MS = 20_000;
const PACK = 'x-si-0';
const STEPS = ['grila', 'piese', 'cursor', 'miscare'];
/** One learner in each class checks this. */
const ENDLESS = 'var seen = 0; while (Aleator(1, 2) < 3) seen++;';
const SCREEN = Array.from({ length: 10 }, () => '..#..R#...');

/** Times each change from its sending to the first message that shows it to the teacher. */
function followWall(page, learners, times) {
  page.socket.removeAllListeners('message');
  page.socket.on('message', (data) => {
    const now = Date.now();
    for (const { learner, cells } of JSON.parse(data).learners ?? []) {
      const { unseen, stepId } = learners.find(({ id }) => id === learner.id);
      while (unseen.saves[0] <= learner.changedAt) times.saves.push(now - unseen.saves.shift());
      while (unseen.screens[0] <= Number(learner.place?.title))
        times.screens.push(now - unseen.screens.shift());
      if (cells[`${PACK}/${stepId}`]?.state === 'passed') times.passes.add(learner.id);
    }
  });
}

/** Everyone comes with a wiped browser, and so fetches all their work. */
async function startLesson(url, classroom, stepId, times) {
  const teacher = await signInTeacher(url, classroom.key);
  await teacher.call('givePack', { classroomId: classroom.id, packId: PACK });
  const openedAt = performance.now();
  const wall = await teacher.watch(classroom.id);
  times.walls.push(performance.now() - openedAt);
  const { source } = (await shippedExercise(PACK, stepId)).solution;
  const join = async (listed, index) => {
    const learner = await signInLearner(url, classroom.code, listed);
    learner.call = ownConnection(url, learner.token);
    learner.cursor = (await learner.sync()).cursor;
    const unseen = { saves: [], screens: [], checks: [] };
    const page = await learner.connect();
    page.socket.removeAllListeners('message');
    page.socket.on('message', (data) => {
      const { type, progressId } = JSON.parse(data);
      if (type === 'marked' && progressId === `${PACK}/${stepId}`)
        times.checks.push(...unseen.checks.splice(0).map((at) => Date.now() - at));
    });
    return Object.assign(learner, { page, unseen, stepId, source: index === 0 ? ENDLESS : source });
  };
  const learners = await Promise.all(classroom.learners.map(join));
  followWall(wall, learners, times);
  return learners;
}

async function work(learner, index) {
  const { page, unseen, stepId, source } = learner;
  const workId = `lesson/${PACK}/${stepId}`;
  const start = performance.now() + (index * SAVE_MS) / AT_WORK;
  for (let count = 0; performance.now() < start + SECONDS * 1000; count++) {
    await sleep(start + count * SAVE_MS - performance.now());
    const text = `${source}\n// ${index} ${count}`;
    const now = Date.now();
    unseen.screens.push(now);
    page.send({ type: 'presence', place: { workId, title: String(now) }, screen: SCREEN });
    unseen.saves.push(now);
    const isCheck = (count + index) % SAVES_PER_CHECK === 0;
    const versions = isCheck
      ? [{ id: `v${count}`, workId, at: now, reason: 'run', content: { source: text } }]
      : [];
    await learner.save(workId, text, { versions });
    if (!isCheck) continue;
    if (source !== ENDLESS) unseen.checks.push(Date.now());
    await learner.call('checkStep', { packId: PACK, stepId });
    await learner.call('keepRun', { workId, run: runOf(text) });
  }
}

test.runIf(process.platform === 'linux')('a school at work', async () => {
  const folder = temporaryFolder();
  const { classrooms, records } = await fillSchool(folder, STORED);
  const startedAt = performance.now();
  const { url, pid, close } = await startServe('--data', folder);
  const startMs = performance.now() - startedAt;
  onTestFinished(async () => {
    await close();
    rmSync(folder, { recursive: true });
  });

  const times = { walls: [], saves: [], screens: [], checks: [], passes: new Set() };
  const learners = [];
  for (const [index, classroom] of classrooms.slice(0, AT_WORK / CLASS_SIZE).entries())
    learners.push(...(await startLesson(url, classroom, STEPS[index % STEPS.length], times)));
  const playGames = await openRoomsApart(url, ROOMS);
  const busyBefore = processorSeconds(pid, pid);
  const [moves] = await Promise.all([
    playGames(SECONDS),
    ...learners.map((learner, index) => work(learner, index)),
  ]);
  const busy = processorSeconds(pid, pid) - busyBefore;

  const unseen = (kind) => learners.flatMap((learner) => learner.unseen[kind]).length;
  const end = performance.now() + LAST_VERDICTS_MS;
  do await sleep(1000);
  while (unseen('checks') > 0 && performance.now() < end);
  const peakMb = peakMemoryMb(pid);
  report(
    `A school: ${AT_WORK} learners at work for ${SECONDS} s, ${STORED} stored, ${ROOMS} games on the relay`,
    {
      'records stored': records,
      'the database, MB': statSync(join(folder, 'classes.sqlite')).size / 2 ** 20,
      "the server's start, ms": startMs,
      'opening a wall, median, ms': percentile(times.walls, 50),
      saves: times.saves.length,
      'a save to the wall, p95, ms (goal 1000)': percentile(times.saves, 95),
      'a screen to the wall, p95, ms (goal 1000)': percentile(times.screens, 95),
      checks: times.checks.length,
      "Check to the server's verdict, median, ms": percentile(times.checks, 50),
      "Check to the server's verdict, p95, ms": percentile(times.checks, 95),
      'checks with no verdict at the end': unseen('checks'),
      'learners seen to pass': times.passes.size,
      'moves on the relay, none lost or out of order': moves.length,
      'guest to host, median, ms': percentile(moves, 50),
      'guest to host, p99, ms (goal 50)': percentile(moves, 99),
      "the server's main thread, % of a core": (100 * busy) / SECONDS,
      "the server's peak memory, MB (goal 400)": peakMb,
    },
  );
  expect([unseen('saves'), unseen('screens')]).toEqual([0, 0]);
  // A learner waits for each save, so a slow server would otherwise lighten its own load.
  expect(times.saves.length).toBeGreaterThanOrEqual(AT_WORK * SECONDS);
  expect(peakMb).toBeLessThan(400);
  expect(Math.max(percentile(times.saves, 95), percentile(times.screens, 95))).toBeLessThan(1000);
});
