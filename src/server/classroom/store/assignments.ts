import type { Assignment } from '../../../features/classroom/api/assignments.ts';
import type { Database } from './database.ts';

interface Stored extends Omit<Assignment, 'classroomId' | 'learnerIds'> {
  /** So that it is for nobody, and not for everybody, once its learners are erased. */
  readonly isForSome: boolean;
}

export class Assignments {
  constructor(private readonly database: Database) {}

  /** The earliest date first. */
  of(classroomId: string): Assignment[] {
    return this.database
      .parsed<Stored>('SELECT json FROM assignments WHERE classroom_id = ? ORDER BY rowid', classroomId)
      .map(({ isForSome, ...stored }) => ({
        ...stored,
        classroomId,
        learnerIds: isForSome ? this.learnersOf(classroomId, stored.id) : undefined,
      }))
      .sort((first, second) => first.dueAt - second.dueAt);
  }

  put({ id, classroomId, title, steps, learnerIds, dueAt, help }: Assignment): void {
    const { database } = this;
    const stored: Stored = { id, title, steps, dueAt, help, isForSome: learnerIds !== undefined };
    database.transaction(() => {
      database.run(
        'INSERT INTO assignments (classroom_id, id, json) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET json = ?3',
        classroomId,
        id,
        JSON.stringify(stored),
      );
      database.run(
        'DELETE FROM assigned_learners WHERE classroom_id = ? AND assignment_id = ?',
        classroomId,
        id,
      );
      for (const learnerId of new Set(learnerIds))
        database.run(
          'INSERT INTO assigned_learners (classroom_id, assignment_id, learner_id) VALUES (?, ?, ?)',
          classroomId,
          id,
          learnerId,
        );
    });
  }

  remove(classroomId: string, id: string): void {
    this.database.run('DELETE FROM assignments WHERE classroom_id = ? AND id = ?', classroomId, id);
  }

  private learnersOf(classroomId: string, id: string): string[] {
    const sql = 'SELECT learner_id AS id FROM assigned_learners WHERE classroom_id = ? AND assignment_id = ?';
    return this.database.all<{ id: string }>(sql, classroomId, id).map((row) => row.id);
  }
}
