import { CallRefusal } from '../../../features/classroom/api/call-refusal.ts';
import { CLASSROOM_LIMITS } from '../../../features/classroom/api/limits.ts';
import type { LearnerWork, ListedProgram } from '../../../features/classroom/api/model.ts';
import { megabytes } from '../../../platform/files/limits.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import { fingerprint } from '../../../platform/storage/edit.ts';
import type { Changes } from '../../../platform/storage/tables.ts';
import type { Progress, Records, Version, Work } from '../../../platform/storage/work.ts';
import { apiRefusalText } from '../words/refusals.ts';
import type { ChangeLog } from './change-log.ts';
import type { Database } from './database.ts';

type Run = NonNullable<LearnerWork['run']>;

interface Key {
  readonly kind: 'work' | 'version' | 'progress' | 'run';
  /** For a version or a run, that of its work. */
  readonly id: string;
  readonly versionId: string;
}

export interface ChangedRecords extends Records {
  /** The last change that was read. */
  readonly change: number;
  readonly hasMore: boolean;
}

const WHERE_KEY = 'WHERE person_id = ? AND kind = ? AND id = ? AND version_id = ?';
/** What a row costs beside its JSON, so that many tiny ones fill a quota too. */
export const ROW_BYTES = 200;
const CHANGES_PER_PAGE = 2000;

function overQuota(quota: number): CallRefusal {
  return new CallRefusal('quota', phrase(apiRefusalText.quota, { megabytes: megabytes(quota) }));
}

/** One person's works, versions and progress, as their browser has them too, and their last runs. */
export class PersonRecords {
  constructor(
    private readonly database: Database,
    private readonly changes: ChangeLog,
    readonly personId: string,
  ) {}

  /** The numbers of the change that made this person, and of their latest. */
  get changeRange(): { first: number; last: number } {
    const sql = 'SELECT first_change AS first, last_change AS last FROM people WHERE id = ?';
    return this.database.get(sql, this.personId) ?? { first: Infinity, last: 0 };
  }

  work(id: string): Work | undefined {
    return this.withId<Work>('work', id);
  }

  versionsOf(workId: string): Version[] {
    const sql = "SELECT json FROM records WHERE person_id = ? AND kind = 'version' AND id = ?";
    return this.database.parsed(sql, this.personId, workId);
  }

  hasVersion({ workId, id }: Version): boolean {
    return !!this.database.get(`SELECT 1 FROM records ${WHERE_KEY}`, this.personId, 'version', workId, id);
  }

  /** Whether they can be written with no spare record making room. */
  hasRoomFor(records: readonly object[], quota: number): boolean {
    const sizes = records.map((record) => Buffer.byteLength(JSON.stringify(record)) + ROW_BYTES);
    return sizes.reduce((sum, size) => sum + size, this.bytesUsed) <= quota;
  }

  progressOf(id: string): Progress | undefined {
    return this.withId<Progress>('progress', id);
  }

  runOf(workId: string): Run | undefined {
    return this.withId<Run>('run', workId);
  }

  /** Of a work's content, without reading it. */
  fingerprintOf(workId: string): string | undefined {
    const sql = `SELECT fingerprint FROM records ${WHERE_KEY}`;
    return this.database.get<{ fingerprint: string }>(sql, this.personId, 'work', workId, '')?.fingerprint;
  }

  idsOf(kind: 'work' | 'progress' | 'run'): string[] {
    const sql = 'SELECT id FROM records WHERE person_id = ? AND kind = ?';
    return this.database.all<{ id: string }>(sql, this.personId, kind).map(({ id }) => id);
  }

  /** Those that are not deleted, the newest first. */
  programs(): ListedProgram[] {
    return this.database.parsed(
      `SELECT json_object('id', id, 'name', json -> 'name', 'updatedAt', json -> 'updatedAt') AS json FROM records
        WHERE person_id = ? AND kind = 'work' AND id GLOB 'program/*' AND NOT is_spare ORDER BY change DESC`,
      this.personId,
    );
  }

  snapshot(): Records {
    return { works: this.allOf('work'), versions: this.allOf('version'), progress: this.allOf('progress') };
  }

  /** All of it or, past the quota, none. Gives the number of the change that stored each record. */
  write({ works, versions, droppedVersions, progress }: Changes, quota: number): Map<object, number> {
    return this.withinQuota(quota, () => {
      const numbers = new Map<object, number>();
      for (const work of works) {
        const key = { kind: 'work', id: work.id, versionId: '' } as const;
        numbers.set(work, this.put(key, work, work.removedAt !== undefined, fingerprint(work.content)));
      }
      for (const version of versions) {
        const key = { kind: 'version', id: version.workId, versionId: version.id } as const;
        numbers.set(version, this.put(key, version, version.reason === 'run'));
      }
      for (const { workId, id } of droppedVersions)
        this.delete({ kind: 'version', id: workId, versionId: id });
      for (const step of progress)
        numbers.set(step, this.put({ kind: 'progress', id: step.id, versionId: '' }, step, false));
      return numbers;
    });
  }

  keepRun(workId: string, run: Run, quota: number): void {
    this.database.transaction(() => {
      this.withinQuota(quota, () => this.put({ kind: 'run', id: workId, versionId: '' }, run, true));
      // It may have had to make room for itself.
      if (!this.database.get(`SELECT 1 FROM records ${WHERE_KEY}`, this.personId, 'run', workId, ''))
        throw overQuota(quota);
    });
  }

  /** One page of what changed after `since`, less the changes in `known`. */
  changedAfter(since: number, known: ReadonlySet<number>): ChangedRecords {
    const rows = this.database.all<{ row: number; kind: Key['kind']; change: number; bytes: number }>(
      `SELECT rowid AS row, kind, change, bytes FROM records
        WHERE person_id = ? AND change > ? AND kind != 'run' ORDER BY change LIMIT ?`,
      this.personId,
      since,
      CHANGES_PER_PAGE,
    );
    const found = { works: [] as Work[], versions: [] as Version[], progress: [] as Progress[] };
    const lists: Partial<Record<Key['kind'], unknown[]>> = {
      work: found.works,
      version: found.versions,
      progress: found.progress,
    };
    let bytesLeft = CLASSROOM_LIMITS.syncReplyBytes;
    let reached = since;
    for (const { row, kind, change, bytes } of rows) {
      if (bytesLeft <= 0) return { ...found, change: reached, hasMore: true };
      reached = change;
      if (known.has(change)) continue;
      bytesLeft -= bytes;
      lists[kind]?.push(this.database.firstParsed('SELECT json FROM records WHERE rowid = ?', row));
    }
    const hasMore = rows.length === CHANGES_PER_PAGE;
    return { ...found, change: hasMore ? reached : this.changeRange.last, hasMore };
  }

  private withId<Value>(kind: Exclude<Key['kind'], 'version'>, id: string): Value | undefined {
    return this.database.firstParsed(`SELECT json FROM records ${WHERE_KEY}`, this.personId, kind, id, '');
  }

  private allOf<Value>(kind: Key['kind']): Value[] {
    return this.database.parsed(
      'SELECT json FROM records WHERE person_id = ? AND kind = ?',
      this.personId,
      kind,
    );
  }

  private get bytesUsed(): number {
    return (
      this.database.get<{ bytes: number }>('SELECT bytes FROM people WHERE id = ?', this.personId)?.bytes ?? 0
    );
  }

  private withinQuota<Result>(quota: number, write: () => Result): Result {
    return this.database.transaction(() => {
      const result = write();
      const excess = this.bytesUsed - quota;
      if (excess > 0 && !this.dropSpare(excess)) throw overQuota(quota);
      return result;
    });
  }

  /**
   * Frees this much or, if that cannot be done, nothing. Runs and the versions that a run left go first, the oldest
   * first, and then deleted programs.
   */
  private dropSpare(bytes: number): boolean {
    const spare = this.database.all<{ row: number; bytes: number }>(
      `SELECT rowid AS row, bytes FROM records WHERE person_id = ?1 AND (is_spare OR (kind = 'version' AND id IN
          (SELECT id FROM records WHERE person_id = ?1 AND kind = 'work' AND is_spare)))
        ORDER BY kind = 'work', NOT is_spare, change`,
      this.personId,
    );
    const rows: number[] = [];
    let freed = 0;
    for (const record of spare) {
      if (freed >= bytes) break;
      rows.push(record.row);
      freed += record.bytes;
    }
    if (freed < bytes) return false;
    this.database.run(
      'DELETE FROM records WHERE rowid IN (SELECT value FROM json_each(?))',
      JSON.stringify(rows),
    );
    this.database.run('UPDATE people SET bytes = bytes - ? WHERE id = ?', freed, this.personId);
    return true;
  }

  private put(key: Key, record: object, isSpare: boolean, contentFingerprint: string | null = null): number {
    const json = JSON.stringify(record);
    const bytes = Buffer.byteLength(json) + ROW_BYTES;
    const change = this.changes.next();
    const growth = bytes - this.bytesOf(key);
    this.database.run(
      `INSERT INTO records (person_id, kind, id, version_id, change, bytes, fingerprint, is_spare, json)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT DO UPDATE SET (change, bytes, fingerprint, is_spare, json) = (?5, ?6, ?7, ?8, ?9)`,
      this.personId,
      key.kind,
      key.id,
      key.versionId,
      change,
      bytes,
      contentFingerprint,
      Number(isSpare),
      json,
    );
    this.database.run(
      'UPDATE people SET bytes = bytes + ?, last_change = ? WHERE id = ?',
      growth,
      change,
      this.personId,
    );
    return change;
  }

  private delete(key: Key): void {
    this.database.run('UPDATE people SET bytes = bytes - ? WHERE id = ?', this.bytesOf(key), this.personId);
    this.database.run(`DELETE FROM records ${WHERE_KEY}`, this.personId, key.kind, key.id, key.versionId);
  }

  private bytesOf({ kind, id, versionId }: Key): number {
    const sql = `SELECT bytes FROM records ${WHERE_KEY}`;
    return this.database.get<{ bytes: number }>(sql, this.personId, kind, id, versionId)?.bytes ?? 0;
  }
}
