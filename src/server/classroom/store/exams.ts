import type { Exam } from '../../../features/classroom/api/exams.ts';
import type { PackFiles } from '../../../packs/pack.ts';
import type { Database } from './database.ts';

export type ExamTimes = Pick<Exam, 'openedAt' | 'closesAt' | 'closedAt' | 'updatedAt'>;

export interface ExamKey {
  readonly classroomId: string;
  readonly id: string;
}

export interface ExamPack {
  /** The id of the pack that it was made from. */
  readonly sourceId: string;
  readonly files: PackFiles;
  readonly learnerFiles: PackFiles;
}

export interface Seat {
  /** Matters only in a test that is not for the whole class. */
  readonly isChosen: boolean;
  readonly extraMinutes: number;
  readonly beganAt?: number;
}

interface ExamRow extends ExamKey {
  title: string;
  isForAll: number;
  times: string;
}

const NO_SEAT: Seat = { isChosen: false, extraMinutes: 0 };
const SELECT = 'SELECT id, classroom_id AS classroomId, title, is_for_all AS isForAll, times FROM exams';
const WHERE = 'WHERE classroom_id = ? AND id = ?';

/** The tests of all classes, and each learner's seat in them. Whatever changes more than one row must be inside a transaction. */
export class Exams {
  constructor(private readonly database: Database) {}

  get({ classroomId, id }: ExamKey): Exam | undefined {
    const row = this.database.get<ExamRow>(`${SELECT} ${WHERE}`, classroomId, id);
    return row && this.examOf(row);
  }

  /** The oldest first. */
  of(classroomId: string): Exam[] {
    return this.database
      .all<ExamRow>(`${SELECT} WHERE classroom_id = ? ORDER BY rowid`, classroomId)
      .map((row) => this.examOf(row));
  }

  sourceIdOf({ classroomId, id }: ExamKey): string {
    const sql = `SELECT source_id AS id FROM exams ${WHERE}`;
    return this.database.get<{ id: string }>(sql, classroomId, id)?.id ?? '';
  }

  filesOf({ classroomId, id }: ExamKey, column: 'files' | 'learner_files'): PackFiles {
    const sql = `SELECT ${column} AS json FROM exam_packs WHERE classroom_id = ? AND exam_id = ?`;
    return this.database.firstParsed<PackFiles>(sql, classroomId, id) ?? {};
  }

  add({ classroomId, id }: ExamKey, title: string, { sourceId, files, learnerFiles }: ExamPack): void {
    this.database.run(
      `INSERT INTO exams (classroom_id, id, title, source_id, is_for_all, times) VALUES (?, ?, ?, ?, 1, '{}')`,
      classroomId,
      id,
      title,
      sourceId,
    );
    this.database.run(
      'INSERT INTO exam_packs (classroom_id, exam_id, files, learner_files) VALUES (?, ?, ?, ?)',
      classroomId,
      id,
      JSON.stringify(files),
      JSON.stringify(learnerFiles),
    );
  }

  setFiles({ classroomId, id }: ExamKey, column: 'files' | 'learner_files', files: PackFiles): void {
    const sql = `UPDATE exam_packs SET ${column} = ? WHERE classroom_id = ? AND exam_id = ?`;
    this.database.run(sql, JSON.stringify(files), classroomId, id);
  }

  /** The learners' copy of an update that came after closing. It waits until the test opens again. */
  nextFilesOf({ classroomId, id }: ExamKey): PackFiles | undefined {
    const sql = `SELECT next_learner_files AS json FROM exam_packs
      WHERE classroom_id = ? AND exam_id = ? AND next_learner_files IS NOT NULL`;
    return this.database.firstParsed<PackFiles>(sql, classroomId, id);
  }

  setNextFiles({ classroomId, id }: ExamKey, files: PackFiles | undefined): void {
    const sql = 'UPDATE exam_packs SET next_learner_files = ? WHERE classroom_id = ? AND exam_id = ?';
    this.database.run(sql, files ? JSON.stringify(files) : null, classroomId, id);
  }

  change({ classroomId, id }: ExamKey, title: string, isForAll: boolean): void {
    const sql = `UPDATE exams SET title = ?, is_for_all = ? ${WHERE}`;
    this.database.run(sql, title, Number(isForAll), classroomId, id);
  }

  setTimes({ classroomId, id }: ExamKey, { openedAt, closesAt, closedAt, updatedAt }: ExamTimes): void {
    const times = JSON.stringify({ openedAt, closesAt, closedAt, updatedAt });
    this.database.run(`UPDATE exams SET times = ? ${WHERE}`, times, classroomId, id);
  }

  remove({ classroomId, id }: ExamKey): void {
    this.database.run(`DELETE FROM exams ${WHERE}`, classroomId, id);
  }

  seatOf({ id }: ExamKey, learnerId: string): Seat | undefined {
    const sql = 'SELECT json FROM exam_seats WHERE learner_id = ? AND exam_id = ?';
    return this.database.firstParsed<Seat>(sql, learnerId, id);
  }

  changeSeat(exam: ExamKey, learnerId: string, change: Partial<Seat>): void {
    const { isChosen, extraMinutes, beganAt } = { ...NO_SEAT, ...this.seatOf(exam, learnerId), ...change };
    this.database.run(
      `INSERT INTO exam_seats (classroom_id, exam_id, learner_id, json) VALUES (?, ?, ?, ?)
        ON CONFLICT DO UPDATE SET json = ?4`,
      exam.classroomId,
      exam.id,
      learnerId,
      JSON.stringify({ isChosen, extraMinutes, beganAt }),
    );
  }

  private examOf({ isForAll, times, ...row }: ExamRow): Exam {
    const seats = this.database
      .all<{ id: string; json: string }>(
        'SELECT learner_id AS id, json FROM exam_seats WHERE classroom_id = ? AND exam_id = ?',
        row.classroomId,
        row.id,
      )
      .map(({ id, json }) => ({ id, ...(JSON.parse(json) as Seat) }));
    const withExtra = seats.filter(({ extraMinutes }) => extraMinutes > 0);
    return {
      ...row,
      ...(JSON.parse(times) as ExamTimes),
      learnerIds: isForAll ? undefined : seats.filter(({ isChosen }) => isChosen).map(({ id }) => id),
      extraMinutes: Object.fromEntries(withExtra.map(({ id, extraMinutes }) => [id, extraMinutes])),
    };
  }
}
