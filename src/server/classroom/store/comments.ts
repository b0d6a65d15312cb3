import { CLASSROOM_LIMITS } from '../../../features/classroom/api/limits.ts';
import type { Comment } from '../../../features/classroom/api/model.ts';
import { refusal } from '../../../platform/i18n/user-error.ts';
import { rosterText } from '../words/roster.ts';
import type { Database } from './database.ts';

export class Comments {
  constructor(private readonly database: Database) {}

  /** Oldest first. */
  of(learnerId: string): Comment[] {
    return this.database
      .all<{ json: string; isRead: number }>(
        `SELECT json, is_read AS isRead FROM comments WHERE learner_id = ? ORDER BY json ->> 'at', rowid`,
        learnerId,
      )
      .map(({ json, isRead }) => ({ ...(JSON.parse(json) as Comment), isRead: isRead === 1 }));
  }

  idsOf(learnerId: string): string[] {
    const sql = 'SELECT id FROM comments WHERE learner_id = ?';
    return this.database.all<{ id: string }>(sql, learnerId).map(({ id }) => id);
  }

  /** The same id a second time adds nothing. */
  add(learnerId: string, { isRead, ...comment }: Comment): void {
    const most = CLASSROOM_LIMITS.commentsPerLearner;
    const isFull = this.database.get(
      'SELECT 1 FROM comments WHERE learner_id = ? LIMIT 1 OFFSET ?',
      learnerId,
      most - 1,
    );
    if (isFull) throw refusal(rosterText.tooManyComments, { count: most });
    this.database.run(
      'INSERT OR IGNORE INTO comments (learner_id, id, is_read, json) VALUES (?, ?, ?, ?)',
      learnerId,
      comment.id,
      Number(isRead),
      JSON.stringify(comment),
    );
  }

  markRead(learnerId: string, ids: readonly string[]): void {
    this.database.run(
      'UPDATE comments SET is_read = 1 WHERE learner_id = ? AND id IN (SELECT value FROM json_each(?))',
      learnerId,
      JSON.stringify(ids),
    );
  }

  remove(learnerId: string, id: string): void {
    this.database.run('DELETE FROM comments WHERE learner_id = ? AND id = ?', learnerId, id);
  }
}
