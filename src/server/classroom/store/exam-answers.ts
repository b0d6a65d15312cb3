import type { CellState } from '../../../features/classroom/marking/hand-in.ts';
import type { Verdict } from '../../../packs/verdict.ts';
import type { Locale } from '../../../platform/i18n/locale.ts';
import type { Content } from '../../../platform/storage/work.ts';
import type { Database } from './database.ts';
import type { ExamKey } from './exams.ts';

/** An answer as it reached the server. */
export interface Arrival {
  readonly content: Content;
  readonly at: number;
  /** The language that it was written in, and is marked in. */
  readonly locale: Locale;
}

/** One learner's work on one step of a test. */
export interface ExamAnswer {
  readonly stepId: string;
  /** The last that came before their closing time. */
  readonly onTime?: Arrival;
  /** The last that came after it. */
  readonly late?: Arrival;
  /** Late work that the teacher has let count. */
  readonly accepted?: Arrival;
}

export interface ExamMark {
  readonly state: CellState;
  readonly verdict?: Verdict;
}

const WHERE = 'WHERE learner_id = ? AND exam_id = ?';

/** The answers to tests, apart from the learners' own records, which go on changing. */
export class ExamAnswers {
  constructor(private readonly database: Database) {}

  of({ id }: ExamKey, learnerId: string): ExamAnswer[] {
    return this.database.parsed(`SELECT json FROM exam_answers ${WHERE} ORDER BY step_id`, learnerId, id);
  }

  withLateWork({ id }: ExamKey, learnerId: string): ExamAnswer[] {
    const sql = `SELECT json FROM exam_answers ${WHERE} AND has_late ORDER BY step_id`;
    return this.database.parsed(sql, learnerId, id);
  }

  get({ id }: ExamKey, learnerId: string, stepId: string): ExamAnswer | undefined {
    const sql = `SELECT json FROM exam_answers ${WHERE} AND step_id = ?`;
    return this.database.firstParsed(sql, learnerId, id, stepId);
  }

  put({ classroomId, id }: ExamKey, learnerId: string, answer: ExamAnswer): void {
    const { stepId, onTime, late, accepted } = answer;
    this.database.run(
      `INSERT INTO exam_answers (classroom_id, exam_id, learner_id, step_id, has_late, json) VALUES (?, ?, ?, ?, ?, ?)
        ON CONFLICT DO UPDATE SET (has_late, json) = (?5, ?6)`,
      classroomId,
      id,
      learnerId,
      stepId,
      Number(late !== undefined),
      JSON.stringify({ stepId, onTime, late, accepted }),
    );
  }

  markOf({ id }: ExamKey, learnerId: string, stepId: string): ExamMark | undefined {
    const sql = `SELECT mark AS json FROM exam_answers ${WHERE} AND step_id = ? AND mark IS NOT NULL`;
    return this.database.firstParsed(sql, learnerId, id, stepId);
  }

  /** The steps that have no mark or, with `isRetry`, none with a verdict. */
  unmarked({ id }: ExamKey, learnerId: string, isRetry: boolean): string[] {
    const sql = `SELECT step_id AS id FROM exam_answers ${WHERE} AND (mark IS NULL OR (? AND mark ->> 'state' = 'unchecked'))`;
    return this.database.all<{ id: string }>(sql, learnerId, id, Number(isRetry)).map((row) => row.id);
  }

  putMark({ id }: ExamKey, learnerId: string, stepId: string, { state, verdict }: ExamMark): void {
    const sql = `UPDATE exam_answers SET mark = ? ${WHERE} AND step_id = ?`;
    this.database.run(sql, JSON.stringify({ state, verdict }), learnerId, id, stepId);
  }

  /** All of a learner's, since one step's checks may read the answer to another. */
  dropAllMarks({ classroomId, id }: ExamKey): void {
    this.database.run(
      'UPDATE exam_answers SET mark = NULL WHERE classroom_id = ? AND exam_id = ?',
      classroomId,
      id,
    );
  }

  dropMarks({ id }: ExamKey, learnerId: string): void {
    this.database.run(`UPDATE exam_answers SET mark = NULL ${WHERE} AND mark IS NOT NULL`, learnerId, id);
  }
}
