import type {
  GradeSheet,
  ReleasedSheet,
  TeacherMark,
  TeacherMarks,
} from '../../../features/classroom/api/grades.ts';
import type { LearnerView } from '../../../features/classroom/api/model.ts';
import type { Scale } from '../../../packs/points.ts';
import type { Database } from './database.ts';

export interface StoredMark {
  readonly gradableId: string;
  readonly stepId: string;
  readonly mark: TeacherMark;
}

const OF_CLASSROOM = 'learner_id IN (SELECT id FROM learners WHERE classroom_id = ?)';

/** What teachers have decided: a class's scale, their own marks, and the sheets that they have released. */
export class Grades {
  constructor(private readonly database: Database) {}

  /** Nothing until the teacher has chosen. */
  scaleOf(classroomId: string): Scale | undefined {
    const sql = 'SELECT scale FROM grade_scales WHERE classroom_id = ?';
    return this.database.get<{ scale: Scale }>(sql, classroomId)?.scale;
  }

  setScale(classroomId: string, scale: Scale): void {
    this.database.run('INSERT OR REPLACE INTO grade_scales VALUES (?, ?)', classroomId, scale);
  }

  /** Without `gradableId`, all of a learner's. */
  storedMarks(learnerId: string, gradableId?: string): StoredMark[] {
    return this.database
      .all<Omit<StoredMark, 'mark'> & { json: string }>(
        `SELECT gradable_id AS gradableId, step_id AS stepId, json FROM teacher_marks
          WHERE learner_id = ?1 AND gradable_id = coalesce(?2, gradable_id)`,
        learnerId,
        gradableId ?? null,
      )
      .map(({ json, ...place }) => ({ ...place, mark: JSON.parse(json) as TeacherMark }));
  }

  marksOf(learnerId: string, gradableId: string): TeacherMarks {
    return Object.fromEntries(
      this.storedMarks(learnerId, gradableId).map(({ stepId, mark }) => [stepId, mark]),
    );
  }

  /** Without a mark, it removes the one that is there. */
  setMark(learnerId: string, gradableId: string, stepId: string, mark: TeacherMark | undefined): void {
    const place = [learnerId, gradableId, stepId];
    const sql = 'DELETE FROM teacher_marks WHERE learner_id = ? AND gradable_id = ? AND step_id = ?';
    if (mark)
      this.database.run(
        'INSERT OR REPLACE INTO teacher_marks VALUES (?, ?, ?, ?)',
        ...place,
        JSON.stringify(mark),
      );
    else this.database.run(sql, ...place);
  }

  /** The newest first. */
  sheetsOf(learnerId: string): ReleasedSheet[] {
    return this.database
      .all<Omit<ReleasedSheet, 'sheet'> & { json: string }>(
        `SELECT gradable_id AS gradableId, released_at AS releasedAt, json FROM released_sheets
          WHERE learner_id = ? ORDER BY released_at DESC, rowid DESC`,
        learnerId,
      )
      .map(({ json, ...release }) => ({ ...release, sheet: JSON.parse(json) as GradeSheet }));
  }

  /** As it is stored, so that two can be compared. */
  sheetText(learnerId: string, gradableId: string): string | undefined {
    const sql = 'SELECT json FROM released_sheets WHERE learner_id = ? AND gradable_id = ?';
    return this.database.get<{ json: string }>(sql, learnerId, gradableId)?.json;
  }

  hasSheet(learnerId: string, gradableId: string): boolean {
    const sql = 'SELECT 1 FROM released_sheets WHERE learner_id = ? AND gradable_id = ?';
    return this.database.get(sql, learnerId, gradableId) !== undefined;
  }

  releasedTo(learnerId: string): LearnerView['releasedGrades'] {
    return this.database.get(
      'SELECT count(*) AS count, max(released_at) AS lastAt FROM released_sheets WHERE learner_id = ? GROUP BY learner_id',
      learnerId,
    );
  }

  release(learnerId: string, { gradableId, releasedAt, sheet }: ReleasedSheet): void {
    const sql = 'INSERT OR REPLACE INTO released_sheets VALUES (?, ?, ?, ?)';
    this.database.run(sql, learnerId, gradableId, releasedAt, JSON.stringify(sheet));
  }

  /** From all of a class's learners but those in `except`. */
  withdraw(classroomId: string, gradableId: string, except: readonly string[] = []): void {
    this.database.run(
      `DELETE FROM released_sheets WHERE ${OF_CLASSROOM} AND gradable_id = ?
        AND learner_id NOT IN (SELECT value FROM json_each(?))`,
      classroomId,
      gradableId,
      JSON.stringify(except),
    );
  }

  /** For an assignment or a test that is deleted. */
  forget(classroomId: string, gradableId: string): void {
    this.database.transaction(() => {
      this.withdraw(classroomId, gradableId);
      const sql = `DELETE FROM teacher_marks WHERE ${OF_CLASSROOM} AND gradable_id = ?`;
      this.database.run(sql, classroomId, gradableId);
    });
  }
}
