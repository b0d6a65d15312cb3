import { CLASSROOM_LIMITS } from '../../../features/classroom/api/limits.ts';
import type { Classroom } from '../../../features/classroom/api/model.ts';
import { refusal } from '../../../platform/i18n/user-error.ts';
import { randomId } from '../../../platform/storage/work.ts';
import { newClassCode } from '../secrets.ts';
import { rosterText } from '../words/roster.ts';
import type { Database } from './database.ts';

export class Classrooms {
  constructor(private readonly database: Database) {}

  get(id: string): Classroom | undefined {
    return this.database.get('SELECT id, name, code FROM classrooms WHERE id = ?', id);
  }

  withCode(code: string): Classroom | undefined {
    return this.database.get('SELECT id, name, code FROM classrooms WHERE code = ?', code);
  }

  belongsTo(id: string, teacherId: string): boolean {
    return (
      this.database.get('SELECT 1 FROM classrooms WHERE id = ? AND teacher_id = ?', id, teacherId) !==
      undefined
    );
  }

  ofTeacher(teacherId: string): (Classroom & { learnerCount: number })[] {
    return this.database.all(
      `SELECT id, name, code,
        (SELECT count(*) FROM learners WHERE classroom_id = classrooms.id AND NOT is_removed) AS learnerCount
        FROM classrooms WHERE teacher_id = ? ORDER BY rowid`,
      teacherId,
    );
  }

  /** Gives its id. */
  add(teacherId: string, name: string, id = randomId(), code = newClassCode()): string {
    const most = CLASSROOM_LIMITS.classroomsPerTeacher;
    if (this.ofTeacher(teacherId).length >= most)
      throw refusal(rosterText.tooManyClassrooms, { count: most });
    if (this.withCode(code)) return this.add(teacherId, name, id);
    this.database.run(
      'INSERT INTO classrooms (id, teacher_id, name, code) VALUES (?, ?, ?, ?)',
      id,
      teacherId,
      name,
      code,
    );
    return id;
  }

  rename(id: string, name: string): void {
    this.database.run('UPDATE classrooms SET name = ? WHERE id = ?', name, id);
  }

  /** With its learners, and all that is theirs. */
  erase(id: string): void {
    this.database.transaction(() => {
      this.database.run(
        'DELETE FROM people WHERE id IN (SELECT id FROM learners WHERE classroom_id = ?)',
        id,
      );
      this.database.run('DELETE FROM classrooms WHERE id = ?', id);
    });
  }
}
