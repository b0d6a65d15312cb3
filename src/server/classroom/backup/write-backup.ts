import { createHash } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { examLines, sittingLines } from '../exams/backup.ts';
import { assignmentLines } from '../assignments/backup.ts';
import { gradeLines } from '../grades/backup.ts';
import { gameLines } from '../shelf/backup.ts';
import type { ClassStore } from '../store/class-store.ts';
import type { Learner } from '../store/learners.ts';
import { BACKUP_FORMAT, BACKUP_VERSION, type Line } from './format.ts';

const PIECE_LENGTH = 64 * 1024;

/** Where a quota leaves a restore too little room, what comes first gets it. */
const RECORD_KINDS = ['work', 'progress', 'version', 'run'] as const;

function text(line: Line): string {
  return JSON.stringify(line);
}

/** About the size of a teacher's backup, unzipped. */
export function backupBytes({ database }: ClassStore, teacherId: string): number {
  const sql = `SELECT
    (SELECT total(bytes) FROM people WHERE id = ?1 OR id IN
      (SELECT learners.id FROM learners JOIN classrooms ON classrooms.id = classroom_id WHERE teacher_id = ?1)) +
    (SELECT total(octet_length(files)) FROM given_packs JOIN classrooms ON id = classroom_id WHERE teacher_id = ?1) +
    (SELECT total(octet_length(files) + octet_length(learner_files)) + total(octet_length(next_learner_files)) FROM exam_packs
      JOIN classrooms ON id = classroom_id WHERE teacher_id = ?1) +
    (SELECT total(octet_length(json)) FROM exam_answers JOIN classrooms ON id = classroom_id WHERE teacher_id = ?1) +
    (SELECT total(octet_length(cover) + octet_length(source)) FROM shelf_versions
      JOIN shelf_games ON shelf_games.id = game_id JOIN learners ON learners.id = learner_id
      JOIN classrooms ON classrooms.id = classroom_id WHERE teacher_id = ?1)
    + (SELECT total(octet_length(json)) FROM released_sheets JOIN learners ON learners.id = learner_id
      JOIN classrooms ON classrooms.id = classroom_id WHERE teacher_id = ?1)
    AS bytes`;
  return database.get<{ bytes: number }>(sql, teacherId)?.bytes ?? 0;
}

/** One teacher's backup, unzipped. It is read a record at a time, and the server answers others between pieces. */
export async function* writeBackup(store: ClassStore, teacherId: string): AsyncGenerator<string> {
  const hash = createHash('sha256');
  let piece = '';
  for (const line of linesOf(store, teacherId)) {
    piece += `${line}\n`;
    if (piece.length < PIECE_LENGTH) continue;
    hash.update(piece);
    yield piece;
    piece = '';
    await nextTurn();
  }
  yield `${piece}${text({ type: 'end', sha256: hash.update(piece).digest('hex') })}\n`;
}

function* linesOf(store: ClassStore, teacherId: string): Generator<string> {
  yield JSON.stringify({ format: BACKUP_FORMAT, version: BACKUP_VERSION, madeAt: Date.now() });
  for (const { id, name, code } of store.classrooms.ofTeacher(teacherId)) {
    const lines = classroomLines(store, {
      type: 'classroom',
      id,
      name,
      code,
      scale: store.grades.scaleOf(id),
    });
    yield* unlessErased(lines, () => store.classrooms.belongsTo(id, teacherId));
  }
  yield text({ type: 'drafts' });
  yield* recordLines(store, teacherId);
}

function* classroomLines(store: ClassStore, classroom: Line & { id: string }): Generator<string> {
  yield text(classroom);
  for (const { cover } of store.givenPacks.of(classroom.id).reverse())
    yield text({ type: 'pack', id: cover.id, files: store.givenPacks.filesOf(classroom.id, cover.id) });
  for (const exam of examLines(store, classroom.id)) yield text(exam);
  const written = new Set<string>();
  for (const learner of store.learners.of(classroom.id)) {
    const isThere = (): boolean => store.learners.get(learner.id)?.classroomId === classroom.id;
    if (isThere()) written.add(learner.id);
    yield* unlessErased(learnerLines(store, learner), isThere);
  }
  yield* assignmentLines(store, classroom.id).map(text);
  for (const game of gameLines(store, classroom.id))
    if (game.authorIds.every((id) => written.has(id))) yield text(game);
}

/** A class or a learner can be erased between two pieces, and their id become someone else's. */
function* unlessErased(lines: Iterable<string>, isThere: () => boolean): Generator<string> {
  for (const line of lines) {
    if (!isThere()) return;
    yield line;
  }
}

function* learnerLines(store: ClassStore, learner: Learner): Generator<string> {
  const { id, name, secret, isRemoved, lastSeenAt, advancedAt } = learner;
  const locale = store.people.localeOf(id);
  yield text({ type: 'learner', id, name, secret, isRemoved, locale, lastSeenAt, advancedAt });
  yield* recordLines(store, id);
  for (const line of sittingLines(store, learner)) yield text(line);
  for (const record of store.comments.of(id)) yield text({ type: 'comment', record });
  for (const time of store.answerTimes.of(id)) yield text({ type: 'answered', ...time });
  for (const line of gradeLines(store, id)) yield text(line);
  // Verdicts are found again from the answers. When a step first passed cannot be.
  for (const step of store.database.all<{ id: string }>(
    'SELECT progress_id AS id FROM marks WHERE learner_id = ?',
    id,
  )) {
    const { mostPassed = 0, passedAt } = store.marks.get(id, step.id) ?? {};
    if (mostPassed > 0 || passedAt !== undefined)
      yield text({ type: 'mark', id: step.id, mostPassed, passedAt });
  }
}

function* recordLines({ database }: ClassStore, personId: string): Generator<string> {
  for (const kind of RECORD_KINDS) {
    const keys = database.all<{ id: string; versionId: string }>(
      'SELECT id, version_id AS versionId FROM records WHERE person_id = ? AND kind = ?',
      personId,
      kind,
    );
    for (const { id, versionId } of keys) {
      const row = database.get<{ json: string }>(
        'SELECT json FROM records WHERE person_id = ? AND kind = ? AND id = ? AND version_id = ?',
        personId,
        kind,
        id,
        versionId,
      );
      const subject = kind === 'run' ? `"workId":${JSON.stringify(id)},` : '';
      if (row) yield `{"type":"${kind}",${subject}"record":${row.json}}`;
    }
  }
}
