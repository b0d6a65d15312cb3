import Libsql from 'libsql';
import { CallRefusal } from '../../../features/classroom/api/call-refusal.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import { storageText } from '../words/storage.ts';
import { APPLICATION_ID, MIGRATIONS, SCHEMA_VERSION } from './schema.ts';

/** libsql cuts a text at a NUL, so users' texts are stored as JSON or without control characters. */
export type SqlValue = string | number | null;

const LOCK_WAIT_MS = 1000;

const FAILURES: readonly (readonly [RegExp, keyof typeof storageText])[] = [
  [/^(SQLITE_FULL|ENOSPC|EDQUOT)/, 'full'],
  [/^SQLITE_(BUSY|LOCKED)/, 'locked'],
  [/^SQLITE_(CORRUPT|NOTADB)/, 'damaged'],
  [/^(SQLITE_(IOERR|READONLY|CANTOPEN|PERM)|EACCES|EPERM|EROFS|ENOTDIR|EEXIST|EISDIR)/, 'unwritable'],
];

/** Puts a failure of the disk or of the file into words. Any other error stays as it is. */
export function explainFailure(error: unknown): unknown {
  const { code = '' } = error as NodeJS.ErrnoException;
  const name = FAILURES.find(([pattern]) => pattern.test(code))?.[1];
  return name ? new CallRefusal('storage', phrase(storageText[name])) : error;
}

/** The server's SQLite file. A transaction has reached the disk by the time that it returns. */
export class Database {
  private readonly statements = new Map<string, Libsql.Statement<unknown[]>>();
  private readonly connection: Libsql.Database;

  /** Writes nothing to a file that is damaged, newer or not ours. */
  constructor(readonly path: string) {
    this.connection = new Libsql(path, { timeout: LOCK_WAIT_MS });
    try {
      const version = this.version();
      // A second server on the same file would not hear of this one's changes.
      this.connection
        .exec(`PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
        PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA temp_store = FILE;`);
      this.transaction(() => this.migrate(version));
    } catch (error) {
      this.connection.close();
      throw error;
    }
  }

  all<Row>(sql: string, ...values: SqlValue[]): Row[] {
    return this.prepared(sql).all(values) as Row[];
  }

  get<Row>(sql: string, ...values: SqlValue[]): Row | undefined {
    const found = this.prepared(sql).get(values) as { _metadata?: unknown } | undefined;
    // libsql adds the query's timing to the row.
    delete found?._metadata;
    return found as Row | undefined;
  }

  /** For a query whose one column is called `json`. */
  parsed<Value>(sql: string, ...values: SqlValue[]): Value[] {
    return this.all<{ json: string }>(sql, ...values).map(({ json }) => JSON.parse(json) as Value);
  }

  firstParsed<Value>(sql: string, ...values: SqlValue[]): Value | undefined {
    const row = this.get<{ json: string }>(sql, ...values);
    return row && (JSON.parse(row.json) as Value);
  }

  /** Gives the number of rows that changed. */
  run(sql: string, ...values: SqlValue[]): number {
    return this.prepared(sql).run(values).changes;
  }

  get isInTransaction(): boolean {
    return this.connection.inTransaction;
  }

  /** `work` must not await. Inside another transaction it can fail alone, but reaches the disk only with that one. */
  transaction<Result>(work: () => Result): Result {
    const [begin, commit, rollBack] = this.isInTransaction
      ? ['SAVEPOINT part', 'RELEASE part', 'ROLLBACK TO part; RELEASE part']
      : ['BEGIN IMMEDIATE', 'COMMIT', 'ROLLBACK'];
    this.run(begin);
    try {
      const result = work();
      this.run(commit);
      return result;
    } catch (error) {
      // On a full disk SQLite has already gone back, and a second try would hide the cause.
      if (this.isInTransaction) this.connection.exec(rollBack);
      throw error;
    }
  }

  /**
   * Writes the file anew if a person or a class was erased. `secure_delete` is not enough: SQLite leaves old copies
   * of a row behind when it moves one, and in the write-ahead log.
   */
  wipe(): void {
    if (!this.get('SELECT 1 FROM unwiped')) return;
    try {
      this.connection.exec('VACUUM; PRAGMA wal_checkpoint(TRUNCATE); DELETE FROM unwiped;');
    } catch (error) {
      if (!(explainFailure(error) instanceof CallRefusal)) throw error;
      throw new CallRefusal('storage', phrase(storageText.unwiped));
    }
  }

  close(): void {
    try {
      // libsql keeps the lock until its statements are collected. This frees it, and leaves one whole file.
      this.connection.exec(
        'PRAGMA journal_mode = DELETE; PRAGMA locking_mode = NORMAL; PRAGMA user_version;',
      );
    } finally {
      this.connection.close();
    }
  }

  private prepared(sql: string): Libsql.Statement<unknown[]> {
    const statement = this.statements.get(sql) ?? this.connection.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }

  private version(): number {
    const { user_version: version = 0 } = this.get<{ user_version: number }>('PRAGMA user_version') ?? {};
    const isOurs =
      this.get<{ application_id: number }>('PRAGMA application_id')?.application_id === APPLICATION_ID;
    const isEmpty = !this.get('SELECT 1 FROM sqlite_schema');
    if (!isOurs && !isEmpty) throw new CallRefusal('storage', phrase(storageText.damaged));
    if (version > SCHEMA_VERSION) throw new CallRefusal('storage', phrase(storageText.newer));
    // Writing on would spread the damage.
    if (this.get<{ quick_check: string }>('PRAGMA quick_check(1)')?.quick_check !== 'ok')
      throw new CallRefusal('storage', phrase(storageText.damaged));
    return version;
  }

  private migrate(version: number): void {
    for (const migration of MIGRATIONS.slice(version)) this.connection.exec(migration);
    this.connection.exec(
      `PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${SCHEMA_VERSION};`,
    );
  }
}
