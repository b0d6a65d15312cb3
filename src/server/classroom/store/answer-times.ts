import type { Database } from './database.ts';

/** When each answer last changed on the server. A work's own time is a browser's word, so it cannot tell what was late. */
export class AnswerTimes {
  constructor(private readonly database: Database) {}

  get(learnerId: string, progressId: string): number | undefined {
    const sql = 'SELECT at FROM answer_times WHERE learner_id = ? AND progress_id = ?';
    return this.database.get<{ at: number }>(sql, learnerId, progressId)?.at;
  }

  of(learnerId: string): { id: string; at: number }[] {
    return this.database.all(
      'SELECT progress_id AS id, at FROM answer_times WHERE learner_id = ?',
      learnerId,
    );
  }

  put(learnerId: string, progressId: string, at: number): void {
    const sql = 'INSERT OR REPLACE INTO answer_times (learner_id, progress_id, at) VALUES (?, ?, ?)';
    this.database.run(sql, learnerId, progressId, at);
  }
}
