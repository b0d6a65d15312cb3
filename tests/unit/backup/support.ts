import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { fetchFile, previewBackup, sendBackup } from '../../../src/features/classroom/api/call-with-file.ts';
import { say } from '../../../src/platform/i18n/message.ts';
import { seedClassroom, sendGame, startClassServer } from '../support/class-server.ts';
import { LESSONS, onePack } from '../support/packs.ts';

export const STEP = 'primii-pasi/primul-punct';
export const ANSWER = `lesson/${STEP}`;
export const SOLUTION = readFileSync(`${LESSONS}${STEP}/solution.js`, 'utf8');
export const NOTHING = {
  works: 0,
  versions: 0,
  progress: 0,
  runs: 0,
  exams: 0,
  comments: 0,
  assignments: 0,
  marks: 0,
  teacherMarks: 0,
  sheets: 0,
  games: 0,
};

export async function fileFrom({ token, url }, name, input = {}) {
  return Buffer.from(await (await fetchFile(name, input, { token, base: url })).arrayBuffer());
}

export const backUp = (teacher) => fileFrom(teacher, 'downloadBackup');

export const preview = ({ token, url }, bytes) => previewBackup(new Blob([bytes]), { token, base: url });

export const restore = ({ token, url }, bytes, choice?) =>
  sendBackup(new Blob([bytes]), { token, base: url }, choice);

export const notesOf = ({ notes }) => notes.map((note) => say('en', note));

/** Without the last line. */
export function linesOf(backup) {
  return gunzipSync(backup)
    .toString()
    .trim()
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
}

/** A backup with a right checksum, whatever it holds. */
export function backupOf(lines) {
  const text = lines.map((line) => `${JSON.stringify(line)}\n`).join('');
  const sha256 = createHash('sha256').update(text).digest('hex');
  return Buffer.from(`${text}${JSON.stringify({ type: 'end', sha256 })}\n`);
}

/** Every row of every table. */
export function dump({ store: { database } }) {
  const tables = database.all("SELECT name FROM sqlite_schema WHERE type = 'table'");
  return Object.fromEntries(tables.map(({ name }) => [name, database.all(`SELECT * FROM ${name}`)]));
}

export async function marked(server, learner, state = 'passed') {
  await expect.poll(() => server.store.marks.get(learner.id, STEP)?.state).toBe(state);
}

/** A server with one class, and something of every kind in it. */
export async function school() {
  const server = await startClassServer();
  const { owner } = server;
  const classroom = await seedClassroom(owner, {
    names: ['Ana Țurcanu', 'Bob', 'Cora'],
    pack: 'primii-pasi',
  });
  const [ana, bob, cora] = classroom.learners;
  const files = onePack({ checks: [{ kind: 'same' }] }, { 'solution.js': 'Aprinde(1, 1);' });
  await owner.call('givePack', { classroomId: classroom.id, files });
  await owner.save('draft/one', 'a draft');
  await ana.save(ANSWER, SOLUTION, {
    locale: 'ro',
    versions: [{ id: 'v1', workId: ANSWER, at: 1, reason: 'run', content: { source: 'first try' } }],
    progress: [{ id: STEP, visitedAt: 1, hintsShown: 2, solutionSeen: false }],
  });
  await bob.save('program/game', 'Scrie("ș\u0000\u2028😀");\r\n');
  await cora.save('program/old', '// Cora');
  const recording = { seed: 1, inputs: [{ kind: 'key', key: 'a', at: 5 }] };
  await ana.call('keepRun', { workId: ANSWER, run: { text: SOLUTION, turn: 1, recording } });
  const comment = { learnerId: ana.id, workId: ANSWER, text: 'Bravo', line: { number: 1, text: 'x' } };
  await owner.call('comment', { ...comment, id: 'c1' });
  await ana.call('readComments', { commentIds: ['c1'] });
  await owner.call('saveAssignment', {
    id: 'a1',
    classroomId: classroom.id,
    title: 'Tema întâi',
    steps: [STEP],
    learnerIds: [ana.id, bob.id],
    dueAt: Date.UTC(2099, 0),
    help: { hints: false, solutions: 'after-due' },
  });
  const game = { workId: 'program/game', title: 'Șarpe', picture: ['R.'], partnerToken: ana.token };
  const approved = await sendGame(bob, { ...game, source: { text: 'Scrie("ș\u0000");', map: ['.#'] } });
  await owner.call('approveGame', approved);
  await owner.call('refuseGame', { ...(await sendGame(bob, game)), note: 'Încă nu' });
  await owner.call('removeLearner', { learnerId: cora.id });
  server.store.learners.noteSeen(ana.id);
  await marked(server, ana);
  const graded = { classroomId: classroom.id, gradableId: 'a1' };
  await owner.call('setScale', { classroomId: classroom.id, scale: 20 });
  await owner.call('setMark', {
    ...graded,
    stepId: STEP,
    learners: [{ id: ana.id }],
    points: 0.5,
    comment: 'Îngrijit',
  });
  await owner.call('releaseGrades', graded);
  return { server, owner, classroom, ana, bob, cora };
}
