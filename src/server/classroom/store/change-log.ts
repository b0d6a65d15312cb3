import { randomId } from '../../../platform/storage/work.ts';
import type { Database } from './database.ts';

/**
 * Numbers every change of a record, so that a browser can ask for those after its _cursor_. A cursor also names the
 * start of the server that gave it, by which a file that was put back from an older copy is found out.
 */
export class ChangeLog {
  private readonly start = randomId();

  constructor(private readonly database: Database) {
    database.run(
      'INSERT INTO starts (id, last_change) SELECT ?, coalesce(max(last_change), 0) FROM starts',
      this.start,
    );
  }

  /** Only inside the transaction that makes the change. */
  next(): number {
    const sql = 'UPDATE starts SET last_change = last_change + 1 WHERE id = ? RETURNING last_change AS last';
    return this.database.get<{ last: number }>(sql, this.start)?.last ?? 0;
  }

  cursorAt(change: number): string {
    return `${this.start}.${change}`;
  }

  /** Gives nothing for a cursor that this file has never reached. */
  changeAt(cursor: string): number | undefined {
    const [start = '', change] = cursor.split('.');
    return Number(change) <= (this.lastOf(start) ?? -1) ? Number(change) : undefined;
  }

  private lastOf(start: string): number | undefined {
    return this.database.get<{ last: number }>('SELECT last_change AS last FROM starts WHERE id = ?', start)
      ?.last;
  }
}
